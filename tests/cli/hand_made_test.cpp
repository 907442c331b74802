#include "program.hpp"

namespace hollowrun {
namespace {

using nlohmann::json;

constexpr std::string_view kCleanMap = R"({
  "width": 8, "height": 4, "tilewidth": 16, "tileheight": 16,
  "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "solid"}, {"id": 1, "type": "slope_up"},
                                         {"id": 2, "type": "slope_down"}]}],
  "layers": [
    {"type": "tilelayer", "name": "collision",
     "data": [0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,2,3,0,0,0, 1,1,1,1,1,1,1,1]},
    {"type": "objectgroup", "name": "objects", "objects": [
      {"id": 1, "type": "start", "x": 0, "y": 32, "width": 16, "height": 16},
      {"id": 2, "type": "exit", "x": 112, "y": 32, "width": 16, "height": 16}]}]})";

/// The same level. Its falling slope is the rising one flipped, in a layer packed by gzip.
constexpr std::string_view kMapFromTiled = R"({
  "type": "map", "tiledversion": "1.9.2", "width": 8, "height": 4, "tilewidth": 16,
  "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "sets\/rock tiles.tsx"}],
  "layers": [
    {"type": "imagelayer", "name": "sky", "image": "sky.png"},
    {"type": "group", "name": "Level", "layers": [
      {"type": "tilelayer", "name": "Collision", "encoding": "base64", "compression": "gzip",
       "data": "H4sIAAAAAAACA2NgoB5gguAGZDFGAhgA3duwKoAAAAA="}]},
    {"type": "objectgroup", "name": "objects", "objects": [
      {"id": 1, "class": "Start", "x": 2.5, "y": 29.25, "width": 16, "height": 16},
      {"id": 2, "class": "exit", "x": 109, "y": 35, "width": 17, "height": 15},
      {"id": 3, "class": "", "name": "a note", "x": 40, "y": 3}]}]})";

constexpr std::string_view kTilesetFromTiled = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="rock"><tile id="0" class="solid"/><tile id="1" class="slope_up"/></tileset>)";

TEST_F(Program, AMapFromTiledAndATypedScriptPlayLikeCleanOnes) {
  write("clean.tmj", kCleanMap);
  write("clean.txt", "20 right\n4 right jump\n200 right\n");
  create_directory(folder / "sets");
  write("sets/rock tiles.tsx", kTilesetFromTiled);
  write("tiled.tmj", kMapFromTiled);
  write("typed.txt", "\ufeff20\tRight\r\n4 RIGHT, Jump # hop\r\n\r\n200 right");
  const Result clean = run("hollowrun replay clean.tmj clean.txt --headless --trace");
  EXPECT_EQ(clean.last_line()["outcome"], "won");
  EXPECT_EQ(run("hollowrun replay tiled.tmj typed.txt --headless --trace").output, clean.output);
  EXPECT_EQ(result_of("hollowrun check tiled.tmj")["solvable"], true);
}

TEST_F(Program, WhatTiledCanSaveButTheGameCannotPlayIsRefusedWithHowToSaveItAgain) {
  const std::vector<std::tuple<std::string, json, std::string>> cases{
      {"/infinite", true, "untick Infinite and save again"},
      {"/orientation", "hexagonal", "set Orientation to Orthogonal"},
      {"/layers/1/objects/0/template", "start.tx", "choose Detach"},
      {"/tilesets/0/source", "lost.tsx", "click Embed Tileset"}};
  for (const auto& [place, value, words] : cases) {
    json map = json::parse(kCleanMap);
    map[json::json_pointer(place)] = value;
    write("a.tmj", map.dump());
    expect_refusal("hollowrun check a.tmj", words);
  }
  write("a.tmx", "\ufeff<?xml version=\"1.0\"?><map/>");
  expect_refusal("hollowrun check a.tmx", "save it as a JSON map");
}

TEST_F(Program, TooManyObjectsOrTicksAreRefusedByName) {
  json map = json::parse(kCleanMap);
  map["layers"][1]["objects"] = json::array_t(100'001, {{"type", "gem"}});
  write("full.tmj", map.dump());
  expect_refusal("hollowrun check full.tmj", "limit of 100000 objects");
  write("a.tmj", kCleanMap);
  write("long.txt", "9999999\n2 left");
  expect_refusal("hollowrun replay a.tmj long.txt --headless", "limit of 10000000 ticks");
}

constexpr std::string_view kHoundUnderRock = R"(
    ..............................
    ..................O...........
    ..............................
    ..............................
    ........##....................
    S.......##........h..........X)";

TEST_F(Program, ABotsScriptReplaysAsItWasPlayed) {
  write_map("a.tmj", kHoundUnderRock);
  for (const std::string bot : {"heedless", "novice", "runner", "sneaker", "trapper"}) {
    const json played = result_of("hollowrun check a.tmj --solution a.txt --bot " + bot);
    const json replayed = result_of("hollowrun replay a.tmj a.txt --headless");
    for (const char* field : {"outcome", "ticks", "damage"})
      EXPECT_EQ(played[field], replayed[field]) << bot;
  }
  expect_refusal("hollowrun check a.tmj --bot wary", "one of heedless, novice");
  expect_refusal("hollowrun check a.tmj --bot runner --medal swift", "excludes");
}

TEST_F(Program, AMedalsScriptWinsItAndOneThatIsNotOnOfferFails) {
  write_map("a.tmj", kHoundUnderRock);
  for (const std::string medal : {"unseen", "trapper", "swift"}) {
    EXPECT_EQ(result_of("hollowrun check a.tmj --solution a.txt --medal " + medal)["offered"],
              true);
    const json medals = result_of("hollowrun replay a.tmj a.txt --headless")["medals"];
    EXPECT_THAT(medals.get<std::vector<std::string>>(), testing::Contains(medal));
  }
  EXPECT_EQ(result_of("hollowrun replay a.tmj a.txt --headless --no-enemies")["medals"],
            json::array());
  write("empty.tmj", kCleanMap);
  EXPECT_EQ(run("hollowrun check empty.tmj --medal trapper --solution none.txt").status, 1);
  EXPECT_FALSE(exists(folder / "none.txt"));
}

}  // namespace
}  // namespace hollowrun
