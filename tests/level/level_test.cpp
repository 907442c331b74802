#include <gtest/gtest.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/level/sketch.hpp"

namespace hollowrun::level {
namespace {

TEST(Tile, NamesRoundTripAndSolidOnesSaySo) {
  for (int index = 0; index < kTileKinds; ++index) {
    const auto tile = static_cast<Tile>(index);
    EXPECT_EQ(tile_named(name_of(tile)), tile);
    EXPECT_EQ(name_of(tile).starts_with("solid"), is_solid(tile)) << name_of(tile);
  }
}

TEST(Sketch, ReadsTilesAndJoinsDoorLetters) {
  const Level level = read_sketch(R"(
      ...R..
      SrhR/X
      #=^###)");
  EXPECT_EQ(level.start, (TilePos{0, 1}));
  EXPECT_EQ(level.tile({4, 1}), Tile::slope_up);
  EXPECT_EQ(level.tile({6, 0}), Tile::solid);
  ASSERT_EQ(level.doors.size(), 1U);
  EXPECT_EQ(level.doors[0].area, (TileRect{3, 0, 1, 2}));
  EXPECT_EQ(doors_opened_by(level, key_bit(level.keys[0].colour)), door_bit(0));
  EXPECT_THROW(read_sketch("##\n#"), InputError);
}

TEST(Level, PlayHashIgnoresDecorOnly) {
  const Level level = read_sketch("S*X\n###");
  Level decorated = level;
  decorated.decor.props.push_back({});
  Level poorer = level;
  poorer.gems.clear();
  EXPECT_EQ(play_hash(decorated), play_hash(level));
  EXPECT_NE(play_hash(poorer), play_hash(level));
}

TEST(Clockwork, EveryTrapWarnsFirstAndStaysInItsLane) {
  for (int kind = 0; kind < kTrapKinds; ++kind) {
    const Trap trap{static_cast<TrapKind>(kind), {20, 20}, -1, 6, {kShortestPeriodTicks, 17}};
    const Box lane = box_of(lane_of(trap));
    for (int tick = 1; tick <= kCycleTicks; ++tick) {
      const TrapPose pose = pose_at(trap, tick);
      if (pose.phase != TrapPhase::striking) continue;
      EXPECT_NE(pose_at(trap, tick - 1).phase, TrapPhase::resting) << kind;
      EXPECT_TRUE(pose.harm.left >= lane.left && pose.harm.right <= lane.right &&
                  pose.harm.top >= lane.top && pose.harm.bottom <= lane.bottom)
          << kind << " at " << tick;
    }
  }
}

TEST(Clockwork, AMoverRestsAtBothEndsAndNeverJumps) {
  const Mover mover{{4, 9}, 2, {kLongestTripTiles, -3}};
  EXPECT_EQ(deck_at(mover, 30), (Vec{tiles(5), tiles(9)}));
  EXPECT_EQ(deck_at(mover, kCycleTicks / 2 + 30), (Vec{tiles(21), tiles(6)}));
  for (int tick = 0; tick < kCycleTicks; ++tick) {
    EXPECT_TRUE(within(deck_at(mover, tick), deck_at(mover, tick + 1), tiles(0.25)));
  }
}

}  // namespace
}  // namespace hollowrun::level
