#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/gen/piece.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::formats {
namespace {

using level::Tile;
using support::Refuses;

constexpr std::string_view kHut = R"({"width":4,"height":5,"tilewidth":1,"tileheight":1,
"properties":[{"name":"zones","value":"snow"},{"name":"rare","value":true}],
"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"solid"},{"id":1,"type":"bush"},
                                   {"id":2,"type":"spikes"}]}],
"layers":[
{"name":"collision","type":"tilelayer","data":[0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0, 1,1,1,1]},
{"name":"collision shady","type":"tilelayer","data":[0,0,0,0, 0,0,0,0, 0,0,0,0, 0,2,0,0, 0,0,0,0]},
{"name":"objects","type":"objectgroup","objects":[
  {"type":"start","x":0,"y":3,"width":1,"height":1},
  {"type":"exit","x":3,"y":2,"width":1,"height":2}]},
{"name":"objects rich","type":"objectgroup","objects":[
  {"type":"gem","x":2,"y":3,"width":1,"height":1}]},
{"name":"decor","type":"objectgroup","objects":[
  {"type":"landmark","name":"hut","x":1,"y":1,"width":2,"height":3}]},
{"name":"stretch","type":"objectgroup","objects":[{"x":1,"y":0,"width":2,"height":5}]}]})";

/// The game's zones, with one piece: the hut, after one change.
gen::Zones zones_with_hut(std::string_view from = "", std::string_view to = "") {
  std::string text(kHut);
  text.replace(text.find(from), from.size(), to);
  const support::ScratchFolder assets;
  for (const std::filesystem::path zone : {"zones/meadow", "zones/snow"}) {
    std::filesystem::create_directories(assets.path() / zone);
    std::filesystem::copy(support::assets_dir() / zone / "zone.toml", assets.path() / zone);
  }
  std::filesystem::create_directory(assets / "pieces");
  write_file(assets / "pieces/hut.tmj", text);
  return load_zones(assets.path());
}

TEST(PieceFiles, ANewPieceIsOnlyAMapAndEachVariantAddsItsLayersToThePlainOnes) {
  const gen::Zones zones = zones_with_hut();
  EXPECT_TRUE(zone_named(zones, "meadow").pieces.empty());
  const gen::Piece& hut = *zone_named(zones, "snow").pieces.at(0);
  EXPECT_EQ(hut.name, "hut");
  EXPECT_TRUE(hut.rare);
  EXPECT_THAT(hut.stretches, testing::ElementsAre(1, 2));
  ASSERT_EQ(hut.variants.size(), 2);
  const level::Level& rich = hut.variants[0];
  const level::Level& shady = hut.variants[1];
  EXPECT_EQ(rich.gems.size(), 1);
  EXPECT_EQ(rich.tile({1, 3}), Tile::air);
  EXPECT_TRUE(shady.gems.empty());
  EXPECT_EQ(shady.tile({1, 3}), Tile::bush);
  EXPECT_EQ(shady.tile({1, 4}), Tile::solid);
}

TEST(PieceFiles, ABadOneIsRefusedByNameWithTheReason) {
  const auto expect_refused = [](std::string_view from, std::string_view to, const char* reason) {
    const auto load = [&] { zones_with_hut(from, to); };
    EXPECT_THAT(load, Refuses("hut.tmj"));
    EXPECT_THAT(load, Refuses(reason));
  };
  expect_refused("]}]}", "", "hut.tmj");
  expect_refused("snow", "snow, moon", R"("moon", which is no zone)");
  expect_refused("true", R"("seldom")", "true or false");
  expect_refused(R"("width":4)", R"("width":41)", "past the limit of 40x24");
  expect_refused(R"("start","x":0)", R"("start","x":1)", "start must be in its first column");
  expect_refused(R"("x":3,"y":2)", R"("x":3,"y":1)", "exit level with it");
  expect_refused("0,2,0,0", "0,0,0,1",
                 R"((variant "shady"): a piece's column 3 must have 3 tiles)");
  expect_refused("1,1,1,1", "1,0,1,1", "bottom row must be solid");
  expect_refused("[0,0,0,0", "[0,1,0,0", "top row must be all solid, or all air");
  expect_refused("0,2,0,0", "0,3,0,0", "a pit must cover it");
  expect_refused(R"("gem")", R"("key")", "cannot have a door, a key or a trial");
  expect_refused(R"("gem")", R"("lever")", "works nothing");
  expect_refused(R"("width":2,"height":3)", R"("width":9,"height":3)", "outside the piece");
}

}  // namespace
}  // namespace hollowrun::formats
