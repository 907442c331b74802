#include <gtest/gtest.h>

#include "hollowrun/sense/senses.hpp"
#include "hollowrun/sim/bookmark.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using level::ContraptionKind;
using level::Tile;
using support::Playground;
using Did = Event::Kind;

/// Whoever is in it stands where it is, facing right, for as long as a test takes.
void hold_still(Playground& game) {
  for (Enemy& enemy : game.state.enemies) {
    enemy.body.facing = 1;
    enemy.brain.patrol_tiles = 1;
    enemy.brain.linger_ticks = seconds(600);
  }
}

int index_of(const Playground& game, ContraptionKind kind) {
  const auto& all = game.world.layout().contraptions();
  return static_cast<int>(std::ranges::find(all, kind, &level::Contraption::kind) - all.begin());
}

Tile tile_now(const Playground& game, TilePos at) {
  return terrain_of(game.state, game.world).tile(at);
}

constexpr std::string_view kUnderRock = R"(
    X###############
    ..........O.....
    ................
    ................
    ................
    .S........h.....
    ################)";

TEST(Rock, AThrowWithUpHeldDropsItOnWhoeverIsBeneathAndItGrowsBack) {
  Playground game(kUnderRock);
  hold_still(game);
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(Did::finished, seconds(1.2)));
  EXPECT_EQ(game.enemy().downfall, Downfall::rock);
  EXPECT_EQ(trapped_count(game.state, game.world), 1);
  EXPECT_FALSE(aim_of(game.state, game.world, game.player(), 1));
  ASSERT_TRUE(game.wait_for(Did::reset, seconds(10)));
  EXPECT_TRUE(aim_of(game.state, game.world, game.player(), 1));
}

TEST(Rock, ThePebbleThatDropsItCallsNobodyUnderIt) {
  Playground game(kUnderRock);
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(Did::sprang, seconds(1)));
  EXPECT_EQ(game.count(Did::noise), 0);
}

TEST(Rock, CostsThePlayerBeneathItAHeart) {
  Playground game(kUnderRock);
  game.state.enemies.clear();
  game.put_player({10, 5});
  game.hold("up throw");
  game.hold("", seconds(1.5));
  EXPECT_EQ(game.state.tally.damage, 1);
}

TEST(Aim, TakesOnlyWhatIsAheadInRangeAndInTheClear) {
  Playground game(R"(
      X.......#..O....................
      ..A.....#.......................
      ........#.......................
      ......S.#..................O....
      ################################)");
  EXPECT_FALSE(aim_of(game.state, game.world, game.player(), 1));
  EXPECT_EQ(aim_of(game.state, game.world, game.player(), -1).value().contraption,
            index_of(game, ContraptionKind::bell));
  game.put_player({12, 3});
  EXPECT_FALSE(aim_of(game.state, game.world, game.player(), 1));
}

TEST(Aim, LobsOverAMound) {
  Playground game(R"(
      X...........
      ............
      ............
      ............
      ....##......
      .S..##...A..
      ############)");
  game.hold("up throw");
  EXPECT_TRUE(game.wait_for(Did::sprang, seconds(1.5)));
}

constexpr std::string_view kOverTrapdoor = R"(
    X.................
    ..................
    ..................
    .SF.......h.......
    #########___######
    #########...######
    #########...######
    #########^^^######
    ##################)";

TEST(Trapdoor, ItsLeverDropsAHunterAndItShutsAgain) {
  Playground game(kOverTrapdoor);
  hold_still(game);
  game.put_player({2, 3});
  game.hold("up");
  ASSERT_TRUE(game.wait_for(Did::finished, seconds(1)));
  EXPECT_EQ(game.enemy().downfall, Downfall::trapdoor);
  EXPECT_EQ(tile_now(game, {10, 4}), Tile::air);
  game.hold("", seconds(4));
  EXPECT_EQ(tile_now(game, {10, 4}), Tile::solid);
}

TEST(Trapdoor, DropsThePlayerTooWhoIsPutBackOnFirmGround) {
  Playground game(kOverTrapdoor);
  game.state.enemies.clear();
  game.hold_until("right up", seconds(3), [&] { return game.count(Did::fell_in_pit) > 0; });
  EXPECT_EQ(game.state.tally.damage, 1);
  EXPECT_LT(tile_of_feet(game.player().body.feet).x, 9);
}

TEST(Trapdoor, AChaserRunsIntoItAndACalmHunterWaits) {
  constexpr std::string_view kCorridor = R"(
      X.........................
      ..........................
      ..........................
      .F.S.............h........
      ########___###############
      ########...###############
      ########^^^###############
      ##########################)";
  Playground chased(kCorridor);
  chased.put_player({2, 3});
  ASSERT_TRUE(chased.wait_for(ai::Mode::chase, seconds(3)));
  chased.hold("up");
  ASSERT_TRUE(chased.wait_for(Did::finished, seconds(3)));
  EXPECT_EQ(chased.enemy().downfall, Downfall::trapdoor);

  Playground calm(kCorridor);
  calm.player().unseen_ticks = seconds(60);
  calm.put_player({2, 3});
  calm.hold("up whistle");
  calm.hold("", seconds(2.5));
  EXPECT_GE(tile_of_feet(calm.enemy().body.feet).x, 11);
  calm.hold("", seconds(3));
  EXPECT_FALSE(calm.enemy().is_finished());
}

TEST(Lever, OnePressOfUpWorksItOnce) {
  Playground game(kOverTrapdoor);
  game.state.enemies.clear();
  game.put_player({2, 3});
  game.hold("up", seconds(8));
  EXPECT_EQ(game.count(Did::sprang), 2) << "the lever, and its trapdoor";
}

TEST(Hands, AnUpThatClimbsALedgeWorksNothingOnIt) {
  Playground game(R"(
      X.......
      ........
      ........
      ...Q....
      ...#####
      ...#####
      ...#####
      .S.#####
      ########)");
  ASSERT_TRUE(game.wait_for(Did::grabbed, seconds(1.5), "right jump"));
  game.hold("up", seconds(1));
  EXPECT_EQ(game.player().body.feet.y, to_units(4));
  EXPECT_EQ(game.count(Did::worked), 0);
}

TEST(Plate, FeetPressItUnlessTheySneak) {
  for (const bool sneaks : {false, true}) {
    Playground game(R"(
        X..........H
        .S..n......H
        ############)");
    game.hold(sneaks ? "right sneak" : "right", sneaks ? seconds(2) : seconds(0.8));
    EXPECT_GT(tile_of_feet(game.player().body.feet).x, 5);
    EXPECT_EQ(tile_now(game, {11, 1}), sneaks ? Tile::air : Tile::solid);
  }
}

std::string gate_hall(char hunter, bool way_round) {
  std::string sketch = R"(
      X.............................
      ..............................
      ..............................
      ..............................
      ......===@@@@@@@@===..........
      ............H.................
      ........SF..H.F.........?.....
      ##############################)";
  std::ranges::replace(sketch, '?', hunter);
  std::ranges::replace(sketch, '@', '#');
  for (int row = 0; row < 4 && !way_round; ++row) sketch[1 + 37 * row + 6 + 12] = '#';
  return sketch;
}

/// The ticks that the hunter takes to get past a gate that has been dropped, when whistled for.
int ticks_to_pass_gate(char hunter, bool way_round) {
  Playground game(gate_hall(hunter, way_round));
  game.player().unseen_ticks = seconds(60);
  game.hold("up");
  game.hold("", seconds(0.4));
  game.hold_until("", seconds(15), [&] {
    if (game.state.tick == seconds(0.5))
      game.state.noises.push_back({game.player().id, centre_of({13, 6}), 40});
    if (game.state.tick == seconds(1.2)) game.enemy().brain.lead.feet = feet_in({8, 6});
    if (game.state.tick == seconds(1.2)) game.enemy().brain.has_plan = false;
    return game.enemy().body.feet.x < to_units(12) && game.enemy().body.feet.y == to_units(7);
  });
  return game.state.tick;
}

TEST(Gate, StopsAHoundUntilItLiftsByItself) {
  EXPECT_GT(ticks_to_pass_gate('h', false), seconds(8));
  EXPECT_LT(ticks_to_pass_gate('h', false), seconds(11));
}

TEST(Gate, AHoundGoesRoundWhereItCan) { EXPECT_LT(ticks_to_pass_gate('h', true), seconds(6)); }

TEST(Gate, AHunterWithHandsPullsTheLever) { EXPECT_LT(ticks_to_pass_gate('s', false), seconds(6)); }

TEST(Gate, CrushesWhoeverIsUnderItAndShutsNobodyIn) {
  Playground game(R"(
      X...........
      ......H.....
      ......H.....
      .SF...H..h..
      ############)");
  hold_still(game);
  game.enemy().body.feet = feet_in({6, 3});
  game.hold("up");
  game.put_player({6, 3});
  game.player().unseen_ticks = seconds(60);
  game.hold("", seconds(0.5));
  EXPECT_EQ(game.enemy().downfall, Downfall::gate);
  EXPECT_EQ(game.state.tally.damage, 1);
  EXPECT_NE(tile_of_feet(game.player().body.feet).x, 6);
}

TEST(RopeBridge, ItsPostLetsGoOfWhoeverIsOnItAndItIsHauledUp) {
  Playground game(R"(
      X...............
      ................
      .SP.....h.......
      #####""""""#####
      #####......#####
      #####^^^^^^#####
      ################)");
  hold_still(game);
  game.hold("up");
  ASSERT_TRUE(game.wait_for(Did::finished, seconds(1)));
  EXPECT_EQ(game.enemy().downfall, Downfall::rope_bridge);
  game.hold("", seconds(5));
  EXPECT_EQ(tile_now(game, {8, 3}), Tile::platform);
}

TEST(Boulder, RollsDownhillThroughHuntersAndACrackedWall) {
  Playground game(R"(
      X.........................
      ..........................
      .SQ...............%%......
      ####34............%%......
      ######34..........%%......
      ########...h...h..%%......
      ##########################)");
  hold_still(game);
  game.hold("up");
  ASSERT_TRUE(game.wait_for(Did::shattered, seconds(5)));
  EXPECT_EQ(trapped_count(game.state, game.world), 2);
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_GT(game.last(Did::shattered).at.x, to_units(24));
  game.hold("", seconds(30));
  EXPECT_EQ(tile_now(game, {19, 2}), Tile::air) << "for good";
  EXPECT_EQ(game.state.workings[0].feet, feet_in({2, 2}));
}

TEST(Boulder, IsLeaptByACalmHunterThatSeesItComingButNotByAChaser) {
  const auto survives = [](int facing, ai::Mode mode) {
    level::Level level = level::read_sketch(support::room("Q...........h", 30, 8));
    level.start = {29, 0};
    level.tiles[{28, 0}] = level.tiles[{28, 1}] = level.tiles[{29, 1}] = Tile::solid;
    level.enemies.front().facing = facing;
    level.enemies.front().patrol_tiles = facing;
    Playground game(level);
    game.state.stones.push_back({1, ActorId::player(0), centre_of({0, 7})});
    game.hold_until("", seconds(3), [&] {
      if (mode == ai::Mode::chase) {
        game.enemy().brain.mode = mode;
        game.enemy().brain.lead = {feet_in({0, 7}), -1, game.state.tick};
      }
      return game.count(Did::shattered) > 0;
    });
    EXPECT_EQ(game.count(Did::shattered), 1);
    return !game.enemy().is_finished();
  };
  EXPECT_TRUE(survives(-1, ai::Mode::patrol));
  EXPECT_FALSE(survives(1, ai::Mode::patrol));
  EXPECT_FALSE(survives(-1, ai::Mode::chase));
}

TEST(CrackedWall, AHunterThatWouldHaveClimbedOverWalksThroughOnceItIsBroken) {
  Playground game(R"(
      X.......................
      ........................
      ........................
      ........................
      ........%%%.............
      .S......%%%.........h...
      ########################)");
  game.state.changes.push_back({0, 0});
  game.player().unseen_ticks = seconds(60);
  game.hold("whistle");
  EXPECT_TRUE(
      game.hold_until("", seconds(4), [&] { return game.enemy().body.feet.x < to_units(4); }));
}

TEST(Switch, PutsOutABridgeAndStartsALiftForGood) {
  level::Level level = level::read_sketch(R"(
      X...............
      ................
      ................
      .SZ.............
      ####,,,,########
      ################)");
  level.movers.push_back(
      {.at = {11, 3}, .travel = {0, -2}, .name = std::string(level::kSketchName)});
  Playground game(level);
  const auto deck = [&] { return terrain_of(game.state, game.world).deck_of(0); };
  const Vec parked = deck();
  EXPECT_FALSE(game.hold_until("", level::kCycleTicks, [&] { return deck() != parked; }));
  EXPECT_EQ(tile_now(game, {5, 4}), Tile::air);
  game.hold("up");
  EXPECT_TRUE(game.hold_until("", seconds(2), [&] { return deck() != parked; }));
  game.hold("", seconds(30));
  EXPECT_EQ(tile_now(game, {5, 4}), Tile::platform);
}

level::Level dark_hall(char hunter) {
  std::string sketch = R"(
      X###################
      ........l...........
      ....................
      ....................
      ...S........?.......
      ####################)";
  std::ranges::replace(sketch, '?', hunter);
  level::Level level = level::read_sketch(sketch);
  level.darks = {level.tiles.bounds()};
  return level;
}

TEST(Lamp, WhileItIsOutAHunterSeesOnlyWhatIsClose) {
  Playground game(dark_hall('e'));
  const auto sees_at = [&](int x) {
    return could_see(game.state, game.world, game.enemy(), game.player(), feet_in({x, 4}));
  };
  game.player().unseen_ticks = seconds(60);
  EXPECT_TRUE(sees_at(6));
  EXPECT_FALSE(sees_at(0)) << "beyond the lamp's light";
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(Did::sprang, seconds(1)));
  EXPECT_FALSE(sees_at(6));
  EXPECT_TRUE(sees_at(10));
  EXPECT_FALSE(game.wait_for(Did::reset, seconds(9)));
  ASSERT_TRUE(game.wait_for(Did::reset, seconds(2)));
  EXPECT_TRUE(sees_at(6));
}

TEST(Lamp, AHunterWithHandsComesToLightIt) {
  Playground game(dark_hall('s'));
  game.player().unseen_ticks = seconds(60);
  game.hold("up throw");
  EXPECT_TRUE(game.wait_for(Did::reset, seconds(4)));
}

TEST(Bell, BringsEverythingInEarshotAndASentryRingsIt) {
  Playground game(support::room("S....A", 60).replace(5 * 61 + 50, 1, "h"));
  hold_still(game);
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(ai::Mode::investigate, seconds(1)));
  EXPECT_EQ(tile_of(game.enemy().brain.lead.feet).x, 5);

  Playground watched(support::room("S........e...A", 20));
  EXPECT_TRUE(watched.wait_for(Did::sprang, seconds(3)));
}

TEST(Chain, AnEmberFromALampBurstsPodsThatBreakAWallThatFreesABoulder) {
  Playground game(R"(
      X#############################
      .......l.......#..............
      ...............%..............
      ...............%..............
      .S.....@..@..@.%Q.......h.....
      ##############################)");
  hold_still(game);
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(Did::finished, seconds(6)));
  EXPECT_EQ(game.count(Did::exploded), 3);
  EXPECT_EQ(game.enemy().downfall, Downfall::boulder);
  EXPECT_EQ(game.last(Did::worked).who, game.player().id);
}

TEST(Blast, StrikesEveryoneInRangeButNotThroughRock) {
  Playground game(R"(
      X....l..#.....
      ........#.....
      ........#.....
      ........#.....
      ...S.@h.#h....
      ##############)");
  hold_still(game);
  game.enemy(1).body.feet.x -= tiles(0.1);
  game.player().unseen_ticks = seconds(60);
  game.hold("up throw");
  ASSERT_TRUE(game.wait_for(Did::exploded, seconds(2)));
  EXPECT_EQ(game.enemy(0).downfall, Downfall::blast);
  EXPECT_FALSE(game.enemy(1).is_finished());
  EXPECT_EQ(game.state.tally.damage, 1);
}

/// One way of acting on whatever is at the `?`, and the letters of all that it sets off there.
struct Meeting {
  std::string_view name;
  std::string_view sketch;
  std::string_view buttons;
  std::string_view sets_off;
  TilePos target;
};

constexpr std::string_view kEveryTarget = "O_H\"Q,lA@FnPZ%";

constexpr std::array<Meeting, 10> kMeetings{{
    {"hand", "X.......\n........\n.S?.....\n########", "up", "QlAFPZ", {2, 2}},
    {"pebble", "X.......\n........\n.S..?...\n########", "throw", "OQlAP", {4, 2}},
    {"pot", "X.......\n........\n5S..?...\n########", "up,throw", "OQlAP", {4, 2}},
    {"torch", "X.......\n........\n9S..?...\n########", "up,throw", "\"@", {4, 2}},
    {"feet", "X.......\n........\n.S..?...\n########", "right", "n", {4, 2}},
    {"rock",
     "X....O..\n........\n........\n........\n.S...?..\n########",
     "up throw",
     "OQlA@nP%",
     {5, 4}},
    {"boulder", "X.......\n........\n.SQ...?.\n########", "up", "OQlA@nP%", {6, 2}},
    {"blast",
     "X...l....\n.........\n.........\n.........\nS...@.?..\n#########",
     "up throw",
     "O\"QlA@P%",
     {6, 4}},
    {"charge",
     "X.............\n..............\n..............\nS.?......u....\n##############",
     "",
     "OQlA@nP%",
     {2, 3}},
    {"lever", "X........\n.........\n.SF....?.\n#########", "up", "O_H\"Q,lA", {7, 2}},
}};

TEST(Contraptions, EveryForceSetsOffJustWhatItShould) {
  for (const Meeting& meeting : kMeetings) {
    std::string set_off;
    for (const char letter : kEveryTarget) {
      std::string sketch(meeting.sketch);
      std::ranges::replace(sketch, '?', letter);
      level::Level level = level::read_sketch(sketch);
      for (level::Contraption& contraption : level.contraptions)
        contraption.name = meeting.name == "lever" ? "a" : "";
      Playground game(level, {.invulnerable = true});
      // A wall would hide the player from a brute, so it is shown where to charge.
      if (meeting.name == "charge") game.put_player({4, 3});
      if (meeting.buttons.starts_with("up,")) game.hold("up");
      const std::string_view last = meeting.buttons.substr(meeting.buttons.find(',') + 1);
      game.hold(last, meeting.name == "feet" ? seconds(1) : 1);
      game.hold("", seconds(2.5));
      const auto is_of_target = [&](const Event& event) {
        return event.kind == Did::worked &&
               game.world.layout().contraptions()[event.amount].at() == meeting.target;
      };
      if (std::ranges::any_of(game.history, is_of_target)) set_off += letter;
    }
    EXPECT_EQ(set_off, meeting.sets_off) << meeting.name;
  }
}

TEST(Contraptions, WhateverAddsNoWayUndoesItselfWithinAboutTenSeconds) {
  for (int kind = 0; kind < level::kContraptionKinds; ++kind) {
    const level::ContraptionDesign& design = design_of(static_cast<ContraptionKind>(kind));
    EXPECT_LE(design.lasts_ticks, seconds(10)) << design.name;
    EXPECT_FALSE(design.lasts_ticks == level::kForGood && design.sprung == Tile::solid)
        << design.name;
  }
}

TEST(Contraptions, ABookmarkKeepsThemAndWhatIsCarried) {
  Playground game(R"(
      X.....%%....H.
      .9SZ..%%....H.
      ####,,########)");
  game.hold("up");
  game.hold("");
  game.hold("up", seconds(1));
  ASSERT_EQ(thing_held(game.state, game.player()), 0);
  const State resumed = resume(game.world, bookmark_of(game.state, game.world));
  EXPECT_EQ(resumed.changes.size(), 2U);
  EXPECT_EQ(terrain_of(resumed, game.world).tile({4, 2}), Tile::platform);
  EXPECT_EQ(thing_held(resumed, resumed.players.front()), 0);
  EXPECT_EQ(bookmark_of(resumed, game.world).sprung, bookmark_of(game.state, game.world).sprung);

  revive(game.state, game.world);
  EXPECT_EQ(tile_now(game, {12, 1}), Tile::air);
  EXPECT_EQ(tile_now(game, {4, 2}), Tile::platform);
}

// Things.

void take_and_throw(Playground& game, std::string_view buttons = "throw") {
  game.hold("up");
  ASSERT_TRUE(thing_held(game.state, game.player()));
  game.hold(buttons);
}

TEST(Things, APotStunsTwiceAsLongAndComesBackToItsPlace) {
  Playground game(support::room("5S....h", 20));
  hold_still(game);
  take_and_throw(game);
  EXPECT_EQ(game.player().pebbles, game.player().gear.pouch_capacity);
  ASSERT_TRUE(game.wait_for(Did::stunned, seconds(1)));
  EXPECT_NEAR(game.enemy().action_ticks, 2 * game.world.kind_of(0).stun_ticks, 1);
  EXPECT_FALSE(thing_at_hand(game.state, game.world, game.player()));
  game.player().unseen_ticks = seconds(60);
  game.hold("", seconds(13));
  EXPECT_EQ(game.state.things[0].phase, LooseThing::Phase::lying);
  EXPECT_EQ(tile_of(game.state.things[0].at).x, 0);
}

TEST(Things, SmokeHidesWhoeverIsBehindItUntilItClears) {
  Playground game(support::room("6S.............e", 20));
  take_and_throw(game);
  const auto is_seen = [&] {
    return could_see(game.state, game.world, game.enemy(), game.player(), game.player().body.feet);
  };
  EXPECT_TRUE(is_seen());
  ASSERT_TRUE(game.wait_for(Did::thing_landed, seconds(1)));
  EXPECT_FALSE(game.hold_until("", seconds(7), is_seen));
  EXPECT_TRUE(game.hold_until("", seconds(2), is_seen));
}

TEST(Things, BaitDrawsAHoundWhichSeesNothingWhileItFeeds) {
  Playground game(support::room("7S..............h", 24));
  hold_still(game);
  take_and_throw(game);
  game.player().unseen_ticks = seconds(3);
  ASSERT_TRUE(game.wait_for(Did::fed, seconds(3)));
  EXPECT_FALSE(game.wait_for(ai::Mode::chase, seconds(5.5)));
  EXPECT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
}

TEST(Things, ASnareHoldsWhoeverStepsInIt) {
  Playground game(support::room("8S..............h", 24));
  take_and_throw(game);
  ASSERT_TRUE(game.wait_for(Did::snared, seconds(4)));
  EXPECT_EQ(game.last(Did::snared).who, game.enemy().id);
  EXPECT_FALSE(game.wait_for(Did::recovered, seconds(5.5)));

  Playground alone(support::room("8S", 24));
  take_and_throw(alone);
  alone.hold("", seconds(3));
  ASSERT_TRUE(alone.wait_for(Did::snared, seconds(3), "right"));
  EXPECT_FALSE(alone.player().is_up());
  EXPECT_EQ(alone.state.tally.damage, 0);
}

TEST(Things, ATorchShowsItsBearerInTheDarkAndKeepsOffWhatShunsFire) {
  level::Level level = level::read_sketch(support::room("9S..........k", 24));
  level.darks = {level.tiles.bounds()};
  Playground game(level);
  game.hold("up");
  ASSERT_TRUE(game.wait_for(ai::Mode::chase, seconds(3)));
  game.hold("", seconds(10));
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_TRUE(sense::is_pitch_dark(centre_of({20, 4}), terrain_of(game.state, game.world)));
}

TEST(Things, ATorchSetsOffGasAndLightsALamp) {
  Playground game(support::room("9S....V", 14));
  game.hold("up");
  ASSERT_TRUE(game.wait_for(Did::trap_struck, level::kCycleTicks));
  game.hold("throw");
  EXPECT_TRUE(game.wait_for(Did::exploded, seconds(1)));

  Playground dark(support::room("9.S...l", 14));
  dark.hold("throw");
  ASSERT_TRUE(dark.wait_for(Did::sprang, seconds(1)));
  dark.put_player({1, 5});
  dark.hold("", seconds(0.5));
  take_and_throw(dark, "up throw");
  EXPECT_TRUE(dark.wait_for(Did::reset, seconds(1)));
}

TEST(Aim, GoesToARockOverAHunterBeforeANearerBell) {
  support::Playground game(R"(
      X...........
      ....A....O..
      ............
      ............
      S........e..)");
  const auto target = [&] {
    const int index = aim_of(game.state, game.world, game.player(), 1).value().contraption;
    return game.world.layout().contraptions()[index].kind;
  };
  EXPECT_EQ(target(), level::ContraptionKind::rock);
  game.enemy().body.feet.x += tiles(2);
  EXPECT_EQ(target(), level::ContraptionKind::bell);
}

}  // namespace
}  // namespace hollowrun::sim
