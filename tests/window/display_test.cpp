#include <SDL_events.h>
#include <fmt/format.h>

#include <algorithm>

#include "desktop.hpp"

namespace hollowrun {
namespace {

/// The share of the pixels that differ so that anyone would see it.
double percent_changed(const Picture& before, const Picture& after) {
  constexpr int kPlainDifference = 48;
  int changed = 0;
  for (std::size_t at = 0; at < before.size(); ++at) {
    const auto differs = [&](int shift) {
      const auto channel = [&](const Picture& one) { return int(one.at(at) >> shift & 0xff); };
      return std::abs(channel(before) - channel(after)) > kPlainDifference;
    };
    changed += static_cast<int>(differs(0) || differs(8) || differs(16));
  }
  return 100.0 * changed / before.size();
}

class RealDisplay : public Desktop {
 protected:
  Picture settled_pause() {
    constexpr int kTurnsToFadeIn = 30;
    keys({"Escape"});
    await("pause");
    game->let_turns_pass(kTurnsToFadeIn);
    return game->picture();
  }
};

TEST_F(RealDisplay, ALevelSmallerThanTheViewFillsAWindowOfAnyShape) {
  play("....\nS..X\n####");
  for (const auto& [width, height] : {std::pair{"640", "480"},
                                      {"1280", "720"},
                                      {"1260", "540"},
                                      {"1920", "540"},
                                      {"5120", "2880"}}) {
    run_tool({"xdotool", "windowsize", window, width, height});
    await(fmt::format("play {}x{}", width, height));
    EXPECT_EQ(std::ranges::count(game->picture(), hardware::kSpoiled), 0) << width;
  }
}

TEST_F(RealDisplay, FullscreenFillsTheDesktopIsRememberedAndCanBeLeft) {
  start_window_manager();
  open("title 640x360");
  keys({"F11"});
  await("title 640x480");
  quit();
  close();
  open("title 640x480");
  keys({"alt+Return"});
  await("title 640x360");
}

TEST_F(RealDisplay, OnHiDpiEveryPixelIsDrawnAndTheMouseStillHits) {
  game->panel().is_dense = true;
  open("play 1280x720", {"play", map_of(kExitToTheLeft)});
  // The desktop is smaller than the window, so the menu is brought within the mouse's reach.
  run_tool({"xdotool", "windowmove", "--", window, "-320", "-120"});
  settled_pause();
  for (int y = 130; y < 600 && game->is_showing("pause"); y += 25) {
    run_tool({"xdotool", "mousemove", "--window", window, "900", std::to_string(y), "click", "1"});
    game->let_turns_pass(4);
  }
  await("play");  // Resume is the first item from the top.
}

TEST_F(RealDisplay, MinimisedItDrawsNothingAndComesBackPaused) {
  start_window_manager();
  play(kExitToTheLeft);
  run_tool({"xdotool", "windowminimize", window});
  await("nothing");
  const int frames = game->panel().frames;
  game->let_turns_pass(5);
  EXPECT_EQ(game->panel().frames, frames);
  run_tool({"xdotool", "windowactivate", window});
  await("pause");
}

TEST_F(RealDisplay, EmulatedOpenGlIsTriedAndTurnedDown) {
  game->panel().has_gpu_file = true;
  open("title 640x360 software");
  EXPECT_EQ(game->panel().accelerated_tries, 1);
}

TEST_F(RealDisplay, AGpuIsUsedDrawsTheSamePictureAndSurvivesLosingItsTextures) {
  constexpr double kMovingSceneryPercent = 2;
  open("play 640x360 software", {"play", map_of(kExitToTheLeft)});
  const Picture in_software = settled_pause();
  close();

  game->panel().has_gpu_file = true;
  game->panel().has_gpu = true;
  open("play 640x360 opengl", {"play", map_of(kExitToTheLeft)});
  EXPECT_LT(percent_changed(in_software, settled_pause()), kMovingSceneryPercent);
  for (const SDL_EventType reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
    game->panel().reset_to_send = reset;
    game->let_turns_pass(10);
    EXPECT_LT(percent_changed(in_software, game->picture()), kMovingSceneryPercent);
  }
}

TEST_F(RealDisplay, DraggingAnEdgeRepaintsLittleAndTheScaleFollowsOnceItStops) {
  game->panel().has_gpu_file = true;
  game->panel().has_gpu = true;
  play(kExitToTheLeft);
  settled_pause();
  const int for_one_size = game->panel().textures_made;
  const std::size_t lettered = game->lettered().size();
  game->panel().growth_left_px = 90;
  await("pause 730x450");
  game->let_turns_pass(30);
  EXPECT_LT(game->panel().textures_made - for_one_size, 3 * for_one_size)
      << "once on the way, once at the end";
  EXPECT_THAT(game->lettered().substr(lettered), testing::HasSubstr("Paused"));
}

TEST_F(RealDisplay, NoTextureIsLargerThanEveryGpuTakesHoweverLongTheSeed) {
  game->panel().has_gpu_file = true;
  game->panel().has_gpu = true;
  write_settings("text_size = 150");
  open("play", {"play", "--size", "4x3", "--seed", std::string(200, 'W')});
  run_tool({"xdotool", "windowsize", window, "2560", "1080"});
  await("play 2560x1080");
  keys({"Escape"});
  await("pause");
  EXPECT_EQ(game->panel().longest_texture_side, 2048);
}

TEST_F(RealDisplay, TheScarfAndTheBeamsMoveInTheTexturesThatTheyHave) {
  game->panel().has_gpu_file = true;
  game->panel().has_gpu = true;
  play(R"(
      ##########
      #...#....#
      #...#....#
      #S.X#..h.#
      ##########)");
  settled_pause();
  const int before = game->panel().textures_made;
  game->let_turns_pass(30);
  EXPECT_EQ(game->panel().textures_made, before);
}

}  // namespace
}  // namespace hollowrun
