#include <gmock/gmock.h>

#include "desktop.hpp"

namespace hollowrun {
namespace {

using RealKeyboard = Desktop;

TEST_F(RealKeyboard, EnterStartsALevelEscapePausesAndTheMenusQuit) {
  open("title");
  keys({"Return"});
  await("play");
  keys({"Escape"});
  await("pause");
  keys({"Up", "Return"});
  await("title");
  keys({"Escape", "Return"});
  EXPECT_EQ(game->process().status(), 0);
}

TEST_F(RealKeyboard, FetchesAKeyOpensADoorJumpsAStepAndWins) {
  play(R"(
      ##################
      #########........#
      #########........#
      #########.......X#
      #.......R....#####
      #.S..r..R....#####
      ##################)");
  run_tool({"xdotool", "keydown", "Right"});
  EXPECT_TRUE(support::eventually([&] {
    run_tool({"xdotool", "key", "--delay", "400", "space"});
    return game->process().errors().find("showing results") != std::string::npos;
  }));
}

TEST_F(RealKeyboard, KeysGoByPositionAndPromptsByLayoutInFranceAndRussia) {
  constexpr const char* kWhereAIsInAmerica = "38";
  write_settings("[keyboard]\nleft = 'a'");
  // SDL 2 capitalises only Latin letters, and sdl2-compat all of them.
  for (const auto& [layout, prompt] : {std::pair{"fr", "Q, Right"}, {"ru", "(ф|Ф), Right"}}) {
    run_tool({"setxkbmap", layout});
    play(kExitToTheLeft);
    keys({"Escape", "Down", "Down", "Down", "Return"});
    game->await_text(", Right");
    EXPECT_THAT(std::string(game->lettered()), testing::ContainsRegex(prompt));
    keys({"Escape", "Escape"});
    await("play");
    win_by_holding(kWhereAIsInAmerica);
    close();
  }
}

TEST_F(RealKeyboard, LosingTheFocusPausesAndLeavesNoKeyStuck) {
  play(kExitToTheLeft);
  run_tool({"xdotool", "keydown", "Right"});
  const std::string root = run_tool({"xdotool", "search", "--maxdepth", "0", "--name", ""});
  run_tool({"xdotool", "mousemove", "0", "0", "windowfocus", std::to_string(std::stoi(root))});
  await("pause");
  run_tool({"xdotool", "keyup", "Right", "windowfocus", "--sync", window, "key", "Return"});
  await("play");
  win_by_holding("Left");  // A stuck Right would cancel it.
}

TEST_F(RealKeyboard, AKeyIsReboundAtOnceAndForGood) {
  open("title");
  keys({"Up", "Up", "Return", "Up", "Up", "Return", "Return", "Return"});
  await("capture");
  keys({"u"});
  game->await_text("U, A");
  quit();
  close();
  play(kExitToTheLeft);
  win_by_holding("u");
}

TEST_F(RealKeyboard, NoBindingsLockThePlayerOutOfResettingThem) {
  write_settings(
      "[keyboard]\nup = 'enter'\ndown = 'escape'\nconfirm = 'up'\nback = 'down'\npause = 'f9'");
  open("title");
  keys({"Up", "Up", "Return", "Up", "Up", "Return", "Up", "Up", "Return"});
  await("question");
  keys({"Down", "Return"});
  await("controls");
  quit();
  EXPECT_EQ(saved_settings(), formats::Settings{});
}

TEST_F(RealKeyboard, TypingTheClipboardAndTheMouseWheelWork) {
  open("title");
  run_tool(
      {"xdotool", "mousemove", "--window", window, "600", "20", "click", "--repeat", "4", "5"});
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
  const std::size_t lettered_before = game->lettered().size();
  keys({"Escape"});
  await("pause");
  EXPECT_THAT(game->lettered().substr(lettered_before), testing::HasSubstr("wasd 1"));
  run_tool({"xdotool", "click", "3"});
  await("play");
}

}  // namespace
}  // namespace hollowrun
