#include <gmock/gmock.h>

#include <set>

#include "gen/samples.hpp"
#include "hollowrun/proof/envelope.hpp"
#include "plan/junction_tree.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;
using level::Tile;

Order standard_order(int index) {
  return make_order(trials::recipe_for("plan", index), trials::zones(), support::bestiary());
}

/// Whether the goal can be reached by someone who never picks up the key of lock `withheld`.
bool can_finish(Plan plan, int withheld) {
  for (const Lock& lock : plan.locks) plan.close(lock.before, lock.beyond - lock.before);
  for (std::size_t round = 0; round < plan.locks.size(); ++round) {
    const Grid<int> steps = steps_from(plan, plan.start);
    for (int index = 0; index < std::ssize(plan.locks); ++index) {
      const Lock& lock = plan.locks[index];
      if (index != withheld && steps[lock.key] != kUnreached)
        plan.open(lock.before, lock.beyond - lock.before);
    }
  }
  const Grid<int> steps = steps_from(plan, plan.start);
  const auto is_reached = [&](TilePos cell) { return steps[cell] != kUnreached; };
  return is_reached(plan.exit) && std::ranges::all_of(plan.objectives, is_reached, &Cache::key);
}

TEST(MazeStage, JoinsEveryCellInOneTree) {
  for (int index = 0; index < 50; ++index) {
    const Plan plan = grow_maze(standard_order(index));
    int passage_ends = 0;
    for_each_tile(plan.bounds(), [&](TilePos cell) { passage_ends += plan.passages(cell); });
    EXPECT_EQ(passage_ends, 2 * (kStandardSize.cells() - 1));
    EXPECT_THAT(steps_from(plan, plan.start).values(), testing::Each(testing::Ne(kUnreached)));
    EXPECT_EQ(plan.passages(plan.exit), 1);
  }
}

TEST(LocksStage, TheJunctionTreeIsBinaryAndItsLeavesAreTheDeadEnds) {
  for (int index = 0; index < 50; ++index) {
    const Plan plan = grow_maze(standard_order(index));
    std::size_t cells = 0;
    for (const Branch& branch : junction_tree(plan)) {
      cells += branch.corridor.size();
      EXPECT_EQ(branch.children[0] == kNoBranch, branch.children[1] == kNoBranch);
      if (branch.is_leaf()) {
        EXPECT_EQ(plan.passages(branch.corridor.back()), 1);
      }
    }
    EXPECT_EQ(cells, kStandardSize.cells());
  }
}

TEST(LocksStage, EveryKeyIsNeededAndLiesBeforeItsDoorEvenAfterLoopsAndAir) {
  for (int index = 0; index < 100; ++index) {
    Order order = standard_order(index);
    order.doors.count = 1 + index % kMostRecipeDoors;
    const Plan plan = add_air(add_loops(add_locks(grow_maze(order), order), order), order);
    ASSERT_EQ(std::ssize(plan.locks), order.doors.count) << order.seed;
    EXPECT_TRUE(can_finish(plan, -1)) << order.seed;
    std::set<int> colours;
    for (int lock = 0; lock < order.doors.count; ++lock) {
      EXPECT_FALSE(can_finish(plan, lock)) << order.seed;
      colours.insert(plan.locks[lock].colour);
    }
    EXPECT_EQ(colours.size(), plan.locks.size());
  }
}

TEST(LoopsStage, NearlyEveryRoomySectionHasALoop) {
  int roomy = 0;
  int looped = 0;
  for_each_sample(Stage::loops, 100, [&](const Level& level) {
    for (const facts::Section& section : facts::sections_of(level)) {
      roomy += int{section.cells >= 8};
      looped += int{section.cells >= 8 && section.has_loop()};
    }
  });
  EXPECT_GE(100 * looped, 95 * roomy);
}

TEST(AirStage, AQuarterToAHalfOfAStandardLevelIsOpenSpace) {
  for (int index = 0; index < 100; ++index) {
    const Level level = made_up_to(Stage::air, {.seed = std::to_string(index)});
    EXPECT_THAT(facts::percent_of_cells(level.maze, &level::Cell::open_space),
                testing::AllOf(testing::Ge(25), testing::Le(50)));
  }
}

TEST(CellsStage, EachSectionIsOneAirtightSpaceWithTrapdoorsOpenAndCrackedWallsBroken) {
  for_each_sample(Stage::things, 100, [](Level level) {
    level.contraptions.clear();
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      if (level.tiles[at] == Tile::solid_cracked) level.tiles[at] = Tile::air;
    });
    const proof::AirSpaces air = proof::find_air_spaces(physics::Layout(level));
    EXPECT_EQ(air.count, std::ssize(level.doors) + 1);
    for (const level::Door& door : level.doors) EXPECT_TRUE(proof::is_airtight(door, air));
  });
}

void expect_rock_at_each_side(const Level& level) {
  constexpr int kPlainlySeenTiles = 4;
  for (const int left : {0, level.tiles.width() - kPlainlySeenTiles}) {
    for_each_tile({left, 0, kPlainlySeenTiles, level.tiles.height()}, [&](TilePos at) {
      ASSERT_TRUE(is_solid(level.tiles[at])) << at.x << "," << at.y;
    });
  }
}

TEST(CellsStage, EveryLevelEndsInRockAndNotInAnInvisibleWall) {
  for (const Size size : {kSmallestSize, Size{3, 9}, Size{14, 2}, kStandardSize}) {
    for_each_sample(Stage::things, 25, expect_rock_at_each_side, {.size = size});
  }
  for_each_sample(Stage::things, 10, expect_rock_at_each_side,
                  {.size = Size{8, 5}, .warden = true});
  expect_rock_at_each_side(made_up_to(Stage::tiles, {.seed = "last-look-heron"}));
  const Level tutorial = made_up_to(Stage::tiles, {.tutorial = true});
  for (int y = 0; y < tutorial.tiles.height(); ++y) {
    EXPECT_TRUE(is_solid(tutorial.tile({0, y})) &&
                is_solid(tutorial.tile({tutorial.tiles.width() - 1, y})));
  }
}

TEST(CellsStage, NoCeilingHasADeepSlit) {
  const auto check = [](const Level& level) {
    const auto is_wall = [&](TilePos at) { return is_solid(level.tiles[at]); };
    for_each_tile(level.tiles.bounds().grown(-3), [&](TilePos top) {
      bool is_slit = is_wall(top - TilePos{0, 1});
      for (TilePos at = top; at.y < top.y + 3; ++at.y) {
        is_slit &= level.tiles[at] == Tile::air && is_wall(at - TilePos{1, 0}) &&
                   is_wall(at + TilePos{1, 0});
      }
      EXPECT_FALSE(is_slit) << top.x << "," << top.y;
    });
  };
  check(made_up_to(Stage::cells, {.seed = "28", .size = Size{10, 6}}));
  for_each_sample(Stage::cells, 50, check);
}

TEST(CellsStage, NoJumpFromAPlatformMeetsTheTopOfTheMap) {
  const int jump_tiles = 5;  // A full jump, and the body on top of it.
  for_each_sample(Stage::things, 100, [&](const Level& level) {
    for_each_tile({0, 0, level.tiles.width(), jump_tiles},
                  [&](TilePos at) { ASSERT_FALSE(is_one_way(level.tiles[at])) << at.x; });
  });
}

TEST(CellsStage, SlopesLieOnRockAndGentleOnesComeInPairs) {
  for_each_sample(Stage::things, 50, [](const Level& level) {
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      const Tile tile = level.tiles[at];
      if (!is_slope(tile)) return;
      EXPECT_TRUE(is_solid(level.tile(at + kDown))) << at.x << "," << at.y;
      if (is_solid(level.tile(at + kRight))) return;  // A wall may cut a pair short.
      const bool ends_half_way = profile_of(tile).right_halves == 1;
      EXPECT_EQ(ends_half_way, profile_of(level.tile(at + kRight)).left_halves == 1)
          << at.x << "," << at.y;
    });
  });
}

TEST(GroundStage, TheSkyIsOnTopAndTheDepthsAreDark) {
  int deep_cells = 0;
  int dark_cells = 0;
  for_each_sample(Stage::ground, 50, [&](const Level& level) {
    for (int x = 0; x < level.maze.width(); ++x) {
      EXPECT_FALSE((level.maze[{x, 0}].underground));
      ++deep_cells;
      dark_cells += int{level.maze[{x, level.maze.height() - 1}].underground};
    }
    for (int x = 0; x < level.tiles.width(); ++x) EXPECT_EQ((level.underground[{x, 0}]), 0);
  });
  EXPECT_GT(100 * dark_cells, 95 * deep_cells);
}

TEST(GroundStage, NoSkyShowsUnderACave) {
  const auto check = [](const Level& level) {
    for_each_tile({0, 1, level.tiles.width(), level.tiles.height() - 1}, [&](TilePos at) {
      ASSERT_GE(level.underground[at], level.underground[at + kUp]) << at.x << "," << at.y;
    });
  };
  check(made_up_to(Stage::ground, {.seed = "critic8", .difficulty = 8}));
  for_each_sample(Stage::ground, 50, check);
}

TEST(ThingsStage, EveryDeadEndIsPaid) {
  const auto check = [](const Level& level) {
    for (const TileRect area : facts::dead_ends_of(level)) {
      EXPECT_TRUE(facts::holds_reward(level, area)) << area.x << "," << area.y;
    }
  };
  for_each_sample(Stage::things, 100, check);
  for_each_sample(Stage::things, 20, check, {.gems = 30});
  // So many doors have dead ends next to them, whose floor their lanterns must leave alone.
  for_each_sample(Stage::things, 200, check, {.size = Size{12, 10}, .doors = kMostRecipeDoors});
}

TEST(ThingsStage, TheStartIsSafeAndNothingLiesInRock) {
  const auto check = [](const Level& level) {
    const TileRect near_start = TileRect{level.start.x, level.start.y}.grown(8);
    for (const level::Spawn& enemy : level.enemies) {
      EXPECT_FALSE(near_start.contains(enemy.at));
      EXPECT_FALSE(is_rock(level.tile(enemy.at)));
    }
    for (const level::Trap& trap : level.traps) EXPECT_FALSE(near_start.contains(trap.at));
    for (const TileRect pit : level.pits) EXPECT_FALSE(near_start.contains({pit.x, pit.y}));
    std::set<std::pair<int, int>> gems;
    for (const TilePos gem : level.gems) {
      EXPECT_FALSE(is_rock(level.tile(gem)));
      EXPECT_TRUE(gems.emplace(gem.x, gem.y).second);
    }
  };
  for_each_sample(Stage::things, 50, check, {.difficulty = kHardest});
  for_each_sample(Stage::things, 50, check, {.size = kSmallestSize, .difficulty = kHardest});
}

TEST(TilesStage, AddsOnlyWhatIsSeen) {
  const Recipe recipe{.seed = "seen", .size = Size{8, 5}};
  Level dressed = made_up_to(Stage::tiles, recipe);
  EXPECT_FALSE(dressed.decor.props.empty());
  EXPECT_FALSE(dressed.decor.signposts.empty());
  dressed.decor.props.clear();
  dressed.decor.signposts.clear();
  EXPECT_TRUE(dressed == made_up_to(Stage::proof, recipe));
}

TEST(Stages, OtherCountsDoNotMoveTheMaze) {
  const Level plain = made_up_to(Stage::things, {.seed = "still"});
  const Level rich =
      made_up_to(Stage::things, {.seed = "still", .gems = 400, .enemies = {{"bat", 5}}});
  EXPECT_TRUE(plain.maze == rich.maze);
  EXPECT_EQ(plain.keys, rich.keys);
}

TEST(Stages, AreAnnouncedInOrder) {
  std::vector<std::string_view> heard;
  generate({.seed = "order", .size = kSmallestSize}, trials::zones(), support::bestiary(),
           Stage::tiles,
           [&](Stage stage) { heard.push_back(kStageNames.at(static_cast<std::size_t>(stage))); });
  EXPECT_THAT(heard, testing::ElementsAreArray(kStageNames));
}

}  // namespace
}  // namespace hollowrun::gen
