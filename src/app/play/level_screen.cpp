#include "play/level_screen.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/sim/play.hpp"
#include "play/level_menus.hpp"
#include "play/map_screens.hpp"
#include "play/rumble.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr int kReportEveryTicks = seconds(20);
constexpr int kLongRunTicks = seconds(60);
constexpr int kEndingTicks = seconds(1.5);
constexpr int kDeathFadeTicks = seconds(0.4);
constexpr int kBannerTicks = seconds(2.8);
constexpr int kBannerFadeTicks = seconds(0.5);

sim::State first_state(const PlaySetup& setup) {
  if (setup.resume) return sim::resume(*setup.world, setup.resume->bookmark);
  sim::State state = sim::begin(*setup.world, setup.gear);
  if (setup.hearts) state.player.hearts = std::clamp(*setup.hearts, 1, state.player.hearts);
  return state;
}

bool is_milestone(const sim::Event& event) {
  using Kind = sim::Event::Kind;
  return event.kind == Kind::lit_lantern || event.kind == Kind::took_key ||
         event.kind == Kind::opened_door || event.kind == Kind::wounded;
}

}  // namespace

LevelScreen::LevelScreen(Game& game, PlaySetup setup)
    : game_(game),
      setup_(std::move(setup)),
      state_(first_state(setup_)),
      view_(game.canvas(), game.text(), game.art(), game.folders().assets, world(), state_),
      coach_(world(), setup_.coaching) {
  if (setup_.resume) {
    view_.restore_explored(setup_.resume->explored);
    hunt_ = setup_.resume->hunt;
  }
  note_hunt(hunt_, state_, world());
}

int LevelScreen::speed_percent() const { return game_.settings().game_speed; }

bool LevelScreen::has_ended() const {
  return state_.outcome != sim::Outcome::playing ||
         (setup_.script && state_.tick >= static_cast<int>(setup_.script->size()));
}

void LevelScreen::tick(const input::Intent& intent) {
  moved_ = false;
  shown_ticks_ = std::min(shown_ticks_ + 1, kBannerTicks);
  waking_ticks_ = std::max(0, waking_ticks_ - 1);
  if (has_ended()) return play_out_ending(intent);
  if (take_requests(intent)) return;

  const physics::Buttons held = intent.held.buttons();
  if (hit_stop_ticks_ > 0) {
    --hit_stop_ticks_;
    tapped_while_stopped_.bits |= intent.pressed.buttons().bits;
  } else if (!stepping_ || intent.pressed.has(Action::step)) {
    tapped_while_stopped_.bits |= held.bits;
    const physics::Buttons buttons = std::exchange(tapped_while_stopped_, {});
    play_tick(setup_.script ? (*setup_.script)[state_.tick] : buttons);
  }
}

bool LevelScreen::take_requests(const input::Intent& intent) {
  const input::Actions& pressed = intent.pressed;
  if (pressed.has(Action::mind)) shows_minds_ = !shows_minds_;
  const bool runs_again = stepping_ && pressed.has(Action::pause);
  stepping_ = shows_minds_ && !runs_again && (stepping_ || pressed.has(Action::step));
  if (pressed.has(Action::hint)) {
    view_.show_way();
    game_.sound().play(audio::Cue::hint);
  }

  if (intent.interrupted || (pressed.has(Action::pause) && !runs_again)) {
    report_progress();
    open_pause(*this);
  } else if (pressed.has(Action::map)) {
    open_map(*this);
  }
  return &game_.top() != this;
}

void LevelScreen::play_tick(physics::Buttons buttons) {
  const formats::Settings& settings = game_.settings();
  assisted_ |= settings.no_damage || settings.show_way || settings.game_speed < 100 || stepping_;
  state_.player.gear.invulnerable = settings.no_damage && !setup_.script;
  sim::step(state_, world(), buttons, events_);
  note_hunt(hunt_, state_, world());
  show(events_);
  rumble_for(events_, game_.devices());
  if (!setup_.script) coach_.tick(state_, events_);

  if (state_.outcome == sim::Outcome::won) {
    if (setup_.on_win) more_results_ = setup_.on_win(progress());
  } else if (++unreported_ticks_ >= kReportEveryTicks ||
             std::ranges::any_of(events_, is_milestone)) {
    report_progress();
  }
}

void LevelScreen::show(const sim::Events& events) {
  const int hit_stop_ticks = view_.observe(state_, events);
  hit_stop_ticks_ = stepping_ || has_ended() ? 0 : hit_stop_ticks;
  game_.sound().follow(state_, world(), events);
  moved_ = true;
}

void LevelScreen::play_out_ending(const input::Intent& intent) {
  const bool is_dead = state_.outcome == sim::Outcome::dead;
  // A death may be paused, so that play does not start again with nobody there.
  if (is_dead && !setup_.script && take_requests(intent)) return;
  show({});
  if (++ending_ticks_ < kEndingTicks) return;

  if (setup_.script) return game_.quit();
  if (!is_dead) return open_results(*this, more_results_);
  sim::revive(state_, world());
  show({{.kind = sim::Event::Kind::revived, .at = state_.player.body.feet}});
  ending_ticks_ = 0;
  waking_ticks_ = kDeathFadeTicks;
  report_progress();
}

void LevelScreen::idle() {
  shown_ticks_ = kBannerTicks;
  moved_ = state_.outcome == sim::Outcome::won;
  if (moved_) view_.observe(state_, {});
}

PlayProgress LevelScreen::progress() const {
  sim::State alive = state_;
  if (alive.outcome == sim::Outcome::dead) sim::revive(alive, world());
  return {sim::bookmark_of(alive), view_.explored(), hunt_, assisted_};
}

void LevelScreen::report_progress() {
  unreported_ticks_ = 0;
  if (setup_.on_progress && state_.outcome != sim::Outcome::won) setup_.on_progress(progress());
}

bool LevelScreen::has_much_to_lose() const {
  return !setup_.on_progress && !setup_.script && state_.outcome != sim::Outcome::won &&
         (state_.player.keys != 0 || state_.tick > kLongRunTicks);
}

std::vector<MenuItem> LevelScreen::leaving(std::vector<MenuItem> items) {
  for (MenuItem& item : items) {
    item.choose = [this, label = item.label, then = std::move(item.choose)] {
      const auto leave = [this, then] {
        report_progress();
        game_.pop_to(*this);
        game_.pop();
        if (then) then();
      };
      if (!has_much_to_lose()) return leave();
      ask_first(game_, "Give up this run?", "Its keys and gems will be lost.", label, leave);
    };
  }
  return items;
}

float LevelScreen::darkness(float between) const {
  if (state_.outcome == sim::Outcome::dead && !setup_.script) {
    return 1 - (static_cast<float>(kEndingTicks - 1 - ending_ticks_) - between) / kDeathFadeTicks;
  }
  return (static_cast<float>(waking_ticks_) - between) / kDeathFadeTicks;
}

void LevelScreen::draw(float between) {
  const formats::Settings& settings = game_.settings();
  view_.set_options({.shake_percent = settings.shake,
                     .flashes = settings.flashes,
                     .text_percent = settings.text_size,
                     .always_show_way = settings.show_way,
                     .show_minds = shows_minds_,
                     .show_hud = state_.outcome != sim::Outcome::won});
  const float blend = moved_ && !stepping_ ? between : 1;
  view_.draw(blend);
  game_.widgets().veil(darkness(blend));
  if (&game_.top() == this) draw_prompts(blend);
}

void LevelScreen::draw_prompts(float between) {
  render::Widgets& widgets = game_.widgets();
  widgets.banner(setup_.title, setup_.caption,
                 static_cast<float>(kBannerTicks - shown_ticks_) / kBannerFadeTicks);
  if (shows_minds_) {
    render::Hints hints{{{game_.prompt(Action::step)}, stepping_ ? "Step" : "Freeze"}};
    if (stepping_) hints.push_back({{game_.prompt(Action::pause)}, "Run"});
    hints.push_back({{game_.prompt(Action::mind)}, "Hide their minds"});
    widgets.prompt(hints);
  } else if (!has_ended()) {
    coach_.draw(game_, between);
  }
}

void open_play(Game& game, PlaySetup setup) {
  game.push(std::make_unique<LevelScreen>(game, std::move(setup)));
}

}  // namespace hollowrun::app
