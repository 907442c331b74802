#include "hollowrun/formats/level_map.hpp"

#include <zlib.h>
#include <zstd.h>

#include <nlohmann/json.hpp>
#include <set>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/level/sketch.hpp"
#include "radix.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::formats {
namespace {

using level::Level;
using level::Tile;
using nlohmann::json;
using support::Refuses;

Level level_with_everything() {
  Level level = level::read_sketch(R"(
    ####################
    #..i..C.WJ*..L+o.R.#
    #>.S.h.v.r..V.f.<RX#
    #/\1234I-TM|~:!&=^.#
    ####################)");
  level.seed = " Any \"text\",\n01/02 ünd 007 ";
  level.zone = "snow";
  level.moves = {.slide = true, .glide = true};
  level.trials.push_back({{8, 1, 6, 3}, {7, 2}});
  level.underground.fill({0, 2, 9, 3}, 1);
  level.pits.push_back({17, 2, 2, 2});
  level.traps[0].timing = {128, 17};
  level.traps[2].reach_tiles = 4;
  level.movers.push_back({{4, 1}, 2, {3, 1}, {192, 5}});
  level.enemies[0].facing = 1;
  level.maze = level::Maze(2, 2);
  level.maze[{0, 0}] = {.passage_right = true, .passage_down = true, .section = 2};
  level.maze[{1, 1}] = {.open_space = true, .underground = true, .area = {9, 2, 11, 3}};
  level.decor = {
      .props = {{{2, 1}, level::Mount::ceiling, 2, 65535}},
      .landmarks = {{"great_tree", {-2, -8, 10, 13}}},
      .signposts = {{{8, 2}, {{level::Pointer::To::key, 3, {0, -1}}, {.heading = {1, 0}}}}},
      .prompts = {{"jump", {1, 1, 4, 2}}, {"swing", {6, 1, 4, 2}}},
      .caves = {{"minster", {0, 0, 20, 5}}, {"glacier", {4, 1, 30, 2}}}};
  return level;
}

TEST(LevelMap, AnExportReadsBackEqual) {
  const Level level = level_with_everything();
  EXPECT_EQ(parse_level(write_level(level), "a"), level);
}

TEST(LevelMap, AnExportGivenAnotherZoneLeavesItsCavesBehind) {
  json map = json::parse(write_level(level_with_everything()));
  for (json& property : map["properties"]) {
    if (property["name"] == "zone") property["value"] = "swamp";
  }
  map["layers"].push_back(json::parse(R"({"type": "objectgroup", "name": "decor", "objects": [
    {"type": "Cave", "name": "Drains", "x": 32, "y": 0, "width": 64, "height": 96}]})"));
  EXPECT_THAT(parse_level(map.dump(), "a").decor.caves,
              testing::ElementsAre(level::CaveArea{"drains", {1, 0, 2, 3}}));
}

Level level_with_contraptions() {
  Level level = level::read_sketch(R"(
    ####################
    #.O.l.A.H..%%....R.#
    #SFnPZ.QH@.%hk.r.RX#
    ##__"",,#56789a....#
    ####################)");
  level.contraptions[0].name = level::kSketchName;
  level.contraptions.back().facing = -1;
  level.movers.push_back({.at = {13, 1}, .travel = {1, 0}, .name = "a"});
  level.darks = {{1, 1, 6, 2}, {4, 0, 3, 5}};
  level.enemies[0].carries = 0;
  level.enemies[1].patrol_tiles = 3;
  level.enemies[2].asleep = true;
  return level;
}

TEST(LevelMap, EveryContraptionThingAndDutyReadsBackEqual) {
  const Level level = level_with_contraptions();
  ASSERT_EQ(level.contraptions.size(), level::kPlacedContraptionKinds);
  EXPECT_EQ(parse_level(write_level(level), "a"), level);
}

TEST(LevelMap, GeneratedLevelsOfEveryZoneReadBackEqual) {
  const gen::Zones zones = load_zones(support::assets_dir());
  const ai::Bestiary bestiary = load_bestiary(support::assets_dir());
  std::vector<gen::Recipe> recipes{{.tutorial = true}, {.size = gen::Size{8, 5}, .warden = true}};
  for (const gen::Zone& zone : zones) recipes.push_back({.zone = zone.name, .difficulty = 9});
  for (const gen::Recipe& recipe : recipes) {
    const Level level = gen::generate(recipe, zones, bestiary).level;
    EXPECT_TRUE(parse_level(write_level(level), "a") == level) << recipe.zone;
  }
}

TEST(LevelMap, NothingIsWrittenThatCouldNotBeRead) {
  Level level = level::read_sketch("S.X");
  level.gems.resize(99'999);
  EXPECT_THAT([&] { write_level(level); }, Refuses("100001 objects"));
}

TEST(LevelMap, EditingTheRockDropsTheMazeButMovingTheStartDoesNot) {
  const Level level = level_with_everything();
  json map = json::parse(write_level(level));
  map["layers"][3]["objects"][0]["x"] = 64;
  EXPECT_EQ(parse_level(map.dump(), "a").maze, level.maze);
  map["layers"][1]["data"][21] = 1;
  const Level edited = parse_level(map.dump(), "a");
  EXPECT_EQ(edited.maze.width(), 0);
  EXPECT_EQ(edited.traps.at(0), level.traps.at(0));
}

/// A map with only what is required, at 16 pixels a tile, to be saved in other ways by each test.
class HandMadeMap : public testing::Test {
 protected:
  json& collision() { return map["layers"][0]; }
  json& objects() { return map["layers"][1]["objects"]; }
  Level read() const { return parse_level(map.dump(), "a.tmj"); }
  void expect_refusal(const std::string& words) const {
    EXPECT_THAT([&] { read(); }, Refuses(words));
  }
  void add(const std::string& type, const std::string& name, int x, int y) {
    objects().push_back({{"type", type}, {"name", name}, {"x", x * 16}, {"y", y * 16}});
    objects().back().update({{"width", 16}, {"height", 16}});
  }
  std::string tile_bytes() {
    std::string bytes;
    for (const int tile : collision()["data"]) bytes += {static_cast<char>(tile), 0, 0, 0};
    return bytes;
  }
  void encode(const std::string& compression, std::string_view bytes) {
    std::string digits = to_digits(bytes, kBase64Digits);
    digits.append((4 - digits.size() % 4) % 4, '=');
    collision().update({{"encoding", "base64"}, {"compression", compression}, {"data", digits}});
  }

  json map = json::parse(R"({
    "width": 5, "height": 4, "tilewidth": 16, "tileheight": 16,
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "solid"}, {"id": 1, "type": "slope_up"},
                                           {"id": 2, "type": "gem"}]}],
    "layers": [
      {"type": "tilelayer", "name": "collision", "data": [0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,2, 1,1,1,1,1]},
      {"type": "objectgroup", "name": "objects", "objects": [
        {"id": 1, "type": "start", "x": 0, "y": 32, "width": 16, "height": 16},
        {"id": 2, "type": "door", "name": "red", "x": 32, "y": 0, "width": 16, "height": 48},
        {"id": 3, "type": "exit", "x": 48, "y": 32, "width": 16, "height": 16}]}]})");
  const Level clean = read();
};

TEST_F(HandMadeMap, GetsDefaults) {
  EXPECT_EQ(clean.seed, "hand-made");
  EXPECT_EQ(clean.zone, "meadow");
  EXPECT_EQ(clean.start, (TilePos{0, 2}));
  EXPECT_EQ(clean.doors.at(0), (level::Door{0, {2, 0, 1, 3}}));
  EXPECT_EQ(clean.tile({4, 2}), Tile::slope_up);
  add("trap", "dart", 3, 2);
  EXPECT_EQ(read().traps.at(0), (level::Trap{level::TrapKind::dart, {3, 2}, -1, 4, {192, 0}}));
}

TEST_F(HandMadeMap, GrantsOnlyTheMovesThatItNames) {
  EXPECT_EQ(clean.moves, level::Moves{});
  const auto name = [&](const json& list) {
    map["properties"] = {{{"name", "Moves"}, {"value", list}}};
  };
  for (const char* list : {"", " ", " None "}) {
    name(list);
    EXPECT_EQ(read(), clean);
  }
  for (const char* list : {"slide,glide", " Glide , SLIDE, ", "slide glide slide"}) {
    name(list);
    EXPECT_EQ(read().moves, (level::Moves{.slide = true, .glide = true})) << list;
  }
  for (const json& list : std::vector<json>{"slide,fly", "none,kick", ",", true, 3}) {
    name(list);
    expect_refusal("\"moves\" takes slide, kick and glide, with commas, or none, not");
  }
}

TEST_F(HandMadeMap, IsInTheMoodsThatItNames) {
  EXPECT_FALSE(clean.moods.any());
  const auto name = [&](const json& list) {
    map["properties"] = {{{"name", "Moods"}, {"value", list}}};
  };
  name(" Feud , FOG, ");
  EXPECT_EQ(read().moods, level::Moods{}.with(level::Mood::fog).with(level::Mood::feud));
  name("None");
  EXPECT_EQ(read(), clean);
  name("fog,sleet");
  expect_refusal("\"moods\" takes blackout, fog");
}

TEST_F(HandMadeMap, ATrialStartsOnTheGroundInItsFirstColumnUnlessItSaysWhere) {
  add("trial", "", 1, 0);
  objects().back().update({{"width", 48}, {"height", 64}});
  EXPECT_EQ(read().trials.at(0), (level::Trial{{1, 0, 3, 4}, {1, 2}}));
  objects().back()["properties"] = {{{"name", "start_x"}, {"value", -1}}};
  EXPECT_EQ(read().trials.at(0).start, (TilePos{0, 2}));
  objects().back()["properties"] = {{{"name", "start_y"}, {"value", 1}}};
  expect_refusal("starts at 1,1, where nobody can stand");
  objects().back()["properties"] = {{{"name", "start_x"}, {"value", 40}}};
  expect_refusal("where nobody can stand");
}

TEST(LevelMap, TilesKeepTheirNumbersAndOnlyWhatIsNewNeedsALaterRelease) {
  const auto version_of = [](const Level& level) {
    return json::parse(write_level(level))["properties"][0]["value"];
  };
  EXPECT_EQ(version_of(level::read_sketch("S.X")), 1);
  EXPECT_EQ(version_of(level_with_everything()), 2);
  for (const char* sketch : {"S%X", "SOX", "S5X"})
    EXPECT_EQ(version_of(level::read_sketch(sketch)), 3) << sketch;
  Level guarded = level::read_sketch("ShX");
  guarded.enemies[0].asleep = true;
  EXPECT_EQ(version_of(guarded), 3);
  const std::vector<TiledTile> tiles = level_map(level_with_everything()).tileset.tiles;
  EXPECT_EQ(tiles.at(17).type, "bush");
  EXPECT_EQ(tiles.at(18).type, "cave");
  EXPECT_EQ(tiles.at(19).type, "deep_water");
  EXPECT_EQ(tiles.at(21).type, "solid_cracked");
}

TEST(LevelMap, CavesAreWhereThickRockKeepsDaylightOut) {
  json map = json::parse(write_level(level::read_sketch(R"(
    ################
    #......#########
    #.###..#########
    #......#########
    #S............X#
    ################)")));
  map["layers"].erase(0);
  const Level level = parse_level(map.dump(), "a");
  EXPECT_EQ((level.underground[{3, 4}]), 0);
  EXPECT_EQ((level.underground[{8, 4}]), 0);
  EXPECT_EQ((level.underground[{13, 4}]), 1);
}

TEST_F(HandMadeMap, ClassCapitalsGroupsAndExtraLayersChangeNothing) {
  for (json* list : {&objects(), &map["tilesets"][0]["tiles"]}) {
    for (json& thing : *list) thing.update({{"class", thing["type"]}, {"type", ""}});
  }
  objects()[1].update({{"class", "Door"}, {"name", "RED "}});
  objects().push_back({{"name", "a note"}, {"x", 900}, {"y", 0}, {"polyline", json::array()}});
  collision()["name"] = "Collision";
  map["layers"] = {{{"type", "tilelayer"}, {"name", "paint"}, {"data", {99}}},
                   {{"type", "imagelayer"}, {"name", "sky"}},
                   {{"type", "group"}, {"name", "all"}, {"layers", map["layers"]}}};
  map["tilesets"].push_back({{"firstgid", 50}, {"source", "missing-paint.tsx"}});
  EXPECT_EQ(parse_level("\ufeff" + map.dump(2), "a"), clean);
}

TEST_F(HandMadeMap, ObjectsSnapToTheGrid) {
  for (const double shift : {-7.5, 3.25, 7.5}) {
    map["layers"][1].update({{"offsetx", shift}, {"offsety", -shift}});
    EXPECT_EQ(read(), clean) << shift;
  }
}

TEST_F(HandMadeMap, PointsTallRectanglesTurnsAndTileObjectsLandWhereTheyAreSeen) {
  objects()[1].update({{"x", 48}, {"width", 48}, {"height", 16}, {"rotation", 90}});
  objects()[2].update({{"x", 50}, {"y", 48}, {"width", 0}, {"height", 0}, {"point", true}});
  objects()[0].update({{"y", 16}, {"height", 32}});
  EXPECT_EQ(read(), clean);
  objects().push_back({{"gid", 3}, {"x", 16}, {"y", 32}, {"width", 16}, {"height", 16}});
  EXPECT_EQ(read().gems.at(0), (TilePos{1, 1}));
  map["tilesets"][0]["objectalignment"] = "topleft";
  EXPECT_EQ(read().gems.at(0), (TilePos{1, 2}));
}

TEST_F(HandMadeMap, FlippedTilesMeanWhatTheyLookLike) {
  collision()["data"][15] = 0xe0000001U;
  collision()["data"][14] = 0x20000002U;
  EXPECT_EQ(read(), clean);
  collision()["data"][14] = 0x80000002U;
  EXPECT_EQ(read().tile({4, 2}), Tile::slope_down);
  collision()["data"][14] = 0x40000002U;
  expect_refusal("tile at 4,2 is a slope_up tile flipped onto a ceiling");
}

TEST_F(HandMadeMap, EveryTileInEveryFlipIsWhatItLooksLikeOrIsRefused) {
  const std::set<Tile> upright_only{Tile::spikes, Tile::spring, Tile::mushroom, Tile::updraught};
  for (int kind = 1; kind < level::kTileKinds; ++kind) {
    const auto tile = static_cast<Tile>(kind);
    if (is_slope(tile)) continue;
    const std::string type(name_of(tile));
    map["tilesets"][0]["tiles"][1]["type"] = type;
    for (std::uint32_t flips = 0; flips < 8; ++flips) {  // Across, upright, diagonal.
      collision()["data"][14] = flips << 29 | 2;
      if ((upright_only.contains(tile) && flips % 4 != 0) ||
          ((tile == Tile::vine || tile == Tile::rope || is_one_way(tile)) && flips % 2 != 0)) {
        expect_refusal("tile at 4,2 is a " + type + " tile flipped onto a ceiling or a wall");
      } else {
        EXPECT_EQ(read().tile({4, 2}), tile) << flips;
      }
    }
  }
}

/// A map whose tile 4 is a trap with properties, and whose last object is that tile.
class TileObject : public HandMadeMap {
 protected:
  static constexpr std::uint32_t kGid = 4;
  static constexpr std::uint32_t kMirrored = 1U << 31;
  static constexpr std::uint32_t kUpsideDown = 1U << 30;

  TileObject() {
    map["tilesets"][0]["tiles"].push_back(json::parse(R"({"id": 3, "type": "trap", "properties": [
      {"name": "Period", "type": "int", "value": 96}, {"name": "reach", "value": "1"},
      {"name": "facing", "value": "Left"}]})"));
    objects().push_back({{"id", 9},
                         {"gid", kGid},
                         {"name", "dart"},
                         {"x", 32},
                         {"y", 32},
                         {"width", 16},
                         {"height", 16}});
  }
  json& object() { return objects().back(); }
  level::Trap trap() const { return read().traps.at(0); }
};

TEST_F(TileObject, InheritsThePropertiesThatItDoesNotSet) {
  EXPECT_EQ(trap(), (level::Trap{level::TrapKind::dart, {2, 1}, -1, 1, {96, 0}}));
  object()["type"] = "trap";
  object()["properties"] = {{{"name", "period"}, {"value", 128}}};
  EXPECT_EQ(trap(), (level::Trap{level::TrapKind::dart, {2, 1}, -1, 1, {128, 0}}));
}

TEST_F(TileObject, InheritsFromAnExternalTilesetToo) {
  map["layers"].push_back(json::parse(R"({"type": "objectgroup", "name": "decor", "objects": [
    {"gid": 5, "x": 0, "y": 48, "width": 16, "height": 16}]})"));
  map["tilesets"][0]["tiles"].push_back(json::parse(R"({"id": 4, "type": "signpost",
    "properties": [{"name": "arms", "value": "left exit\nup key red"}]})"));
  const Level embedded = read();
  ASSERT_EQ(embedded.decor.signposts.at(0).pointers.size(), 2U);

  const support::ScratchFolder folder;
  write_file(folder / "set.tsj", map["tilesets"][0].dump());
  write_file(folder / "set.tsx",
             R"(<tileset><tile id="0" type="solid"/><tile id="1" type="slope_up"/>
    <tile id="3" class="trap"><properties><property name="Period" type="int" value="96"/>
      <property name="reach" value="1"/><property name="facing" value="Left"/></properties></tile>
    <tile id="4" type="signpost"><properties><property name="arms">left exit
up key red</property></properties></tile></tileset>)");
  for (const char* source : {"set.tsj", "set.tsx"}) {
    map["tilesets"][0] = {{"firstgid", 1}, {"source", source}};
    write_file(folder / "a.tmj", map.dump());
    EXPECT_EQ(load_level(folder / "a.tmj"), embedded) << source;
  }
}

TEST_F(TileObject, FacesAsItsPictureDoesUnlessItSaysOtherwise) {
  object()["gid"] = kGid | kMirrored;
  EXPECT_EQ(trap().facing, 1);
  object()["rotation"] = -180;
  EXPECT_EQ(trap().facing, -1);
  object().update({{"rotation", 0}, {"type", "enemy"}, {"name", "hound"}});
  EXPECT_EQ(read().enemies.at(0).facing, 1);
  object()["properties"] = {{{"name", "facing"}, {"value", "left"}}};
  EXPECT_EQ(read().enemies.at(0).facing, -1);
}

TEST_F(TileObject, IsRefusedIfItIsTurnedAWayThatItCannotWork) {
  const json upright = object();
  for (const json& turned : std::vector<json>{{{"rotation", 90}},
                                              {{"name", "icicle"}, {"gid", kGid | kUpsideDown}},
                                              {{"name", "gas"}, {"rotation", 180}},
                                              {{"type", "mover"}, {"rotation", 270}}}) {
    (object() = upright).update(turned);
    expect_refusal("is a tile that is upside down or on its side");
  }
  (object() = upright).update({{"name", "icicle"}, {"gid", kGid | kUpsideDown}, {"rotation", 180}});
  EXPECT_EQ(trap().kind, level::TrapKind::icicle);
}

TEST_F(HandMadeMap, TileListsAreReadAsStrictlyAsAnyJson) {
  map["properties"] = {{{"name", "note"}, {"value", R"("data": [9, 9])"}}, {{"name", "data"}}};
  const auto with_last_tile = [&](const std::string& spelling) {
    std::string text = map.dump();
    return text.replace(text.find("1,1]"), 4, "1," + spelling);
  };
  EXPECT_EQ(parse_level(with_last_tile("\r\n\t1 ]"), "a"), clean);
  EXPECT_EQ(parse_level(with_last_tile("1.0]"), "a"), clean);
  for (const std::string broken : {"01]", "1,]", "1 1]", "1"}) {
    EXPECT_THAT([&] { parse_level(with_last_tile(broken), "a"); }, Refuses("not JSON"));
  }
  EXPECT_THAT([&] { parse_level(with_last_tile("4294967296]"), "a"); }, Refuses("fits 32 bits"));
  EXPECT_THAT([&] { parse_level(with_last_tile("\n\n1] oops"), "a"); },
              Refuses("line 3, column 4"));
}

TEST_F(HandMadeMap, CompressedLayersReadTheSame) {
  const std::string bytes = tile_bytes();
  encode("", bytes);
  EXPECT_EQ(read(), clean);
  std::string packed(200, '\0');
  encode("zstd", packed.substr(0, ZSTD_compress(packed.data(), 200, bytes.data(), 80, 1)));
  EXPECT_EQ(read(), clean);
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  encode("zlib", packed.substr(0, size));
  EXPECT_EQ(read(), clean);
  map["height"] = 3;
  expect_refusal("does not unpack by zlib to the map's 15 tiles");
  encode("lzma", bytes);
  expect_refusal("\"lzma\", which is not supported; in Tiled");
}

TEST_F(HandMadeMap, ExternalTilesetsAreReadFromBesideTheMap) {
  const support::ScratchFolder folder;
  write_file(folder / "set.tsj", map["tilesets"][0].dump());
  write_file(folder / "set.tsx", R"(<?xml version="1.0"?>
    <tileset name="a"><tile id="0" type="solid"/><tile id="1" class="slope_up"/></tileset>)");
  const auto load_with = [&](const char* source) {
    map["tilesets"][0] = {{"firstgid", 1}, {"source", source}};
    write_file(folder / "a.tmj", map.dump());
    return load_level(folder / "a.tmj");
  };
  EXPECT_EQ(load_with("set.tsj"), clean);
  EXPECT_EQ(load_with("set.tsx"), clean);
  EXPECT_THAT([&] { load_with("gone.tsx"); }, Refuses("gone.tsx; in Tiled, click Embed Tileset"));
}

TEST_F(HandMadeMap, AnyNameIsAColourAndAnySolidTypeBlocks) {
  map["tilesets"][0]["tiles"][0]["type"] = "solid_brick";
  add("key", "Gold", 1, 2);
  add("door", "gold", 3, 0);
  const Level level = read();
  EXPECT_EQ(level.tiles, clean.tiles);
  EXPECT_EQ(level.keys.at(0).colour, level.doors.at(1).colour);
  EXPECT_NE(level.keys.at(0).colour, level.doors.at(0).colour);
  EXPECT_EQ(parse_level(write_level(level), "a"), level);
}

class ContraptionMap : public HandMadeMap {
 protected:
  ContraptionMap() { objects().erase(1); }
  void set(const std::string& property, const json& value) {
    objects().back()["properties"].push_back({{"name", property}, {"value", value}});
  }
  TileRect last_area() const { return read().contraptions.back().area; }
};

TEST_F(ContraptionMap, AControlMustWorkSomethingButAGateMayBeInert) {
  add("gate", "West", 2, 2);
  EXPECT_EQ(read().contraptions.at(0).name, "west");
  add("pod", "east", 2, 0);
  add("Lever", "east", 1, 2);
  expect_refusal(R"(object ("lever") is named "east" and works nothing)");
  objects().back()["name"] = "WEST ";
  EXPECT_EQ(read().contraptions.at(2).name, "west");
  objects().back()["name"] = "";
  expect_refusal("has no name and works nothing");
  add("trapdoor", "", 1, 3);
  EXPECT_EQ(read().contraptions.at(3).name, read().contraptions.at(2).name);
}

TEST_F(ContraptionMap, AMoverIsParkedOnlyIfAControlHasItsName) {
  add("mover", "Ferry", 1, 1);
  EXPECT_EQ(read().movers.at(0).name, "");
  add("switch", "ferry", 1, 2);
  EXPECT_EQ(read().movers.at(0).name, "ferry");
}

TEST_F(ContraptionMap, ANoteThatIsNamedLikeAContraptionStaysANote) {
  const Level bare = read();
  add("", "lever", 1, 2);
  EXPECT_EQ(read(), bare);
}

TEST_F(ContraptionMap, ATrapdoorReplacesTheFloorThatAGateOrAPlateIsDrawnInto) {
  add("trapdoor", "a", 1, 3);
  EXPECT_EQ(read().tile({1, 3}), Tile::air);
  objects().back().update({{"x", 20}, {"width", 0}, {"height", 0}, {"point", true}});
  EXPECT_EQ(last_area(), (TileRect{1, 3}));
  add("gate", "a", 2, 1);
  objects().back().update({{"x", 35}, {"width", 9}, {"height", 47}});
  EXPECT_EQ(last_area(), (TileRect{2, 1, 1, 2}));
  EXPECT_EQ(read().tile({2, 3}), Tile::solid);
  add("plate", "a", 3, 3);
  EXPECT_EQ(last_area(), (TileRect{3, 2}));
}

TEST_F(ContraptionMap, PointsAndTileObjectsLandWhereTheyAreSeen) {
  objects().push_back({{"type", "rock"}, {"x", 24}, {"y", 0}, {"point", true}});
  EXPECT_EQ(last_area(), (TileRect{1, 0}));
  objects().push_back({{"type", "bell"}, {"x", 24}, {"y", 48}, {"point", true}});
  EXPECT_EQ(last_area(), (TileRect{1, 2}));
  add("lamp", "", 2, 2);
  objects().back()["gid"] = 3;
  EXPECT_EQ(last_area(), (TileRect{2, 1}));
}

TEST_F(ContraptionMap, ABoulderRollsDownhillOrAwayFromAWallUnlessItSays) {
  for (const auto& [at, facing] : {std::pair{TilePos{1, 2}, 1}, {{3, 2}, -1}, {{4, 1}, -1}}) {
    add("boulder", "", at.x, at.y);
    EXPECT_EQ(read().contraptions.back().facing, facing);
    set("Facing", facing > 0 ? "left" : "Right");
    EXPECT_EQ(read().contraptions.back().facing, -facing);
  }
}

TEST_F(ContraptionMap, OneThatIsBuriedOutsideOrOnAnotherIsRefused) {
  add("rock", "", 1, 3);
  expect_refusal("is inside a solid tile, at 1,3");
  objects().back()["y"] = 160;
  expect_refusal("is outside the map, at 1,10");
  objects().back().update({{"y", 0}, {"id", 7}});
  add("gate", "", 1, 0);
  expect_refusal(R"(("gate") overlaps object 7 ("rock"))");
  objects().back()["x"] = 32;
  add("door", "gold", 2, 0);
  expect_refusal("overlaps the gold door at 2,0");
}

TEST_F(ContraptionMap, AKeyMustExistToBeCarriedAndHasOneCarrier) {
  add("enemy", "hound", 1, 2);
  set("carries", "Gold");
  expect_refusal(R"(carries "gold", but no key has that name)");
  add("key", "red", 1, 1);
  add("key", "gold", 2, 1);
  EXPECT_EQ(read().enemies.at(0).carries, read().keys.at(1).colour);
  add("enemy", "bat", 1, 0);
  set("carries", "gold");
  expect_refusal("a key has one carrier");
}

TEST_F(ContraptionMap, AnEnemysPatrolAndSleepAreChecked) {
  add("enemy", "hound", 1, 2);
  set("asleep", "Yes");
  set("patrol", 3);
  EXPECT_EQ(read().enemies.at(0), (level::Spawn{"hound", {1, 2}, -1, std::nullopt, 3, true}));
  objects().back()["properties"][1]["value"] = 4;
  expect_refusal("patrols outside the map");
  objects().back()["properties"][0]["value"] = "deeply";
  expect_refusal(R"(has asleep set to "deeply"; it must be true or false)");
}

TEST_F(ContraptionMap, ThereAreLimits) {
  const json few = objects();
  for (const auto& [type, limit] : {std::pair{"pot", "4000 things"},
                                    {"rock", "4000 contraptions"},
                                    {"dark", "4 times the map's"}}) {
    objects() = few;
    for (int count = 0; count <= 4000; ++count) add(type, "", 1, 1);
    expect_refusal(limit);
  }
}

TEST_F(HandMadeMap, WhatCannotBeSupportedIsRefusedByName) {
  const json original = map;
  const std::vector<std::tuple<std::string, json, std::string>> cases{
      {"/infinite", true, "untick Infinite"},
      {"/orientation", "isometric", "unsupported \"isometric\" map"},
      {"/width", 2501, "past the limit of 2500x2500"},
      {"/width", "5", "a.tmj: width must be a number"},
      {"/layers/0/name", "ground", "no tile layer named \"collision\""},
      {"/layers/0/offsetx", 16, "has an offset"},
      {"/layers/0/data/6", 9, "tile at 1,1 (number 9) has no type"},
      {"/layers/0/data/6", 3, "the unknown type \"gem\""},
      {"/layers/0/data/6", -1, "layers[0].data[6] must be a whole number"},
      {"/layers/0/data/20", 1, "has 21 tiles"},
      {"/layers/1/objects/0/type", "exit", "needs one \"start\" object, and has 0"},
      {"/layers/1/objects/0/x", 80, "object 1 (\"start\") is outside the map, at 5,2"},
      {"/layers/1/objects/0/x", 1e300, "far outside the map"},
      {"/layers/1/objects/1/type", "dor", "object 2 (\"dor\") has an unknown type"},
      {"/layers/1/objects/1/type", "trap", "its kind: dart, gas"},
      {"/layers/1/objects/1/rotation", 45, "set its Rotation to 0"},
      {"/layers/1/objects/1/template", "door.tx", "choose Detach"},
      {"/properties", {{{"name", "hollowrun"}, {"value", 5}}}, "needs a later release"}};
  for (const auto& [place, value, words] : cases) {
    map = original;
    map[json::json_pointer(place)] = value;
    expect_refusal(words);
  }
  EXPECT_THAT([] { parse_level("<?xml", "a"); }, Refuses("save it as a JSON map"));
  EXPECT_THAT([] { parse_level("{\n\"a\": oops", "a"); }, Refuses("line 2"));
}

TEST_F(HandMadeMap, LimitsAreExact) {
  while (objects().size() < 2 + level::kMostDoors) add("door", "red", 1, 0);
  EXPECT_EQ(read().doors.size(), level::kMostDoors);
  add("door", "red", 1, 0);
  expect_refusal("past the limit of 32 doors");
  objects() = json::array_t(100'001, json::object());
  expect_refusal("past the limit of 100000 objects");
  EXPECT_THAT([] { parse_level(std::string(65, '['), "a"); }, Refuses("64 levels of nesting"));
}

}  // namespace
}  // namespace hollowrun::formats
