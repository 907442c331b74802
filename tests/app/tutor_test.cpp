#include "play/tutor.hpp"

#include <gtest/gtest.h>

#include "driver.hpp"
#include "support/playground.hpp"

namespace hollowrun::app {
namespace {

TEST(Demonstration, EachMakesItsMoveWithTheKeysThatItShowsArrivesAndBeginsAgain) {
  for (const MoveLesson& lesson : move_lessons()) {
    SCOPED_TRACE(lesson.topic);
    Demonstration shown(lesson);
    support::Playground real(shown.level());
    int times_made = 0;
    for (int tick = 0; tick < seconds(4) && !shown.has_arrived(); ++tick) {
      shown.step();
      real.history.clear();
      real.play(shown.held());
      times_made += int{lesson.is_made({real.world, real.state, real.player(), real.history})};
      ASSERT_EQ(shown.held() | lesson.keys.buttons(), lesson.keys.buttons());
    }
    EXPECT_TRUE(shown.has_arrived());
    EXPECT_GE(times_made, 1);
    EXPECT_EQ(real.state.outcome, sim::Outcome::won);
    for (int tick = 0; tick < seconds(0.4); ++tick) shown.step();
    EXPECT_EQ(tile_of_feet(shown.body().feet), shown.level().start);
  }
}

level::Level slide_school(level::Moves moves) {
  level::Level level = level::read_sketch(support::room("S", 200));
  level.moves = moves;
  level.decor.prompts = {{"slide", {0, 0, 5, 6}}, {"slide", {60, 0, 140, 6}}};
  return level;
}

struct Schooling {
  Schooling(level::Moves moves, Practice& practice)
      : play(slide_school(moves)), tutor(play.world, practice) {}

  /// Says whether a lesson is showing by the end.
  bool hold(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.history.clear();
      play.hold(buttons);
      tutor.tick(play.state, play.history);
    }
    return tutor.shown() != nullptr;
  }

  support::Playground play;
  Tutor tutor;
};

TEST(Tutor, ShowsAMoveWhereItIsCalledForUntilItIsMadeThereAndNowhereOnceItIsMadeTwice) {
  Practice practice;
  Schooling first(level::kAllMoves, practice);
  EXPECT_TRUE(first.hold("", 5));
  EXPECT_FALSE(first.hold("right", seconds(4)));
  EXPECT_TRUE(first.hold("right", seconds(3)));
  first.hold("right down", 20);
  EXPECT_FALSE(first.hold("right", 5));
  EXPECT_FALSE(first.hold("right", seconds(2)));

  Schooling second(level::kAllMoves, practice);
  EXPECT_TRUE(second.hold("right", 15));
  second.hold("right down", 20);
  EXPECT_FALSE(Schooling(level::kAllMoves, practice).hold("", 5));
}

TEST(Tutor, ShowsNothingDuringAChase) {
  level::Level level = slide_school(level::kAllMoves);
  level.enemies = {{"hound", {100, 5}}};
  support::Playground play(level);
  Practice practice;
  Tutor tutor(play.world, practice);
  for (const ai::Mode mode : {ai::Mode::patrol, ai::Mode::chase, ai::Mode::search}) {
    play.enemy().brain.mode = mode;
    for (int tick = 0; tick < seconds(0.3); ++tick) tutor.tick(play.state, {});
    EXPECT_EQ(tutor.shown() == nullptr, mode == ai::Mode::chase);
  }
}

TEST(Tutor, DoesNotShowAMoveThatTheLevelDoesNotGrant) {
  Practice practice;
  EXPECT_FALSE(Schooling({.kick = true}, practice).hold("", 5));
}

TEST(Tutor, DrawsEachLessonWithinTheScreenAndBehindThePlayer) {
  Driver driver;
  for (const MoveLesson& lesson : move_lessons()) {
    level::Level level = slide_school(level::kAllMoves);
    level.decor.prompts.front().topic = lesson.topic;
    support::Playground play(level);
    const bool heads_left = lesson.topic == "kick";
    play.player().body.facing = heads_left ? -1 : 1;
    Tutor tutor(play.world, driver.game().practice());
    render::Rect area;
    std::vector<render::Image> frames;
    for (int tick = 1; tick <= 100; ++tick) {
      tutor.tick(play.state, {});
      if (tick % 50 != 0) continue;
      driver.canvas().clear(render::kBlack);
      area = tutor.draw(driver.game(), 1);
      frames.push_back(driver.canvas().snapshot());
    }
    EXPECT_FALSE(frames.front() == frames.back()) << lesson.topic;
    EXPECT_GE(area.x, 0);
    EXPECT_LE(area.right(), driver.canvas().width());
    const float third = driver.canvas().width() / 3.0F;
    EXPECT_TRUE(heads_left ? area.x > 2 * third : area.right() < third);
    EXPECT_LE(area.bottom(), driver.canvas().height());
  }
}

}  // namespace
}  // namespace hollowrun::app
