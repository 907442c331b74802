#include "trials/trials.hpp"

#include <gtest/gtest.h>

namespace hollowrun::trials {
namespace {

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

TEST(Honest, AnUnperceivedPlayerMakesNoDifferenceToAnyHunter) {
  const Honesty honesty = measure_honesty("suite", 20, false);
  EXPECT_GT(honesty.ticks_compared, 3000);
  EXPECT_EQ(honesty.forks_that_differed, 0);
}

TEST(Honest, TheTrialCatchesABrainThatPeeks) {
  EXPECT_GT(measure_honesty("suite", 20, true).forks_that_differed, 0);
}

TEST(Clever, BeliefMissesAtMostHalfAsOftenAsWandering) {
  const Searches belief = measure_searches("suite", 300, Searcher::belief);
  const Searches wander = measure_searches("suite", 300, Searcher::wander);
  ASSERT_GT(wander.missed, 10);
  EXPECT_LE(2 * belief.missed * wander.searches, wander.missed * belief.searches);
  EXPECT_LE(belief.longest_ticks, seconds(30));
}

TEST(Fair, WarinessHalvesTheDamage) {
  const Runs wary = measure_runs("suite", "meadow", 3, 10, proof::Bot::Style::wary);
  const Runs heedless = measure_runs("suite", "meadow", 3, 10, proof::Bot::Style::heedless);
  EXPECT_GE(wary.deathless, 9);
  EXPECT_LE(2 * wary.damage, heedless.damage);
}

}  // namespace
}  // namespace hollowrun::trials
