#include <gmock/gmock.h>

#include <algorithm>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/island/walking.hpp"
#include "support/playground.hpp"

namespace hollowrun::campaign {
namespace {

using island::Setting;
using testing::HasSubstr;

Place cave_place(int index) { return {Place::Kind::cave, index}; }

void win_cave(Campaign& campaign, int cave) {
  clear_cave(campaign, {.cave = cave,
                        .bookmark = {.tick = 100, .gear = campaign.gear, .hearts = 2, .gems = 5}});
}

constexpr std::string_view kGemHall = R"(
  ##################
  #..*.......R.....#
  #..........R.....#
  #.S...*.r..R..X..#
  ##################)";

TEST(Campaign, BeginsInThePortWithAnOpenCaveMarked) {
  const Campaign campaign = begin_campaign("begin");
  EXPECT_EQ(place_at_hand(campaign), (Place{Place::Kind::city, 0}));
  EXPECT_EQ(campaign.hearts, campaign.gear.heart_capacity);
  const Place goal = goal_of(campaign);
  ASSERT_EQ(goal.kind, Place::Kind::cave);
  EXPECT_TRUE(is_open(campaign, goal.index));
}

TEST(Campaign, RumoursLeadThroughEverySettingInTurnToTheWarden) {
  Campaign campaign = begin_campaign("order");
  std::vector<Setting> settings;
  int last = -1;
  while (!is_won(campaign)) {
    const std::string rumour = hear_rumour(campaign);
    const Place goal = goal_of(campaign);
    ASSERT_EQ(goal.kind, Place::Kind::cave) << rumour;
    for (int cave = 0; cave < static_cast<int>(campaign.caves.size()); ++cave) {
      if (!is_open(campaign, cave)) continue;
      EXPECT_EQ(campaign.island->caves[cave].setting, campaign.island->caves[goal.index].setting);
    }
    settings.push_back(campaign.island->caves[goal.index].setting);
    win_cave(campaign, last = goal.index);
    EXPECT_FALSE(is_open(campaign, last));
  }
  EXPECT_TRUE(std::is_sorted(settings.begin(), settings.end()));
  EXPECT_EQ(settings.size(), campaign.caves.size());
  EXPECT_EQ(last, kWardenCave);
}

TEST(Campaign, ARumourMarksACaveAndSaysWhichWayItLies) {
  Campaign campaign = begin_campaign("rumour");
  std::fill(campaign.caves.begin(), campaign.caves.end(), Standing::cleared);
  campaign.caves[5] = Standing::unknown;
  campaign.feet = centre_of(campaign.island->caves[5].at + TilePos{30, 30});
  EXPECT_EQ(goal_of(campaign).kind, Place::Kind::city);
  const std::string rumour = hear_rumour(campaign);
  EXPECT_THAT(rumour, HasSubstr(campaign.island->caves[5].name));
  EXPECT_THAT(rumour, HasSubstr("north-west"));
  EXPECT_EQ(campaign.caves[5], Standing::marked);
}

TEST(Campaign, TravelsOnlyToPlacesThatWereVisited) {
  Campaign campaign = begin_campaign("travel");
  const Vec port = campaign.feet;
  const Place warden = cave_place(kWardenCave);
  campaign.caves[kWardenCave] = Standing::unknown;
  campaign.feet = centre_of(entrance_of(campaign, warden) + TilePos{0, 8});
  EXPECT_THAT(look_around(campaign), testing::Contains(warden));
  EXPECT_FALSE(travel_to(campaign, warden));

  campaign.feet = centre_of(entrance_of(campaign, warden));
  look_around(campaign);
  campaign.feet = port;
  EXPECT_TRUE(travel_to(campaign, warden));
  EXPECT_EQ(place_at_hand(campaign), warden);
}

TEST(Campaign, ACaveLeftAndResumedKeepsWhatWasUsedAndGainsWhatWasBought) {
  Campaign campaign = begin_campaign("visit");
  campaign.gear.decoys = 2;
  campaign.gems = 100;
  const int cave = goal_of(campaign).index;
  record_visit(campaign,
               {.cave = cave,
                .bookmark = {.gear = {.decoys = 1, .invulnerable = true}, .hearts = 1, .gems = 9}});
  EXPECT_EQ(campaign.gear, sim::Gear{.decoys = 1});
  EXPECT_EQ(campaign.hearts, 1);
  EXPECT_EQ(campaign.gems, 100);

  EXPECT_TRUE(heal(campaign));
  ASSERT_TRUE(buy(campaign, wares().front()));
  const sim::Bookmark resumed =
      bookmark_to_resume(campaign, campaign.visits.back(), support::Playground(kGemHall).world);
  EXPECT_EQ(resumed.gear, (sim::Gear{.heart_capacity = 5, .decoys = 1}));
  EXPECT_EQ(resumed.hearts, 5);
  EXPECT_EQ(resumed.gems, 9);
}

TEST(Campaign, EveryUnfinishedCaveIsKeptAndItsTimeCountedOnce) {
  Campaign campaign = begin_campaign("figures");
  record_visit(campaign, {.cave = 1, .bookmark = {.tick = 10}});
  record_visit(campaign, {.cave = 1, .bookmark = {.tick = 30}});
  leave_cave(campaign);
  record_visit(campaign, {.cave = 2, .bookmark = {.tick = 50}});
  EXPECT_EQ(goal_of(campaign), cave_place(2));
  win_cave(campaign, 2);
  EXPECT_EQ(campaign.figures, (Figures{.ticks = 100, .caves = 1, .gems = 5}));
  EXPECT_EQ(ticks_played(campaign), 130);
  EXPECT_EQ(goal_of(campaign), cave_place(1));
}

TEST(Campaign, AClearedCaveIsEnteredAtItsStartAndPaysOnlyForWhatWasLeft) {
  Campaign campaign = begin_campaign("again");
  support::Playground play(kGemHall);
  const Vec start = play.player().body.feet;
  play.hold("right", seconds(4));
  ASSERT_EQ(play.state.outcome, sim::Outcome::won);
  clear_cave(campaign, {.cave = 1, .bookmark = bookmark_of(play.state)});
  EXPECT_EQ(campaign.gems, 1);
  EXPECT_EQ(gems_left(campaign.visits.back()), 1);

  for (const bool wins : {false, true}) {
    play.state =
        resume(play.world, bookmark_to_resume(campaign, *visit_to(campaign, 1), play.world));
    EXPECT_EQ(play.player().body.feet, start);
    EXPECT_NE(play.state.open_doors, 0U);
    play.hold("right jump", seconds(0.3));
    if (wins) play.hold("right", seconds(4));
    const Visit again{.cave = 1, .bookmark = bookmark_of(play.state)};
    wins ? clear_cave(campaign, again) : record_visit(campaign, again);
    leave_cave(campaign);
    EXPECT_EQ(campaign.gems, 2);
    EXPECT_EQ(campaign.figures.caves, 1);
  }
}

TEST(Campaign, TheBoatKeepsGearGemsAndFigures) {
  Campaign campaign = begin_campaign("boat");
  campaign.gear.soft_boots = true;
  win_cave(campaign, kWardenCave);
  const Campaign before = campaign;
  sail_on(campaign);
  EXPECT_FALSE(campaign.island->biomes == before.island->biomes);
  EXPECT_EQ(caves_cleared(campaign), 0);
  EXPECT_EQ(campaign.gear, before.gear);
  EXPECT_EQ(campaign.gems, before.gems);
  EXPECT_EQ(campaign.figures, before.figures);
}

TEST(Shop, EveryWareChangesTheGearCostsItsPriceAndSellsOut) {
  EXPECT_GE(wares().size(), 8U);
  Campaign campaign;
  for (const Ware& ware : wares()) {
    ASSERT_FALSE(is_sold_out(campaign.gear, ware)) << ware.name;
    for (int bought = 0; !is_sold_out(campaign.gear, ware); ++bought) {
      ASSERT_LT(bought, 5) << ware.name;
      const sim::Gear before = campaign.gear;
      campaign.gems = price_of(before, ware) - 1;
      EXPECT_FALSE(buy(campaign, ware));
      EXPECT_EQ(campaign.gear, before);
      ++campaign.gems;
      EXPECT_TRUE(buy(campaign, ware));
      EXPECT_NE(campaign.gear, before);
      EXPECT_EQ(campaign.gems, 0);
    }
    campaign.gems = 1000;
    EXPECT_FALSE(buy(campaign, ware));
  }
}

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

}  // namespace
}  // namespace hollowrun::campaign
