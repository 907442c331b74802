#include "title/showcase.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/bots/bot.hpp"
#include "hollowrun/render/play_view.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/sim/run.hpp"

namespace hollowrun::app {
namespace {

/// Wide and shallow, so that most of it is under the sky.
constexpr gen::Size kShowcaseSize{14, 3};
constexpr int kShowcaseTicks = seconds(24);
constexpr int kShowcaseFadeTicks = seconds(0.4);
constexpr int kShowcaseCheerTicks = seconds(1.5);

}  // namespace

struct Showcase::Scene {
  Scene(Game& game, std::shared_ptr<const sim::World> made)
      : world(std::move(made)),
        view(game.canvas(), game.text(), game.art(), game.folders().assets, *world, run) {
    view.set_options({.shake_percent = 0, .flashes = false, .show_hud = false});
  }

  std::shared_ptr<const sim::World> world;
  sim::Run run = sim::begin_run(*world);
  bots::Bot bot{*world, bots::Bot::Style::runner};
  render::PlayView view;
  sim::Events events;
  int ticks = 0;
  int last_tick = kShowcaseTicks;
};

Showcase::Showcase(Game& game) : game_(game) {}
Showcase::~Showcase() = default;

void Showcase::order_next() {
  const gen::Zone& zone = game_.zones()[zone_index_++ % game_.zones().size()];
  next_.emplace(game_, gen::Recipe{.seed = game_.fresh_seed(),
                                   .zone = zone.name,
                                   .size = kShowcaseSize,
                                   .moods = level::Moods{},
                                   .goal = level::Goal::keys,
                                   .doors = 1});
}

void Showcase::tick() {
  if (!scene_ || scene_->ticks >= scene_->last_tick) return;
  Scene& scene = *scene_;
  ++scene.ticks;
  const bool is_hit_stop = scene.run.hit_stop_steps > 0;
  const physics::Buttons buttons =
      scene.run.is_playing() ? scene.bot.play(scene.run.state) : physics::Buttons{};
  step(scene.run, *scene.world, {buttons, {.no_damage = true}}, scene.events);
  if (scene.run.state.outcome == sim::Outcome::won) {
    scene.last_tick = std::min(scene.last_tick, scene.ticks + kShowcaseCheerTicks);
  }
  if (!is_hit_stop) scene.view.observe(scene.events);
}

void Showcase::draw(float between) {
  if (!scene_ || scene_->ticks >= scene_->last_tick) {
    if (!next_) order_next();
    if (!next_->job()->is_done()) return game_.widgets().veil(1);
    scene_.reset();
    scene_ = std::make_unique<Scene>(game_, next_->world());
    next_.reset();
  }
  scene_->view.draw(between);
  const int from_an_end = std::min(scene_->ticks, scene_->last_tick - scene_->ticks);
  game_.widgets().veil(1 - static_cast<float>(from_an_end) / kShowcaseFadeTicks);
}

}  // namespace hollowrun::app
