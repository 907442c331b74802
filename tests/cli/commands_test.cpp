#include "program.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view kCorridor = R"(
  ##############################
  #..................R.........#
  #..................R.........#
  #r..S..............R......h.X#
  ##############################)";

constexpr std::string_view kWell = R"(
  ##############
  #............#
  #............#
  #............#
  #............#
  #S..........X#
  ######..######
  ######..######
  ######..######
  ######..######
  ######..######
  ######..######
  ######..######
  ######..######
  ######..######
  ##############)";

TEST_F(Program, HelpNamesEveryCommandAndVersionTheRelease) {
  const Result help = run("hollowrun --help");
  EXPECT_EQ(help.status, 0);
  for (const std::string command : {"play", "level", "check", "replay", "world"}) {
    EXPECT_THAT(help.output, HasSubstr("  " + command + " "));
    EXPECT_THAT(run("hollowrun " + command + " --help").output, HasSubstr("hollowrun " + command));
  }
  EXPECT_THAT(run("hollowrun --version").output, testing::MatchesRegex("hollowrun [0-9.]+\n"));
}

TEST_F(Program, ALevelNamesItsSetPieces) {
  const json pieces = result_of("hollowrun level --seed otter -o a.tmj")["pieces"];
  EXPECT_GE(pieces.size(), 2);
  for (const std::string name : pieces)
    EXPECT_TRUE(exists(support::assets_dir() / "pieces" / (name + ".tmj"))) << name;
}

TEST_F(Program, ALevelCountsItsSecrets) {
  const int secrets = result_of("hollowrun level --seed otter -o a.tmj")["secrets"];
  EXPECT_THAT(secrets, testing::AnyOf(1, 2, 3));
  EXPECT_EQ(result_of("hollowrun level --tutorial -o a.tmj")["secrets"], 0);
}

TEST_F(Program, ALevelHasTheMoodsAskedFor) {
  const std::string level = "hollowrun level --seed a --size 6x4 -o a.tmj ";
  EXPECT_EQ(result_of(level + "--mood Wind --mood feud")["moods"], json::array({"wind", "feud"}));
  EXPECT_EQ(result_of(level + "--mood none")["moods"], json::array());
  expect_refusal(level + "--mood sleet", "--mood takes blackout, fog");
}

TEST_F(Program, ALevelHasTheGoalAskedForAndItsProofNamesALostObjective) {
  const std::string level = "hollowrun level --seed a --size 6x4 -o a.tmj ";
  expect_refusal(level + "--goal race", "--goal takes one of keys, heist");
  EXPECT_EQ(result_of(level + "--goal Heist")["goal"], "heist");
  level::Level heist = formats::load_level(folder / "a.tmj");
  heist.keys.back().at = {0, heist.tiles.height() - 1};
  write("a.tmj", formats::write_level(heist));
  EXPECT_THAT(run("hollowrun check a.tmj").output, HasSubstr("the objective at 0,"));
}

TEST_F(Program, ALevelMeetsItsRecipePassesItsProofAndItsSolutionWins) {
  const json made = result_of(
      "hollowrun level --seed 'két szó' --zone Forest --size 8X6 --doors 2 --gems 011 --pits 1 "
      "--trap dart=2 --enemy hound=1 --enemy bat=2 --moves 'Glide, slide' -o a.tmj");
  const level::Level level = formats::load_level(folder / "a.tmj");
  EXPECT_EQ(level.moves, (level::Moves{.slide = true, .glide = true}));
  EXPECT_EQ(made["moves"], json::array({"slide", "glide"}));
  expect_refusal("hollowrun check --seeds 1..2 --moves fly", "--moves takes slide, kick and glide");
  EXPECT_EQ(level.seed, "két szó");
  EXPECT_EQ(level.zone, "forest");
  EXPECT_EQ(level.maze.bounds(), (TileRect{0, 0, 8, 6}));
  EXPECT_EQ(level.doors.size(), 2);
  EXPECT_EQ(level.gems.size(), 11);
  EXPECT_EQ(level.pits.size(), 1);
  EXPECT_EQ(std::ranges::count(level.traps, level::TrapKind::dart, &level::Trap::kind), 2);
  EXPECT_EQ(std::ranges::count(level.enemies, "bat", &level::Spawn::kind), 2);
  const json tileset = json::parse(read("a.tmj"))["tilesets"][0];
  EXPECT_EQ(picture_size(tileset["image"].get<std::string>()),
            (TilePos{tileset["imagewidth"], tileset["imageheight"]}));

  EXPECT_EQ(result_of("hollowrun check a.tmj --solution a.txt"),
            json::parse(R"({"solvable": true, "stranded": 0, "problems": []})"));
  const json played = result_of("hollowrun replay a.tmj a.txt --headless --no-enemies");
  EXPECT_EQ(played["outcome"], "won");
  EXPECT_EQ(played["damage"], 0);

  result_of("hollowrun level -o b.tmj --code " + made["code"].get<std::string>());
  EXPECT_TRUE(read("a.tmj") == read("b.tmj"));
}

TEST_F(Program, AnyTextIsASeed) {
  for (const std::string seed :
       {"", "007", "-x", "--zone", "[a,b]", "{}", "%%", "\"q\"", "check"}) {
    EXPECT_EQ(result_of("hollowrun level --size 3x2 -o a.tmj --seed '" + seed + "'")["seed"], seed);
  }
  EXPECT_NE(result_of("hollowrun level --size 3x2 -o a.tmj")["seed"],
            result_of("hollowrun level --size 3x2 -o a.tmj")["seed"]);
}

TEST_F(Program, StagesAreDrawn) {
  result_of("hollowrun level --seed 1 --size 5x4 --stage maze -o maze.png");
  result_of("hollowrun level --seed 1 --size 5x4 -o whole.PNG");
  EXPECT_GT(picture_size("maze.png").x, 100);
  EXPECT_TRUE(read("maze.png") != read("whole.PNG"));
}

TEST_F(Program, AFailedCheckSaysWhereAndDrawsIt) {
  write_map("well.tmj", kWell);
  const Result result = run("hollowrun check well.tmj --draw well.png");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.last_line()["solvable"], true);
  EXPECT_GT(result.last_line()["stranded"], 0);
  EXPECT_THAT(result.last_line()["problems"][0].get<std::string>(), HasSubstr("at 6,14"));
  EXPECT_THAT(result.errors, HasSubstr("at 6,14"));
  EXPECT_GT(picture_size("well.png").x, 100);
  write("in.txt", "20 left");
  EXPECT_EQ(result_of("hollowrun replay well.tmj in.txt --headless")["outcome"], "playing");
}

TEST_F(Program, AnUnsolvableMapGetsNoSolution) {
  write_map("wall.tmj", "..#..\n..#..\nS.#.X");
  const Result result = run("hollowrun check wall.tmj --solution out.txt");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.last_line()["solvable"], false);
  EXPECT_FALSE(exists(folder / "out.txt"));
}

TEST_F(Program, SeedsAreChecked) {
  const json report = result_of("hollowrun check --seeds -2..5 --size 4x3 --jobs 3");
  EXPECT_EQ(report["levels"], 8);
  EXPECT_EQ(report["failed"], 0);
  EXPECT_GT(report["median_ms"], 0);
  EXPECT_GE(report["p99_ms"], report["median_ms"]);
}

TEST_F(Program, ATraceHasALineATickAndChangesNothing) {
  write_map("a.tmj", kCorridor);
  write("in.txt", "2\n3 right");
  const Result traced = run("hollowrun replay a.tmj in.txt --headless --trace");
  EXPECT_EQ(std::ranges::count(traced.output, '\n'), 6);
  const json first = json::parse(traced.output.substr(0, traced.output.find('\n')));
  EXPECT_EQ(first["tick"], 1);
  EXPECT_EQ(first["player"], (json{{"x", 4.5}, {"y", 4}}));
  EXPECT_EQ(first["enemies"][0]["kind"], "hound");
  EXPECT_EQ(first["enemies"][0]["state"], "patrol");
  EXPECT_EQ(traced.last_line()["ticks"], 5);
  EXPECT_EQ(traced.last_line(), result_of("hollowrun replay a.tmj in.txt --headless"));
}

TEST_F(Program, AReplayEndsAtADeathAndCanSaveItsLastFrame) {
  write_map("a.tmj", "....#.\n....#.\nS^^^#X\n######");
  write("in.txt", "100000 right");
  const json played =
      result_of("hollowrun replay a.tmj in.txt --headless --shot a.png --shot-size 400x300");
  EXPECT_EQ(played["outcome"], "dead");
  EXPECT_LT(played["ticks"], 5000);
  EXPECT_GT(played["damage"], 0);
  EXPECT_EQ(picture_size("a.png"), (TilePos{400, 300}));
}

TEST_F(Program, TheWorldIsWrittenAsAMapOrAPicture) {
  const json island = result_of("hollowrun world --seed 1 -o a.tmj");
  const json map = json::parse(read("a.tmj"));
  EXPECT_EQ(map["width"], 200);
  EXPECT_EQ(map["properties"][0]["value"], island["name"]);
  result_of("hollowrun world --seed 1 --at -130,70 --size 30x20 -o b.tmj");
  EXPECT_EQ(json::parse(read("b.tmj"))["layers"][0]["data"].size(), 600);
  result_of("hollowrun world --seed 1 --at 80,80 --size 40x20 -o b.png");
  EXPECT_EQ(picture_size("b.png").x, 2 * picture_size("b.png").y);
}

TEST_F(Program, AValueIsTakenExactlyAsItIsTyped) {
  const std::string level = "hollowrun level --size 3x2 --stage maze -o a.tmj ";
  for (const std::string seed :
       {"", "{}", "[[aa]]", "[a,b]", "[]", "%%", "++", "--", "a=", "\"b\""}) {
    for (const char* option : {"--seed='", "--seed '"}) {
      EXPECT_EQ(result_of((level + option).append(seed).append("' --gems 1"))["seed"], seed);
    }
  }
  expect_refusal(level + "--zone= --warden", "zone");
  expect_refusal(level + "--zone '{}'", "{}");
  expect_refusal(level + "--enemy '[[aa]]'", "[[aa]]");
  expect_refusal("hollowrun level --output= a.tmj", "--output takes a file's name");
  expect_refusal("hollowrun check '[[aa]]'", "cannot read [[aa]]:");
}

TEST_F(Program, AMapThatNamesAnUnknownCaveIsToldTheChoices) {
  level::Level level = level::read_sketch(kCorridor);
  level.decor.caves = {{"mines", {0, 0, 4, 2}}};
  write("a.tmj", formats::write_level(level));
  expect_refusal("hollowrun check a.tmj",
                 R"(a.tmj: this zone has no cave called "mines"; it has dripstone, hive, warren)");
}

TEST_F(Program, BadInputGetsOneLineThatNamesTheCause) {
  write_map("a.tmj", kCorridor);
  write("in.txt", "1 rihgt");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"fly", "fly"},
      {"level", "--output"},
      {"level -o a.gif", "must end in .tmj"},
      {"level -o no/where.tmj", "cannot write no/where.tmj: No such file"},
      {"level -o b.tmj --size big", "--size takes a width and a height"},
      {"level -o b.tmj --size 129x2", "128x128"},
      {"level -o b.tmj --doors -1", "--doors takes a whole number"},
      {"level -o b.tmj --size 3x2 --doors 6", "doors"},
      {"level -o b.tmj --zone moon", "volcano"},
      {"level -o b.tmj --trap bear=1", "dart, gas"},
      {"level -o b.tmj --enemy dragon=1", "hound"},
      {"level -o b.tmj --stage paint", "one of maze, locks"},
      {"level -o b.tmj --code HR1-12345", "mistyped"},
      {"level -o b.tmj --seed $(printf '\\377')", "UTF-8"},
      {"check", "needs a map, or --seeds"},
      {"check none.tmj", "cannot read none.tmj"},
      {"check in.txt", "in.txt: not JSON"},
      {"check a.tmj --doors 1", "--doors"},
      {"check a.tmj --solution ./a.tmj", "this command reads that file"},
      {"check --seeds 9..1", "the lower seed first"},
      {"check --seeds 1..2 --size 3x2 --doors 6", "doors"},
      {"replay a.tmj in.txt --headless", "in.txt:1: \"rihgt\" is not a button"},
      {"world --seed 1 --size 2001x1 -o b.tmj", "2000"},
      {"world --seed 1 --at 2147483647,0 -o b.tmj", "world"}};
  for (const auto& [arguments, words] : cases) expect_refusal("hollowrun " + arguments, words);
  EXPECT_FALSE(exists(folder / "b.tmj"));
  expect_refusal("sed s/hound/dragon/ a.tmj >c.tmj; hollowrun check c.tmj", "dragon");
  expect_refusal("hollowrun check a.tmj >&-", "cannot write to standard output");
}

TEST_F(Program, AWriteThatFailsLeavesTheOldFile) {
  write("a.tmj", "precious");
  expect_refusal("ulimit -f 8; hollowrun level --seed 1 -o a.tmj", "cannot write a.tmj");
  EXPECT_EQ(read("a.tmj"), "precious");
  EXPECT_EQ(run("ls -A").output, "a.tmj\n");
}

#ifdef __linux__
TEST_F(Program, InputPastALimitIsRefusedWithinTwoGibibytes) {
  write_map("a.tmj", kCorridor);
  const auto expect_limit = [&](const std::string& bytes, const std::string& words) {
    write("big.tmj", bytes);
    expect_refusal("ulimit -v 2097152; hollowrun check big.tmj", words);
  };
  const auto list_of = [](std::string_view item, int count) {
    std::string list = "[";
    while (count-- > 0) list += item;
    return list + "0]";
  };
  expect_limit(std::string(1'000'000, '['), "64 levels of nesting");
  expect_limit(list_of("0,", 16'000'001), "16000000 JSON values");
  expect_limit(list_of("[],", 3'000'001), "3000000 JSON strings");
  expect_limit(R"({"width": 2000000000, "height": 2000000000})", "2500x2500");
  expect_refusal("ulimit -v 2097152; hollowrun check /dev/zero", "limit of 64 MiB");
  expect_refusal("yes 1 2>&- | hollowrun replay a.tmj /dev/stdin --headless", "16 MiB");
}
#endif

TEST_F(Program, InstalledAndThenMovedItFindsItsFilesOrSaysWhichIsMissing) {
  write_map("a.tmj", kCorridor);
  write("in.txt", "5");
  ASSERT_EQ(run("'" HOLLOWRUN_CMAKE "' --install '" HOLLOWRUN_BUILD_DIR
                "' --prefix first && mv first 'mövéd here'")
                .status,
            0);
  const std::string replay =
      "mövéd\\ here/bin/hollowrun replay a.tmj in.txt --headless --shot a.png";
  EXPECT_EQ(result_of(replay)["ticks"], 5);
  for (const char* file :
       {"applications/hollowrun.desktop", "man/man6/hollowrun.6",
        "icons/hicolor/scalable/apps/hollowrun.svg", "doc/hollowrun/licences/Comfortaa.txt"}) {
    EXPECT_TRUE(exists(folder / "mövéd here/share" / file)) << file;
  }
  const std::filesystem::path data = folder / "mövéd here/share/hollowrun";
  remove(data / "assets/enemies.toml");
  expect_refusal(replay, "enemies.toml");
  remove(data / "Comfortaa-Bold.ttf");
  expect_refusal(replay, "Comfortaa-Bold.ttf is missing");
  remove_all(data);
  expect_refusal(replay, "the assets folder");
}

}  // namespace
}  // namespace hollowrun
