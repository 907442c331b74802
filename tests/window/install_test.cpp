#include <algorithm>

#include "desktop.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun {
namespace {

class RealInstall : public Desktop {
 protected:
  void expect_refusal(std::string_view words) {
    logs_sights = false;
    launch();
    EXPECT_EQ(game->process().status(), 2);
    const std::string errors = game->process().errors();
    EXPECT_THAT(errors, testing::HasSubstr(words));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
    EXPECT_THAT(game->lettered(), testing::Not(testing::HasSubstr("Box: ")));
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

  void turn_the_volume_down() {
    keys({"Up", "Up", "Return"});
    await("options");
    keys({"Left", "Escape"});
    await("title");
  }
};

TEST_F(RealInstall, NoDisplayIsOneClearLine) {
  display = "NO_DISPLAY=1";
  expect_refusal("no display");
}

TEST_F(RealInstall, AMissingAssetIsOneClearLine) {
  const std::filesystem::path assets = install() / "data/assets";
  for (const std::filesystem::path lost : {"menu/logo.svg", "enemies.toml", "art/player.svg"}) {
    rename(assets / lost, home / "lost");
    expect_refusal(lost.filename().string());
    rename(home / "lost", assets / lost);
  }
}

TEST_F(RealInstall, StartedFromAnIconAFailureShowsInABoxButAScriptIsNeverKeptWaiting) {
  const std::filesystem::path folder = install();
  remove(folder / "data/assets/enemies.toml");
  program = "sh";
  launch({"-c", "exec \"$0\" play --seed 1 2>/dev/null", folder / "hollowrun"});
  EXPECT_EQ(game->process().status(), 2);
  EXPECT_EQ(game->lettered(), "");
  close();
  launch({"-c", "exec \"$0\" 2>/dev/null", folder / "hollowrun"});
  EXPECT_EQ(game->process().status(), 2);
  EXPECT_THAT(std::string(game->lettered()), testing::ContainsRegex("Box: .*enemies.toml"));
}

TEST_F(RealInstall, AwkwardInstallAndHomeFoldersWork) {
  install();
  open("title");
  turn_the_volume_down();
  quit();
  EXPECT_EQ(saved_settings().volume, formats::Settings{}.volume - 10);
}

TEST_F(RealInstall, WithNoFolderForSettingsItSaysSoAndPlaysOn) {
  formats::write_file(home / ".local", "a file where a folder belongs");
  open("title");
  turn_the_volume_down();
  game->await_text("Your options are not saved");
}

}  // namespace
}  // namespace hollowrun
