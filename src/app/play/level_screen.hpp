#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/render/play_view.hpp"
#include "play/coach.hpp"
#include "play/kept_runs.hpp"
#include "play/medal_sign.hpp"
#include "play/race.hpp"
#include "play/tutor.hpp"

namespace hollowrun::app {

/// The play screen itself, as the menus over it see it.
class LevelScreen final : public PlayScreen {
 public:
  LevelScreen(Game& game, PlaySetup setup);

  std::string_view name() const override { return "play"; }
  input::Mode input_mode() const override { return input::Mode::play; }
  int speed_percent() const override;
  void tick(const input::Intent& intent) override;
  void idle() override;
  void draw(float between) override;
  void closing() override { report_progress(); }
  std::string warning_of_loss() const override;

  const sim::World& world() const override { return *setup_.world; }
  const sim::State& state() const override { return run_.state; }
  bool listening() const override { return run_.is_playing() && !has_ended() && !stepping_; }

  Game& game() const { return game_; }
  const PlaySetup& setup() const { return setup_; }
  int timed_ticks() const { return run_.timed_ticks(); }
  const sim::HuntRecord& hunt() const { return run_.hunt; }
  render::Trophies trophies() const;
  const MedalSign& medal_sign() const { return medal_sign_; }
  /// Once a recorded run is won.
  const std::optional<WonRun>& won_run() const { return won_run_; }
  MenuItem race_item(const Rival& best) const;
  /// Does nothing in a level that has no way to start again.
  void restart();
  render::PlayView& view() { return view_; }
  /// The same items, made to close this screen first, and to ask if a long run would be lost.
  std::vector<MenuItem> leaving(std::vector<MenuItem> items);

 private:
  bool has_ended() const;
  bool awaits_race_start() const { return setup_.rival && run_.timed_ticks() == 0; }
  bool has_much_to_lose() const;
  /// True if it opened another screen.
  bool take_requests(const input::Intent& intent);
  sim::Input input_from(const input::Intent& intent) const;
  void step_run(const sim::Input& input);
  void line_up(const replay::Recording& rival);
  void win();
  void play_out_ending();
  void show_step();
  void report_progress();
  float darkness(float between) const;
  std::vector<render::Rect> areas_of_actors() const;
  void draw_lessons(float between);
  void draw_prompts(float between);

  Game& game_;
  PlaySetup setup_;
  sim::Run run_;
  render::PlayView view_;
  Coach coach_;
  Tutor tutor_;
  MedalSign medal_sign_;
  std::optional<replay::Recorder> recorder_;
  std::optional<WonRun> won_run_;
  RaceClock race_clock_;
  sim::Events events_;
  Facts more_results_;

  int shown_ticks_ = 0;   // Since the screen opened.
  int ending_ticks_ = 0;  // Since the win, or the end of the script.
  int waking_ticks_ = 0;  // Left of the fade after a revival.
  int unreported_ticks_ = 0;
  bool moved_ = false;  // Whether the last tick showed anything new.
  bool shows_minds_ = false;
  bool stepping_ = false;  // Time passes only a tick at a time, on request.
};

}  // namespace hollowrun::app
