#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "support/playground.hpp"

namespace hollowrun::campaign {
namespace {

using island::Setting;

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

int caves_on_offer(const Campaign& campaign) {
  return static_cast<int>(std::ranges::count_if(
      open_caves(campaign), [&](int cave) { return campaign.caves[cave] != Standing::unknown; }));
}

TEST(Campaign, TheArrowLeadsThroughEverySettingToTheWardenInFourteenCavesWithAChoiceAtEach) {
  for (const char* seed : {"order 1", "order 2", "order 3", "order 4"}) {
    Campaign campaign = begin_campaign(seed);
    std::set<Setting> settings;
    while (!is_won(campaign)) {
      EXPECT_GE(caves_on_offer(campaign), 2) << seed << " " << caves_cleared(campaign);
      const Place goal = goal_of(campaign);
      ASSERT_EQ(goal.kind, Place::Kind::cave);
      settings.insert(campaign.island->caves[goal.index].setting);
      campaign.feet = centre_of(entrance_of(campaign, goal));
      win_cave(campaign, goal.index);
      EXPECT_FALSE(is_open(campaign, goal.index));
    }
    EXPECT_EQ(settings.size(), island::kSettingNames.size()) << seed;
    EXPECT_EQ(caves_cleared(campaign), 14);
    EXPECT_EQ(caves_needed(campaign), 14);
    for (const Trade trade : kEveryTrade) EXPECT_TRUE(is_home(campaign, trade)) << seed;
    EXPECT_THAT(campaign.caves.size(), testing::AnyOf(20, 21));
  }
}

TEST(Campaign, TheWardenWaitsForTwoOfTheSummitsCavesHoweverManyOthersAreCleared) {
  Campaign campaign = begin_campaign("summit");
  for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) {
    if (campaign.island->caves[cave].setting != Setting::summit) win_cave(campaign, cave);
  }
  EXPECT_EQ(caves_before(campaign, kWardenCave), 2);
  win_cave(campaign, 1);
  EXPECT_FALSE(is_open(campaign, kWardenCave));
  win_cave(campaign, 2);
  EXPECT_TRUE(is_open(campaign, kWardenCave));
}

TEST(Campaign, TwoCitiesButNeverThePortHaveACaveUnderThem) {
  const Campaign campaign = begin_campaign("crypts");
  std::set<int> caves;
  for (int city = 0; city < std::ssize(campaign.cities); ++city) {
    if (const std::optional<int> cave = cave_under(campaign, city)) caves.insert(*cave);
  }
  EXPECT_EQ(caves.size(), 2);
  EXPECT_FALSE(cave_under(campaign, kPort.index));
}

TEST(Campaign, ARumourMarksACaveAndSaysWhichWayItLies) {
  Campaign campaign = begin_campaign("rumour");
  std::fill(campaign.caves.begin(), campaign.caves.end(), Standing::cleared);
  campaign.caves[5] = Standing::unknown;
  campaign.feet = centre_of(campaign.island->caves[5].at + TilePos{30, 30});
  EXPECT_EQ(goal_of(campaign).kind, Place::Kind::city);
  const Rumour rumour = hear_rumour(campaign).value();
  EXPECT_EQ(rumour.cave, 5);
  EXPECT_EQ(rumour.way, (TilePos{-1, -1}));
  EXPECT_TRUE(rumour.is_news);
  EXPECT_EQ(campaign.caves[5], Standing::marked);

  campaign.feet = centre_of(campaign.island->caves[5].at + TilePos{-30, 5});
  EXPECT_EQ(hear_rumour(campaign).value().way, (TilePos{1, 0}));
  EXPECT_FALSE(hear_rumour(campaign).value().is_news);
  campaign.caves[5] = Standing::cleared;
  EXPECT_FALSE(hear_rumour(campaign));
}

TEST(Campaign, ACityHealsAndEachRumourMarksAnotherOpenCave) {
  Campaign campaign = begin_campaign("inn");
  std::ranges::fill(campaign.caves, Standing::unknown);
  campaign.hearts = 1;
  const Welcome welcome = enter_city(campaign, kPort.index);
  EXPECT_TRUE(welcome.healed);
  EXPECT_EQ(campaign.hearts, campaign.gear.heart_capacity);
  EXPECT_TRUE(is_open(campaign, welcome.rumour.value().cave));
  EXPECT_FALSE(enter_city(campaign, kPort.index).healed);
  while (hear_rumour(campaign).value().is_news) continue;
  for (const int cave : open_caves(campaign)) EXPECT_EQ(campaign.caves[cave], Standing::marked);
}

TEST(Campaign, AZonesCavesOpenTogetherOnceTwoThirdsOfThoseBeforeAreCleared) {
  Campaign campaign = begin_campaign("chapters");
  const std::vector<int> meadow = open_caves(campaign);
  if (meadow.size() == 3) {
    EXPECT_THAT(clear_cave(campaign, {meadow[2]}), testing::IsEmpty());
  }
  const std::vector<int> opened = clear_cave(campaign, {meadow[0]});
  ASSERT_THAT(opened, testing::SizeIs(2));
  for (const int cave : opened) EXPECT_EQ(campaign.island->caves[cave].setting, Setting::shore);
  EXPECT_TRUE(is_open(campaign, meadow[1]));
}

TEST(Campaign, HeartsAndGearCarryIntoANewCave) {
  Campaign campaign = begin_campaign("carry");
  campaign.gear.decoys = 2;
  win_cave(campaign, goal_of(campaign).index);
  const sim::Bookmark start = bookmark_to_begin(campaign, support::Playground(kGemHall).world);
  EXPECT_EQ(start.hearts, 2);
  EXPECT_EQ(start.gear.decoys, 2);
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
  clear_cave(campaign, {.cave = 1, .bookmark = bookmark_of(play.state, play.world)});
  EXPECT_EQ(campaign.gems, 1);
  EXPECT_EQ(gems_left(campaign.visits.back()), 1);

  for (const bool wins : {false, true}) {
    play.state =
        resume(play.world, bookmark_to_resume(campaign, *visit_to(campaign, 1), play.world));
    EXPECT_EQ(play.player().body.feet, start);
    EXPECT_NE(play.state.open_doors, 0U);
    play.hold("right jump", seconds(0.3));
    if (wins) play.hold("right", seconds(4));
    const Visit again{.cave = 1, .bookmark = bookmark_of(play.state, play.world)};
    if (wins) {
      clear_cave(campaign, again);
    } else {
      record_visit(campaign, again);
    }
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

}  // namespace
}  // namespace hollowrun::campaign
