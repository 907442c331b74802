#include <gmock/gmock.h>

#include "driver.hpp"
#include "hollowrun/app/frame_clock.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/sim/queries.hpp"
#include "support/events.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using testing::Contains;
using testing::Pair;

constexpr std::string_view kCorridor = R"(
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #.S...*...L...........X..#
    ##########################)";

constexpr std::string_view kSpikes = R"(
    ##########################
    #........................#
    #........................#
    #........................#
    #........................#
    #.S.......L...........X..#
    ###############^^#########
    ##########################)";

class Play : public testing::Test, public Driver {
 protected:
  const sim::State& state() const { return play().state(); }
};

TEST_F(Play, AWinLeadsThroughTheResultsAndTheReviewToANewLevel) {
  play_sketch(kCorridor);
  hold_until({Action::right}, "results");
  run(seconds(1));
  EXPECT_THAT(menu().page().facts, Contains(Pair("Gems found", "1 of 1")));
  EXPECT_THAT(menu().page().facts, Contains(Pair("Seed", "hand-made")));
  choose("Hunt review");
  run(10);
  game().draw();
  tap(Action::back);
  choose("Next level");
  wait_for("play");
  EXPECT_NE(play().world().level().seed, "hand-made");
}

TEST_F(Play, ATapBetweenTwoTicksJumps) {
  play_sketch(kCorridor);
  run(5);
  tap_key(SDL_SCANCODE_SPACE);
  EXPECT_EQ(state().players.front().body.stance, physics::Stance::airborne);
}

TEST_F(Play, ThePressThatLeavesAMenuDoesNotJump) {
  play_sketch(kCorridor);
  run(5);
  tap_key(SDL_SCANCODE_ESCAPE);
  game().handle(support::key_event(SDL_SCANCODE_SPACE, true));
  run(5);
  EXPECT_EQ(state().players.front().body.stance, physics::Stance::grounded);
}

TEST_F(Play, NoTimePassesWhilePausedOrOnTheMap) {
  play_sketch(kCorridor);
  const sim::State& shown = state();
  for (const Action away : {Action::pause, Action::map}) {
    const int tick = shown.tick;
    tap(away);
    hold({Action::right}, 30);
    tap(away);
    EXPECT_EQ(screen(), "play");
    EXPECT_EQ(shown.tick, tick);
  }
}

TEST_F(Play, TheMapZoomsByAKeyOrTheWheel) {
  play_sketch(kCorridor);
  tap(Action::map);
  run(seconds(1));
  const auto picture_after = [&](const input::Intent& intent) {
    game().tick(intent);
    game().draw();
    return canvas().snapshot();
  };
  const render::Image whole = picture_after({});
  const render::Image close = picture_after(input::Intent::tap(Action::confirm));
  EXPECT_FALSE(close == whole);
  EXPECT_TRUE(picture_after(input::Intent::tap(Action::confirm)) == whole);
  EXPECT_TRUE(picture_after({.pointer = {.wheel = -1}}) == close);
  EXPECT_TRUE(picture_after({.pointer = {.wheel = 1}}) == whole);
}

TEST_F(Play, ALongRunIsNotGivenUpWithoutAsking) {
  play_sketch(kCorridor);
  tap(Action::pause);
  choose("Start again");
  ASSERT_EQ(screen(), "play");
  run(seconds(61));
  tap(Action::pause);
  choose("Title screen");
  ASSERT_EQ(screen(), "question");
  choose("Title screen");
  EXPECT_EQ(screen(), "title");
}

TEST_F(Play, DeathLeadsBackToTheLantern) {
  play_sketch(kSpikes);
  while (state().outcome != sim::Outcome::dead) hold({Action::right}, 1);
  run(seconds(2));
  EXPECT_EQ(state().outcome, sim::Outcome::playing);
  EXPECT_EQ(tile_of_feet(state().players.front().body.feet), play().world().level().lanterns[0]);
  EXPECT_EQ(state().players.front().hearts, state().players.front().gear.heart_capacity);
}

TEST_F(Play, AHitStopKeepsATapMadeMeanwhile) {
  play_sketch(R"(
      ############
      #......R...#
      #......R...#
      #.S.r..R..X#
      ############)");
  while (state().keys == 0) hold({Action::right}, 1);
  const int tick = state().tick;
  tap(Action::whistle);
  EXPECT_EQ(state().tick, tick);
  while (state().tick == tick) run();
  EXPECT_TRUE(state().players.front().held.has(physics::Button::whistle));
}

TEST_F(Play, TheNoDamageAssistCostsNoHearts) {
  game().change_settings([](formats::Settings& settings) { settings.no_damage = true; });
  play_sketch(kSpikes);
  hold({Action::right}, seconds(3));
  EXPECT_EQ(state().players.front().hearts, state().players.front().gear.heart_capacity);
}

TEST_F(Play, TheMindOverlayFreezesAndStepsOneTickAtATime) {
  play_sketch(kCorridor);
  tap(Action::mind);
  tap(Action::step);
  const int tick = state().tick;
  run(30);
  tap(Action::step);
  run(30);
  EXPECT_EQ(state().tick, tick + 1);
  tap(Action::pause);
  run(30);
  EXPECT_EQ(state().tick, tick + 32);
}

TEST_F(Play, ProgressIsReportedAtALanternAndOnQuittingAndCanBeResumed) {
  std::vector<sim::Progress> reports;
  PlaySetup setup{.world = std::make_shared<sim::World>(level::read_sketch(kCorridor)),
                  .on_progress = [&](const sim::Progress& now) { reports.push_back(now); }};
  open_play(game(), setup);
  hold({Action::right}, seconds(1.5));
  EXPECT_EQ(reports.size(), 1);
  restart();
  ASSERT_EQ(reports.size(), 2);

  setup.resume = reports.back();
  setup.on_progress = nullptr;
  open_play(game(), setup);
  EXPECT_EQ(state().players.front().gems, 1);
  EXPECT_EQ(state().tick, seconds(1.5));
}

TEST_F(Play, AMapThatFailsItsProofSaysSoAndCanStillBePlayed) {
  open_first_screen(game(), InMap{level::read_sketch(R"(
      #########
      #...#...#
      #...#...#
      #.S.#.X.#
      #########)")});
  wait_for("failed_proof");
  EXPECT_THAT(menu().page().text, Contains(testing::HasSubstr("exit")));
  tap(Action::confirm);
  EXPECT_EQ(screen(), "play");
}

TEST_F(Play, TheFirstLevelShowsTipsAndAWinEndsThem) {
  const auto first_picture = [&] {
    play_sketch(kCorridor);
    run(seconds(1));
    game().draw();
    return canvas().snapshot();
  };
  const render::Image with_tips = first_picture();
  hold_until({Action::right}, "results");
  restart();
  EXPECT_FALSE(game().settings().tips);
  EXPECT_FALSE(first_picture() == with_tips);
}

TEST_F(Play, ALostDeviceLeavesThePictureAsItWas) {
  play_sketch(kCorridor);
  tap(Action::pause);
  run(seconds(1));
  game().draw();
  const render::Image before = canvas().snapshot();
  const int epoch = canvas().epoch();
  game().handle(SDL_Event{.type = SDL_RENDER_TARGETS_RESET});
  EXPECT_EQ(canvas().epoch(), epoch) << "the game has no render targets to lose";
  game().handle(SDL_Event{.type = SDL_RENDER_DEVICE_RESET});
  game().draw();
  EXPECT_NE(canvas().epoch(), epoch);
  EXPECT_TRUE(canvas().snapshot() == before);
}

/// Runs frames on a display of this rate, with a program that wakes up to 30% of a frame late.
/// Gives the time that each frame showed.
std::vector<FrameClock::Time> run_display(Game& game, int hertz, int frames) {
  Random random(hertz);
  const FrameClock::Time refresh(std::nano::den / hertz);
  FrameClock clock({});
  clock.set_display(hertz, true);
  std::vector<FrameClock::Time> shown;
  for (int frame = 1; frame <= frames; ++frame) {
    shown.push_back(clock.begin_frame(refresh * frame + refresh * random.below(30) / 100));
    game.advance(shown.back());
  }
  return shown;
}

TEST_F(Play, SpeedIsTheSameAndMotionEvenAtEveryRefreshRate) {
  for (const int hertz : {30, 60, 75, 144, 240}) {
    play_sketch(kCorridor);
    const double refresh = 1e9 / hertz;
    for (const FrameClock::Time shown : run_display(game(), hertz, 10 * hertz)) {
      ASSERT_NEAR(shown.count(), refresh, refresh * 0.02) << hertz;
    }
    EXPECT_NEAR(state().tick, seconds(10), 1) << hertz;
  }
}

TEST_F(Play, TheSpeedAssistSlowsPlay) {
  game().change_settings([](formats::Settings& settings) { settings.game_speed = 50; });
  play_sketch(kCorridor);
  run_display(game(), 60, seconds(10));
  EXPECT_NEAR(state().tick, seconds(5), 1);
}

TEST(FrameClock, HoldsFramesBackWhenTheDisplayDoesNotAndForgivesAStall) {
  using std::chrono::milliseconds;
  FrameClock clock({});
  clock.set_display(100, false);
  EXPECT_EQ(clock.end_frame(milliseconds(2)), milliseconds(8));
  EXPECT_EQ(clock.end_frame(milliseconds(14)), milliseconds(6));
  EXPECT_EQ(clock.begin_frame(milliseconds(5000)), FrameClock::kLongestFrame);
  EXPECT_EQ(clock.end_frame(milliseconds(5002)), milliseconds(0));
  EXPECT_EQ(clock.end_frame(milliseconds(5004)), milliseconds(8));
}

TEST_F(Play, ClosingTheWindowAsksOnlyOnceARunHasMuchToLose) {
  const SDL_Event close = support::window_event(SDL_WINDOWEVENT_CLOSE);
  play_sketch(kCorridor);
  game().handle(close);
  EXPECT_EQ(screen(), "nothing");
  restart();
  play_sketch(kCorridor);
  run(seconds(61));
  game().handle(close);
  choose("Quit anyway");
  EXPECT_EQ(screen(), "nothing");
}

}  // namespace
}  // namespace hollowrun::app
