#include "desktop.hpp"

namespace hollowrun {
namespace {

using RealOptions = Desktop;

TEST_F(RealOptions, EachIsRemembered) {
  open("title");
  keys({"Up", "Up", "Return"});
  await("options");
  keys({"Left", "Down", "Left", "Down", "Left", "Down", "Down", "Left", "Down", "Return", "Down",
        "Right", "Down", "Return"});
  await("assists");
  keys({"Left", "Down", "Return", "Down", "Return", "Escape"});
  await("options");
  quit();
  EXPECT_EQ(game->panel().main_thread_syncs, 0);
  EXPECT_EQ(saved_settings(), (formats::Settings{.volume = 80,
                                                 .music = 90,
                                                 .effects = 90,
                                                 .shake = 90,
                                                 .flashes = false,
                                                 .text_size = 110,
                                                 .game_speed = 90,
                                                 .no_damage = true,
                                                 .show_way = true}));
}

TEST_F(RealOptions, ABadValueIsNamedOnScreenAndEveryOtherLineIsUsedAndKept) {
  const std::string typed = "# Mine\reffects = 30 # hush\rshake = lots\r";
  write_settings(typed + "volume = 50\r");
  open("title");
  game->await_text("settings.toml:3: cannot read \"shake = lots\"");
  keys({"Up", "Up", "Return"});
  game->await_text("30%");
  keys({"Left", "Escape"});
  await("title");
  quit();
  EXPECT_EQ(settings_text(), typed + "volume = 40\r");
}

TEST_F(RealOptions, WithNoDamageABiteCostsNothing) {
  constexpr int kTurnsToTallyResults = 60;
  for (const bool no_damage : {true, false}) {
    write_settings(no_damage ? "no_damage = true" : "");
    play(kPastAHound);
    win_by_holding("Right");
    game->let_turns_pass(kTurnsToTallyResults);
    EXPECT_EQ(game->lettered().find("\nNone\n") != std::string::npos, no_damage);
    close();
  }
}

}  // namespace
}  // namespace hollowrun
