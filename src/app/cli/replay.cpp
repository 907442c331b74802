#include <fmt/format.h>

#include <iterator>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/script.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/play_view.hpp"
#include "hollowrun/render/text.hpp"
#include "hollowrun/sim/play.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::app::cli {
namespace {

/// Prints a line a tick.
class Tracer {
 public:
  explicit Tracer(const sim::World& world) {
    for (int enemy = 0; enemy < world.enemy_count(); ++enemy) {
      quoted_kinds_.push_back(formats::json_quoted(world.kind_of(enemy).name));
    }
  }

  void print_tick(const sim::State& state) const {
    fmt::memory_buffer line;
    const auto out = std::back_inserter(line);
    const Vec player = state.players.front().body.feet;
    fmt::format_to(out, R"({{"tick": {}, "player": {{"x": {}, "y": {}}}, "enemies": [)", state.tick,
                   in_tiles(player.x), in_tiles(player.y));
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
      const sim::Enemy& enemy = state.enemies[index];
      fmt::format_to(out, R"({}{{"kind": {}, "x": {}, "y": {}, "state": "{}"}})",
                     index == 0 ? "" : ", ", quoted_kinds_[index], in_tiles(enemy.body.feet.x),
                     in_tiles(enemy.body.feet.y), state_of(enemy));
    }
    fmt::format_to(out, "]}}\n");
    print({line.data(), line.size()});
  }

 private:
  static double in_tiles(int units) { return static_cast<double>(units) / kUnitsPerTile; }

  static std::string_view state_of(const sim::Enemy& enemy) {
    if (enemy.action == sim::Action::finished) return "finished";
    return enemy.action == sim::Action::stunned ? "stunned" : name_of(enemy.brain.mode);
  }

  std::vector<std::string> quoted_kinds_;
};

/// Follows the play in memory, so that its last frame is the one that a window would show.
struct OffscreenView {
  OffscreenView(TilePos pixels, const Resources& resources, const sim::World& world,
                const sim::Run& run)
      : canvas(pixels.x, pixels.y),
        text(canvas, resources.font),
        art(canvas, resources.assets),
        view(canvas, text, art, resources.assets, world, run) {}

  std::string png() {
    canvas.begin_frame();
    view.draw(1);
    return canvas.snapshot().png();
  }

  render::Canvas canvas;
  render::Text text;
  render::Art art;
  render::PlayView view;
};

sim::Run play_script(const ReplayScript& request, const Resources& resources,
                     const sim::World& world, const std::vector<physics::Buttons>& script) {
  sim::Run run = begin_run(world);
  const sim::State& state = run.state;
  const Tracer tracer(world);
  std::optional<OffscreenView> offscreen;
  if (!request.shot.empty()) offscreen.emplace(request.shot_pixels, resources, world, run);
  std::optional<Progress> progress;
  if (!request.trace) progress.emplace("Replaying", std::ssize(script));

  sim::Events events;
  for (const physics::Buttons buttons : script) {
    if (state.outcome != sim::Outcome::playing) break;
    while (!run.is_playing()) step(run, world, sim::Input{}, events);
    step(run, world, {buttons}, events);
    if (offscreen) offscreen->view.observe(events);
    if (request.trace) tracer.print_tick(state);
    if (progress) progress->advance();
  }
  if (offscreen) formats::write_file(request.shot, offscreen->png());
  return run;
}

}  // namespace

Status carry_out(const ReplayScript& request) {
  need_picture_name(request.shot);
  keep_inputs(request.shot, {request.map, request.script});
  const Content content;
  const std::vector<physics::Buttons> script = formats::load_script(request.script);
  level::Level level = content.load_map(request.map);
  if (!request.headless) {
    run_in_window({content.resources.assets, content.resources.font, user_folder()},
                  InReplay{level, script, !request.no_enemies});
  }
  const sim::World world = request.no_enemies ? sim::World(std::move(level))
                                              : sim::World(std::move(level), content.bestiary);
  const sim::Run run = play_script(request, content.resources, world, script);
  const sim::State& state = run.state;
  print(fmt::format(R"({{"outcome": "{}", "ticks": {}, "damage": {}, "hash": "{:016x}"}})"
                    "\n",
                    name_of(state.outcome), state.tick, state.tally.damage, run_hash(run)));
  return Status::fine;
}

}  // namespace hollowrun::app::cli
