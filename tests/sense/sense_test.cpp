#include <gtest/gtest.h>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/physics/tuning.hpp"
#include "hollowrun/sense/senses.hpp"

namespace hollowrun::sense {
namespace {

/// A watcher at the X of a sketch, and someone at its S.
struct Scene {
  explicit Scene(std::string_view sketch) : level(level::read_sketch(sketch)), layout(level) {}

  Vec watcher() const { return centre_of({level.exit.x, level.exit.y}); }
  bool seen(int facing, int range = to_units(16)) const {
    return sees({watcher(), facing, range}, feet_in(level.start), physics::Tuning{}.height, terrain,
                level.underground);
  }
  bool heard(int range_tiles) const {
    return !ears_reached(centre_of(level.start), {{watcher(), range_tiles}}, terrain).empty();
  }

  level::Level level;
  physics::Layout layout;
  physics::Terrain terrain{&layout};
};

TEST(Sight, HasAFacingAndARangeThatIsShorterInTheDark) {
  Scene scene("...........\nX.........S");
  EXPECT_TRUE(scene.seen(1, tiles(11)));
  EXPECT_FALSE(scene.seen(-1));
  EXPECT_FALSE(scene.seen(1, tiles(9)));
  scene.level.underground.fill(scene.level.underground.bounds(), 1);
  EXPECT_FALSE(scene.seen(1, tiles(11)));
}

TEST(Sight, IsBlockedByRockHillsAndShutDoorsButNotPlatforms) {
  EXPECT_FALSE(Scene("..#..\nX.#.S").seen(1));
  EXPECT_FALSE(Scene("........\n.../\\...\nX./##\\.S").seen(1));
  EXPECT_TRUE(Scene(".....\n....S\n..===\nX....").seen(1));
  Scene door("..R..\nX.R.S");
  EXPECT_FALSE(door.seen(1));
  door.terrain.open_doors = level::kEveryDoor;
  EXPECT_TRUE(door.seen(1));
}

TEST(Hearing, GoesTheLongWayRoundAndFades) {
  const Scene scene(R"(
      S.........
      #########.
      X.........)");
  EXPECT_TRUE(scene.heard(20));
  EXPECT_FALSE(scene.heard(16));
}

TEST(Hearing, DoesNotPassRockCornersOrShutDoors) {
  EXPECT_FALSE(Scene("S#\n#X").heard(80));
  EXPECT_FALSE(Scene("S.R.X").heard(80));
}

}  // namespace
}  // namespace hollowrun::sense
