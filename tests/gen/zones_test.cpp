#include "hollowrun/formats/assets.hpp"

#include <set>

#include "gen/random_zone.hpp"
#include "gen/samples.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/proof/proof.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;
using level::Tile;
using support::Refuses;

TEST(Zones, EachHasItsOwnTerrainAndAtLeastSixSetPieces) {
  const std::map<std::string, std::vector<Tile>> terrain{
      {"meadow", {Tile::spring, Tile::bush, Tile::gentle_up_low, Tile::spikes}},
      {"forest", {Tile::vine, Tile::mushroom}},
      {"swamp", {Tile::water, Tile::crumbling}},
      {"snow", {Tile::solid_ice, Tile::updraught}},
      {"volcano", {Tile::lava}}};
  std::map<std::string, std::set<std::string>> set_pieces;
  std::map<std::string, std::set<Tile>> tiles;
  std::set<std::string> with_movers;
  for_each_sample(Stage::things, 15, [&](const Level& level) {
    for (const level::Landmark& landmark : level.decor.landmarks)
      set_pieces[level.zone].insert(landmark.name);
    tiles[level.zone].insert(level.tiles.values().begin(), level.tiles.values().end());
    if (!level.movers.empty()) with_movers.insert(level.zone);
  });
  for (const auto& zone : terrain) {
    EXPECT_GE(set_pieces[zone.first].size(), 6) << zone.first;
    EXPECT_THAT(tiles[zone.first], testing::IsSupersetOf(zone.second)) << zone.first;
  }
  EXPECT_THAT(with_movers, testing::IsSupersetOf({"forest", "volcano"}));
}

/// The meadow's file with one change, as the only zone in a folder of its own.
Zones meadow_with(std::string_view from, std::string_view to) {
  std::string text = formats::read_file(support::assets_dir() / "zones/meadow/zone.toml", 1 << 20);
  text.replace(text.find(from), from.size(), to);
  const support::ScratchFolder assets;
  std::filesystem::create_directories(assets / "zones/heath");
  formats::write_file(assets / "zones/heath/zone.toml", text);
  return formats::load_zones(assets.path());
}

TEST(Zones, ANewOneIsOnlyAFile) {
  const Zones zones = meadow_with("spring =", "mushroom =");
  const Level level = generate({.zone = "heath"}, zones, support::bestiary()).level;
  EXPECT_EQ(level.zone, "heath");
  EXPECT_GT(facts::count_of(level, Tile::mushroom), 0);
  EXPECT_EQ(facts::count_of(level, Tile::spring), 0);
}

TEST(Zones, AWrongValueIsNamed) {
  const auto reading = [](std::string_view from, std::string_view to) {
    return [from, to] { meadow_with(from, to); };
  };
  EXPECT_THAT(reading("straight_percent", "strait_percent"), Refuses("strait_percent"));
  EXPECT_THAT(reading("tunnel = [4", "tunnel = [1"), Refuses("cells.tunnel"));
  EXPECT_THAT(reading("\"grass\"", "\"heather\""), Refuses("land"));
  EXPECT_THAT(reading("spring =", "cannon ="), Refuses("the choices are spring, mushroom"));
  EXPECT_THAT(reading("novelties = [", "novelties = [\"gas\""),
              Refuses("not among the zone's traps or enemies"));
}

TEST(Zones, AnUnknownEnemyIsTracedToItsZone) {
  const Zones zones = meadow_with("[enemies]", "[enemies]\nlynx = { per_1000_cells = 9 }");
  EXPECT_THAT([&] { check_recipe({.zone = "heath"}, zones, support::bestiary()); },
              Refuses("zones/heath/zone.toml: there is no enemy called \"lynx\""));
}

TEST(Zones, AnyValuesWithinTheLimitsMakeLevelsThatTheBotFinishes) {
  for (int index = 0; index < 60; ++index) {
    const Zones zones{ZoneDice(index).zone()};
    const Recipe recipe{.zone = zones.front().name, .size = Size{8, 5}};
    EXPECT_TRUE(proof::solve(generate(recipe, zones, support::bestiary()).level)) << index;
  }
}

}  // namespace
}  // namespace hollowrun::gen
