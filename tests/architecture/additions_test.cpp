#include <gmock/gmock.h>

#include <regex>

#include "hollowrun/audio/library.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/level/sketch.hpp"
#include "support/process.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

namespace fs = std::filesystem;

/// A copy of the built game, to which a hunter and a zone are added as docs/hunters.md and
/// docs/zones.md say. No source file is touched.
class Additions : public testing::Test {
 protected:
  Additions() {
    fs::copy(HOLLOWRUN_PROGRAM, program);
    fs::create_directories(assets);
    fs::copy(support::assets_dir(), assets, fs::copy_options::recursive);
    fs::copy(support::font_file(), assets.parent_path() / "Comfortaa-Bold.ttf");

    edit("enemies.toml", R"(\[bat\])",
         "[lynx]\nrun = 9\nattack = 'pounce'\nwind_up = 0.4\nsight = 14\nsearch = 10\n\n[bat]");
    fs::copy(assets / "art/hunters/hound.svg", assets / "art/hunters/lynx.svg");
    fs::copy(assets / "art/hunters/hound.toml", assets / "art/hunters/lynx.toml");

    fs::copy(assets / "zones/meadow", assets / "zones/heath", fs::copy_options::recursive);
    edit("zones/heath/zone.toml", "Meadow", "Heath");
    edit("zones/heath/zone.toml", "\norder = 1", "\norder = 9");
    edit("zones/heath/zone.toml", R"(\[enemies\])", "[enemies]\nlynx = { per_1000_cells = 30 }");
  }

  static std::string read(const fs::path& file) {
    return formats::read_file(file, formats::kMebibyte * 16);
  }

  void edit(std::string_view file, const char* pattern, const char* replacement) const {
    const std::string before = read(assets / file);
    const std::string after = std::regex_replace(before, std::regex(pattern), replacement);
    ASSERT_NE(before, after) << pattern;
    formats::write_file(assets / file, after);
  }

  /// What the program prints; it must succeed.
  std::string run(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"env", "XDG_DATA_HOME=" + folder.path().string(),
                                     "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    support::Process process(command);
    const std::optional<int> status = process.status();
    EXPECT_EQ(status, 0) << process.errors();
    return process.output();
  }

  support::ScratchFolder folder;
  fs::path program = folder / "hollowrun";
  fs::path assets = folder / "data/assets";
};

TEST_F(Additions, TheZoneIsMadeProvenAndPlayedWithTheHunterInIt) {
  EXPECT_THAT(run({"check", "--seeds", "1..3", "--zone", "heath"}),
              testing::HasSubstr("\"failed\": 0"));
  run({"level", "--seed", "1", "--zone", "heath", "-o", folder / "heath.tmj"});
  formats::write_file(folder / "wait.txt", "5\n");
  EXPECT_THAT(run({"replay", folder / "heath.tmj", folder / "wait.txt", "--trace"}),
              testing::HasSubstr("\"kind\": \"lynx\""));
}

TEST_F(Additions, TheHunterChasesAndIsDrawnFromItsOwnArt) {
  level::Level level =
      level::read_sketch("..............\n..............\n.S......h...X.\n##############");
  level.zone = "heath";
  level.enemies.at(0).kind = "lynx";
  formats::write_file(folder / "den.tmj", formats::write_level(level));
  formats::write_file(folder / "wait.txt", "60\n");
  const auto picture = [&] {
    EXPECT_THAT(run({"replay", folder / "den.tmj", folder / "wait.txt", "--headless", "--trace",
                     "--shot", folder / "shot.png"}),
                testing::HasSubstr("\"chase\""));
    return read(folder / "shot.png");
  };
  const std::string as_a_hound = picture();
  ASSERT_TRUE(picture() == as_a_hound);
  edit("art/hunters/lynx.svg", "#1d1424", "#ffcc00");
  EXPECT_FALSE(picture() == as_a_hound);
}

TEST_F(Additions, TheZoneHasItsOwnMusic) {
  const audio::Library library(assets);
  EXPECT_NE(&library.zone_theme("heath"), &library.zone_theme("meadow"));
  EXPECT_EQ(library.zone_theme("heath").seconds, library.zone_theme("meadow").seconds);
}

TEST_F(Additions, TheZoneLeavesTheFirstIslandAloneAndTakesItsTurnOnTheSecond) {
  const gen::Zones shipped = formats::load_zones(support::assets_dir());
  const gen::Zones zones = formats::load_zones(assets);
  campaign::Campaign voyage = campaign::begin_campaign("additions");
  const int caves = static_cast<int>(voyage.caves.size());
  for (int cave = caves - 1; cave >= 0; --cave) {
    EXPECT_TRUE(recipe_for(voyage, cave, zones) == recipe_for(voyage, cave, shipped)) << cave;
    clear_cave(voyage, {cave});
  }
  sail_on(voyage);
  const int grass_cave = open_caves(voyage).front();
  EXPECT_EQ(recipe_for(voyage, grass_cave, zones).zone, "heath");
}

}  // namespace
}  // namespace hollowrun
