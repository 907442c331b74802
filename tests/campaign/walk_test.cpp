#include "hollowrun/campaign/walk.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

/// Grass, with a river down column 4 and a bridge in row 1.
island::Map river_valley() {
  island::Map map{.biomes = {9, 9, island::Biome::grass}, .roads = {9, 9}};
  map.biomes.fill({4, 0, 1, 9}, island::Biome::river);
  map.roads[{4, 1}] = island::Road::trail;
  return map;
}

TilePos walked(const island::Map& map, TilePos from, TilePos way, int ticks) {
  Vec feet = centre_of(from);
  for (int tick = 0; tick < ticks; ++tick) feet = walk(map, feet, way);
  return tile_of(feet);
}

TEST(Walk, StopsAtARiverUnlessABridgeIsNear) {
  EXPECT_EQ(walked(river_valley(), {0, 7}, {1, 0}, 60), (TilePos{3, 7}));
  EXPECT_EQ(walked(river_valley(), {0, 3}, {1, 0}, 60), (TilePos{8, 1}));
}

TEST(Walk, NeverSlipsBetweenCorners) {
  island::Map map{.biomes = {2, 2, island::Biome::grass}, .roads = {2, 2}};
  map.biomes[{1, 0}] = map.biomes[{0, 1}] = island::Biome::mountain;
  EXPECT_EQ(walked(map, {0, 0}, {1, 1}, 60), (TilePos{0, 0}));
}

TEST(Walk, CrossesAnIslandsWidthInSeconds) {
  const island::Map plain{.biomes = {200, 1, island::Biome::grass}, .roads = {200, 1}};
  EXPECT_EQ(walked(plain, {0, 0}, {1, 0}, seconds(13)).x, 199);
}

TEST(Walk, StaysOnWalkableGround) {
  const Campaign campaign = begin_campaign("wander");
  Random random(3);
  Vec feet = campaign.feet;
  for (int leg = 0; leg < 3000; ++leg) {
    TilePos way;
    way.x = random.between(-1, 1);
    way.y = random.between(-1, 1);
    for (int tick = random.below(60); tick > 0; --tick) {
      feet = walk(*campaign.island, feet, way);
      ASSERT_TRUE(can_walk(*campaign.island, tile_of(feet)));
    }
  }
}

TEST(Walk, IsQuickestOnRoadsAndSlowestInWoods) {
  const auto tiles_a_second = [](island::Biome biome, island::Road road) {
    return walked({.biomes = {40, 1, biome}, .roads = {40, 1, road}}, {0, 0}, {1, 0}, seconds(1)).x;
  };
  EXPECT_EQ(tiles_a_second(island::Biome::forest, island::Road::trail), 19);
  EXPECT_EQ(tiles_a_second(island::Biome::grass, island::Road::none), 16);
  EXPECT_EQ(tiles_a_second(island::Biome::forest, island::Road::none), 13);
}

/// On the river's west bank, with an open cave just across it and another far off on this side.
Campaign by_the_river() {
  island::Map map{.biomes = {40, 40, island::Biome::grass}, .roads = {40, 40}};
  map.biomes.fill({20, 0, 1, 40}, island::Biome::river);
  map.roads[{20, 1}] = island::Road::trail;
  map.caves = {{.at = {38, 1}}, {.at = {23, 34}}, {.at = {1, 10}}};
  return {.island = std::make_shared<const island::Map>(map),
          .caves = {Standing::marked, Standing::marked, Standing::unknown},
          .feet = centre_of({18, 35})};
}

TEST(Walk, CountsAsTimePlayedAndFindsCavesThatComeNear) {
  Campaign campaign = by_the_river();
  EXPECT_THAT(take_step(campaign, {}), testing::IsEmpty());
  EXPECT_EQ(campaign.figures.ticks, 0);
  std::vector<Place> found;
  int steps = 0;
  for (; found.empty() && steps < seconds(5); ++steps) found = take_step(campaign, {-1, -1});
  EXPECT_THAT(found, testing::ElementsAre(Place{Place::Kind::cave, 2}));
  EXPECT_EQ(campaign.figures.ticks, steps);
}

TEST(Directions, GoByTheBridgeAndToTheCaveThatIsNearestOnFoot) {
  Campaign campaign = by_the_river();
  Wayfinder wayfinder;
  const Directions across = wayfinder.directions(campaign);
  EXPECT_EQ(across.goal.index, 1);
  EXPECT_THAT(across.route, testing::Contains(TilePos{20, 1}));
  EXPECT_LT(across.heading.y, -4 * across.heading.x) << "north, along the bank";
  EXPECT_FALSE(across.is_close);

  campaign.caves[2] = Standing::marked;
  EXPECT_EQ(wayfinder.directions(campaign).goal.index, 2);
}

/// The nearest of the eight ways that keys can give.
TilePos keys_for(Vec arrow) {
  constexpr int kTangentOfASixteenthPercent = 41;
  const auto along = [](int part, int other) {
    return magnitude(part) * 100 > magnitude(other) * kTangentOfASixteenthPercent ? sign(part) : 0;
  };
  return {along(arrow.x, arrow.y), along(arrow.y, arrow.x)};
}

/// Follows the arrow and nothing else, with a glance at it every few ticks.
bool arrives(Campaign& campaign, Wayfinder& wayfinder, Random& random) {
  for (int glance = 0; glance < 600; ++glance) {
    const Directions directions = wayfinder.directions(campaign);
    const TilePos keys = keys_for(directions.heading);
    for (int tick = random.between(1, seconds(0.1)); tick > 0; --tick) {
      if (place_at_hand(campaign) == directions.goal) return true;
      take_step(campaign, keys);
    }
  }
  return false;
}

TEST(Directions, AloneLeadThroughAWholeIslandAndFromAnywhereOnIt) {
  Random random(1);
  for (const char* seed : {"silver-wren-9699", "arrow 1", "arrow 2", "arrow 3"}) {
    Campaign campaign = begin_campaign(seed);
    Wayfinder wayfinder;
    const Grid<int> steps = steps_from(*campaign.island, tile_of(campaign.feet));
    while (!is_won(campaign)) {
      for (int strays = 0; strays < 5;) {
        const int x = random.below(steps.width());
        const TilePos start{x, random.below(steps.height())};
        if (steps[start] == kUnreached) continue;
        ++strays;
        Campaign stray = campaign;
        stray.feet = centre_of(start);
        ASSERT_TRUE(arrives(stray, wayfinder, random))
            << seed << " from " << start.x << "," << start.y;
      }
      ASSERT_TRUE(arrives(campaign, wayfinder, random)) << seed << " " << caves_cleared(campaign);
      const Place place = place_at_hand(campaign).value();
      if (place.kind == Place::Kind::city) {
        enter_city(campaign, place.index);
      } else {
        campaign.caves[place.index] = Standing::cleared;
      }
    }
  }
}

TEST(Directions, NeverLeadFurtherThanAboutTwentySecondsToTheNextCave) {
  Random random(1);
  for (int island = 0; island < 12; ++island) {
    Campaign campaign = begin_campaign("near " + std::to_string(island));
    for (Wayfinder wayfinder; !is_won(campaign);) {
      const int set_out_tick = campaign.figures.ticks;
      ASSERT_TRUE(arrives(campaign, wayfinder, random));
      EXPECT_LT(campaign.figures.ticks - set_out_tick, seconds(21)) << island;
      clear_cave(campaign, {place_at_hand(campaign).value().index});
    }
  }
}

}  // namespace
}  // namespace hollowrun::campaign
