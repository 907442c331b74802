#include "play/level_screen.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/render/tip_card.hpp"
#include "hollowrun/replay/playback.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/medal_cards.hpp"
#include "play/overlays.hpp"
#include "play/rumble.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr int kReportEveryTicks = seconds(20);
constexpr int kLongRunTicks = seconds(60);
constexpr int kEndingTicks = seconds(1.5);
constexpr int kDeathFadeTicks = seconds(0.4);
constexpr int kRoomRoundActorUnits = tiles(1.2);  // That a card keeps clear of.
constexpr int kBannerTicks = seconds(2.8);
constexpr int kBannerFadeTicks = seconds(0.5);

bool is_milestone(const sim::Event& event) {
  using Kind = sim::Event::Kind;
  return event.kind == Kind::lit_lantern || event.kind == Kind::took_key ||
         event.kind == Kind::opened_door || event.kind == Kind::wounded ||
         event.kind == Kind::found_secret || event.kind == Kind::took_prize ||
         event.kind == Kind::bought;
}

}  // namespace

LevelScreen::LevelScreen(Game& game, PlaySetup setup)
    : game_(game),
      setup_(std::move(setup)),
      run_(setup_.resume ? resume_run(world(), *setup_.resume)
                         : begin_run(world(), setup_.gear, setup_.hearts)),
      view_(game.canvas(), game.text(), game.art(), game.folders().assets, world(), run_),
      coach_(world(), setup_.coaching, game.practice()),
      tutor_(world(), game.practice()),
      medal_sign_(state(), world()) {
  if (!setup_.medal_search) setup_.medal_search = std::make_shared<MedalSearch>(game, setup_.world);
  if (setup_.race) recorder_.emplace(run_, world());
  if (setup_.rival) line_up(*setup_.rival->recording);
}

void LevelScreen::line_up(const replay::Recording& rival) {
  for (int ticks = lead_in_ticks(rival, world()); state().tick < ticks;) {
    step(run_, world(), sim::Input{}, events_);
    if (recorder_) recorder_->note({}, run_, world(), events_);
    view_.observe(events_);
  }
  view_.show_ghost(rival.track, rival.result.idle_ticks - state().tick);
}

void LevelScreen::restart() {
  if (!setup_.restart) return;
  // A racer starts again often, and means it.
  if (setup_.rival) return setup_.restart();
  leaving({{tr("Start again"), setup_.restart}}).front().choose();
}

int LevelScreen::speed_percent() const { return game_.settings().game_speed; }

bool LevelScreen::has_ended() const {
  return setup_.script ? replay::script_is_over(*setup_.script, run_)
                       : state().outcome == sim::Outcome::won;
}

void LevelScreen::tick(const input::Intent& intent) {
  moved_ = false;
  shown_ticks_ = std::min(shown_ticks_ + 1, kBannerTicks);
  waking_ticks_ = std::max(0, waking_ticks_ - 1);
  if (has_ended()) return play_out_ending();
  if (take_requests(intent)) return;
  if (awaits_race_start() && intent.held.buttons() == physics::Buttons{}) {
    events_.clear();
    return show_step();
  }
  const bool frozen = stepping_ && run_.is_playing() && !intent.pressed.has(Action::step);
  if (!frozen) step_run(input_from(intent));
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
  } else if (pressed.has(Action::restart)) {
    restart();
  }
  return &game_.top() != this;
}

sim::Input LevelScreen::input_from(const input::Intent& intent) const {
  if (setup_.script) return replay::scripted_input(*setup_.script, run_);
  const formats::Settings& settings = game_.settings();
  return {intent.held.buttons(),
          {.no_damage = settings.no_damage,
           .shown_way = settings.show_way,
           .slowed = settings.game_speed < 100 || stepping_}};
}

void LevelScreen::step_run(const sim::Input& input) {
  const bool is_hit_stop = run_.hit_stop_steps > 0;
  const bool was_dead = state().outcome == sim::Outcome::dead;
  step(run_, world(), input, events_);
  if (recorder_) recorder_->note(input, run_, world(), events_);
  if (is_hit_stop) return;
  if (setup_.rival) race_clock_.note(*setup_.rival->recording, run_, events_);
  show_step();
  const Rumble rumble = rumble_of(events_, world(), state().players.front().body.feet);
  if (rumble.strength_percent > 0)
    game_.devices().rumble(rumble.strength_percent, rumble.milliseconds);
  if (!setup_.script) {
    tutor_.tick(state(), events_);
    coach_.tick(state(), events_, tutor_.shown() != nullptr);
    if (setup_.awards_medals) medal_sign_.tick(game_, run_, world(), *setup_.medal_search);
  }

  const bool wakes = was_dead && state().outcome == sim::Outcome::playing;
  if (wakes) waking_ticks_ = kDeathFadeTicks;
  if (state().outcome == sim::Outcome::won) {
    win();
  } else if (wakes || ++unreported_ticks_ >= kReportEveryTicks ||
             std::ranges::any_of(events_, is_milestone)) {
    report_progress();
  }
}

void LevelScreen::win() {
  if (setup_.on_win) more_results_ = setup_.on_win(progress_of(run_, world()));
  const bots::Targets targets = setup_.medal_search->await_targets();
  if (setup_.on_medals && setup_.awards_medals) setup_.on_medals(awards_of(run_, world(), targets));
  if (!recorder_) return;
  if (std::optional<replay::Recording> recording = std::move(*recorder_).finish(run_)) {
    won_run_.emplace(game_, setup_.world, std::move(*recording));
  } else {
    game_.tell(tr("This run was too long to record"));
  }
}

render::Trophies LevelScreen::trophies() const { return trophies_of(run_, setup_); }

MenuItem LevelScreen::race_item(const Rival& best) const {
  return {.label = tr("Race your best"),
          .choose = [race = setup_.race, best] { race(best); },
          .value = clock_text(best.recording->result.timed_ticks())};
}

void LevelScreen::show_step() {
  view_.observe(events_);
  game_.sound().follow(state(), world(), events_);
  moved_ = true;
}

void LevelScreen::play_out_ending() {
  events_.clear();
  show_step();
  if (++ending_ticks_ < kEndingTicks) return;
  setup_.script ? game_.quit() : open_results(*this, more_results_);
}

void LevelScreen::idle() {
  shown_ticks_ = kBannerTicks;
  moved_ = state().outcome == sim::Outcome::won;
  if (moved_) view_.observe({});
}

void LevelScreen::report_progress() {
  unreported_ticks_ = 0;
  if (setup_.on_progress && state().outcome != sim::Outcome::won)
    setup_.on_progress(progress_of(run_, world()));
}

bool LevelScreen::has_much_to_lose() const {
  return !setup_.on_progress && !setup_.script && state().outcome != sim::Outcome::won &&
         (state().keys != 0 || state().tick > kLongRunTicks);
}

std::string LevelScreen::warning_of_loss() const {
  return has_much_to_lose() ? tr("This run's keys and gems will be lost.") : "";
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
      ask_first(game_, tr("Give up this run?"), warning_of_loss(), label, leave);
    };
  }
  return items;
}

float LevelScreen::darkness(float between) const {
  if (state().outcome == sim::Outcome::dead && !setup_.script) {
    return 1 - (static_cast<float>(sim::kFaintSteps - 1 - run_.fainted_steps) - between) /
                   kDeathFadeTicks;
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
                     .show_hud = state().outcome != sim::Outcome::won,
                     .is_title_shown = shown_ticks_ < kBannerTicks,
                     .islander = setup_.islander});
  const float blend = moved_ && !stepping_ ? between : 1;
  view_.draw(blend);
  if (&game_.top() == this) draw_prompts(blend);
  game_.widgets().veil(darkness(blend));
}

std::vector<render::Rect> LevelScreen::areas_of_actors() const {
  std::vector<render::Rect> areas;
  const auto add = [&](const sim::Actor& actor) {
    const Vec feet = actor.body.feet;
    const int height = world().tuning_of(actor.id).height + kRoomRoundActorUnits;
    const render::Point from = view_.on_canvas(feet - Vec{kRoomRoundActorUnits, height});
    const render::Point size = view_.on_canvas(feet + Vec{kRoomRoundActorUnits, 0}) - from;
    areas.push_back({from.x, from.y, size.x, size.y});
  };
  std::ranges::for_each(state().players, add);
  for (const sim::Enemy& enemy : state().enemies) {
    if (!enemy.is_finished()) add(enemy);
  }
  return areas;
}

void LevelScreen::draw_lessons(float between) {
  if (coach_.shown() == nullptr && tutor_.shown() == nullptr) return;
  if (const std::optional<Vec> subject = coach_.subject()) {
    draw_tip_pointer(game_.widgets(), view_.on_canvas(*subject),
                     (static_cast<float>(state().tick) + between) / kTicksPerSecond);
  }
  const std::vector<render::Rect> actors = areas_of_actors();
  const render::Rect words = coach_.draw(game_, between, actors);
  // A card takes a moment to get out of someone's way.
  view_.uncover(words);
  view_.uncover(tutor_.draw(game_, between, words, actors));
}

void LevelScreen::draw_prompts(float between) {
  render::Widgets& widgets = game_.widgets();
  view_.uncover(widgets.banner(setup_.title, setup_.caption,
                               static_cast<float>(kBannerTicks - shown_ticks_) / kBannerFadeTicks));
  const render::Rect clock = setup_.rival ? race_clock_.draw(game_, timed_ticks()) : render::Rect{};
  view_.uncover(clock);
  if (!has_ended()) view_.uncover(medal_sign_.draw(game_, between, clock));
  if (awaits_race_start()) {
    view_.uncover(
        widgets.prompt(render::Hints{{.text = challenge_of(*setup_.rival)},
                                     {{game_.prompt(Action::restart)}, tr("Start again")}}));
  } else if (shows_minds_) {
    render::Hints hints{{{game_.prompt(Action::step)},
                         stepping_ ? tr_in("time", "Step") : tr_in("time", "Freeze")}};
    if (stepping_) hints.push_back({{game_.prompt(Action::pause)}, tr_in("time", "Run")});
    hints.push_back({{game_.prompt(Action::mind)}, tr("Hide their minds")});
    view_.uncover(widgets.prompt(hints));
  } else if (state().outcome == sim::Outcome::playing && !has_ended()) {
    draw_lessons(between);
  }
}

void open_play(Game& game, PlaySetup setup) {
  game.push(std::make_unique<LevelScreen>(game, std::move(setup)));
}

}  // namespace hollowrun::app
