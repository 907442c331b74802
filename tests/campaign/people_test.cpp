#include "hollowrun/campaign/people.hpp"

#include <gmock/gmock.h>

#include <set>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/journal.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/campaign/stroll.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/wayside.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/island/walking.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/playground.hpp"
#include "support/refuses.hpp"

namespace hollowrun::campaign {
namespace {

using physics::Buttons;
using testing::ElementsAre;

class People : public testing::Test {
 protected:
  static const Campaign& landfall() {
    static const Campaign first = begin_campaign("people");
    return first;
  }
  static const gen::Zones& zones() {
    static const gen::Zones loaded = formats::load_zones(support::assets_dir());
    return loaded;
  }

  void clear_next() {
    const auto chapter = [&](int cave) { return chapter_of(campaign, cave); };
    clear_cave(campaign, {std::ranges::max(open_caves(campaign), {}, chapter)});
  }
  void set_free(Trade trade) { clear_cave(campaign, {prison_of(campaign, trade).value()}); }

  /// The ticks that it takes, or none if it is not reached in a quarter of a minute.
  static std::optional<int> run_to(Stroll& stroll, const Lot& lot) {
    for (int tick = 0; tick < seconds(15); ++tick) {
      if (stroll.lot_at_hand() == &lot) return tick;
      stroll.step(Buttons::toward(1));
    }
    return std::nullopt;
  }

  Campaign campaign = landfall();
};

TEST_F(People, EachIslanderIsACaptiveInACaveOfTheirLandUntilItIsCleared) {
  clear_next();
  std::vector<std::string> held_in;
  for (const Trade trade : kEveryTrade) {
    const int cave = prison_of(campaign, trade).value();
    const gen::Recipe recipe = recipe_for(campaign, cave, zones());
    EXPECT_EQ(recipe.goal, level::Goal::rescue);
    held_in.push_back(recipe.zone);
    set_free(trade);
    EXPECT_TRUE(is_home(campaign, trade));
    EXPECT_EQ(returner_in(campaign.episodes_due.back()), trade);
    EXPECT_EQ(campaign.cities[home_of(campaign, trade)], Standing::visited);
  }
  EXPECT_THAT(held_in, ElementsAre("coast", "forest", "mine", "swamp"));
}

TEST_F(People, ACaptivesCaveIsMarkedAsItOpens) {
  const int cave = prison_of(campaign, Trade::teacher).value();
  while (!is_open(campaign, cave)) clear_next();
  EXPECT_NE(campaign.caves[cave], Standing::unknown);
}

TEST_F(People, TheFerryGoesToAnyCityAndToNoCave) {
  const Place far{Place::Kind::city, 3};
  EXPECT_FALSE(travel_to(campaign, far));
  set_free(Trade::ferrier);
  EXPECT_TRUE(travel_to(campaign, far));
  EXPECT_FALSE(travel_to(campaign, {Place::Kind::cave, kWardenCave}));
}

TEST_F(People, TheMapMakerMarksEveryCaveThatOpens) {
  set_free(Trade::mapmaker);
  while (!is_won(campaign)) {
    for (const int cave : open_caves(campaign)) EXPECT_NE(campaign.caves[cave], Standing::unknown);
    clear_next();
  }
}

TEST_F(People, TheForgeSellsMoreOfEachCountedWareForLess) {
  for (const Ware& forged : forge_wares()) {
    const Ware& usual = *std::ranges::find(wares(), forged.kind, &Ware::kind);
    EXPECT_LT(price_of(campaign.gear, forged), price_of(campaign.gear, usual));
    campaign.gems = 1000;
    while (buy(campaign, usual)) continue;
    EXPECT_TRUE(buy(campaign, forged));
  }
}

TEST_F(People, ARequestedRelicLiesInItsCaveAndIsPaidForOnce) {
  clear_next();
  const Request& request = *request_of(campaign, 1);
  EXPECT_EQ(answer_request(campaign, 1), 0);
  EXPECT_NE(campaign.caves[request.cave], Standing::unknown);

  const level::Level level =
      make_cave(recipe_for(campaign, request.cave, zones()), &request, zones(), support::bestiary())
          .level;
  const auto secret =
      std::ranges::find(level.secrets, level::prize_named(request.relic), &level::Secret::prize);
  ASSERT_NE(secret, level.secrets.end());
  Visit visit{request.cave};
  visit.bookmark.secrets.assign(level.secrets.size(), sim::Discovery::found);
  write_up(campaign, visit, level);
  EXPECT_FALSE(request.is_found);
  visit.bookmark.secrets[secret - level.secrets.begin()] = sim::Discovery::taken;
  write_up(campaign, visit, level);
  EXPECT_THAT(campaign.journal.relics, ElementsAre(request.relic));
  EXPECT_EQ(answer_request(campaign, 1), kRequestGems);
  EXPECT_EQ(answer_request(campaign, 1), 0);
  EXPECT_EQ(campaign.gems, kRequestGems);
}

TEST_F(People, LightAndFamiliesReturnWithEachCaveAndTheStoryTurnsHalfWay) {
  EXPECT_THAT(begin_story("people").episodes_due, ElementsAre(Episode::opening));
  EXPECT_FALSE(is_lit(campaign, kPort.index));
  EXPECT_EQ(daylight_percent(campaign), 0);
  std::vector<std::pair<int, Episode>> told;
  while (!is_won(campaign)) {
    const int daylight = daylight_percent(campaign);
    clear_next();
    EXPECT_GT(daylight_percent(campaign), daylight);
    for (int city = 0; city < std::ssize(campaign.cities); ++city)
      EXPECT_EQ(is_lit(campaign, city), city < caves_cleared(campaign));
    for (; episode_due(campaign); close_episode(campaign)) {
      const Episode episode = campaign.episodes_due.front();
      if (!returner_in(episode)) told.emplace_back(caves_cleared(campaign), episode);
    }
  }
  EXPECT_THAT(told, ElementsAre(std::pair(7, Episode::turn), std::pair(14, Episode::ending)));
  EXPECT_EQ(daylight_percent(campaign), 100);
  EXPECT_EQ(households_home(campaign, 3), kHouseholds);
  clear_cave(campaign, {kWardenCave});
  EXPECT_FALSE(episode_due(campaign));
}

TEST_F(People, EachCityHasItsOwnStreetWithTheShopSecondsFromTheGateAndNoJumpNeeded) {
  std::set<std::vector<int>> plans;
  for (int city = 0; city < std::ssize(campaign.cities); ++city) {
    Stroll stroll(campaign, city);
    EXPECT_EQ(lot_of(stroll.town(), Premises::stair) != nullptr,
              cave_under(campaign, city).has_value());
    std::vector<int> plan;
    int ticks = 0;
    for (const Lot& lot : stroll.town().lots) {
      EXPECT_FALSE(stroll.has_come_to(lot));
      stroll.step(Buttons::toward(1));
      ticks += 1 + run_to(stroll, lot).value();
      EXPECT_TRUE(stroll.has_come_to(lot));
      if (lot.premises == Premises::shop) {
        EXPECT_LT(ticks, seconds(2.5));
      }
      plan.insert(plan.end(), {static_cast<int>(lot.premises), lot.door.y});
    }
    plans.insert(plan);
    for (int tick = 0; tick < seconds(15) && !stroll.has_left(); ++tick)
      stroll.step(Buttons::toward(-1));
    EXPECT_TRUE(stroll.has_left());
  }
  EXPECT_EQ(plans.size(), campaign.cities.size());
}

TEST_F(People, TheYardIsShutUntilTheTeacherIsHomeAndThenItsBellCanBeRung) {
  Stroll shut(campaign, kPort.index);
  for (int tick = 0; tick < seconds(15); ++tick) shut.step(Buttons::toward(1));
  EXPECT_FALSE(shut.lap_ticks());

  set_free(Trade::teacher);
  Stroll stroll(campaign, kPort.index);
  level::Level level = stroll.town().level;
  level.start = stroll.town().lots.back().door;
  stroll.stand_at(level.start);
  const sim::World world(level, support::bestiary());
  sim::State state = sim::begin(world);
  bots::Bot bot(world, bots::Bot::Style::runner);
  sim::Events events;
  std::set<std::string_view> drills;
  for (int tick = 0; tick < seconds(30) && !stroll.lap_finished(); ++tick) {
    const Buttons buttons = bot.play(state);
    sim::step(state, world, buttons, events);
    stroll.step(buttons);
    drills.insert(stroll.drill());
  }
  EXPECT_THAT(drills, ElementsAre("", "glide", "kick", "slide"));
  EXPECT_GT(stroll.lap_finished().value_or(0), seconds(2));
}

TEST_F(People, OnlyTheFirstLapIsPaidAndTheBestIsKept) {
  EXPECT_EQ(record_lap(campaign, 500), kYardGems);
  EXPECT_EQ(record_lap(campaign, 400) + record_lap(campaign, 450), 0);
  EXPECT_EQ(campaign.journal.best_lap_ticks, 400);
  EXPECT_EQ(campaign.gems, kYardGems);
}

TEST_F(People, TheJournalKnowsOnlyWhatWasWitnessed) {
  const level::Level level = level::read_sketch("S.h.v.c.X\n#########");
  Visit visit{.cave = 1,
              .hunt = {{.hunters = {{.index = 0}, {.index = 1, .mode = ai::Mode::chase}}}}};
  visit.bookmark.enemies.resize(3);
  write_up(campaign, visit, level);
  EXPECT_THAT(campaign.journal.hunters,
              ElementsAre(Acquaintance{"hound"}, Acquaintance{"bat", true}));
  visit.hunt.clear();
  visit.bookmark.enemies[0].finished = true;
  write_up(campaign, visit, level);
  EXPECT_THAT(campaign.journal.hunters,
              ElementsAre(Acquaintance{"hound", false, true}, Acquaintance{"bat", true}));
}

TEST_F(People, EachCurioCanBeWalkedToOffTheRoadAndGivesOnce) {
  const Grid<int> steps = island::steps_from(*campaign.island, tile_of(campaign.feet));
  ASSERT_EQ(campaign.curios.size(), 4U);
  EXPECT_FALSE(find_curio(campaign));
  campaign.hearts = 1;
  for (const Curio& curio : campaign.curios) {
    EXPECT_NE(steps[curio.at], kUnreached);
    EXPECT_EQ(campaign.island->roads[curio.at], island::Road::none);
    campaign.feet = centre_of(curio.at);
    EXPECT_EQ(find_curio(campaign), curio.kind);
    EXPECT_FALSE(find_curio(campaign));
  }
  EXPECT_EQ(campaign.gems, kWreckGems);
  EXPECT_EQ(campaign.gear, (sim::Gear{.decoys = 1, .feathers = 1}));
  EXPECT_EQ(campaign.hearts, campaign.gear.heart_capacity);
  EXPECT_EQ(std::ranges::count(campaign.caves, Standing::unknown), 0);
}

TEST_F(People, AreSavedWholeAndRefusedIfTheyDoNotFit) {
  campaign.episodes_due = {Episode::smith_home, Episode::turn};
  campaign.journal = {{{"hound", true, false}}, {"moon_cup"}, 321};
  campaign.requests[0].is_heard = campaign.requests[1].is_found = true;
  campaign.requests[2].is_thanked = campaign.curios[0].is_found = true;
  const auto people = [](const Campaign& of) {
    return std::tuple(of.captives, of.requests, of.curios, of.episodes_due, of.journal);
  };
  EXPECT_TRUE(people(formats::parse_save(formats::write_save(campaign))) == people(campaign));
  campaign.requests[0].relic = "teapot";
  EXPECT_THAT([&] { formats::parse_save(formats::write_save(campaign)); },
              support::Refuses("people"));
}

TEST_F(People, AnOldSaveGetsThemInCavesStillUnmadeAndNoOpening) {
  for (const char* version : {"1", "2", "3", "4"}) {
    campaign = formats::parse_save(formats::read_file(
        support::source_dir() / "tests/campaign" / (std::string("version-") + version + ".save"),
        formats::kMebibyte));
    EXPECT_FALSE(episode_due(campaign));
    EXPECT_EQ(campaign.captives.size(), kEveryTrade.size());
    for (const Captive& captive : campaign.captives) {
      EXPECT_EQ(visit_to(campaign, captive.cave), nullptr);
      EXPECT_EQ(recipe_for(campaign, captive.cave, zones()).goal, level::Goal::rescue);
    }
    for (const Request& request : campaign.requests)
      EXPECT_EQ(visit_to(campaign, request.cave), nullptr);
    while (!is_won(campaign)) clear_next();
    EXPECT_EQ(campaign.episodes_due.back(), Episode::ending);
  }
}

}  // namespace
}  // namespace hollowrun::campaign
