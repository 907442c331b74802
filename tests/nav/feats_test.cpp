#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>

#include "nav/trip.hpp"

namespace hollowrun::nav {
namespace {

constexpr physics::Tuning kPlain;
constexpr physics::Tuning kNimble{.moves = level::kAllMoves};
constexpr physics::Tuning kHunter{.run_speed = tiles_per_second(8.3),
                                  .swim_speed = tiles_per_second(4.5),
                                  .moves = {.slide = true, .kick = true},
                                  .nimble = false};

/// How long the trip takes by easy edges alone; none if there is no such way.
std::optional<int> easy_ticks(std::string_view sketch, const physics::Tuning& tuning) {
  Trip trip(sketch, tuning);
  trip.bearings.easy_only = true;
  if (!trip.route({.easy_only = true})) return std::nullopt;
  EXPECT_TRUE(trip.arrives()) << sketch;
  return trip.bearings.terrain.tick;
}

bool route_uses(std::string_view sketch, bool Uses::*move) {
  const Trip trip(sketch, kNimble);
  return std::ranges::any_of(trip.route({.easy_only = true}).value_or(Route{}),
                             [&](EdgeId id) { return trip.router.graph().edge(id).uses.*move; });
}

std::string rows(int count, const std::string& row) {
  std::string sketch;
  for (; count > 0; --count) sketch += row + '\n';
  return sketch;
}

std::string chimney(int width, int height) {
  const std::string flue(width, '.');
  return rows(4, "#...." + flue + "...") + "#...." + flue + "..X\n" +
         rows(height - 3, "#####" + flue + "###") + rows(2, "....." + flue + "###") + "S...." +
         flue + "###";
}

TEST(Feats, ALowGapIsSlidThroughAndAHunterCrawlsSlowly) {
  constexpr std::string_view kGap = R"(
      .......######.....
      .......######.....
      S................X)";
  EXPECT_FALSE(easy_ticks(kGap, kPlain));
  EXPECT_LT(easy_ticks(kGap, kNimble).value(), seconds(2));
  EXPECT_GT(easy_ticks(kGap, kHunter).value(), seconds(2.8));
}

TEST(Feats, AChimneyUpToFiveWideIsClimbedWhateverItsHeight) {
  constexpr physics::Tuning kKicker{.moves = {.kick = true}};
  for (const int width : {2, 3, 4, 5}) {
    for (const int height : {7, 8, 9, 10, 11, 30}) {
      const std::string sketch = chimney(width, height);
      EXPECT_FALSE(easy_ticks(sketch, kPlain));
      ASSERT_TRUE(easy_ticks(sketch, kKicker)) << sketch;
      ASSERT_TRUE(easy_ticks(sketch, kHunter)) << sketch;
    }
  }
  EXPECT_TRUE(easy_ticks(chimney(3, 150), kKicker));
  EXPECT_FALSE(easy_ticks(chimney(9, 12), kKicker));
  EXPECT_GT(easy_ticks(chimney(3, 20), kHunter),
            3 * easy_ticks(chimney(3, 20), kKicker).value() / 2);
}

TEST(Feats, AGapOfTwelveThatFallsThreeIsGlidedButNotByAHunter) {
  const std::string sketch = rows(5, std::string(20, '.')) + "S...................\n" +
                             rows(2, "####................") + "####...............X\n" +
                             "####^^^^^^^^^^^^####";
  EXPECT_FALSE(easy_ticks(sketch, kPlain));
  EXPECT_FALSE(easy_ticks(sketch, kHunter));
  EXPECT_TRUE(easy_ticks(sketch, kNimble));
}

TEST(Feats, EveryoneSwingsOverAPitOnRopes) {
  const std::string one = rows(6, ".........J..........") + "....................\n" +
                          "S..................X\n#####^^^^^^^^^######";
  const std::string two = rows(6, "........J......J..........") + "..........................\n" +
                          "S........................X\n#####^^^^^^^^^^^^^^^######";
  for (const std::string& sketch : {one, two}) {
    EXPECT_TRUE(easy_ticks(sketch, kPlain)) << sketch;
    EXPECT_TRUE(easy_ticks(sketch, kHunter)) << sketch;
  }
}

TEST(Feats, AHunterPaddlesAcrossButOnlyThePlayerDivesUnder) {
  const std::string pool =
      rows(4, "................") + "S..............X\n" + rows(4, "##WWWWWWWWWWWW##");
  EXPECT_TRUE(easy_ticks(pool, kHunter));
  const std::string sump = rows(4, "......####......") + "S.....####.....X\n" +
                           rows(2, "##WWWW####WWWW##") + rows(2, "##WWWWWWWWWWWW##");
  EXPECT_FALSE(easy_ticks(sump, kHunter));
  EXPECT_LT(easy_ticks(sump, kPlain).value(), seconds(4));
  EXPECT_TRUE(route_uses(sump, &Uses::dive));
}

TEST(Feats, ASlideOffARampClearsWhatNoJumpDoes) {
  const std::string sketch = rows(3, std::string(25, '.')) + R"(
      S........................
      ##\......................
      ###\.....................
      ####\...................X
      #####\../..........######
      #########^^^^^^^^^^######)";
  EXPECT_FALSE(easy_ticks(sketch, kPlain));
  EXPECT_TRUE(easy_ticks(sketch, {.moves = {.slide = true}}));
}

TEST(Feats, NarrowWaterIsJumpedAndNotSwum) {
  EXPECT_FALSE(route_uses(rows(5, "............") + "S..........X\n" + rows(2, "####WWWW####"),
                          &Uses::swim));
}

TEST(Feats, TheFollowerWaitsUntilARunOfCrumblingLedgesIsWhole) {
  Trip trip(rows(5, "....................") + "S..................X\n###^^^---^^^---^^^##");
  const std::array crumbles{physics::Crumble{{13, 6}, 0}};
  trip.bearings.terrain.crumbles = crumbles;
  for (int tick = 0; tick < seconds(2); ++tick) trip.tick();
  EXPECT_LE(tile_of_feet(trip.body.feet).x, 2);
  trip.bearings.terrain.crumbles = {};
  EXPECT_TRUE(trip.arrives());
}

TEST(Feats, TheFollowerSlidesDownAHillOnItsWay) {
  constexpr std::string_view kHill = R"(
      ..............................
      S.............................
      ###34.........................
      #####34.......................
      #######34.....................
      #########34..................X)";
  EXPECT_LT(easy_ticks(kHill, kNimble).value() + 20, easy_ticks(kHill, kPlain));
}

}  // namespace
}  // namespace hollowrun::nav
