#include <gtest/gtest.h>

#include <array>

#include "hollowrun/core/random.hpp"
#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/physics/contact.hpp"
#include "physics/puppet.hpp"

namespace hollowrun::physics {
namespace {

using level::Tile;

TEST(Feel, ReachesFullSpeedInATenthOfASecond) {
  Puppet puppet(room(20, 4));
  puppet.hold(kRight, 6);
  EXPECT_EQ(puppet.body.velocity.x, tiles_per_second(9.5));
}

TEST(Feel, AHeldJumpIsHighAndATapIsLow) {
  Puppet held(room(4, 9));
  held.hold(kJump, 60);
  EXPECT_NEAR(held.tiles_risen(), 3.6, 0.1);
  Puppet tapped(room(4, 9));
  tapped.hold(kJump);
  tapped.hold({}, 60);
  EXPECT_NEAR(tapped.tiles_risen(), 1.3, 0.1);
}

TEST(Feel, CoyoteTimeLastsSixTicks) {
  for (const int late : {5, 6}) {
    level::Level level = room(20, 12);
    level.tiles.fill({0, 6, 3, 6}, Tile::solid);
    level.start = {0, 5};
    Puppet puppet(level);
    while (puppet.grounded()) puppet.hold(kRight);
    puppet.hold(kRight, late);
    EXPECT_EQ(puppet.hold(kJumpRight).jumped, late == 5);
  }
}

TEST(Feel, AJumpPressedJustBeforeLandingIsKept) {
  level::Level level = room(3, 9);
  level.start = {1, 2};
  int fall_ticks = 0;
  for (Puppet faller(level); !faller.grounded(); ++fall_ticks) faller.hold({});
  for (const int early : {6, 7}) {
    Puppet puppet(level);
    puppet.hold({}, fall_ticks - early);
    puppet.hold(kJump, early);
    EXPECT_EQ(puppet.hold(kJump).jumped, early == 6);
  }
}

TEST(Feel, AClippedCornerNudgesTheJumpAside) {
  Puppet puppet(R"(
      ...
      ...
      #..
      #..
      ...
      .S.)");
  puppet.body.feet.x -= tiles(0.4);
  puppet.hold(kJump, 30);
  EXPECT_GT(puppet.tiles_risen(), 3.4);
}

TEST(Ledges, AGrabClimbsFourTilesButNotFive) {
  for (const int height : {4, 5}) {
    level::Level level = room(4, 10);
    level.tiles.fill({1, 10 - height, 3, height}, Tile::solid);
    Puppet puppet(level);
    puppet.hold(kJumpRight, 90);
    EXPECT_EQ(puppet.tile().x == 3, height == 4);
  }
}

TEST(Ledges, NoJumpClearsAGapOfTen) {
  level::Level level = room(30, 20);
  level.tiles.fill({0, 10, 5, 10}, Tile::solid);
  level.tiles.fill({15, 10, 15, 10}, Tile::solid);
  level.start = {0, 9};
  for (int run = 20; run < 45; ++run) {
    Puppet puppet(level);
    puppet.hold(kRight, run);
    puppet.hold(kJumpRight, 120);
    EXPECT_EQ(puppet.tile(), (TilePos{14, 19})) << run;
  }
}

TEST(Slopes, RunningOverHillsNeverLosesGroundOrSpeed) {
  const std::string_view hills = R"(
      ....................
      ....................
      ...../\.....12#\....
      ..../##\..12####34..
      S12#####34########..)";
  level::Level level = level::read_sketch(std::string(hills) + "\n####################");
  level.tiles.fill({18, 4, 2, 1}, Tile::solid);
  level.tiles.fill({8, 4, 2, 1}, Tile::solid);
  Puppet puppet(level);
  for (const Buttons way : {kRight, kLeft}) {
    puppet.hold(way, 12);
    for (int tick = 0; tick < 100; ++tick) {
      puppet.hold(way);
      ASSERT_TRUE(puppet.grounded()) << tick;
      ASSERT_EQ(magnitude(puppet.body.velocity.x), Tuning{}.run_speed) << tick;
    }
  }
}

TEST(Platforms, AreJumpedThroughFromBelowAndDroppedThrough) {
  Puppet puppet(R"(
      ...
      ...
      ...
      ===
      ...
      .S.)");
  puppet.hold(kJump, 60);
  EXPECT_EQ(puppet.tile().y, 2);
  puppet.hold({});
  puppet.hold(kDown.with(Button::jump), 40);
  EXPECT_EQ(puppet.tile().y, 5);
}

TEST(Features, SpringsThrowHigherThanMushrooms) {
  for (const auto& [tile, height] : {std::pair{Tile::spring, 7.6}, {Tile::mushroom, 5.5}}) {
    level::Level level = room(2, 14);
    level.tiles[{0, 13}] = tile;
    Puppet puppet(level);
    puppet.hold({}, 40);
    EXPECT_NEAR(puppet.tiles_risen(), height, 0.2);
  }
}

TEST(Features, AVineIsClimbedToItsTopAndAnUpdraughtLiftsPastIts) {
  for (const Tile tile : {Tile::vine, Tile::updraught}) {
    level::Level level = room(1, 16);
    level.tiles.fill({0, 6, 1, 10}, tile);
    Puppet puppet(level);
    puppet.hold(kUp, 200);
    EXPECT_NEAR(puppet.tiles_risen(), tile == Tile::vine ? 10 : 11.5, 0.25);
    puppet.hold(kDown, 200);
    EXPECT_TRUE(puppet.grounded());
  }
}

TEST(Features, IceSlidesAndWaterSlows) {
  const auto run_and_stop = [](Tile floor, Tile fill) {
    level::Level level = room(30, 4);
    level.tiles.fill({0, 3, 30, 1}, floor);
    level.tiles.fill({0, 2, 30, 1}, fill);
    level.start = {0, 2};
    Puppet puppet(level);
    puppet.hold(kRight, 60);
    const int let_go_x = puppet.body.feet.x;
    puppet.hold({}, 60);
    return std::pair(let_go_x, puppet.body.feet.x - let_go_x);
  };
  const auto plain = run_and_stop(Tile::solid, Tile::air);
  EXPECT_GT(run_and_stop(Tile::solid_ice, Tile::air).second, 4 * plain.second);
  EXPECT_LT(run_and_stop(Tile::solid, Tile::water).first, plain.first * 7 / 10);
}

TEST(Features, AMoverCarriesItsRiderThereAndBack) {
  level::Level level = room(20, 16);
  level.movers.push_back({{1, 12}, 3, {10, -6}});
  level.start = {2, 11};
  Puppet puppet(level);
  puppet.hold({}, level::kCycleTicks / 2);
  EXPECT_EQ(puppet.body.feet, feet_in({12, 5}));
  puppet.hold({}, level::kCycleTicks / 2);
  EXPECT_EQ(puppet.body.feet, feet_in({2, 11}));
}

TEST(Ballistics, AClearLobLandsOnItsTargetAndALowRoofSpoilsIt) {
  const Layout hall(room(20, 10));
  Vec at = centre_of({2, 8});
  Vec velocity = clear_lob(at, centre_of({12, 8}), {&hall}).value();
  while (at.x < centre_of({12, 8}).x - tiles(0.2)) step_stone(at, velocity, {&hall});
  EXPECT_TRUE(within(at, centre_of({12, 8}), tiles(0.4)));
  const Layout tunnel(room(20, 3));
  EXPECT_FALSE(clear_lob(centre_of({2, 1}), centre_of({12, 1}), {&tunnel}));
}

level::Level rubble(Random& random) {
  level::Level level = room(24, 16);
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (random.percent(22)) level.tiles[at] = static_cast<Tile>(random.below(level::kTileKinds));
  });
  for (const Tile tile : {Tile::deep_water, Tile::rope}) {
    const TilePos at{random.between(4, 16), random.between(0, 12)};
    level.tiles.fill({at.x, at.y, tile == Tile::rope ? 1 : 4, 5}, tile);
  }
  for (const auto& [name, move] : level::kMoveNames) level.moves.*move = random.percent(70);
  level.tiles.fill({10, 6, 2, 3}, Tile::air);
  level.start = {10, 8};
  const TilePos travel{random.between(-8, 8), random.between(-6, 6)};
  level.movers.push_back({{9, 9}, 3, travel, {level::kCycleTicks / 2, 0}});
  return level;
}

TEST(Property, NoButtonsPutABodyInRockOrThroughIt) {
  // Half a width and a height: the player's, and those of hunters from the least to the greatest.
  constexpr std::array<Vec, 4> kSizes{{{tiles(0.3), tiles(1.4)},
                                       {tiles(0.35), tiles(0.6)},
                                       {tiles(0.35), tiles(2.1)},
                                       {tiles(0.48), tiles(2.7)}}};
  Random random(7);
  for (int round = 0; round < 1200; ++round) {
    Puppet puppet(rubble(random));
    if (round % 2 != 0) {
      const Vec size = random.pick(kSizes);
      puppet.tuning.half_width = size.x;
      puppet.tuning.height = size.y;
      puppet.tuning.nimble = false;
    }
    Buttons buttons;
    for (int tick = 0; tick < 1500; ++tick) {
      if (random.percent(10)) buttons.bits = static_cast<std::uint8_t>(random.next());
      const Vec before = puppet.body.feet;
      puppet.hold(buttons);
      ASSERT_FALSE(overlaps_rock(body_box(puppet.body, puppet.tuning), puppet.terrain))
          << "round " << round << ", tick " << tick;
      ASSERT_TRUE(within(before, puppet.body.feet, kUnitsPerTile)) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace hollowrun::physics
