
#include "cells/cells.hpp"
#include "cells/ledges.hpp"
#include "gen/samples.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/proof/proof.hpp"
#include "stages.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

/// A level as it stands just before its proof, for a test to damage.
struct Unproven {
  explicit Unproven(int index, const std::string& zone = "meadow", int pits = 2)
      : order(make_order({.seed = std::to_string(index),
                          .zone = zone,
                          .size = Size{8, 5},
                          .moves = {},
                          .gems = 40,
                          .pits = pits},
                         trials::zones(), support::bestiary())),
        plan(add_air(add_loops(add_locks(grow_maze(order), order), order), order)),
        land(add_things(split_ground(build_land(plan, order), plan, order), plan, order)) {}

  void expect_mended() {
    ASSERT_FALSE(proof::prove(land.level, support::bestiary()).passed());
    const Proven proven = prove_and_repair(land, plan, order, support::bestiary());
    EXPECT_GT(proven.repairs, 0);
    EXPECT_TRUE(
        proven.player_graph->leaps() ==
        nav::MoveGraph(physics::Layout(land.level), physics::player_tuning(land.level)).leaps());
    EXPECT_TRUE(proof::prove(land.level, support::bestiary()).passed());
    EXPECT_EQ(land.level.gems.size(), 40);
    EXPECT_EQ(std::ssize(land.level.pits), order.pits.count);
  }

  Order order;
  Plan plan;
  Land land;
};

TEST(Repair, PutsUpLaddersWhereEveryStairIsGone) {
  // The snow's updraughts are in the way of some. A pit under a drop might find no other floor.
  int broken = 0;
  for (int index = 0; index < 30 && broken < 10; ++index) {
    Unproven level(index, index % 2 == 0 ? "meadow" : "snow", 0);
    for_each_tile(level.land.marks.bounds(), [&](TilePos at) {
      const level::Tile tile = level.land.tile(at);
      const bool is_plank = tile == level::Tile::platform && !level.land.mark(at).taken;
      if (!is_plank && tile != level::Tile::vine && !is_bouncy(tile)) return;
      level.land.level.tiles[at] = level::Tile::air;
      level.land.remove_footing({at.x, at.y - 1, 1, 1});
    });
    // Crags alone may still lead everywhere.
    if (proof::prove(level.land.level, support::bestiary()).passed()) continue;
    level.expect_mended();
    ++broken;
  }
  EXPECT_EQ(broken, 10);
}

TEST(Repair, MovesAGemThatIsOutOfReachAndNothingElse) {
  Unproven level(0);
  const Grid<level::Tile> tiles = level.land.level.tiles;
  level.land.level.gems.back() = {level.land.level.start.x, 0};
  level.expect_mended();
  EXPECT_TRUE(level.land.level.tiles == tiles);
}

TEST(Repair, NeverPassesALevelThatItCannotMend) {
  Unproven level(0);
  level.land.level.tiles.fill(level.land.level.exit.grown(2), level::Tile::solid);
  EXPECT_THROW(prove_and_repair(level.land, level.plan, level.order, support::bestiary()), Setback);
}

TEST(Repair, EveryFloorIsJoinedBothWaysSoThatAHoundCanFollow) {
  for_each_sample(Stage::proof, 10, [](const level::Level& level) {
    const nav::MoveGraph graph(physics::Layout(level), physics::player_tuning(level));
    const nav::Components parts =
        nav::strong_components(graph, nav::Permit{level::kEveryDoor, true});
    const int home = parts.of_place[graph.places().in_tile(level.start)];
    int floors = 0;
    int joined = 0;
    for (nav::PlaceId id = 0; id < graph.places().size(); ++id) {
      const nav::Place place = graph.places()[id];
      if (place.footing == nav::Footing::water || trials::is_in_trial(level, place.tile()))
        continue;
      ++floors;
      joined += int{parts.of_place[id] == home};
    }
    EXPECT_GE(100 * joined, 98 * floors);
  });
}

TEST(Repair, IsSeldomNeeded) {
  int mended = 0;
  for (int index = 0; index < 150; ++index) {
    const Generated made = generate(trials::recipe_for("sound", index), trials::zones(),
                                    support::bestiary(), Stage::proof);
    mended += int{made.repairs > 0 || made.restarts > 0};
  }
  EXPECT_LE(mended, 2);
}

TEST(Stairs, GoDownTheirOwnSideOfAThinWall) {
  const TileRect wall{14, 8, 2, 12};
  const Hole hole{{0, wall.right(), 29}};
  const Ledge lip{hole.left - 1, hole.left, wall.y - 1, true};
  for (int seed = 0; seed < 40; ++seed) {
    Land land{.level = {.tiles = {30, wall.bottom()}}, .marks = {30, wall.bottom()}};
    land.level.tiles.fill(wall, level::Tile::solid);
    land.add_footing({0, wall.bottom() - 1, 30, 1}, hole.row + 1);
    const auto aid = seed % 2 == 0 ? std::optional(Aid::updraught) : std::nullopt;
    Random random(seed);
    ASSERT_TRUE(build_stair(land, lip, hole, Steps::planks, aid, {.width = {2, 4}}, random));
    EXPECT_TRUE(land.is_air({0, 0, wall.x, wall.bottom()})) << seed;
  }
}

/// The builders' idea of an easy jump must stay within what the real physics finds easy.
TEST(Hops, EveryHopThatTheBuildersAllowIsEasyBothWays) {
  int allowed = 0;
  for_each_tile({0, 0, 6, 5}, [&](TilePos jump) {
    for (int headroom = 2; headroom <= 7; ++headroom) {
      Land land{.level = level::read_sketch("#")};
      land.level.tiles = {20, 20, level::Tile::solid};
      land.marks = {20, 20};
      const TilePos from{5, 12};
      const Ledge to{from.x + 1 + jump.x, 19, from.y - jump.y, true};
      const int ceiling = to.y + 1 - headroom;
      land.level.tiles.fill({1, ceiling, 18, to.y + 1 - ceiling}, level::Tile::air);
      land.level.tiles.fill({1, to.y, to.left - 1, jump.y + 1}, level::Tile::air);
      land.level.tiles.fill({from.x + 1, from.y, jump.x, 7}, level::Tile::air);
      if (!can_hop(land, from, to)) continue;
      ++allowed;
      const nav::MoveGraph graph(physics::Layout(land.level), physics::Tuning{});
      const nav::Components parts = nav::strong_components(graph, nav::Permit{0, true});
      EXPECT_EQ(parts.of_place[graph.places().in_tile(from)],
                parts.of_place[graph.places().in_tile(to.end(-1))])
          << "gap " << jump.x << ", rise " << jump.y << ", headroom " << headroom;
    }
  });
  EXPECT_GT(allowed, 50);
}

}  // namespace
}  // namespace hollowrun::gen
