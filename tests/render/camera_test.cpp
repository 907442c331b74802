#include "play/camera.hpp"

#include <gtest/gtest.h>

#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kCameraView{32, 18};
constexpr int kCameraFloor = 30;

level::Level wide_hall() {
  level::Level level;
  level.tiles = Grid<level::Tile>(200, 120, level::Tile::air);
  level.underground = Grid<std::uint8_t>(200, 120);
  level.tiles.fill({0, kCameraFloor, 150, 90}, level::Tile::solid);
  level.start = {60, kCameraFloor - 1};
  level.exit = {0, 0, 1, 1};
  return level;
}

class CameraTest : public testing::Test {
 protected:
  void hold(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.hold(buttons);
      camera.follow(play.player().body, play.player().held, kCameraView);
    }
  }
  Point centre(float blend = 1) const { return camera.centre(blend, kCameraView); }
  Point ahead() { return centre() - in_tiles(play.player().body.feet); }

  support::Playground play{wide_hall()};
  Camera camera{{200, 120}, play.player().body};
};

TEST_F(CameraTest, LooksAheadOfARunnerYetKeepsAttackersOnScreen) {
  hold("right", 90);
  EXPECT_NEAR(ahead().x, 2, 0.1);
  hold("left", 90);
  EXPECT_NEAR(ahead().x, -2, 0.1);
  EXPECT_GE(ahead().y + kCameraView.y / 2, 8);
}

TEST_F(CameraTest, IgnoresAJumpOnTheFlat) {
  const float height = centre().y;
  for (int tick = 0; tick < 70; ++tick) {
    hold("jump", 1);
    ASSERT_NEAR(centre().y, height, 0.01) << tick;
  }
  EXPECT_EQ(play.count(sim::Event::Kind::jumped), 1);
}

TEST_F(CameraTest, LooksUpAndDownOnlyWhenHeldAtRest) {
  const float height = centre().y;
  hold("up", 10);
  EXPECT_FLOAT_EQ(centre().y, height);
  hold("up", 80);
  EXPECT_NEAR(centre().y, height - 5, 0.1);
  hold("down", 90);
  EXPECT_NEAR(centre().y, height + 5, 0.1);
  hold("down right", 90);
  EXPECT_NEAR(centre().y, height, 0.1);
}

TEST_F(CameraTest, ShowsWhatIsBelowDuringALongFall) {
  play.put_player({170, 10});
  hold("", 120);
  EXPECT_GT(play.player().body.velocity.y, 0);
  EXPECT_GT(ahead().y, 0);
  EXPECT_LT(ahead().y, 4);
}

TEST_F(CameraTest, ShowsThePlayerWholeInEveryCornerAndLittleMoreEvenWhenShaken) {
  constexpr Rect kDrawn{-0.9F, -2, 1.8F, 2.2F};  // With hood, lamp and scarf.
  for (const TilePos corner : {TilePos{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    physics::Body body = play.player().body;
    body.feet = {corner.x == 0 ? tiles(0.3) : tiles(199.7),
                 corner.y == 0 ? tiles(1.4) : tiles(120)};
    for (int tick = 0; tick < 30; ++tick) {
      camera.jolt(1);
      camera.follow(body, {}, kCameraView);
      const Point least = camera.centre(0.5F, kCameraView, 1) - kCameraView * 0.5F;
      const Rect view{least.x, least.y, kCameraView.x, kCameraView.y};
      const Point head = in_tiles(body.feet) + Point{kDrawn.x, kDrawn.y};
      ASSERT_TRUE(view.contains(head) && view.contains(head + Point{kDrawn.width, kDrawn.height}));
      ASSERT_TRUE((Rect{-1, -1, 170.1F, 104.1F}.contains(least)));
    }
  }
}

TEST_F(CameraTest, CentresALevelSmallerThanTheView) {
  EXPECT_EQ(Camera({20, 10}, play.player().body).centre(1, kCameraView), (Point{10, 5}));
}

TEST_F(CameraTest, ShakesByTheOptionAndSettles) {
  camera.jolt(1);
  const float full = length(camera.centre(1, kCameraView, 1) - centre());
  EXPECT_GT(full, 0.1);
  EXPECT_NEAR(length(camera.centre(1, kCameraView, 0.5F) - centre()), full / 2, 0.001);
  hold("", 30);
  EXPECT_EQ(camera.centre(1, kCameraView, 1), centre());
}

TEST_F(CameraTest, MovesEvenlyAtAnyFrameRate) {
  hold("right", 120);
  constexpr int kFramesATick = 4;
  const float step = in_tiles(play.player().body.velocity).x / kFramesATick;
  float last = centre().x;
  for (int frame = 0; frame < 10 * kFramesATick; ++frame) {
    if (frame % kFramesATick == 0) hold("right", 1);
    const float now = centre((frame % kFramesATick + 1.0F) / kFramesATick).x;
    EXPECT_NEAR(now - last, step, 0.001);
    last = now;
  }
}

}  // namespace
}  // namespace hollowrun::render
