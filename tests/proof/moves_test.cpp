#include <gmock/gmock.h>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/proof/guide.hpp"
#include "hollowrun/proof/proof.hpp"
#include "oracle/oracle.hpp"
#include "support/playground.hpp"

// The proof, on maps with moves, deep water, ropes and trials.
namespace hollowrun::proof {
namespace {

using level::kAllMoves;
using level::Level;
using level::Moves;
using level::Tile;
using testing::ElementsAre;
using testing::IsEmpty;

Level drawn(Moves moves, std::string_view sketch) {
  Level level = level::read_sketch(sketch);
  level.moves = moves;
  return level;
}

Verdict verdict_on(const Level& level) { return prove(level, support::bestiary()); }

std::vector<Problem::Kind> kinds_in(const Level& level) {
  std::vector<Problem::Kind> kinds;
  for (const Problem& problem : verdict_on(level).problems) kinds.push_back(problem.kind);
  return kinds;
}

/// Open ground with a wall across it, far from the map's edges.
Level walled_field(Moves moves, int wall_tiles) {
  Level level{.tiles = Grid<Tile>(64, 30), .underground = {64, 30}, .moves = moves};
  level.start = {20, 29};
  level.exit = {10, 29};
  level.tiles.fill({30, 30 - wall_tiles, 2, wall_tiles}, Tile::solid);
  return level;
}

bool might_pass_wall(const Level& level) {
  return oracle::envelope_of(sim::World(level), 0).touches({40, 29});
}

TEST(EnvelopeWithMoves, OneBareWallOfEightStopsThemAll) {
  EXPECT_FALSE(might_pass_wall(walled_field(kAllMoves, 8)));
  EXPECT_TRUE(might_pass_wall(walled_field(kAllMoves, 7)));
  EXPECT_FALSE(might_pass_wall(walled_field({.slide = true, .glide = true}, 5)));
}

TEST(EnvelopeWithMoves, ADoorUnderABareWallOfTwelveIsNotSkipped) {
  Level level = walled_field(kAllMoves, 12);
  level.exit = {40, 29};
  level.keys.push_back({0, {10, 29}});
  level.tiles.fill({30, 28, 2, 2}, Tile::air);
  level.doors.push_back({0, {30, 28, 2, 2}});
  EXPECT_THAT(kinds_in(level), IsEmpty());
  level.tiles.fill({25, 18, 1, 9}, Tile::solid);
  EXPECT_THAT(kinds_in(level), ElementsAre(Problem::Kind::key_not_needed));
}

TEST(EnvelopeWithMoves, KnocksAndKicksMakeNoLadderOfOneWall) {
  Level level = walled_field(kAllMoves, 10);
  level.traps.push_back({.kind = level::TrapKind::icicle, .at = {29, 9}, .reach_tiles = 20});
  EXPECT_FALSE(might_pass_wall(level));
}

TEST(EnvelopeWithMoves, AHunterThatScrabblesUpAWallIsAHigherStepButNoLadder) {
  for (const int wall_tiles : {15, 17}) {
    Level level = walled_field(kAllMoves, wall_tiles);
    level.enemies.push_back({"hound", {25, 29}});
    EXPECT_EQ(might_pass_wall(level), wall_tiles == 15);
  }
}

TEST(EnvelopeWithMoves, AGapOneHighStopsWhoeverHasNoSlide) {
  constexpr std::string_view kSketch = R"(
      .......######...
      .......######...
      S..............X)";
  EXPECT_THAT(
      verdict_on(drawn({.kick = true, .glide = true}, kSketch)).problems,
      ElementsAre(Problem{Problem::Kind::exit_unreachable, {15, 2}, Problem::Access::none}));
  EXPECT_THAT(kinds_in(drawn({.slide = true}, kSketch)), IsEmpty());
}

TEST(EnvelopeWithMoves, ASwingDoesNotGoThroughRock) {
  EXPECT_THAT(kinds_in(drawn({}, R"(
      ....J.#....
      ....J.#....
      ....J.#....
      ....J.#....
      ......#....
      X.S...#....
      #######....)")),
              IsEmpty());
}

TEST(StrandingWithMoves, APitThatNobodyGetsToIsNone) {
  EXPECT_THAT(kinds_in(walled_field(kAllMoves, 12)), IsEmpty());
}

TEST(StrandingWithMoves, CountsAPitBeyondALowGap) {
  constexpr std::string_view kSketch = R"(
      ......####..
      X.S.........
      ##########..
      ##########..
      ##########..)";
  EXPECT_THAT(kinds_in(drawn({}, kSketch)), IsEmpty());
  EXPECT_THAT(verdict_on(drawn({.slide = true}, kSketch)).stranded,
              ElementsAre(TilePos{10, 4}, TilePos{11, 4}));
}

TEST(StrandingWithMoves, CountsAWellUnlessItCanBeKickedOutOf) {
  constexpr std::string_view kSketch = R"(
      ........
      ........
      ........
      X.S.....
      ####..##
      ####..##
      ####..##
      ####..##
      ####..##
      ####..##
      ####WW##
      ####WW##)";
  EXPECT_THAT(verdict_on(drawn({}, kSketch)).stranded,
              testing::IsSupersetOf({TilePos{4, 10}, TilePos{5, 11}}));
  EXPECT_THAT(kinds_in(drawn({.kick = true}, kSketch)), IsEmpty());
}

constexpr std::string_view kOneWayTrial = R"(
    ..............
    ..............
    X.S...........
    #####.........
    #####.........
    #####.........
    #####.........
    #####.........
    #####...*.....
    ##########...#
    ##########^^^#)";

TEST(Trials, APitLeadsBackToTheStartSoItsFloorsStrandNobody) {
  Level level = drawn({}, kOneWayTrial);
  EXPECT_FALSE(verdict_on(level).stranded.empty());
  level.trials.push_back({{5, 0, 9, 11}, {4, 2}});
  EXPECT_THAT(kinds_in(level), IsEmpty());
}

TEST(Trials, AFloorStillStrandsIfThePitIsOutsideOrTheStartStrands) {
  Level level = drawn({}, kOneWayTrial);
  for (const level::Trial trial : {level::Trial{{5, 0, 9, 9}, {4, 2}}, {{5, 0, 9, 11}, {6, 8}}}) {
    level.trials = {trial};
    EXPECT_THAT(verdict_on(level).stranded, testing::Contains(TilePos{6, 8}));
  }
}

TEST(Trials, TheStartMustBeSafeToWakeAt) {
  Level level = drawn({}, kOneWayTrial);
  level.trials.push_back({{5, 0, 9, 11}, {11, 5}});
  EXPECT_THAT(verdict_on(level).problems,
              testing::Contains(Problem{Problem::Kind::unsafe_start, {11, 5}}));
}

TEST(Trials, AStartBeyondADoorSkipsIt) {
  Level level = drawn({}, R"(
      .......R...
      r.S....R..X
      ####^######)");
  level.tiles.fill({4, 0, 1, 2}, Tile::air);
  level.trials.push_back({{3, 0, 3, 3}, {9, 1}});
  EXPECT_THAT(kinds_in(level), testing::Contains(Problem::Kind::key_not_needed));
}

/// A map whose gem can be had only by one move, or only with one kind of tile.
struct Feat {
  const char* name;
  Moves moves;
  Tile tile;
  std::string_view sketch;
};

class Prize : public testing::TestWithParam<Feat> {
 protected:
  static Level with_gem() {
    Level level = drawn(GetParam().moves, GetParam().sketch);
    const TilePos gem = level.gems.front();
    if (GetParam().tile == Tile::deep_water) level.tiles[gem] = Tile::deep_water;
    return level;
  }
  static Level with_exit() {
    Level level = with_gem();
    level.exit = {level.gems.front().x, level.gems.front().y};
    level.gems.clear();
    return level;
  }
};

TEST_P(Prize, IsFoundAsAGemButNotWithoutTheMeans) {
  Level level = with_gem();
  EXPECT_THAT(kinds_in(level), IsEmpty());
  level.moves = {};
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (level.tiles[at] == GetParam().tile) level.tiles[at] = Tile::air;
  });
  EXPECT_THAT(kinds_in(level), testing::Contains(Problem::Kind::gem_unreachable));
}

TEST_P(Prize, IsReachedAsAnExitAndTheHintKeepsOutOfRock) {
  const sim::World world(with_exit());
  EXPECT_TRUE(verdict_on(world.level()).solvable);
  EXPECT_TRUE(solve(world));
  const std::vector<Vec> way = Guide(world).way_on(feet_in(world.level().start), begin(world));
  ASSERT_GT(way.size(), 2U);
  EXPECT_TRUE(within(way.back(), way[way.size() - 2], tiles(2.5)));
  for (std::size_t index = 1; index < way.size(); ++index) {
    const Vec gap = way[index] - way[index - 1];
    const Vec knees = way[index - 1] + Vec{gap.x / 2, gap.y / 2 - tiles(0.6)};
    EXPECT_FALSE(physics::in_rock(knees, {.layout = &world.layout()})) << index;
  }
}

INSTANTIATE_TEST_SUITE_P(
    By, Prize,
    testing::Values(Feat{"a_slide", {.slide = true}, Tile::air, R"(
        .......######...
        X.S.......*.....)"},
                    Feat{"a_crawl_there_and_back", {.slide = true}, Tile::air, R"(
        .......######
        X.S.........*)"},
                    Feat{"a_kick_off_one_wall", {.kick = true}, Tile::air, R"(
        ..........................
        ..........................
        .......................*..
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        X.................S.......)"},
                    Feat{"kicks_up_a_blind_chimney", {.kick = true}, Tile::air, R"(
        ######...#
        ######.*.#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        ######...#
        .........#
        X.S......#)"},
                    Feat{"a_glide", {.glide = true}, Tile::air, R"(
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        X.S.............*.........
        ###.......................
        ###|......................
        ###|......................
        ###|......................
        ###|......................
        ###|......................
        ###|......................)"},
                    Feat{"a_swing", {}, Tile::rope, R"(
        ........J.................
        ........J.................
        ........J.................
        ........J.......*.........
        ........J.................
        ........J.................
        X.S.......................
        ###.......................
        ###|......................
        ###|......................
        ###|......................
        ###|......................)"},
                    Feat{"a_dive", {}, Tile::deep_water, R"(
        ............
        X.S.........
        ####WW######
        ####WW######
        ####WW##WW*#
        ####WW##WWW#
        ####WWWWWWW#
        ####WWWWWWW#
        ####WWWWWWW#
        ####^^^^^^^#)"}),
    [](const auto& feat) { return feat.param.name; });

TEST(Guide, FollowsAChainOfRopesAndTheGemsOnItsLineCanBeHad) {
  Level level = drawn({}, R"(
      ........J.......J.......J..........
      ........J.......J.......J..........
      ........J.......J.......J..........
      ........J.......J.......J..........
      ........J.......J.......J..........
      ........J.......J.......J..........
      S.................................X
      ###...........................#####
      ###...........................#####
      ###!!!!!!!!!!!!!!!!!!!!!!!!!!!#####)");
  const sim::World world(level);
  for (const Vec feet : Guide(world).way_on(feet_in(level.start), begin(world))) {
    const TilePos at = tile_of_feet(feet);
    if (at.x > 4 && at.x < 28) level.gems.push_back(at);
  }
  EXPECT_GT(level.gems.size(), 20U);
  EXPECT_THAT(kinds_in(level), IsEmpty());
}

}  // namespace
}  // namespace hollowrun::proof
