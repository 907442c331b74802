#include "support/goals.hpp"

#include <gtest/gtest.h>

#include "play/objectives.hpp"
#include "play/things.hpp"
#include "render/showing.hpp"

namespace hollowrun::render {
namespace {

template <typename Draw>
Image drawn_alone(Showing& showing, Draw draw) {
  showing.canvas.fill({0, 0, showing.canvas.width(), showing.canvas.height()}, kBlack);
  draw(showing.scene({6, 4}));
  return showing.canvas.snapshot();
}

void draw_nothing(const Scene&) {}

TEST(GoalsShown, AnObjectiveThatStandsLooksDifferentOnceItIsWon) {
  using enum level::Goal;
  for (const level::Goal goal : {heist, rescue, escape, beacons}) {
    Showing showing(support::with_goal(goal, support::room("S..r", 20)));
    const Image before = drawn_alone(showing, draw_objectives);
    EXPECT_FALSE(before == drawn_alone(showing, draw_nothing)) << name_of(goal);
    showing.hold("right", seconds(1));
    EXPECT_FALSE(before == drawn_alone(showing, draw_objectives)) << name_of(goal);
  }
}

TEST(GoalsShown, ATideJustOffTheScreenLightsItsFootAndAFarOneDoesNot) {
  Showing showing(support::with_goal(level::Goal::escape, support::room("S..r", 20)));
  const Image blank = drawn_alone(showing, draw_nothing);
  const int foot_y = tiles(1) * round_to_int(showing.scene({6, 4}).view.visible().bottom());
  showing.play.state.tide = {.surface_y = foot_y + tiles(4)};
  EXPECT_FALSE(drawn_alone(showing, draw_tide) == blank);
  showing.play.state.tide = {.surface_y = foot_y + tiles(20)};
  EXPECT_TRUE(drawn_alone(showing, draw_tide) == blank);
}

TEST(OffersShown, APriceLooksDifferentOnceItCanBePaidAndGoesWhenItIs) {
  level::Level level = level::read_sketch(support::room("S", 20));
  level.items = {{level::ItemKind::pebbles, {6, 5}, {.gems = 2}}};
  Showing showing(level);
  const Image too_dear = drawn_alone(showing, draw_price_tags);
  showing.play.player().gems = 2;
  EXPECT_FALSE(drawn_alone(showing, draw_price_tags) == too_dear);
  showing.play.state.items_taken[0] = true;
  EXPECT_TRUE(drawn_alone(showing, draw_price_tags) == drawn_alone(showing, draw_nothing));
}

}  // namespace
}  // namespace hollowrun::render
