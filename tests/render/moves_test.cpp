#include <gmock/gmock.h>

#include "hollowrun/physics/contact.hpp"
#include "play/cord.hpp"
#include "play/puppet.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

using testing::ElementsAre;

level::Level with_every_move(std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.moves = level::kAllMoves;
  return level;
}

/// The player's puppet, following real play.
struct Puppetry {
  explicit Puppetry(std::string_view sketch) : play(with_every_move(sketch)) {}

  void hold(std::string_view buttons, int ticks) {
    const physics::Tuning& tuning = play.world.player_tuning();
    for (int tick = 0; tick < ticks; ++tick) {
      play.hold(buttons);
      const physics::Terrain terrain = terrain_of(play.state, play.world);
      const Plight plight{.submerged = is_submerged(body(), tuning, terrain)};
      puppet.follow(body(), gait_of(play.player(), tuning, play.state.outcome, plight), terrain);
      if (clips.empty() || clips.back() != posture().clip) clips.push_back(posture().clip);
    }
  }
  const physics::Body& body() { return play.player().body; }
  Posture posture() { return puppet.posture(art); }

  support::Playground play;
  Canvas canvas{8, 8};
  Art art{canvas, support::assets_dir()};
  Puppet puppet{art, "player", play.world.player_tuning()};
  std::vector<std::string_view> clips;
};

TEST(MovesShown, AChainOfSlideJumpKickAndGlideHasAClipForEachLink) {
  Puppetry show(support::room("S", 12, 14));
  show.hold("right", 30);
  show.clips.clear();
  show.hold("right down", 14);
  show.hold("right jump", 30);
  show.hold("right", 4);
  show.hold("left jump", 18);
  show.hold("left", 4);
  show.hold("left jump", 25);
  std::erase(show.clips, "fall");
  EXPECT_THAT(show.clips, ElementsAre("drop", "slide", "jump", "cling", "kick", "unfurl", "glide"));
}

TEST(MovesShown, ASwimmerPaddlesOnTopAndPointsTheWayThatTheyDive) {
  Puppetry show(R"(
      X...............
      ........S.......
      WWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWW)");
  show.hold("", 60);
  EXPECT_EQ(show.posture().clip, "tread");
  show.hold("right", 20);
  EXPECT_EQ(show.posture().clip, "paddle");
  show.hold("right down", 25);
  EXPECT_EQ(show.posture().clip, "swim");
  EXPECT_NEAR(show.posture().lean_degrees, 45, 8);
  show.hold("left down jump", 8);
  EXPECT_EQ(show.posture().clip, "stroke");
  EXPECT_NEAR(show.posture().lean_degrees, -45, 8);
}

TEST(MovesShown, WhoeverSwingsHangsAlongATautRopeThatSwingsOnAndSettles) {
  Puppetry show(R"(
      X......J........
      .......J........
      .......J........
      .......J........
      .......J........
      .......J........
      S...............
      ####............
      ####............)");
  Cord cord({7, 0, 1, 6});
  const auto hands = [&] {
    return in_tiles(hands_of(show.body(), show.play.world.player_tuning()));
  };
  show.hold("right", 22);
  show.hold("right jump", 14);
  for (int tick = 0; tick < 60 && hands().x < 10.5F; ++tick) {
    show.hold("right", 1);
    if (show.body().stance == physics::Stance::swinging) cord.swing(hands());
  }
  ASSERT_EQ(show.posture().clip, "swing");
  EXPECT_LE(show.posture().lean_degrees, -26);
  const Point held = show.puppet.origin(1) + show.art.pivot_of("player", show.posture(), "arm_far");
  EXPECT_LT(length(held - hands()), 0.3F);

  float leftmost = cord.end().x;
  EXPECT_GT(leftmost, 10);
  for (int tick = 0; tick < seconds(15); ++tick) {
    cord.swing(std::nullopt);
    leftmost = std::min(leftmost, cord.end().x);
  }
  EXPECT_LT(leftmost, 6.5F);
  EXPECT_NEAR(cord.end().x, 7.5F, 0.3F);  // It is seen where it can be caught.
}

}  // namespace
}  // namespace hollowrun::render
