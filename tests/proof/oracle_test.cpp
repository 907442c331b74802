#include "oracle/oracle.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/proof/proof.hpp"
#include "support/playground.hpp"

// The proof against an oracle that shares no reasoning with it: a search of the real simulation.
// `oracle::search` says what is coarsened to make that search finite.
namespace hollowrun::oracle {
namespace {

constexpr int kMaps = 300;
constexpr int kContraptionMaps = 60;

/// Two banks with lava between, and the exit on the far one.
level::Level gap(int gap_tiles, int drop_tiles, int headroom_tiles, level::Moves moves = {}) {
  constexpr int kBankTiles = 3;
  const int near_row = headroom_tiles + std::max(0, -drop_tiles);
  const int far_row = near_row + drop_tiles;
  const TileRect bounds{0, 0, gap_tiles + 2 * kBankTiles, std::max(near_row, far_row) + 3};
  level::Level level{.tiles = {bounds.width, bounds.height},
                     .underground = {bounds.width, bounds.height}};
  level.tiles.fill({0, bounds.height - 1, bounds.width, 1}, level::Tile::lava);
  level.tiles.fill({0, near_row, kBankTiles, bounds.height}, level::Tile::solid);
  level.tiles.fill({kBankTiles + gap_tiles, far_row, kBankTiles, bounds.height},
                   level::Tile::solid);
  level.start = {0, near_row - 1};
  level.exit = {bounds.width - 1, far_row - 1};
  level.moves = moves;
  return level;
}

level::Level granting(level::Moves moves, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.moves = moves;
  return level;
}

/// Few random maps are open enough to try the whole length of a jump, or of a move.
std::vector<level::Level> proving_grounds() {
  level::Level trial = level::read_sketch("...#..\nS..#.X\n##!###");
  trial.trials.push_back({{0, 0, 3, 3}, {4, 1}});
  level::Level pool = gap(12, 0, 5);
  pool.tiles.fill({3, 5, 12, 2}, level::Tile::deep_water);
  return {trial,
          pool,
          gap(16, 10, 6),
          gap(12, 0, 6, {.slide = true}),
          gap(18, 0, 5, {.glide = true}),
          granting({.kick = true}, R"(
              ..........
              ..........
              ..........
              ..........
              ..........
              ..........
              ..........
              ..........
              ..........
              ....S....X)"),
          granting({.slide = true}, R"(
              ....................
              ....................
              ....................
              ....................
              ....................
              ....................
              ....................
              S...................
              #\..................
              ##\.................
              ###\................
              ####\./............X
              #######!!!!!!!!!!!!#)"),
          granting({.glide = true}, R"(
              ......
              ......
              ......
              ......
              ..:...
              ..:...
              ..:...
              ..:...
              S.:..X)"),
          granting({}, R"(
              .......J..............
              .......J..............
              .......J..............
              .......J..............
              .......J..............
              S....................X
              ##!!!!!!!!!!!!!!!!!!!#)")};
}

/// In each, one kind of contraption takes a player further than they could get without it.
std::vector<level::Level> contraption_grounds() {
  const std::string sky = "......\n......\n......\n......\n......\n......\n";
  level::Level lift = level::read_sketch(sky + "SZ...X");
  lift.movers.push_back({.at = {2, 6}, .width_tiles = 2, .travel = {0, -4}, .name = "a"});
  return {lift, level::read_sketch("....\nSF.X\n#__#\n....\n...."),
          level::read_sketch(sky + "..H...\nSFH..X"),
          level::read_sketch("..............\nSZ...........X\n##,,,,,,,,,,,#\n##!!!!!!!!!!!#"),
          level::read_sketch("....%..\nSQ..%.X")};
}

/// Moves make many more states, so their maps are searched more coarsely.
int grain_for(const level::Level& level) {
  return level.moves == level::Moves{} ? kCoarseGrain : kUnitsPerTile;
}

TEST(Oracle, WhereverTheSearchGetsTheProofCountedAsPossible) {
  Audit audit;
  for (int index = 0; index < kMaps; ++index) {
    const level::Level level = random_map("suite", index);
    audit_possible(level, grain_for(level), audit);
    ASSERT_THAT(audit.faults, testing::IsEmpty()) << "measure_proof suite 1 --first " << index;
  }
  // Neither side may pass by being idle.
  EXPECT_GT(audit.tiles_searched, audit.tiles_in_envelope * 7 / 10);
  EXPECT_LT(audit.tiles_in_envelope, audit.open_tiles * 17 / 20);
}

TEST(Oracle, ContraptionsTakeNobodyWhereTheProofDidNotCountOnIt) {
  Audit audit;
  for (int index = 0; index < kContraptionMaps; ++index) {
    const level::Level level = random_map("suite", index, Makings::contraptions);
    // With moves and anything that keeps time as well, one map can take a minute.
    const bool is_timed = !level.traps.empty() || !level.movers.empty() || !level.enemies.empty();
    if (is_timed && level.moves != level::Moves{}) continue;
    audit_possible(level, kUnitsPerTile, audit);
    audit_easy(level, audit);
    ASSERT_THAT(audit.faults, testing::IsEmpty())
        << "measure_proof suite 1 --contraptions --grain 1024 --first " << index;
  }
  EXPECT_GT(audit.tiles_searched, audit.tiles_in_envelope * 6 / 10);
}

TEST(Oracle, NoJumpOrMoveOutrunsTheEnvelopeInTheOpen) {
  Audit audit;
  for (const level::Level& level : proving_grounds())
    audit_possible(level, kCoarseGrain / 2, audit);
  for (const level::Level& level : contraption_grounds())
    audit_possible(level, kCoarseGrain, audit);
  EXPECT_THAT(audit.faults, testing::IsEmpty());
}

TEST(Oracle, WhateverTheProofCallsEasyTheBotDoes) {
  Audit audit;
  for (int index = 0; index < kMaps; ++index) {
    audit_easy(random_map("suite", index), audit);
    ASSERT_THAT(audit.faults, testing::IsEmpty()) << "measure_proof suite 1 --first " << index;
  }
  EXPECT_GT(audit.easy_leaps, 10 * kMaps);
}

TEST(Oracle, FindsNothingInTheRareMapsThatNeedARuleOfTheirOwn) {
  for (const int index :
       {332, 638, 783, 1436, 2626, 7534, 10325, 10578, 10853, 11613, 12169, 13073, 15101}) {
    Audit audit;
    const level::Level level = random_map("long", index, Makings::plain);
    audit_possible(level, kCoarseGrain, audit);
    audit_easy(level, audit);
    EXPECT_THAT(audit.faults, testing::IsEmpty())
        << "measure_proof long 1 --plain --first " << index;
  }
}

TEST(Oracle, TheBotManagesTheRareMapsWithMovesThatNeedARuleOfTheirOwn) {
  for (const int index : {510, 2006, 8481}) {
    Audit audit;
    audit_easy(random_map("long", index), audit);
    EXPECT_THAT(audit.faults, testing::IsEmpty()) << "measure_proof long 1 --first " << index;
  }
}

TEST(Oracle, TheEnvelopeClearsTheWidestGapThatAPlayerCanAndAtMostTwoTilesMore) {
  for (const auto& [drop, headroom] : {std::pair{-4, 3}, {-2, 5}, {0, 6}, {4, 6}, {10, 6}}) {
    SCOPED_TRACE(drop);
    const auto might_clear = [&, drop = drop, headroom = headroom](int gap_tiles) {
      const sim::World world(gap(gap_tiles, drop, headroom));
      return envelope_of(world, 0).touches(world.level().exit);
    };
    const auto clears = [&, drop = drop, headroom = headroom](int gap_tiles) {
      bool won = false;
      search(sim::World(gap(gap_tiles, drop, headroom)), kCoarseGrain / 2,
             [&](const sim::State& state) { won |= state.outcome == sim::Outcome::won; });
      return won;
    };
    int too_wide = 1;
    while (too_wide < 20 && might_clear(too_wide)) ++too_wide;
    EXPECT_FALSE(clears(too_wide));
    EXPECT_TRUE(clears(too_wide - 3)) << too_wide;
  }
}

TEST(Oracle, AJumpWithThreeTilesToSpareIsEasyHoweverLong) {
  for (int drop = -3; drop <= 20; ++drop) {
    int too_wide = 1;
    for (; too_wide < 30; ++too_wide) {
      const sim::World world(gap(too_wide, drop, 6));
      if (!envelope_of(world, 0).touches(world.level().exit)) break;
    }
    for (int width = 1; width < too_wide - 3; ++width) {
      EXPECT_TRUE(proof::solve(gap(width, drop, 6))) << width << " across, " << drop << " down";
    }
  }
}

/// Makes the envelope of a level or a body that lacks something.
struct Sabotage {
  const char* name;
  void (*spoil)(level::Level& level, physics::Tuning& tuning);
};

class Sabotaged : public testing::TestWithParam<Sabotage> {};

TEST_P(Sabotaged, TheEnvelopeIsFoundOut) {
  const Estimate sabotaged = [](const sim::World& world, level::KeySet keys) {
    level::Level level = world.level();
    physics::Tuning tuning = world.player_tuning();
    GetParam().spoil(level, tuning);
    const physics::Layout layout(level);
    return proof::player_envelope(level, layout, tuning, support::bestiary(), keys,
                                  proof::lasting_changes(layout));
  };
  Audit audit;
  const auto try_on = [&](const level::Level& level, int grain) {
    if (!audit.faults.empty()) return;
    const sim::World world(level);
    if (sabotaged(world, 0).highest_feet() != envelope_of(world, 0).highest_feet())
      audit_possible(level, grain, audit, sabotaged);
  };
  for (const level::Level& level : contraption_grounds()) try_on(level, kCoarseGrain);
  try_on(gap(16, 10, 6), kCoarseGrain / 2);
  for (const level::Level& level : proving_grounds()) try_on(level, kCoarseGrain);
  for (int index = 0; index < kMaps && audit.faults.empty(); ++index) {
    try_on(random_map("suite", index, Makings::plain), kCoarseGrain);
  }
  EXPECT_THAT(audit.faults, testing::Contains(testing::HasSubstr("outside the envelope")));
}

void replace(level::Level& level, level::Tile tile, level::Tile with) {
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (level.tiles[at] == tile) level.tiles[at] = with;
  });
}

void remove(level::Level& level, level::ContraptionKind kind) {
  std::erase_if(level.contraptions,
                [&](const level::Contraption& its) { return its.kind == kind; });
}

using level::ContraptionKind;
using level::Level;
using level::Tile;
using physics::Tuning;

INSTANTIATE_TEST_SUITE_P(
    By, Sabotaged,
    testing::Values(
        Sabotage{"a_lower_jump", [](Level&, Tuning& tuning) { tuning.jump_speed -= 3; }},
        Sabotage{"a_slower_run",
                 [](Level&, Tuning& tuning) { tuning.run_speed = tuning.air_speed = 136; }},
        Sabotage{"no_coyote_time", [](Level&, Tuning& tuning) { tuning.coyote_ticks = 0; }},
        Sabotage{"no_ledge_grabs", [](Level&, Tuning& tuning) { tuning.grabs_ledges = false; }},
        Sabotage{"no_enemies", [](Level& level, Tuning&) { level.enemies.clear(); }},
        Sabotage{"no_traps", [](Level& level, Tuning&) { level.traps.clear(); }},
        Sabotage{"no_movers", [](Level& level, Tuning&) { level.movers.clear(); }},
        Sabotage{"no_lanterns", [](Level& level, Tuning&) { level.lanterns.clear(); }},
        Sabotage{"no_vines", [](Level& level, Tuning&) { replace(level, Tile::vine, Tile::air); }},
        Sabotage{"no_updraughts",
                 [](Level& level, Tuning&) { replace(level, Tile::updraught, Tile::air); }},
        Sabotage{"no_slide", [](Level&, Tuning& tuning) { tuning.moves.slide = false; }},
        Sabotage{"only_a_crawl", [](Level&, Tuning& tuning) { tuning.nimble = false; }},
        Sabotage{"no_kick", [](Level&, Tuning& tuning) { tuning.moves.kick = false; }},
        Sabotage{"no_glide", [](Level&, Tuning& tuning) { tuning.moves.glide = false; }},
        Sabotage{"no_ramps",
                 [](Level& level, Tuning& tuning) {
                   tuning.nimble = std::ranges::count(level.tiles.values(), Tile::slope_up) == 0;
                 }},
        Sabotage{"no_ropes", [](Level& level, Tuning&) { replace(level, Tile::rope, Tile::air); }},
        Sabotage{"no_deep_water",
                 [](Level& level, Tuning&) { replace(level, Tile::deep_water, Tile::air); }},
        Sabotage{"no_trials", [](Level& level, Tuning&) { level.trials.clear(); }},
        Sabotage{"no_levers", [](Level& level, Tuning&) { remove(level, ContraptionKind::lever); }},
        Sabotage{"no_gates", [](Level& level, Tuning&) { remove(level, ContraptionKind::gate); }},
        Sabotage{"no_drawbridges",
                 [](Level& level, Tuning&) { remove(level, ContraptionKind::drawbridge); }},
        Sabotage{"no_switches",
                 [](Level& level, Tuning&) { remove(level, ContraptionKind::toggle); }},
        Sabotage{"no_cracks",
                 [](Level& level, Tuning&) { replace(level, Tile::solid_cracked, Tile::solid); }},
        Sabotage{"softer_springs",
                 [](Level& level, Tuning&) { replace(level, Tile::spring, Tile::mushroom); }}),
    [](const auto& sabotage) { return sabotage.param.name; });

}  // namespace
}  // namespace hollowrun::oracle
