#include <SDL_events.h>
#include <gmock/gmock.h>

#include "driver.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/replay/playback.hpp"
#include "support/playground.hpp"

namespace hollowrun::app {
namespace {

namespace fs = std::filesystem;
using input::Action;
using testing::Contains;
using testing::HasSubstr;
using testing::Pair;

constexpr std::string_view kRaceCourse = R"(
    ##########################
    #.................R......#
    #.................R......#
    #.................R......#
    #.................R......#
    #.S...*...r.......R...X..#
    ##########################)";

class Racing : public testing::Test, public Driver {
 protected:
  /// Dawdles with a button down, so that a race starts too, and then runs for the exit.
  void win_after(int ticks) {
    hold({Action::up}, ticks);
    hold_until({Action::right}, "results");
    run(seconds(1.5));
  }

  std::vector<fs::path> files_in(const char* folder) const {
    std::vector<fs::path> files(fs::directory_iterator(user_folder() / folder), {});
    std::ranges::sort(files);
    return files;
  }
  int best_ticks() const {
    return formats::load_run(files_in("best-runs").at(0)).recording.result.ticks;
  }

  fs::path friends_run(int dawdle_ticks) const {
    const sim::World world(level::read_sketch(kRaceCourse));
    // The time that they spent looking round first does not count.
    std::vector<sim::Input> inputs(level::kCycleTicks + 50);
    inputs.resize(inputs.size() + dawdle_ticks, {support::press("up")});
    inputs.resize(seconds(20), {support::press("right")});
    fs::path file = user_folder() / formats::path_of("Zoë.run");
    formats::write_file(file, formats::write_run(world.level(), replay::record(inputs, world)));
    return file;
  }

  void drop(const fs::path& file) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(formats::text_of(file).c_str());
    game().handle(event);
    while (screen() == "loading") run();
  }
};

TEST_F(Racing, OnlyAQuickerWinTakesThePlaceOfTheBest) {
  play_sketch(kRaceCourse);
  win_after(60);
  const int first = best_ticks();
  choose("Race your best");
  win_after(90);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against your best", "0.50 s behind")));
  EXPECT_EQ(menu().page().title, "Your best still stands");
  EXPECT_EQ(best_ticks(), first);
  choose("Race your best");
  win_after(15);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against your best", "0.75 s ahead")));
  EXPECT_EQ(menu().page().title, "A new best!");
  EXPECT_EQ(best_ticks(), first - 45);
}

TEST_F(Racing, AnAssistedWinNeverTakesThePlaceOfAnHonestOne) {
  play_sketch(kRaceCourse);
  win_after(60);
  const int honest = best_ticks();
  game().change_settings([](formats::Settings& settings) { settings.no_damage = true; });
  choose("Play it again");
  win_after(1);
  EXPECT_EQ(best_ticks(), honest);
}

TEST_F(Racing, ABestIsStillThereToRaceAfterARestartAndTheRaceWaitsForAPress) {
  play_sketch(kRaceCourse);
  win_after(30);
  restart();
  play_sketch(kRaceCourse);
  tap(Action::pause);
  choose("Race your best");
  wait_for("play");
  run(seconds(1));
  EXPECT_EQ(play().state().tick, 0);
  win_after(30);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against your best", "Dead level")));
}

TEST_F(Racing, ABestThatCannotBeReadIsKeptBesideTheNewOne) {
  play_sketch(kRaceCourse);
  win_after(1);
  formats::write_file(files_in("best-runs").at(0), "from a later release");
  choose("Play it again");
  win_after(1);
  EXPECT_GT(best_ticks(), 0);
  EXPECT_EQ(formats::read_file(files_in("best-runs").at(1), 99), "from a later release");
}

TEST_F(Racing, ASavedRunReplaysExactlyWithItsDeathAndItsAssistAndNeverReplacesAnother) {
  play_sketch(".........X\n..........\n..S.......\n^^########");
  while (play().state().tally.deaths == 0) hold({Action::left}, 1);
  game().change_settings([](formats::Settings& settings) { settings.show_way = true; });
  hold({Action::right}, seconds(4));
  hold_until({Action::right, Action::jump}, "results");
  choose("Save this run");
  wait_for("results");
  const formats::RecordedRun saved = formats::load_run(files_in("runs").at(0));
  EXPECT_EQ(saved.recording.result.deaths, 1);
  EXPECT_TRUE(saved.recording.result.assisted);
  EXPECT_TRUE(replays_exactly(saved.recording, sim::World(saved.level, support::bestiary())));
  EXPECT_THAT(item("Saved. Copy").help, HasSubstr("meadow-hand-made-0m"));

  for (int round = 0; round < 2; ++round) {
    play_sketch(kRaceCourse);
    win_after(1);
    choose("Save this run");
    wait_for("results");
  }
  EXPECT_EQ(files_in("runs").size(), 3);
}

TEST_F(Racing, WhatCannotBeSavedIsSaidAndCanStillBeRaced) {
  formats::write_file(user_folder() / "best-runs", "in the way");
  formats::write_file(user_folder() / "runs", "in the way");
  play_sketch(kRaceCourse);
  win_after(1);
  EXPECT_THAT(game().notices(), Contains(HasSubstr("Your best run is not saved")));
  choose("Save this run");
  wait_for("results");
  EXPECT_THAT(game().notices().back(), HasSubstr("runs"));
  choose("Race your best");
  EXPECT_EQ(screen(), "play");
}

TEST_F(Racing, WatchingCanBePausedHurriedAndWoundBack) {
  play_sketch(kRaceCourse);
  win_after(seconds(5));
  choose("Watch this run");
  wait_for("watch");
  const auto shown_tick = [&] { return dynamic_cast<RunScreen&>(game().top()).state().tick; };
  run(10);
  tap(Action::confirm);
  run(10);
  EXPECT_EQ(shown_tick(), 10);
  hold({Action::right}, 58);
  EXPECT_EQ(shown_tick(), seconds(5));
  tap(Action::left);
  EXPECT_EQ(shown_tick(), seconds(4));
  tap(Action::left);  // The same press, repeating.
  EXPECT_EQ(shown_tick(), seconds(4));
  run();
  tap(Action::left);
  EXPECT_EQ(shown_tick(), 0);
  tap(Action::confirm);
  run(seconds(10));
  game().draw();
  EXPECT_EQ(shown_tick(), best_ticks());
  tap(Action::back);
  EXPECT_EQ(screen(), "results");
}

TEST_F(Racing, ADroppedRunIsARace) {
  drop(friends_run(60));
  ASSERT_EQ(screen(), "play");
  EXPECT_EQ(play().state().tick, 50) << "Traps are as they were when the friend set off";
  win_after(30);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against the ghost", "0.50 s ahead")));
  EXPECT_EQ(menu().page().title, "You beat the ghost!");
  choose("Watch the ghost");
  wait_for("watch");
  tap(Action::back);
  choose("Race again");
  win_after(120);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against the ghost", "1.00 s behind")));
  EXPECT_EQ(menu().page().title, "The ghost wins");
}

TEST_F(Racing, WaitingBeforeTheFirstPressIsNotTimed) {
  play_sketch(kRaceCourse);
  run(seconds(3));
  win_after(30);
  choose("Race your best");
  win_after(30);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against your best", "Dead level")));
}

TEST_F(Racing, RestartIsInstantInARaceAndOtherwiseAsksBeforeLosingAKey) {
  play_sketch(kRaceCourse);
  while (play().state().keys == 0) hold({Action::right}, 1);
  tap_key(SDL_SCANCODE_R);
  EXPECT_NE(screen(), "play");
  choose("Start again");
  win_after(1);
  choose("Race your best");
  while (play().state().keys == 0) hold({Action::right}, 1);
  tap_key(SDL_SCANCODE_R);
  EXPECT_EQ(play().state().tick, 0);
}

TEST_F(Racing, AKeyThatOlderSettingsGaveToSomethingElseDoesNotRestart) {
  formats::write_file(user_folder() / "settings.toml", "version = 1\n[keyboard]\njump = \"r\"\n");
  restart();
  play_sketch(kRaceCourse);
  run(20);
  tap_key(SDL_SCANCODE_R);
  EXPECT_EQ(play().state().tick, 22);
  EXPECT_EQ(play().state().players.front().body.stance, physics::Stance::airborne);
}

TEST_F(Racing, TheTitleListsSavedRunsToRace) {
  play_sketch(kRaceCourse);
  win_after(1);
  choose("Save this run");
  wait_for("results");
  restart();
  choose("Saved runs");
  choose("meadow-hand-made");
  wait_for("play");
  win_after(1);
  EXPECT_THAT(menu().page().facts, Contains(Pair("Against the ghost", "Dead level")));
}

TEST_F(Racing, ADropNeverCostsTheRunUnderWay) {
  play_sketch(kRaceCourse);
  while (play().state().keys == 0) hold({Action::right}, 1);
  formats::write_file(user_folder() / "notes.txt", "milk");
  drop(user_folder() / "notes.txt");
  EXPECT_THAT(game().notices(), Contains(HasSubstr("notes.txt is not a recorded run")));
  EXPECT_EQ(screen(), "pause");
  drop(friends_run(0));
  EXPECT_EQ(screen(), "unsaved");
  tap(Action::back);
  choose("Resume");
  EXPECT_NE(play().state().keys, 0);
}

}  // namespace
}  // namespace hollowrun::app
