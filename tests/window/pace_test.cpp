#include <span>

#include "desktop.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun {
namespace {

using Frame = hardware::Panel::Frame;

constexpr double kRunSeconds = 1;
constexpr double kReplaySeconds = kRunSeconds + 1.5;  // A replay lingers on its end.

double seconds_between(const Frame& first, const Frame& last) {
  return static_cast<double>(last.nanoseconds - first.nanoseconds) / std::nano::den;
}

class RealPace : public Desktop {
 protected:
  /// Every frame of a replay in which the player runs, on a display of this rate.
  std::span<const Frame> frames_of_a_run(int hertz) {
    close();
    game->panel().refresh_hertz = hertz;
    formats::write_file(home / "inputs.txt", "60 left\n");
    launch({"replay", map_of("X..............S\n################"), home / "inputs.txt"});
    EXPECT_EQ(game->process().status(), 0);
    EXPECT_THAT(game->process().output(), testing::HasSubstr(R"("ticks": 60)"));
    return std::span(game->panel().timed_frames).first(game->panel().frames);
  }
};

TEST_F(RealPace, SpeedIsTheSameAndEveryFrameIsNewAndOnTimeAtAnyRefreshRate) {
  for (const int hertz : {60, 75, 144, 240}) {
    SCOPED_TRACE(hertz);
    const std::span<const Frame> frames = frames_of_a_run(hertz);
    ASSERT_NEAR(frames.size(), kReplaySeconds * hertz, 0.02 * hertz + 1);
    EXPECT_NEAR(seconds_between(frames.front(), frames.back()), kReplaySeconds, 0.04);
    for (int index = hertz / 3; index < kRunSeconds * hertz; ++index) {
      ASSERT_NEAR(seconds_between(frames[index - 1], frames[index]), 1.0 / hertz, 0.0005);
      ASSERT_NE(frames[index - 1].hash, frames[index].hash) << "frame " << index;
    }
  }
}

TEST_F(RealPace, TheSpeedAssistSlowsPlay) {
  write_settings("game_speed = 50");
  const std::span<const Frame> frames = frames_of_a_run(60);
  ASSERT_FALSE(frames.empty());
  EXPECT_NEAR(seconds_between(frames.front(), frames.back()), 2 * kReplaySeconds, 0.04);
}

}  // namespace
}  // namespace hollowrun
