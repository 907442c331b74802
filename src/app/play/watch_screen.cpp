#include "play/overlays.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/render/play_view.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/replay/playback.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/race.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using replay::Playback;

constexpr int kFastStepsPerTick = 5;
constexpr int kShortestRewindSteps = seconds(4);
constexpr int kMostRewindMarks = 48;             // Each is a copy of the whole run.
constexpr int kRewindGraceSteps = seconds(0.7);  // So that a second press goes further back.
constexpr int kWatchTitleSteps = seconds(2);
constexpr float kWatchTitleFadeSteps = seconds(0.5);
constexpr int kLingerTicks = seconds(1.5);

class WatchScreen final : public RunScreen {
 public:
  WatchScreen(Game& game, Showing showing, Playback::By by)
      : game_(game),
        showing_(std::move(showing)),
        playback_(*showing_.recording, *showing_.world, by),
        view_(game.canvas(), game.text(), game.art(), game.folders().assets, *showing_.world,
              playback_.run()) {
    if (const auto& rival = showing_.rival) {
      view_.show_ghost(rival->track,
                       rival->result.idle_ticks - showing_.recording->result.idle_ticks);
    }
  }

  std::string_view name() const override { return "watch"; }
  const sim::World& world() const override { return *showing_.world; }
  const sim::State& state() const override { return playback_.run().state; }

  void tick(const input::Intent& intent) override {
    moved_ = false;
    if (intent.pressed.has(Action::back)) return game_.pop();
    if (intent.pressed.has(Action::mind)) shows_minds_ = !shows_minds_;
    // A held key repeats in a menu, and would wind back too fast to follow.
    const bool was_winding = std::exchange(is_winding_, intent.held.has(Action::left));
    if (intent.pressed.has(Action::left) && !was_winding)
      rewind_to((playback_.steps_taken() - kRewindGraceSteps) / mark_steps());
    if (intent.pressed.has(Action::confirm) || intent.pointer.clicked) {
      paused_ = !paused_ && !playback_.is_over();
      if (playback_.is_over()) rewind_to(0);
    }
    if (playback_.is_over()) return linger();
    const bool hurries = intent.held.has(Action::right);
    for (int steps = hurries ? kFastStepsPerTick : int{!paused_}; steps > 0 && !playback_.is_over();
         --steps) {
      take_step(!hurries);
    }
  }

  void draw(float between) override {
    const formats::Settings& settings = game_.settings();
    view_.set_options({.shake_percent = settings.shake,
                       .flashes = settings.flashes,
                       .text_percent = settings.text_size,
                       .show_minds = shows_minds_});
    view_.draw(moved_ ? between : 1);
    view_.uncover(RaceClock().draw(game_, playback_.run().timed_ticks()));
    if (!showing_.title.empty()) {
      const auto steps_left = static_cast<float>(kWatchTitleSteps - playback_.steps_taken());
      view_.uncover(game_.widgets().banner(showing_.title, tr("One way to win it"),
                                           steps_left / kWatchTitleFadeSteps));
    }
    draw_controls();
  }

 private:
  int mark_steps() const {
    return std::max(kShortestRewindSteps, playback_.steps() / kMostRewindMarks);
  }

  void take_step(bool aloud) {
    if (playback_.steps_taken() == std::ssize(marks_) * mark_steps()) marks_.push_back(playback_);
    const bool is_hit_stop = playback_.run().hit_stop_steps > 0;
    playback_.step(events_);
    if (is_hit_stop) return;
    view_.observe(events_);
    game_.sound().follow(state(), world(), aloud ? events_ : sim::Events{});
    moved_ = true;
  }

  void rewind_to(int mark) {
    if (marks_.empty()) return;
    playback_ = marks_[std::clamp(mark, 0, static_cast<int>(marks_.size()) - 1)];
    lingered_ticks_ = 0;
    view_.observe({});
  }

  void linger() {
    view_.observe({});
    moved_ = true;
    if (++lingered_ticks_ == kLingerTicks && showing_.on_end) showing_.on_end();
  }

  void draw_controls() {
    render::Widgets& widgets = game_.widgets();
    const render::Rect screen = widgets.screen();
    const float thickness = 6 * widgets.unit();
    widgets.bar({0, screen.height - thickness, screen.width, thickness},
                static_cast<float>(playback_.steps_taken()) /
                    static_cast<float>(std::max(1, playback_.steps())),
                render::kGold, render::kPanelColour);
    const std::string confirm_does =
        paused_ ? tr_in("playback", "Play") : tr_in("playback", "Pause");
    view_.uncover(widgets.prompt(
        render::Hints{{{game_.prompt(Action::left)}, tr_in("playback", "Rewind")},
                      {{game_.prompt(Action::right)}, tr_in("playback", "Faster")},
                      {{game_.prompt(Action::confirm)},
                       playback_.is_over() ? tr_in("playback", "Again") : confirm_does},
                      {{game_.prompt(Action::back)}, tr("Back")}}));
  }

  Game& game_;
  Showing showing_;
  Playback playback_;
  render::PlayView view_;
  std::vector<Playback> marks_;
  sim::Events events_;
  int lingered_ticks_ = 0;
  bool is_winding_ = false;
  bool paused_ = false;
  bool moved_ = false;  // Whether the last tick showed anything new.
  bool shows_minds_ = false;
};

}  // namespace

void open_watch(Game& game, const Showing& showing) {
  const auto exact = std::make_shared<bool>();
  const auto check = [exact, showing](const ReportProgress&) {
    *exact = replays_exactly(*showing.recording, *showing.world);
  };
  load(game, tr("Winding back"), check, [&game, exact, showing] {
    if (!*exact)
      game.tell(tr("This run was played under other rules, so only its moves are shown"));
    game.push(std::make_unique<WatchScreen>(game, showing,
                                            *exact ? Playback::By::rules : Playback::By::poses));
  });
}

}  // namespace hollowrun::app
