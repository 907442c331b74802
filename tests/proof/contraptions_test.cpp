#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/proof/guide.hpp"
#include "hollowrun/proof/proof.hpp"
#include "support/playground.hpp"

namespace hollowrun::proof {
namespace {

using level::read_sketch;
using Fault = Problem::Kind;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Fault> faults_in(const level::Level& level) {
  std::vector<Fault> faults;
  for (const Problem& problem : prove(level, support::bestiary()).problems)
    faults.push_back(problem.kind);
  return faults;
}

std::vector<Fault> faults_in(std::string_view sketch) { return faults_in(read_sketch(sketch)); }

/// The sketch, with one letter put for another.
level::Level redrawn(std::string sketch, char letter, char with) {
  std::ranges::replace(sketch, letter, with);
  return read_sketch(sketch);
}

level::Level as_if_generated(level::Level level) {
  level.maze = level::Maze(1, 1);
  return level;
}

void expect_passed_and_solved(const level::Level& level) {
  EXPECT_THAT(faults_in(level), IsEmpty());
  EXPECT_TRUE(solve(level));
}

TEST(Skipping, ADoorHoldsOnlyIfItDoesWithEveryCrackedWallBroken) {
  constexpr auto kSketch = R"(
      ....%....
      ....%....
      ....R....
      Sr..R...X)";
  EXPECT_THAT(faults_in(kSketch), ElementsAre(Fault::key_not_needed));
  EXPECT_THAT(faults_in(as_if_generated(read_sketch(kSketch))), ElementsAre(Fault::door_leaks));
  EXPECT_THAT(faults_in(redrawn(kSketch, '%', '#')), IsEmpty());
}

TEST(Skipping, ATrapdoorIsAWayRoundADoorIfItsLeverCanBeComeToFirst) {
  constexpr auto kSketch = R"(
      .........R.....
      SrF......R..Z..
      ####__#######..
      ...............
      X..............)";
  EXPECT_THAT(faults_in(redrawn(kSketch, 'Z', '.')), ElementsAre(Fault::key_not_needed));
  expect_passed_and_solved(redrawn(kSketch, 'F', '.'));
}

TEST(Skipping, AGateMayBeShutAndStoodOn) {
  constexpr auto kSketch = R"(
      ...........
      ...........
      ..........X
      ........###
      ........###
      ........###
      ......H.###
      ......H.###
      S.F...H.###)";
  const auto exit_access = [](const level::Level& level) {
    return prove(level, support::bestiary()).problems.at(0).access;
  };
  EXPECT_EQ(exit_access(read_sketch(kSketch)), Problem::Access::unproven);
  EXPECT_EQ(exit_access(redrawn(kSketch, 'F', '.')), Problem::Access::none);
}

TEST(Skipping, NobodyClimbsIntoTheRoofUpAGateThatShutsOnTheirLedge) {
  bool shut_on_a_climb = false;
  for (int delay = 0; delay < seconds(0.3); ++delay) {
    support::Playground game(R"(
        #######
        ####H.X
        ....H..
        ....H..
        ....H..
        ....###
        ....###
        ....###
        ..SF###)");
    game.hold("up");
    game.hold("", delay);
    game.put_player({3, 5});
    const physics::Body& body = game.player().body;
    for (int tick = 0; tick < seconds(1); ++tick) {
      const bool climbs = body.stance == physics::Stance::mantling && game.state.changes.empty();
      game.hold("right");
      shut_on_a_climb |= climbs && !game.state.changes.empty();
      ASSERT_GE(body.feet.y, to_units(2) + game.world.player_tuning().height) << delay;
    }
  }
  EXPECT_TRUE(shut_on_a_climb);
}

TEST(Skipping, ACarriedKeyMightBeHadWhereverItsCarrierGoes) {
  // The blue key's place is behind the red door, which is good for nothing else.
  level::Level level = read_sketch(R"(
      ..R.........B..
      b.R..r.S..h.B.X)");
  EXPECT_THAT(faults_in(level), IsEmpty());
  level.enemies[0].carries = 1;
  EXPECT_THAT(faults_in(level), ElementsAre(Fault::key_not_needed));
  level.enemies[0].at = {1, 1};
  EXPECT_THAT(faults_in(level), IsEmpty());
}

TEST(Stranding, ATrapdoorNeedsAPitOrAWayOutBeneathIt) {
  constexpr auto kSketch = R"(
      ............
      S.F........X
      ####___##|##
      ####...??|##
      ####!!!??|##)";
  const auto faults_with = [&](char floor, char side) {
    std::string sketch = kSketch;
    std::ranges::replace(sketch, '!', floor);
    return faults_in(redrawn(sketch, '?', side));
  };
  EXPECT_THAT(faults_with('.', '#'), ElementsAre(Fault::stranded));
  EXPECT_THAT(faults_with('!', '#'), IsEmpty());
  EXPECT_THAT(faults_with('.', '.'), IsEmpty());
}

TEST(Stranding, NobodyIsShutInForGoodByAGate) {
  expect_passed_and_solved(read_sketch(R"(
      ...H...H..
      S.FH.n.H.X)"));
}

TEST(Stranding, ANookBehindACrackedWallNeedsAWayBackOut) {
  constexpr auto kSketch = R"(
      ...%.......
      ...%..S...X
      ???########
      ???########
      ???########
      ???########
      ???########
      ???########)";
  for (const auto& dress : {+[](level::Level level) { return level; }, as_if_generated}) {
    EXPECT_THAT(faults_in(dress(redrawn(kSketch, '?', '#'))), IsEmpty());
    EXPECT_THAT(faults_in(dress(redrawn(kSketch, '?', '.'))), ElementsAre(Fault::stranded));
  }
}

TEST(Stranding, ACrackedWallThatWasNotComeThroughIsNoWayOut) {
  EXPECT_THAT(faults_in(R"(
      ..%...%...%......
      ..%...%...%.S...X)"),
              IsEmpty());
  EXPECT_THAT(faults_in(R"(
      .........
      S.......X
      #%%###|##
      #..###|##
      #..###|##
      #..###|##
      #..###|##
      #..###|##
      #..%..|##
      #..%..|##)"),
              ElementsAre(Fault::stranded));
}

TEST(Stranding, AStepThatCanBeBrokenIsNotCountedOn) {
  constexpr auto kSketch = R"(
      ...........
      ...........
      ..........X
      .........##
      .........##
      .........##
      .......%%##
      .......%%##
      S..Q...%%##)";
  EXPECT_THAT(faults_in(kSketch), Contains(Fault::stranded));
  EXPECT_THAT(faults_in(as_if_generated(read_sketch(kSketch))), Contains(Fault::stranded));
  EXPECT_THAT(faults_in(redrawn(kSketch, 'Q', '.')), IsEmpty());
}

TEST(Checkpoint, NoneIsOverAPitOnAnythingThatOpensNorInAGate) {
  constexpr auto kSketch = R"(
      .........
      S.F..L..X
      ####???##
      ####...##
      ####^^^##)";
  for (const char cover : {'_', '"', '%'})
    EXPECT_THAT(faults_in(redrawn(kSketch, '?', cover)), ElementsAre(Fault::unsafe_lantern));
  level::Level level = redrawn(kSketch, '?', '_');
  std::swap(level.start, level.lanterns[0]);
  EXPECT_THAT(faults_in(level), ElementsAre(Fault::unsafe_start));
  level = redrawn(kSketch, '?', '=');
  EXPECT_THAT(faults_in(level), IsEmpty());
  level.contraptions.push_back({level::ContraptionKind::gate, {5, 0, 1, 2}, "a"});
  EXPECT_THAT(faults_in(level), ElementsAre(Fault::unsafe_lantern));
}

TEST(Stranding, AnIslandIsLeftByTheBridgeThatLedToIt) {
  expect_passed_and_solved(read_sketch(R"(
      .....................
      X.S.Z...............*
      #####,,,,,,,,,,,,,,##
      #####!!!!!!!!!!!!!!##)"));
}

constexpr auto kMoat = R"(
    ...R.....................
    .Z.R.r.S...............*X
    #########,,,,,,,,,,,,,,##
    #########!!!!!!!!!!!!!!##)";

TEST(Deed, ADrawbridgeMayBeTheOnlyWayOnAndItsSwitchBehindADoor) {
  for (const char control : {'Z', 'F', 'n', 'P'}) {
    SCOPED_TRACE(control);
    const level::Level level = redrawn(kMoat, 'Z', control);
    EXPECT_TRUE(solve(level));
    // For all that the proof knows, a pebble hits a post from anywhere.
    EXPECT_EQ(faults_in(level).empty(), control != 'P');
  }
  EXPECT_THAT(faults_in(redrawn(kMoat, 'Z', '.')), Contains(Fault::exit_unreachable));
}

TEST(Deed, EachOfAChainOfSwitchesIsWorkedAndALiftIsRidden) {
  level::Level level = read_sketch(R"(
      ..........................
      ........................*X
      ........................##
      ........................##
      ........................##
      ........................##
      ........................##
      ........................##
      S.Z...............Z.....##
      ###,,,,,,,,,,,,,,#########
      ###!!!!!!!!!!!!!!#########)");
  level.contraptions[1].name = "lift";
  level.movers.push_back({.at = {21, 8}, .travel = {0, -6}, .name = "lift"});
  expect_passed_and_solved(level);
}

TEST(Deed, WhoeverDropsPastASwitchThatTheyNeedIsStranded) {
  const Verdict verdict = prove(read_sketch(R"(
      ...#...................
      SZ.#...................
      ##.#...................
      ##.####################
      ##.####################
      ##.####################
      ##.####################
      ##.####################
      ##.....................
      ##....................X
      #######,,,,,,,,,,,,,,##
      #######!!!!!!!!!!!!!!##)"),
                                support::bestiary());
  EXPECT_TRUE(verdict.solvable);
  EXPECT_THAT(verdict.stranded, Contains(TilePos{3, 9}));
}

TEST(Deed, AGemMayLieBehindAWallThatIsSeenToBreak) {
  constexpr auto kSketch = R"(
      ..........?.###
      ............###
      ............%..
      XS..Q.....@.%.*)";
  const auto faults_with = [&](char aloft, char aground) {
    std::string sketch = kSketch;
    std::ranges::replace(sketch, '?', aloft);
    return faults_in(redrawn(sketch, 'Q', aground));
  };
  EXPECT_THAT(faults_with('.', '.'), ElementsAre(Fault::gem_unreachable));
  for (const auto& [aloft, aground] : {std::pair{'.', 'Q'}, {'.', '9'}, {'l', '.'}, {'O', '.'}})
    EXPECT_THAT(faults_with(aloft, aground), IsEmpty()) << aloft << aground;
  EXPECT_THAT(faults_in(as_if_generated(redrawn(kSketch, '?', '.'))), IsEmpty());
}

TEST(Deed, TheWayOutMayTakeABoulderButNoThrow) {
  constexpr auto kSketch = R"(
      ..........l.###
      ............###
      ............%..
      S...Q.....@.%.X)";
  expect_passed_and_solved(read_sketch(kSketch));
  EXPECT_THAT(faults_in(redrawn(kSketch, 'Q', '.')), ElementsAre(Fault::exit_unreachable));
}

TEST(Plate, TheSolutionSneaksOverOneThatWouldDropIt) {
  const level::Level level = read_sketch(R"(
      ...............
      S...n.........X
      #####________##
      #####........##
      #####^^^^^^^^##)");
  expect_passed_and_solved(level);
  EXPECT_TRUE(std::ranges::any_of(solve(level).value().buttons, [](physics::Buttons buttons) {
    return buttons.has(physics::Button::sneak);
  }));
}

TEST(Guide, LeadsToTheSwitchAndThenOverItsBridge) {
  support::Playground game(kMoat);
  const Guide guide(game.world);
  const auto goal = [&] { return guide.way_on(game.player().body.feet, game.state).back(); };
  game.state.keys = level::key_bit(0);
  EXPECT_EQ(goal(), feet_in({1, 1}));
  game.put_player({1, 1});
  game.hold("up", seconds(1));
  EXPECT_EQ(goal(), feet_in({24, 1}));
}

TEST(Guide, LeadsToAKeyWhereItReallyIs) {
  level::Level level = read_sketch(R"(
      ..............R.
      r....S......h.RX)");
  level.enemies[0].carries = 0;
  const support::Playground game(level);
  EXPECT_EQ(Guide(game.world).way_on(feet_in(level.start), game.state).back(), feet_in({12, 1}));
}

}  // namespace
}  // namespace hollowrun::proof
