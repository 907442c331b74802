#include <gmock/gmock.h>

#include "hollowrun/sim/blows.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

TEST(Blow, AHitCostsOneHeartThrowsThePlayerBackAndLeavesThemSafeAWhile) {
  Playground game(room(".....S...c", 14));
  ASSERT_TRUE(game.wait_for(Seen::hurt, seconds(1), "right"));
  EXPECT_EQ(game.player().hearts, 3);
  EXPECT_LT(game.player().body.velocity.x, 0);
  const int hit_tick = game.state.tick;
  game.enemy().body = game.player().body;
  ASSERT_TRUE(game.hold_until("", seconds(3), [&] {
    game.enemy().body = game.player().body;
    return game.player().hearts == 2;
  }));
  EXPECT_EQ(game.state.tick - hit_tick, seconds(1.3));
}

TEST(Blow, AStaggeredPlayerCanNeitherThrowNorWhistleNorSetADecoy) {
  for (const char* buttons : {"throw", "whistle", "down whistle"}) {
    Playground game("X...\n.S..\n##^^", {.decoys = 1});
    ASSERT_TRUE(game.wait_for(Seen::fell_in_pit, seconds(1), "right"));
    const auto uses = [&] {
      return game.count(Seen::threw) + game.count(Seen::whistled) + game.count(Seen::set_decoy);
    };
    game.hold(buttons, 5);
    EXPECT_EQ(uses(), 0) << buttons;
    game.hold("", 30);
    game.hold(buttons);
    EXPECT_EQ(uses(), 1) << buttons;
  }
}

TEST(Blow, BeingThrownOntoAHunterIsNoStomp) {
  for (const char kind : {'h', 'p', 't', 'c', 'v'}) {
    for (int gap = 1; gap < 10; ++gap) {
      Playground game(room("S" + std::string(gap, '.') + kind, 14), {.invulnerable = true});
      game.hold("whistle");
      game.hold("", seconds(15));
      EXPECT_GT(game.count(Seen::hurt), 0) << kind << gap;
      EXPECT_EQ(game.count(Seen::stomped), 0) << kind << gap;
    }
  }
}

TEST(Blow, NobodyWhoStandsStillIsHurtWithoutAWindUp) {
  for (const char kind : {'h', 'p', 'v', 's', 'u', 't', 'w'}) {
    for (const bool on_plank : {false, true}) {
      level::Level level = level::read_sketch(room(std::string(16, '.') + kind, 30, 10));
      level.tiles.fill({9, 7, 3, 1}, level::Tile::platform);
      level.start = {10, on_plank ? 6 : 9};
      Playground game(level, {.invulnerable = true});
      int attacks_spent = 0;
      for (int tick = 0; tick < seconds(30); ++tick) {
        const int hits = game.count(Seen::hurt);
        game.hold(tick % seconds(2) == 0 ? "whistle" : "");
        if (game.count(Seen::hurt) == hits) continue;
        EXPECT_GT(game.count(Seen::attacked), attacks_spent) << kind << on_plank << " " << tick;
        attacks_spent = game.count(Seen::attacked);
      }
      EXPECT_GT(attacks_spent, 0) << kind << on_plank;
    }
  }
}

TEST(Blow, AHunterStepsOutOfSomeoneWhoStandsStillBeforeItsNextWindUp) {
  for (const char kind : {'h', 'p', 't', 'u'}) {
    Playground game(room("..............S...." + std::string(1, kind), 40, 10),
                    {.invulnerable = true});
    for (int attack = 0; attack < 5; ++attack) {
      ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(20))) << kind << attack;
      const Box hunter = touch_box(game.enemy().body.feet, game.world.kind_of(0));
      EXPECT_FALSE(hunter.overlaps(box_at(game.player().body.feet, game.world.player_tuning())))
          << kind << attack;
    }
  }
}

TEST(Blow, RunningIntoAnyEnemyHurts) {
  for (const char kind : {'h', 'p', 's', 'u', 't', 'e', 'c', 'w'}) {
    Playground game(room(std::string("S.") + kind, 4));
    ASSERT_TRUE(game.wait_for(Seen::hurt, 20, "right")) << kind;
    EXPECT_EQ(game.count(Seen::attacked), 0) << kind;
  }
}

TEST(Blow, EveryTrapHurtsAPlayerAndFinishesAHunterAlike) {
  for (int kind = 0; kind < level::kTrapKinds; ++kind) {
    level::Level level = level::read_sketch("X#.\n.#.\n.#.");
    const auto trap_kind = static_cast<level::TrapKind>(kind);
    const level::TrapBed bed = design_of(trap_kind).bed;
    level.traps = {{trap_kind,
                    {2, bed == level::TrapBed::ceiling ? 0 : 2},
                    1,
                    bed == level::TrapBed::wall ? 1 : 3}};
    level.start = {2, 2};
    Playground player(level);
    EXPECT_TRUE(player.wait_for(Seen::hurt, seconds(4))) << kind;
    EXPECT_EQ(player.count(Seen::trap_warned), 1) << kind;
    level.start = {0, 2};
    level.enemies = {{"sentry", {2, 2}}};
    Playground hunter(level);
    EXPECT_TRUE(hunter.wait_for(Seen::finished, seconds(4))) << kind;
  }
}

TEST(Blow, SpikesAndLavaCostAHeartAndFinishAHunterKnockedIn) {
  for (const char harm : {'^', '!'}) {
    Playground game("X.........\n..........\nS...h.....\n#####" + std::string(4, harm) + "#");
    game.enemy().body.feet.x = tiles(5.2);  // On the brink.
    game.state.stones.push_back({1, ActorId::player(0), {tiles(4.7), tiles(2.5)}, {100, 0}});
    ASSERT_TRUE(game.wait_for(Seen::finished, seconds(1))) << harm;
    ASSERT_TRUE(game.wait_for(Seen::fell_in_pit, seconds(2), "right"));
    EXPECT_EQ(game.player().hearts, 3);
    EXPECT_EQ(game.state.tally.enemies_finished, 1);
  }
}

TEST(Blow, AFallOfAnyHeightDoesNoHarm) {
  level::Level level = level::read_sketch(room("", 3, 80));
  level.start = {2, 1};
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Seen::landed, seconds(6)));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Blow, ASlingersShotStunsAHunterThatIsInTheWay) {
  Playground game(room("S......h", 12));
  game.state.stones.push_back(
      {1, ActorId::enemy(1), game.enemy().body.feet - Vec{tiles(2), tiles(0.6)}, {200, -20}});
  ASSERT_TRUE(game.wait_for(Seen::stunned, 15));
  EXPECT_EQ(game.last(Seen::stunned).who, ActorId::enemy(0));
}

TEST(Blow, AStompBouncesHigherWithJumpHeld) {
  const auto bounce_top = [](std::string_view buttons) {
    Playground game("X#.#\n.#.#\n.#.#\n.#S#\n.#.#\n.#c#");
    EXPECT_TRUE(game.wait_for(Seen::stomped, 30, buttons));
    game.hold_until(buttons, 60, [&] { return game.player().body.velocity.y >= 0; });
    return game.player().body.feet.y;
  };
  EXPECT_LT(bounce_top("jump"), bounce_top("") - tiles(2));
}

TEST(LooseThings, APebbleIsAimedWithUpAndDown) {
  const auto range_of = [](std::string_view buttons) {
    Playground game(room("S", 30, 12));
    game.hold(buttons);
    game.player().gear.pouch_capacity = 0;  // So that it is not picked up again.
    int top = tiles(12);
    game.hold_until("", seconds(3), [&] {
      top = std::min(top, game.state.stones.at(0).at.y);
      return game.count(Seen::stone_hit) > 0;
    });
    return Vec{game.last(Seen::stone_hit).at.x, top};
  };
  EXPECT_LT(range_of("throw down").x, tiles(2));
  EXPECT_GT(range_of("throw").x, tiles(7));
  EXPECT_LT(range_of("throw up").y, range_of("throw").y - tiles(4));
}

TEST(LooseThings, APebbleADecoyAndAFootprintAllGoWithALedgeThatCrumbles) {
  Playground game("X...#.\n....#.\n.S..#t\n#--###\n....##\n....##", {.decoys = 1});
  game.state.stones.push_back(
      {.id = 1, .thrower = ActorId::player(0), .at = {tiles(1.1), tiles(2.8)}, .spent = true});
  game.state.footprints.push_back({.feet = feet_in({1, 2})});
  game.hold("down whistle", 20);
  ASSERT_TRUE(game.state.stones.at(0).resting);
  ASSERT_EQ(game.state.decoys.at(0).feet.y, tiles(3));
  game.hold("", seconds(2));
  EXPECT_GT(game.state.stones.at(0).at.y, tiles(5.5));
  EXPECT_EQ(game.state.decoys.at(0).feet.y, tiles(6));
  for (const Footprint& print : game.state.footprints) EXPECT_EQ(print.feet.y, tiles(6));
}

TEST(LooseThings, APebbleIsLostInLava) {
  Playground game(room("S", 16, 3) + "\n###!!!!!!!!!!!!!");
  game.hold("throw", seconds(2));
  EXPECT_TRUE(game.state.stones.empty());
  EXPECT_EQ(game.player().pebbles, 2);
}

TEST(Traps, NoneButAQuakeHurtsTwiceInOneStrikeWhoeverStandsInItsLane) {
  for (int kind = 0; kind < level::kTrapKinds; ++kind) {
    const level::Trap trap{
        .kind = static_cast<level::TrapKind>(kind), .at = {9, 9}, .reach_tiles = 6};
    if (design_of(trap.kind).falls_in_quakes) continue;
    const TileRect lane = lane_of(trap);
    for_each_tile({lane.x, lane.bottom() - 1, lane.width, 1}, [&](TilePos at) {
      std::vector<int> ticks;
      for (int tick = 0; tick < trap.timing.period_ticks; ++tick) {
        if (pose_at(trap, tick).harm.overlaps(physics::box_at(feet_in(at), {})))
          ticks.push_back(tick);
      }
      ASSERT_FALSE(ticks.empty()) << name_of(trap.kind);
      EXPECT_LT(ticks.back() - ticks.front(), kSafeAfterHitTicks) << name_of(trap.kind);
    });
  }
}

}  // namespace
}  // namespace hollowrun::sim
