#include <gmock/gmock.h>

#include <algorithm>

#include "desktop.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/settings.hpp"

namespace hollowrun {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kExitToTheLeft = R"(
    ##############
    #............#
    #............#
    #............#
    #.X.......S..#
    ##############)";

formats::SettingsReading settings_in(const std::filesystem::path& file) {
  return formats::parse_settings(formats::read_file(file, formats::kMebibyte));
}

class RealWindow : public Desktop {
 protected:
  void turn_the_volume_down() {
    keys({"Up", "Up", "Return"});
    await("options");
    keys({"Left", "Escape"});
    await("title");
  }

  void expect_refusal(std::string_view words) {
    EXPECT_EQ(game->status(), 2);
    EXPECT_THAT(game->errors(), HasSubstr(words));
    EXPECT_EQ(std::ranges::count(game->errors(), '\n'), 1) << game->errors();
  }

  /// A copy of the program and its data, in a folder with an awkward name.
  std::filesystem::path install() {
    std::filesystem::path folder = home / "Spiele für später";
    create_directories(folder);
    copy(program.parent_path() / "data", folder / "data", std::filesystem::copy_options::recursive);
    copy_file(program, folder / "hollowrun");
    program = folder / "hollowrun";
    return folder;
  }
};

TEST_F(RealWindow, EnterStartsALevelEscapePausesAndTheMenusQuit) {
  open("title");
  keys({"Return"});
  await("play");
  keys({"Escape"});
  await("pause");
  keys({"Up", "Return"});
  await("title");
  keys({"Escape", "Return"});
  EXPECT_EQ(game->status(), 0);
}

TEST_F(RealWindow, KeysFetchAKeyOpenADoorJumpAStepAndWin) {
  open("play", {"play", map_of(R"(
      ##################
      #########........#
      #########........#
      #########.......X#
      #.......R....#####
      #.S..r..R....#####
      ##################)")});
  run_tool({"xdotool", "keydown", "Right"});
  EXPECT_TRUE(support::eventually([&] {
    run_tool({"xdotool", "key", "--delay", "400", "space"});
    return game->errors().find("showing results") != std::string::npos;
  }));
}

TEST_F(RealWindow, KeysGoByPositionOnFrenchAndRussianLayouts) {
  constexpr const char* kWhereAIsInAmerica = "38";
  for (const char* layout : {"fr", "ru"}) {
    run_tool({"setxkbmap", layout});
    open("play", {"play", map_of(kExitToTheLeft)});
    run_tool({"xdotool", "keydown", kWhereAIsInAmerica});
    EXPECT_NO_THROW(await("results")) << layout;
    run_tool({"xdotool", "keyup", kWhereAIsInAmerica});
    game.reset();
  }
}

TEST_F(RealWindow, TheMouseTypingAndTheClipboardWork) {
  open("title");
  run_tool({"xdotool", "mousemove", "600", "20", "click", "--repeat", "4", "5"});
  keys({"Return"});
  await("custom");
  keys({"Down", "Return"});
  await("text");
  run_tool({"xdotool", "type", "wasd 1"});
  keys({"Return"});
  await("custom");
  keys({"Up", "Up", "Up", "Return"});  // Copies the share code.
  keys({"Down", "Return"});
  await("title");
  keys({"ctrl+v"});
  await("text");
  keys({"Return"});
  await("play");
  keys({"Escape"});
  await("pause");
  run_tool({"xdotool", "click", "3"});
  EXPECT_NO_THROW(await("play"));
}

TEST_F(RealWindow, LosingTheFocusPauses) {
  open("play", {"play", map_of(kExitToTheLeft)});
  keys({"m"});
  await("map");
  keys({"m"});
  await("play");
  const std::string root = run_tool({"xdotool", "search", "--maxdepth", "0", "--name", ""});
  run_tool({"xdotool", "mousemove", "0", "0", "windowfocus", std::to_string(std::stoi(root))});
  EXPECT_NO_THROW(await("pause"));
}

TEST_F(RealWindow, MinimisedItDrawsNothingAndComesBackPaused) {
  open("play", {"play", map_of(kExitToTheLeft)});
  run_tool({"xdotool", "windowunmap", window});
  await("nothing");
  run_tool({"xdotool", "windowmap", window});
  EXPECT_NO_THROW(await("pause"));
}

TEST_F(RealWindow, WithoutAGpuItDrawsInSoftwareAtAnySize) {
  open("play 640x360 software", {"play", map_of(kExitToTheLeft)});
  for (const auto& [width, height] : {std::pair{"640", "480"}, {"1920", "540"}, {"5120", "2880"}}) {
    run_tool({"xdotool", "windowsize", window, width, height});
    EXPECT_NO_THROW(await(std::string("play ") + width + "x" + height));
  }
}

TEST_F(RealWindow, FullscreenIsRemembered) {
  open("title");
  keys({"F11"});
  ASSERT_TRUE(support::eventually([&] { return exists(settings_file()); }));
  EXPECT_TRUE(settings_in(settings_file()).settings.fullscreen);
}

TEST_F(RealWindow, AReplayPlaysAndEnds) {
  formats::write_file(home / "inputs.txt", "200 left\n");
  launch({"replay", map_of(kExitToTheLeft), home / "inputs.txt"}, {"HOLLOWRUN_LOG=1"});
  EXPECT_EQ(game->status(), 0);
  EXPECT_THAT(game->errors(), HasSubstr("showing play"));
  EXPECT_THAT(game->output(), HasSubstr("won"));
}

TEST_F(RealWindow, NoDisplayIsOneClearLine) {
  display = "NO_DISPLAY=1";
  launch();
  expect_refusal("no display");
}

TEST_F(RealWindow, AMissingAssetIsOneClearLine) {
  const std::filesystem::path assets = install() / "data/assets";
  for (const std::filesystem::path lost : {"menu/logo.svg", "enemies.toml", "art/player.svg"}) {
    rename(assets / lost, home / "lost");
    launch();
    expect_refusal(lost.filename().string());
    rename(home / "lost", assets / lost);
  }
}

TEST_F(RealWindow, AwkwardInstallAndHomeFoldersWork) {
  install();
  open("title");
  turn_the_volume_down();
  EXPECT_EQ(settings_in(settings_file()).settings.volume, formats::Settings{}.volume - 10);
}

TEST_F(RealWindow, SettingsThatCannotBeWrittenAreReportedAndPlayGoesOn) {
  formats::write_file(home / ".local", "a file where a folder belongs");
  open("title");
  turn_the_volume_down();
  EXPECT_THAT(game->errors(), HasSubstr("Your options are not saved"));
}

TEST_F(RealWindow, ABadSettingIsNamedAndTheRestAreKept) {
  create_directories(settings_file().parent_path());
  formats::write_file(settings_file(), "effects = 30\nshake = lots\nflashes = false\n");
  open("title");
  EXPECT_THAT(game->errors(), AllOf(HasSubstr("shake"), Not(HasSubstr("flashes"))));
  turn_the_volume_down();
  EXPECT_EQ(settings_in(settings_file()).settings,
            (formats::Settings{.volume = 80, .effects = 30, .flashes = false}));
}

}  // namespace
}  // namespace hollowrun
