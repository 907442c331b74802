#include "hollowrun/level/sea.hpp"

#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using level::kSeaCycleTicks;
using support::Playground;

level::Level strand(bool tidal) {
  level::Level level = level::read_sketch(R"(
      X.......................................
      ........................................
      .....S..................................
      ##########WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      ##########WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      ##########WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      ##########WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW)");
  level.tidal = tidal;
  return level;
}

int column_of(Playground& game) { return to_tile(game.player().body.feet.x); }

TEST(Sea, CarriesADiverOneWayAsItRisesAndBackAsItFalls) {
  Playground game(strand(true));
  game.put_player({12, 5});
  game.hold("sneak", kSeaCycleTicks / 2);
  EXPECT_NEAR(column_of(game), 35, 1);
  game.hold("sneak", kSeaCycleTicks / 2);
  EXPECT_NEAR(column_of(game), 12, 1);
}

TEST(Sea, HasNoCurrentAtItsSurfaceAndOtherWaterHasNone) {
  for (const auto& [tidal, row] : {std::pair{true, 3}, {false, 5}}) {
    Playground game(strand(tidal));
    game.put_player({12, row});
    game.hold("sneak", seconds(4));
    EXPECT_EQ(column_of(game), 12);
  }
}

TEST(Sea, CanBeSwumAgainstAtItsStrongest) {
  Playground game(strand(true));
  game.hold("", seconds(2));
  ASSERT_EQ(current_at(game.world.level(), game.state.tick), level::kFastestCurrent);
  game.put_player({30, 5});
  game.hold("left sneak", seconds(3));
  EXPECT_LT(column_of(game), 27);
}

TEST(Sea, CoversItsShoreAtHighWaterSoThatStepsSplash) {
  for (const int wait_ticks : {0, kSeaCycleTicks / 2, kSeaCycleTicks}) {
    Playground game(strand(true));
    game.hold("", wait_ticks);
    game.hold("right", seconds(0.3));
    EXPECT_EQ(game.count(Event::Kind::splashed) > 0, wait_ticks == kSeaCycleTicks / 2);
  }
}

}  // namespace
}  // namespace hollowrun::sim
