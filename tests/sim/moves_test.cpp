#include <gtest/gtest.h>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/bookmark.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using support::with_moves;
using Seen = Event::Kind;

level::Level runway_to(const char* kind, int column) {
  level::Level level = with_moves(room("S", 40));
  level.enemies = {{kind, {column, 5}, 1}};
  return level;
}

/// Runs up, and slides for a second at a hunter that is kept where it is.
void slide_at_it(Playground& game) {
  const Enemy waiting = game.enemy();
  for (int tick = 0; tick < seconds(1.2); ++tick) {
    if (game.enemy().is_up()) game.enemy() = waiting;
    game.hold(tick < 12 ? "right" : "right down");
  }
}

bool is_in_rock(Playground& game) {
  return overlaps_rock(body_box(game.player().body, game.world.player_tuning()),
                       terrain_of(game.state, game.world));
}

TEST(Slide, TripsALightHunterAndIsHurtByAnyOther) {
  for (const ai::Kind& kind : support::bestiary()) {
    if (kind.tuning.flies) continue;
    level::Level level = runway_to(kind.name.c_str(), 6);
    if (kind.petrifies) level.darks = {level.tiles.bounds()};
    Playground game(level);
    slide_at_it(game);
    const bool light = kind.name == "beetle" || kind.name == "slinger" || kind.name == "hopper" ||
                       kind.name == "sentry" || kind.name == "thief" || kind.name == "watchman" ||
                       kind.name == "sexton";
    EXPECT_EQ(game.count(Seen::tripped), light ? 1 : 0) << kind.name;
    EXPECT_EQ(game.enemy().action == Action::stunned, light) << kind.name;
    EXPECT_EQ(game.player().hearts, light ? 4 : 3) << kind.name;
  }
}

TEST(Slide, TripsNobodyOnceItIsSlowerThanARun) {
  Playground game(runway_to("beetle", 10));
  slide_at_it(game);
  EXPECT_EQ(game.count(Seen::tripped), 0);
  EXPECT_EQ(game.player().hearts, 3);
}

TEST(Slide, DucksADart) {
  for (const bool slides : {false, true}) {
    level::Level level = with_moves(room("S", 14));
    level.traps.push_back({level::TrapKind::dart, {13, 5}, -1, 11});
    Playground game(level);
    ASSERT_TRUE(game.wait_for(Seen::trap_struck, seconds(4)));
    game.hold("right", 12);
    game.hold(slides ? "right down" : "right", 35);
    EXPECT_EQ(game.player().hearts, slides ? 4 : 3);
  }
}

TEST(Slide, MakesOneNoiseAndNoFootfallsButLeavesATrail) {
  Playground game(runway_to("tracker", 38));
  game.hold("right", 8);
  game.hold("right down", 40);
  EXPECT_EQ(game.count(Seen::footstep), 0);
  EXPECT_EQ(game.count(Seen::noise), 1);
  EXPECT_EQ(game.last(Seen::noise).amount, 8);
  EXPECT_GE(game.state.footprints.size(), 3U);
}

TEST(Slide, IsNotSeenBehindAWallThatWouldShowAStandingHead) {
  for (const bool slides : {false, true}) {
    level::Level level = with_moves(room("S...........#", 20));
    level.enemies = {{"hound", {14, 5}, -1}};
    Playground game(level);
    game.player().unseen_ticks = 14;
    const Enemy waiting = game.enemy();
    bool seen = false;
    for (int tick = 0; tick < 45; ++tick) {
      game.enemy() = waiting;
      game.hold(slides && tick >= 12 ? "right down" : "right");
      seen |= game.enemy().watching.is_player();
    }
    EXPECT_EQ(seen, !slides);
  }
}

constexpr std::string_view kLowGap = R"(
    X...############...
    ....############...
    S......L...........
    ############^######)";

TEST(LowGap, APebbleIsThrownAlongItAndADecoySetInIt) {
  Playground game(with_moves(kLowGap), {.decoys = 1});
  game.hold("right down", 30);
  ASSERT_TRUE(is_low(game.player().body));
  game.hold("down throw whistle");
  EXPECT_FALSE(in_rock(game.state.stones.at(0).at, terrain_of(game.state, game.world)));
  EXPECT_LT(game.state.stones.at(0).velocity.y, 0);
  EXPECT_EQ(game.state.decoys.size(), 1U);
}

TEST(LowGap, NoPitWakingOrSavePutsAStandingBodyInIt) {
  Playground game(with_moves(kLowGap));
  ASSERT_TRUE(game.wait_for(Seen::lit_lantern, seconds(2), "right down"));
  const State saved = resume(game.world, bookmark_of(game.state, game.world));
  EXPECT_LT(saved.players.front().body.feet.x, tiles(4));

  revive(game.state, game.world);
  EXPECT_EQ(game.player().body.feet, feet_in({7, 2}));
  EXPECT_FALSE(is_in_rock(game));
  game.state = resume(game.world, bookmark_of(game.state, game.world));
  EXPECT_FALSE(is_in_rock(game));
  game.put_player({12, 3});
  ASSERT_TRUE(game.wait_for(Seen::fell_in_pit, 2));
  EXPECT_FALSE(is_in_rock(game));
  game.hold("left", seconds(3));
  EXPECT_LT(game.player().body.feet.x, tiles(2));
}

TEST(Glide, LandsInSilence) {
  for (const bool glides : {false, true}) {
    Playground game(with_moves("X...\n..S.\n....\n....\n....\n....\n....\n....\n...."));
    game.hold("", 10);
    ASSERT_TRUE(game.wait_for(Seen::landed, seconds(4), glides ? "jump" : ""));
    EXPECT_EQ(game.count(Seen::noise), glides ? 0 : 1);
  }
}

constexpr std::string_view kRope = R"(
    X.....J.......
    ......J.......
    ......J.......
    ......J.......
    ......J.......
    ......J.......
    ......J.......
    .S............
    ####^^^^^^####)";

TEST(Rope, ASaveMadeOnItResumesOnTheBank) {
  Playground game(kRope);
  game.hold("right", 12);
  ASSERT_TRUE(game.wait_for(Seen::grabbed, seconds(1), "right jump"));
  game.hold("", 20);
  const physics::Body body =
      resume(game.world, bookmark_of(game.state, game.world)).players.front().body;
  EXPECT_EQ(body.stance, physics::Stance::grounded);
  EXPECT_LT(body.feet.x, tiles(4));
}

TEST(Rope, ABlowKnocksThePlayerOffIt) {
  level::Level level = level::read_sketch(kRope);
  level.enemies = {{"slinger", {13, 7}, -1}};
  Playground game(level);
  game.player().unseen_ticks = seconds(60);
  game.hold("right", 12);
  ASSERT_TRUE(game.wait_for(Seen::grabbed, seconds(1), "right jump"));
  game.state.stones.push_back(
      {.thrower = ActorId::enemy(0), .at = middle_of(game.player().body, {})});
  ASSERT_TRUE(game.wait_for(Seen::hurt, 2));
  game.hold("", 30);
  EXPECT_EQ(game.count(Seen::grabbed), 1);
}

TEST(Trial, APitInItCostsNothingAndLeadsStraightBackToItsStart) {
  level::Level level = level::read_sketch("X..............\n......S........\n##^^######^^###");
  level.trials = {{{8, 0, 7, 3}, {8, 1}}};
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Seen::failed_trial, seconds(2), "right"));
  EXPECT_EQ(game.player().body.feet, feet_in({8, 1}));
  EXPECT_EQ(tile_of_feet(game.last(Seen::failed_trial).at).y, 2);
  EXPECT_TRUE(game.player().is_up());
  EXPECT_EQ(game.state.tally.damage, 0);
  ASSERT_TRUE(game.wait_for(Seen::fell_in_pit, seconds(2), "left"));
  EXPECT_EQ(game.state.tally.damage, 1);
}

}  // namespace
}  // namespace hollowrun::sim
