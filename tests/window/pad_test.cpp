#include "desktop.hpp"

namespace hollowrun {
namespace {

using RealPad = Desktop;

TEST_F(RealPad, IsPluggedInDuringPlayPausesWhenPulledOutAndComesBack) {
  play(kExitToTheLeft);
  game->panel().has_pad = true;
  game->panel().stick_percent = 100;
  game->tap({"select"});
  await("map");
  game->tap({"b"});
  await("play");
  game->panel().has_pad = false;
  await("pause");

  game->panel().stick_percent = 0;
  game->panel().has_pad = true;
  game->tap({"a"});
  await("play");
  game->panel().stick_percent = -100;  // A push that was left stuck would cancel it.
  await("results");
}

TEST_F(RealPad, AStickCountsOnlyBeyondTheDeadZone) {
  constexpr int kTurnsToWinAndSeeResults = 150;
  write_settings("dead_zone = 50");
  game->panel().has_pad = true;
  game->panel().stick_percent = 45;
  play("......\n......\n.S.X..\n######");
  game->let_turns_pass(kTurnsToWinAndSeeResults);
  EXPECT_TRUE(game->is_showing("play"));
  game->panel().stick_percent = 55;
  await("results");
}

TEST_F(RealPad, RumblesWhenHurtUnlessThatIsTurnedOff) {
  for (const int percent : {100, 0}) {
    write_settings("rumble = " + std::to_string(percent));
    game->panel().has_pad = true;
    game->panel().is_on_bluetooth = true;
    play(kPastAHound);
    game->panel().stick_percent = 100;
    await("results");
    EXPECT_EQ(game->panel().strongest_rumble > 0, percent > 0);
    close();
  }
}

TEST_F(RealPad, PromptsShowTheBindingOfTheDeviceLastUsed) {
  write_settings("[keyboard]\njump = 'u'\n[pad]\njump = 'left_stick'");
  game->panel().has_pad = true;
  play(kExitToTheLeft);
  game->tap({"start", "dpad_down", "dpad_down", "dpad_down", "a"});
  game->await_text("Down + LS");
  EXPECT_THAT(game->lettered(), testing::Not(testing::HasSubstr("Down + U")));
  keys({"Left"});
  game->await_text("Down + U");
}

}  // namespace
}  // namespace hollowrun
