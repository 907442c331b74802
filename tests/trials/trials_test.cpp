#include "trials/trials.hpp"

#include <gtest/gtest.h>

#include "trials/outing.hpp"
#include "trials/variety.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

nav::PlaceId random_place(const nav::Places& places, Random& random) {
  const nav::Floor& floor = random.pick(places.floors());
  return random.between(floor.first, floor.last);
}

/// Returns how many of the trips had a route.
int expect_routes_near_the_best(const nav::Router& router, int trips, Random& random) {
  int routed = 0;
  for (int trip = 0; trip < trips; ++trip) {
    const nav::Permit permit{random.below(4) > 0 ? level::kEveryDoor : level::door_bit(0),
                             trip % 2 == 0};
    const nav::PlaceId from = random_place(router.places(), random);
    const nav::PlaceId to = random_place(router.places(), random);
    const std::optional<nav::Route> route = router.route(from, to, permit);
    nav::Dijkstra best(router.graph(), from);
    best.run(costs_under(permit), [to](nav::PlaceId place, int) { return place == to; });
    EXPECT_EQ(route.has_value(), best.reached(to)) << from << " to " << to;
    if (!route) continue;
    ++routed;
    int ticks = 0;
    for (const nav::EdgeId id : *route) ticks += reluctant_ticks(router.graph().edge(id));
    EXPECT_LE(ticks * 100, best.ticks_to(to) * 104) << from << " to " << to;
  }
  return routed;
}

TEST(Routes, AreFoundWheneverThereIsOneAndAreAtMostFourPercentLongerThanTheBest) {
  constexpr int kTrips = 60;
  Random random("suite", "routes");
  for (int index = 0; index < std::ssize(zones()); ++index) {
    const physics::Layout layout(level_for(recipe_for("suite", index)));
    for (const char* kind : {"hound", "bat", "brute"}) {
      SCOPED_TRACE(zones()[index].name + " " + kind);
      const nav::Router router(layout, kind_named(support::bestiary(), kind).tuning);
      EXPECT_GT(expect_routes_near_the_best(router, kTrips, random), 0);
    }
  }
}

TEST(Reach, AHoundGoesWhereverThePlayerCanStand) {
  const Reach reach = measure_reach("suite", "hound", 200, false);
  EXPECT_GE(reach.arrived, 199) << testing::PrintToString(reach.failures);
  EXPECT_LE(reach.median_time_ratio, 1.3);
}

TEST(Reach, EveryOtherKindGoesWhereItsGraphDoes) {
  for (const char* kind : {"hopper", "bat", "slinger", "brute", "tracker"}) {
    const Reach reach = measure_reach("suite", kind, 100, true);
    EXPECT_GE(reach.arrived, 99) << kind << testing::PrintToString(reach.failures);
    EXPECT_LE(reach.median_time_ratio, 1.3) << kind;
  }
}

TEST(Stuck, NoHunterGoesThreeSecondsWithoutProgress) {
  const Stuck stuck = measure_stuck("suite", 150'000);
  EXPECT_LT(stuck.longest_ticks, seconds(3)) << testing::PrintToString(stuck.stalls);
}

constexpr int kHonestLevels = 50;

TEST(Honest, AnUnperceivedPlayerMakesNoDifferenceToAnyHunter) {
  const Honesty honesty = measure_honesty("suite", kHonestLevels, Leak::none);
  EXPECT_GT(honesty.ticks_compared, 3000);
  EXPECT_EQ(honesty.forks_that_differed, 0);
}

TEST(Honest, TheTrialCatchesABrainThatPeeksAndEachLeakInTheSenses) {
  for (const Leak leak :
       {Leak::peeking_brain, Leak::sight_through_rock, Leak::eyes_behind, Leak::sneaking_heard,
        Leak::changes_known, Leak::mishaps_known, Leak::key_missed}) {
    EXPECT_GT(measure_honesty("suite", kHonestLevels, leak, 1).forks_that_differed, 0)
        << static_cast<int>(leak);
  }
}

TEST(Fair, NothingHurtsAPlayerWhoLooksRoundAtTheStart) {
  for (int index = 0; index < 25; ++index) {
    gen::Recipe recipe = recipe_for("suite", index);
    recipe.difficulty = gen::kHardest;
    support::Playground game(level_for(recipe));
    game.hold("", seconds(4));
    EXPECT_EQ(game.state.tally.damage, 0) << recipe.seed;
  }
}

TEST(Clever, BeliefMissesAtMostHalfAsOftenAsWandering) {
  const Searches belief = measure_searches("suite", 300, Searcher::belief);
  const Searches wander = measure_searches("suite", 300, Searcher::wander);
  ASSERT_GT(wander.missed, 10);
  EXPECT_LE(2 * belief.missed * wander.searches, wander.missed * belief.searches);
  EXPECT_LE(belief.longest_ticks, seconds(30));
}

TEST(Fair, EachAnswerGetsThroughWhereAHeedlessBotIsHurtTwiceAsMuch) {
  using Style = bots::Bot::Style;
  for (const Style style : {Style::runner, Style::sneaker, Style::trapper}) {
    gen::Recipe recipe = recipe_for("suite", static_cast<int>(style));
    recipe.difficulty = 5;
    const Venue venue(recipe);
    const Outing outing = play_through(venue, style);
    EXPECT_TRUE(outing.is_deathless()) << outing.ending;
    EXPECT_LT(2 * outing.tally.damage, play_through(venue, Style::heedless).tally.damage);
  }
}

TEST(Variety, ThirtyQuickLevelsShowNoPieceThriceAndNearlyAllSomethingNew) {
  const Variety variety = measure_variety("suite");
  EXPECT_LE(variety.most_of_one_piece, 2);
  EXPECT_EQ(variety.goals_twice_running, 0);
  EXPECT_GE(variety.novel_levels, 25);
}

TEST(Medals, AStandardLevelOffersAllThreeAndEachProofReplays) {
  const Venue venue(recipe_for("suite", 0));
  for (const bots::Medal medal : {bots::Medal::unseen, bots::Medal::trapper, bots::Medal::swift}) {
    const auto script = prove_medal(venue.world, medal, venue.targets);
    EXPECT_TRUE(script && ticks_to_win(*script, medal, venue.world)) << static_cast<int>(medal);
  }
}

}  // namespace
}  // namespace hollowrun::trials
