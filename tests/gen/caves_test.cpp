#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "gen/samples.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::gen {
namespace {

TEST(Caves, EveryLevelHasTwoKindsOrMoreUndergroundAndNoneUnnamed) {
  for (const Size size : {Size{16, 10}, Size{6, 5}}) {
    const auto check = [](const level::Level& level) {
      std::set<std::string_view> kinds;
      for_each_tile(level.tiles.bounds(), [&](TilePos at) {
        if (level.underground[at] != 0 && !is_rock(level.tiles[at]))
          kinds.insert(cave_kind_at(level.decor, at));
      });
      EXPECT_GE(kinds.size(), 2U);
      EXPECT_FALSE(kinds.contains(""));
    };
    for_each_sample(Stage::ground, 10, check, {.size = size});
  }
}

/// The meadow, with this as its only kind of cave.
Zones meadow_with_cave(const std::string& name, std::string_view text) {
  const support::ScratchFolder assets;
  const std::filesystem::path zone = assets / "zones/meadow";
  std::filesystem::create_directories(zone / "caves" / name);
  std::filesystem::copy(support::assets_dir() / "zones/meadow/zone.toml", zone);
  formats::write_file(zone / "caves" / name / "cave.toml", text);
  return formats::load_zones(assets.path());
}

struct Roofs {
  int corners = 0;  // Of rock, with air beneath and on one side.
  int teeth = 0;    // With air on both sides.
};

Roofs roofs_of(std::string_view cave) {
  const level::Level level =
      generate({.seed = "roofs", .zone = "meadow"}, meadow_with_cave("only", cave),
               support::bestiary(), Stage::cells)
          .level;
  Roofs roofs;
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    const auto is_open = [&](TilePos way) { return !is_rock(level.tile(at + way)); };
    if (is_open({}) || !is_open({0, 1}) || is_open({0, -1})) return;
    roofs.corners += int{is_open({1, 0}) != is_open({-1, 0})};
    roofs.teeth += int{is_open({1, 0}) && is_open({-1, 0})};
  });
  return roofs;
}

TEST(Caves, ANewKindIsOnlyAFolderAndShapesTheRoof) {
  const Roofs plain = roofs_of("lift = 2");
  EXPECT_LT(roofs_of("lift = 2\nlevel_run = 12\nroughness_percent = 0").corners,
            plain.corners * 9 / 10);
  EXPECT_GT(roofs_of("lift = 2\nprofile = [2, 0, 0]").teeth, plain.teeth + 50);
  EXPECT_GT(roofs_of("lift = 2\nstalactite_percent = 20").teeth, plain.teeth + 25);
}

TEST(Caves, AWrongValueOrNameIsRefused) {
  using support::Refuses;
  EXPECT_THAT([] { meadow_with_cave("a", "profile = [0, 9]"); },
              Refuses("cave.toml:1: profile[1]"));
  EXPECT_THAT([] { meadow_with_cave("Salt", ""); }, Refuses(R"(name the folder "salt")"));
  EXPECT_THAT([] { cave_named(zone_named(trials::zones(), "meadow"), "forge"); },
              Refuses(R"(no cave called "forge"; it has dripstone, hive, warren)"));
}

}  // namespace
}  // namespace hollowrun::gen
