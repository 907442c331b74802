#include "play/camera.hpp"

#include <gtest/gtest.h>

#include "hollowrun/physics/step.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kCameraView{32, 18};
constexpr int kCameraFloor = 30;

level::Level wide_hall(level::Moves moves = {}) {
  level::Level level;
  level.tiles = Grid<level::Tile>(200, 120, level::Tile::air);
  level.underground = Grid<std::uint8_t>(200, 120);
  level.tiles.fill({0, kCameraFloor, 150, 90}, level::Tile::solid);
  level.moves = moves;
  level.start = {60, kCameraFloor - 1};
  level.exit = {0, 0, 1, 1};
  return level;
}

class CameraTest : public testing::Test {
 protected:
  void hold(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.hold(buttons);
      camera.follow(play.player().body, play.player().held, kCameraView,
                    prospect_of(play.player(), play.state, play.world));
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

/// A camera that is told what the game tells it.
struct Filming {
  explicit Filming(level::Level level) : play(std::move(level), {.invulnerable = true}) {}

  void hold(std::string_view buttons, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.hold(buttons);
      Prospect prospect = prospect_of(play.player(), play.state, play.world);
      if (pursuer) prospect.hunters.push_back(feet() + *pursuer);
      camera.follow(body(), play.player().held, kCameraView, prospect);
    }
  }
  const physics::Body& body() { return play.player().body; }
  Point feet() { return in_tiles(body().feet); }
  Point centre() const { return camera.centre(1, kCameraView); }
  Point ahead() { return centre() - feet(); }

  support::Playground play;
  Camera camera{{200, 120}, play.player().body};
  std::optional<Point> pursuer;  // From the player.
};

level::Level long_hill() {
  level::Level level = wide_hall(level::kAllMoves);
  for (int step = 0; step < 60; ++step) {
    level.tiles.fill({70 + step, kCameraFloor, 1, step}, level::Tile::air);
    level.tiles[{70 + step, kCameraFloor + step}] = level::Tile::slope_down;
  }
  return level;
}

TEST(FastCamera, LeadsFurtherAndLooksDownhillInTheFastestSlide) {
  Filming film(long_hill());
  film.hold("right", 50);
  film.hold("right down", 120);
  ASSERT_EQ(film.body().velocity.x, physics::kFastestSlide);
  EXPECT_NEAR(film.ahead().x, 6, 0.3);
  EXPECT_NEAR(film.ahead().y, 2, 1);
}

TEST(FastCamera, NeverLeadsSoFarAsToLoseAHunterWhoCouldAttack) {
  for (const Point pursuer : {Point{-14, -8}, {-12, 0}, {14, 8}}) {
    Filming film(long_hill());
    film.pursuer = pursuer;
    film.hold("right", 50);
    for (int tick = 0; tick < 120; ++tick) {
      film.hold("right down");
      const Point off = pursuer - film.ahead();
      ASSERT_LE(std::abs(off.x), kCameraView.x / 2 + 0.001F);
      ASSERT_LE(std::abs(off.y), kCameraView.y / 2 + 0.001F);
    }
  }
}

TEST(WaryCamera, ShowsAGuardFromItsLookoutWhicheverWayThePlayerFacesButNotThroughRock) {
  const auto shows_guard = [](std::string_view facing, bool is_walled_off) {
    level::Level level = wide_hall();
    level.tiles.fill({62, kCameraFloor, 88, 8}, level::Tile::air);
    if (is_walled_off) level.tiles.fill({70, 0, 1, kCameraFloor + 8}, level::Tile::solid);
    level.enemies.push_back({.kind = "hound", .at = {79, kCameraFloor + 7}, .patrol_tiles = 1});
    Filming film(level);
    film.hold(facing);
    film.hold("", seconds(1.5));
    EXPECT_LE(std::abs(film.ahead().x), 11);
    const Rect view{film.centre().x - 16, film.centre().y - 9, 32, 18};
    return view.grown(-1).contains(in_tiles(film.play.enemy().body.feet));
  };
  EXPECT_TRUE(shows_guard("right", false));
  EXPECT_FALSE(shows_guard("right", true));
  EXPECT_TRUE(shows_guard("left", false));
}

TEST(WaryCamera, LooksAheadAgainOfSomeoneWhoRunsFromAGuard) {
  physics::Body body{.feet = {tiles(100), tiles(30)}, .facing = -1};
  body.stance = physics::Stance::grounded;
  Camera camera({200, 120}, body);
  const auto ahead_after = [&](int speed, int ticks) {
    body.velocity.x = speed;
    for (int tick = 0; tick < ticks; ++tick) {
      body.feet.x += speed;
      camera.follow(body, {}, kCameraView, {.guard = in_tiles(body.feet) + Point{20, 0}});
    }
    return in_tiles(body.feet).x - camera.centre(1, kCameraView).x;
  };
  EXPECT_NEAR(ahead_after(0, seconds(3)), -9, 0.1);
  EXPECT_GT(ahead_after(-physics::Tuning{}.run_speed, seconds(2)), 1);
}

TEST(FastCamera, LooksUpAChimneyAndDoesNotSwayWithTheKicks) {
  level::Level level = wide_hall(level::kAllMoves);
  level.tiles.fill({59, kCameraFloor, 3, 70}, level::Tile::air);
  level.start = {60, kCameraFloor + 69};
  Filming film(level);
  film.hold("right jump", 20);
  std::optional<float> across;
  for (int tick = 0; tick < 200; ++tick) {
    const std::string way = film.body().facing > 0 ? "right" : "left";
    film.hold(can_kick(film.body(), film.play.world.player_tuning()) && !film.body().jump_held
                  ? way + " jump"
                  : way);
    if (tick < 100) continue;
    across = across.value_or(film.centre().x);
    ASSERT_NEAR(film.centre().x, *across, 0.3) << tick;
    ASSERT_LT(film.ahead().y, -1.5) << tick;
  }
  EXPECT_LT(film.feet().y, kCameraFloor + 45);
}

TEST(FastCamera, ShowsTheEndOfAFallOrAGlideWellBeforeIt) {
  for (const auto& [buttons, least_ticks] : {std::pair{"right", 27}, {"right jump", 90}}) {
    level::Level level = wide_hall(level::kAllMoves);
    level.tiles.fill({64, kCameraFloor, 86, 16}, level::Tile::air);
    Filming film(level);
    film.hold("right", 40);
    std::vector<Point> centres;
    while (film.body().stance == physics::Stance::airborne) {
      film.hold(buttons);
      centres.push_back(film.centre());
      ASSERT_LT(film.ahead().y, 5);
    }
    const auto shows_landing = [&](Point centre) {
      return Rect{centre.x - 16, centre.y - 9, 32, 18}.contains(film.feet());
    };
    EXPECT_GE(std::ranges::count_if(centres, shows_landing), least_ticks) << buttons;
  }
}

}  // namespace
}  // namespace hollowrun::render
