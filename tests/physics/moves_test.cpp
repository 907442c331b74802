#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>

#include "hollowrun/core/random.hpp"
#include "hollowrun/physics/contact.hpp"
#include "physics/puppet.hpp"

namespace hollowrun::physics {
namespace {

using level::kAllMoves;
using level::Level;
using level::Moves;
using level::Tile;

constexpr Moves kSlide{.slide = true};
constexpr Moves kKick{.kick = true};
constexpr Moves kGlide{.glide = true};
constexpr Buttons kDownRight = Buttons::toward(1, 1);
constexpr int kRunSpeed = Tuning{}.run_speed;

Level hall(Moves moves, int width, int height) {
  Level level = room(width, height);
  level.moves = moves;
  return level;
}

struct Hunter : Puppet {
  explicit Hunter(const Level& level) : Puppet(level) { tuning.nimble = false; }
};

/// Says whether it came true within ten seconds.
bool hold_until(Puppet& puppet, Buttons buttons, const std::function<bool()>& done) {
  for (int tick = 0; tick < seconds(10) && !done(); ++tick) puppet.hold(buttons);
  return done();
}

bool hold_to_column(Puppet& puppet, Buttons buttons, int x) {
  return hold_until(puppet, buttons, [&] { return puppet.tile().x >= x; });
}

bool hold_to_apex(Puppet& puppet, Buttons buttons) {
  puppet.hold(buttons);
  return hold_until(puppet, buttons, [&] { return puppet.body.velocity.y >= 0; });
}

bool hold_to_ground(Puppet& puppet, Buttons buttons) {
  puppet.hold(buttons);
  return hold_until(puppet, buttons, [&] { return puppet.grounded(); });
}

/// On how many of these ticks it happened.
int count(Puppet& puppet, Buttons buttons, int ticks, bool Motion::*what) {
  int times = 0;
  for (int tick = 0; tick < ticks; ++tick) times += static_cast<int>(puppet.hold(buttons).*what);
  return times;
}

bool is_doing(const Puppet& puppet, Manoeuvre manoeuvre) {
  return puppet.body.manoeuvre == manoeuvre;
}
bool is_in(const Puppet& puppet, Stance stance) { return puppet.body.stance == stance; }

// Sliding and crawling.

constexpr std::string_view kLowGap = R"(
    .......######....
    .......######....
    .......######....
    S................)";

constexpr std::string_view kHill = R"(
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    S.................................................
    ####\.............................................
    #####\............................................
    ######\...........................................
    #######\..........................................
    ########\.........................................)";

constexpr std::string_view kRamp = R"(
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    S.............................
    ####\.........................
    #####\........................
    ######\....../################
    #######\..../#################)";

TEST(Slide, DownWhileRunningDashesLow) {
  Puppet puppet(hall(kSlide, 40, 4));
  puppet.hold(kRight, 10);
  EXPECT_TRUE(puppet.hold(kDownRight).slid);
  EXPECT_NEAR(puppet.body.velocity.x, kDashSpeed, 3);
  EXPECT_EQ(height_of(puppet.body, puppet.tuning), kLowHeight);
}

TEST(Slide, NeedsItsGrantAndARun) {
  Puppet ungranted(hall({}, 40, 4));
  ungranted.hold(kRight, 10);
  EXPECT_EQ(count(ungranted, kDownRight, 30, &Motion::slid), 0);
  Puppet puppet(hall(kSlide, 40, 4));
  EXPECT_EQ(count(puppet, kDown, 30, &Motion::slid), 0);
  EXPECT_EQ(count(puppet, kDownRight.with(Button::sneak), 30, &Motion::slid), 0);
}

TEST(Slide, ATapLastsAFifthOfASecond) {
  Puppet puppet(hall(kSlide, 40, 4));
  puppet.hold(kRight, 10);
  puppet.hold(kDownRight);
  puppet.hold(kRight, 11);
  EXPECT_TRUE(is_low(puppet.body));
  puppet.hold(kRight);
  EXPECT_FALSE(is_low(puppet.body));
}

TEST(Slide, RunsOutOnTheFlatAndTakesANewPress) {
  Puppet puppet(hall(kSlide, 80, 4));
  puppet.hold(kRight, 10);
  EXPECT_EQ(count(puppet, kDownRight, 180, &Motion::slid), 1);
  EXPECT_EQ(puppet.body.velocity.x, kRunSpeed);
  puppet.hold(kRight);
  EXPECT_TRUE(puppet.hold(kDownRight).slid);
}

TEST(Slide, ASecondComesWithNoDashUntilItHasRested) {
  Puppet puppet(hall(kSlide, 40, 4));
  puppet.hold(kRight, 10);
  puppet.hold(kDownRight);
  puppet.hold(kRight, 25);
  EXPECT_TRUE(puppet.hold(kDownRight).slid);
  EXPECT_LE(puppet.body.velocity.x, kRunSpeed);
}

TEST(Slide, HeelsShortenItAndIceLengthensIt) {
  const auto speed_after = [](Tile floor, Buttons buttons) {
    Level level = hall(kSlide, 60, 4);
    level.tiles.fill({0, 3, 60, 1}, floor);
    level.start = {0, 2};
    Puppet puppet(level);
    puppet.hold(kRight, 30);
    puppet.hold(kDownRight);
    puppet.hold(buttons, 8);
    return puppet.body.velocity.x;
  };
  EXPECT_LT(speed_after(Tile::solid, kDown | kLeft), kRunSpeed);
  EXPECT_GT(speed_after(Tile::solid, kDown), kRunSpeed);
  EXPECT_EQ(speed_after(Tile::solid_ice, kDown), kDashSpeed);
}

TEST(Slide, DownPressedInTheAirIsKeptForTheLanding) {
  Puppet jumper(hall(kSlide, 40, 9));
  jumper.hold(kRight, 10);
  hold_to_ground(jumper, kJumpRight);
  for (const int early : {5, 9}) {
    Puppet puppet(hall(kSlide, 40, 9));
    puppet.hold(kRight, 10);
    puppet.hold(kJumpRight, jumper.terrain.tick - 10 - early);
    puppet.hold(kDownRight);
    EXPECT_EQ(count(puppet, kRight, 20, &Motion::slid), static_cast<int>(early == 5));
  }
}

TEST(Slide, DownThatSinksOrClimbsIsNotKeptForARun) {
  for (const Tile tile : {Tile::updraught, Tile::vine}) {
    Level level = hall(kSlide, 20, 9);
    level.tiles.fill({3, 0, 1, 9}, tile);
    level.start = {3, 4};
    Puppet puppet(level);
    puppet.hold(kUp);
    ASSERT_TRUE(hold_to_ground(puppet, kDown));
    EXPECT_EQ(
        count(puppet, kDownRight, 4, &Motion::slid) + count(puppet, kRight, 20, &Motion::slid), 0);
  }
}

TEST(Slide, PassesAGapOneHighAndSixLongAfterARunOfSix) {
  for (const int x : {3, 4, 5, 6}) {
    Puppet puppet(granting(kSlide, kLowGap));
    hold_to_column(puppet, kRight, x);
    EXPECT_TRUE(hold_to_column(puppet, kDownRight, 14)) << x;
    EXPECT_LT(puppet.terrain.tick, seconds(2)) << x;
  }
  Puppet ungranted(kLowGap);
  EXPECT_FALSE(hold_to_column(ungranted, kDownRight, 7));
}

TEST(Slide, StartsFromRestAtTheMouthOfAGap) {
  Puppet puppet(granting(kSlide, kLowGap));
  puppet.hold(kRight, 90);
  EXPECT_EQ(puppet.tile().x, 6);
  EXPECT_TRUE(puppet.hold(kDownRight).slid);
  EXPECT_TRUE(hold_to_column(puppet, kRight, 14));
}

TEST(Slide, GathersSpeedDownhillUpToItsLimit) {
  Puppet puppet(granting(kSlide, kHill));
  hold_to_column(puppet, kRight, 3);
  hold_to_column(puppet, kDownRight, 9);
  EXPECT_NEAR(puppet.body.velocity.x, kFastestSlide, 5);
  EXPECT_LE(puppet.body.velocity.x, kFastestSlide);
  EXPECT_TRUE(puppet.grounded());
}

TEST(Slide, AJumpKeepsItsSpeed) {
  const auto tiles_jumped = [](Buttons downhill) {
    Puppet puppet(granting(kSlide, kHill));
    hold_to_column(puppet, kRight, 3);
    hold_to_column(puppet, downhill, 10);
    hold_to_ground(puppet, kJumpRight);
    return puppet.tile().x - 10;
  };
  EXPECT_EQ(tiles_jumped(kRight), 6);
  EXPECT_GE(tiles_jumped(kDownRight), 12);
}

TEST(Slide, ACrestLaunchesItButNotARunner) {
  for (const Buttons buttons : {kDownRight, kRight}) {
    Puppet puppet(granting(kSlide, kRamp));
    hold_to_column(puppet, kRight, 3);
    hold_to_column(puppet, buttons, 11);
    puppet.top = puppet.start.y = to_units(10);
    EXPECT_EQ(count(puppet, buttons, 40, &Motion::launched), static_cast<int>(buttons != kRight));
    EXPECT_EQ(puppet.tiles_risen() > 1.5, buttons != kRight);
  }
}

TEST(Slide, AJumpOffARampIsHigherEvenIfItIsLate) {
  for (const int late : {0, 10}) {
    Puppet puppet(granting(kSlide, kRamp));
    hold_to_column(puppet, kRight, 3);
    hold_until(puppet, kDownRight, [&] { return !puppet.grounded(); });
    puppet.hold(kRight, late);
    EXPECT_TRUE(puppet.hold(kJumpRight).jumped) << late;
    EXPECT_LT(puppet.body.velocity.y, -puppet.tuning.jump_speed) << late;
  }
}

TEST(Slide, ARampsRiseIsNotKeptPastALanding) {
  Puppet puppet(granting(kSlide, kRamp));
  hold_to_column(puppet, kRight, 3);
  hold_until(puppet, kDownRight, [&] { return !puppet.grounded(); });
  ASSERT_LT(puppet.body.velocity.y, 0);
  // As if something cut the launch short.
  puppet.body.feet.y = to_units(10) - 1;
  puppet.body.velocity.y = 1;
  hold_to_ground(puppet, kRight);
  ASSERT_GT(puppet.body.coyote_ticks, 0);
  puppet.hold({}, 60);
  puppet.hold(kJump);
  EXPECT_GE(puppet.body.velocity.y, -puppet.tuning.jump_speed);
}

TEST(Slide, OnAPlankDownAndJumpTogetherStillDropButALaterJumpRises) {
  for (const int slid_ticks : {0, 2, 8}) {
    Level level = hall(kSlide, 30, 12);
    level.tiles.fill({0, 7, 30, 1}, Tile::platform);
    level.start = {0, 6};
    Puppet puppet(level);
    puppet.hold(kRight, 10);
    puppet.hold(kDownRight, slid_ticks);
    hold_to_ground(puppet, kDownRight | kJump);
    EXPECT_EQ(puppet.tile().y, slid_ticks == 8 ? 6 : 11) << slid_ticks;
  }
}

TEST(Crawl, ASpentSlideCrawlsEitherWayAndCannotJumpUntilItIsOut) {
  Level level = hall(kSlide, 40, 4);
  level.tiles.fill({3, 0, 30, 3}, Tile::solid);
  Puppet puppet(level);
  hold_to_column(puppet, kDownRight, 18);
  EXPECT_TRUE(is_doing(puppet, Manoeuvre::crawling));
  EXPECT_EQ(puppet.body.velocity.x, puppet.tuning.sneak_speed);
  EXPECT_EQ(count(puppet, kJump, 20, &Motion::jumped), 0);
  EXPECT_TRUE(hold_until(puppet, kLeft, [&] { return !is_low(puppet.body); }));
  EXPECT_EQ(puppet.tile().x, 2);
}

TEST(Crawl, IsHowASneakerOrAHunterTakesAGap) {
  const Level level = granting(kSlide, kLowGap);
  Puppet sneaker(level);
  Hunter hunter(level);
  for (Puppet* puppet : std::array<Puppet*, 2>{&sneaker, &hunter}) {
    const Buttons buttons = kDownRight.with(Button::sneak, puppet == &sneaker);
    hold_to_column(*puppet, buttons, 6);
    EXPECT_FALSE(is_low(puppet->body));
    hold_to_column(*puppet, buttons, 10);
    EXPECT_TRUE(is_doing(*puppet, Manoeuvre::crawling));
    EXPECT_EQ(puppet->body.velocity.x, puppet->tuning.sneak_speed);
    EXPECT_TRUE(hold_to_column(*puppet, buttons, 14));
  }
}

// Kicking, clinging and scrabbling.

/// Its left wall is the map's edge.
Level chimney(Moves moves, int width, int height) {
  Level level = hall(moves, width + 3, height + 8);
  level.tiles.fill({width, 8, 3, height}, Tile::solid);
  return level;
}

/// It kicks at each wall `delay_ticks` after it first can. Says whether it got to the top.
bool climbs(Puppet& puppet, int delay_ticks) {
  const Body& body = puppet.body;
  int waited_ticks = 0;
  hold_until(puppet, kRight, [&] { return puppet.hold(kRight).wall_speed > 0; });
  hold_to_apex(puppet, kJumpRight);
  for (int tick = 0; tick < seconds(90) && body.feet.y > to_units(8); ++tick) {
    waited_ticks = can_kick(body, puppet.tuning) ? waited_ticks + 1 : 0;
    puppet.hold(Buttons::toward(body.wall.kicked_side > 0 ? -1 : 1, puppet.tuning.nimble ? 0 : -1)
                    .with(Button::jump, waited_ticks > delay_ticks && !body.jump_held));
  }
  return body.feet.y <= to_units(8);
}

/// A wall on the right, 30 tiles from the map's edge, with the start at its foot.
Level bare_wall(Moves moves, int height) {
  Level level = hall(moves, 60, height + 12);
  level.tiles.fill({30, 12, 3, height}, Tile::solid);
  level.start.x = 29;
  return level;
}

Level high_on_a_wall(Moves moves) {
  Level level = bare_wall(moves, 30);
  level.start.y = 16;
  return level;
}

TEST(Kick, ThrowsTheBodyUpAndAwayIfItIsGranted) {
  for (const Moves moves : {kKick, Moves{}}) {
    Puppet puppet(high_on_a_wall(moves));
    puppet.hold(kRight, 10);
    EXPECT_EQ(puppet.hold(kJumpRight).kicked, moves.kick);
    EXPECT_EQ(puppet.body.velocity.x, moves.kick ? -kKickAcross : 0);
    EXPECT_EQ(puppet.body.velocity.y < 0, moves.kick);
  }
}

TEST(Kick, IsAsHighTappedAsHeldAndCarriesOnWithNoDirection) {
  for (const Buttons buttons : {kJump, Buttons{}}) {
    Puppet puppet(high_on_a_wall(kKick));
    puppet.hold(kJump);
    hold_to_apex(puppet, buttons);
    EXPECT_NEAR(puppet.tiles_risen(), 3.1, 0.1);
    EXPECT_LE(puppet.tile().x, 26);
  }
}

TEST(Kick, ClimbsChimneysUpToFiveWideEvenWithLatePresses) {
  for (int width = 1; width <= 5; ++width) {
    for (const int delay_ticks : {0, 6}) {
      Puppet puppet(chimney(kKick, width, width == 3 ? 100 : 20));
      EXPECT_TRUE(climbs(puppet, delay_ticks)) << width << " wide, " << delay_ticks << " late";
    }
  }
}

TEST(Kick, GainsNothingInAChimneyEightWide) {
  for (int delay_ticks = 0; delay_ticks < 10; ++delay_ticks) {
    Puppet puppet(chimney(kKick, 8, 12));
    EXPECT_FALSE(climbs(puppet, delay_ticks));
    EXPECT_LT(puppet.tiles_risen(), 7);
  }
}

TEST(Kick, ASecondFromOneSideMustBeNoHigher) {
  Puppet puppet(high_on_a_wall(kAllMoves));
  puppet.hold(kJump);
  const int kicked_y = puppet.body.wall.kicked_y;
  hold_to_apex(puppet, kRight);
  hold_until(puppet, kJumpRight, [&] { return is_doing(puppet, Manoeuvre::clinging); });
  ASSERT_LT(puppet.body.feet.y, kicked_y);
  EXPECT_FALSE(can_kick(puppet.body, puppet.tuning));
  hold_until(puppet, kRight, [&] { return puppet.body.feet.y >= kicked_y; });
  EXPECT_TRUE(puppet.hold(kJumpRight).kicked);
}

TEST(Kick, NoPressesClimbOneBareWallOfEight) {
  Random random(11);
  const Level level = bare_wall(kAllMoves, 8);
  double most_risen = 0;
  for (int round = 0; round < 1500; ++round) {
    Puppet puppet(level);
    puppet.body.feet.x -= random.below(tiles(8));
    while (puppet.terrain.tick < seconds(6)) {
      const Buttons way = Buttons::toward(random.percent(85) ? 1 : -1);
      const Buttons ducks = way.with(Button::down, random.percent(10));
      const int ticks = random.between(1, 24);
      puppet.hold(ducks.with(Button::jump, !puppet.body.jump_held),
                  puppet.body.jump_held ? 1 + ticks % 3 : ticks);
      ASSERT_LT(puppet.tile().x, 30) << round;
    }
    most_risen = std::max(most_risen, puppet.tiles_risen());
  }
  EXPECT_GT(most_risen, 6.5);  // The best that a jump and a kick can do.
}

TEST(Kick, APressJustBeforeTheWallIsKept) {
  Level level = high_on_a_wall(kKick);
  level.start.x = 26;
  Puppet flier(level);
  hold_until(flier, kRight, [&] { return can_kick(flier.body, flier.tuning); });
  for (const int early : {6, 10}) {
    Puppet puppet(level);
    puppet.hold(kRight, flier.terrain.tick - early);
    EXPECT_EQ(count(puppet, kJumpRight, 20, &Motion::kicked), static_cast<int>(early == 6));
  }
}

TEST(Kick, StillWorksJustAfterLeavingTheWall) {
  for (const int late : {6, 7}) {
    Puppet puppet(high_on_a_wall(kKick));
    puppet.hold(kRight, 10);
    puppet.hold(kLeft, late);
    EXPECT_EQ(puppet.hold(kLeft | kJump).kicked, late == 6);
  }
}

TEST(Kick, ADoorIsNoWall) {
  Level level = high_on_a_wall(kKick);
  level.tiles.fill({30, 12, 1, 30}, Tile::air);
  level.doors.push_back({0, {30, 12, 1, 30}});
  Puppet puppet(level);
  puppet.hold(kRight, 10);
  EXPECT_FALSE(is_doing(puppet, Manoeuvre::clinging));
  EXPECT_FALSE(puppet.hold(kJumpRight).kicked);
}

TEST(Kick, ALedgeIsStillCaught) {
  Puppet puppet(bare_wall(kAllMoves, 4));
  EXPECT_TRUE(hold_to_column(puppet, kJumpRight, 31));
}

TEST(Cling, PressingOnAWallSlowsAFallUnlessDownIsHeld) {
  for (const Buttons buttons : {kRight, kDownRight, Buttons{}}) {
    Puppet puppet(high_on_a_wall(kKick));
    puppet.hold(buttons, 40);
    EXPECT_EQ(is_doing(puppet, Manoeuvre::clinging), buttons == kRight);
    EXPECT_EQ(puppet.body.velocity.y, buttons == kRight ? kClingSpeed : puppet.tuning.fall_speed);
  }
}

TEST(Scrabble, AHunterMustDigInBeforeEachKick) {
  Hunter careless(high_on_a_wall(kKick));
  careless.hold(kRight, 30);
  EXPECT_FALSE(careless.hold(kJumpRight).kicked);
  for (const int ticks : {15, 30}) {
    Hunter puppet(high_on_a_wall(kKick));
    puppet.hold(kRight | kUp, ticks);
    EXPECT_EQ(puppet.body.velocity.y, 0);
    EXPECT_EQ(puppet.hold(kJumpRight | kUp).kicked, ticks == 30);
  }
}

TEST(Scrabble, AHunterSlipsInTheEnd) {
  Hunter puppet(high_on_a_wall(kKick));
  puppet.hold(kRight | kUp, 60);
  EXPECT_EQ(puppet.body.velocity.y, kClingSpeed);
}

TEST(Scrabble, ClimbsAChimneyMoreSlowlyThanThePlayer) {
  Puppet player(chimney(kKick, 3, 30));
  Hunter hunter(chimney(kKick, 3, 30));
  ASSERT_TRUE(climbs(player, 3));
  ASSERT_TRUE(climbs(hunter, 0));
  EXPECT_GT(hunter.terrain.tick, player.terrain.tick * 3 / 2);
}

// Gliding.

Level high_up(Moves moves) {
  Level level = hall(moves, 60, 30);
  level.start = {10, 2};
  return level;
}

TEST(Glide, ASecondPressOpensTheScarfUntilItIsLetGo) {
  for (const Moves moves : {kGlide, Moves{}}) {
    Puppet puppet(high_up(moves));
    puppet.hold({}, 25);
    EXPECT_EQ(count(puppet, kJump, 10, &Motion::opened_scarf), static_cast<int>(moves.glide));
    EXPECT_EQ(puppet.body.velocity.y, moves.glide ? kGlideSink : puppet.tuning.fall_speed);
    puppet.hold({}, 15);
    EXPECT_EQ(puppet.body.velocity.y, puppet.tuning.fall_speed);
  }
}

TEST(Glide, APressJustAboveSafeGroundIsAJumpButAboveSpikesAGlide) {
  for (const bool spiked : {false, true}) {
    for (const int early_ticks : {3, 7, 12}) {
      Level level = high_up(kGlide);
      if (spiked) level.tiles.fill({0, 29, 60, 1}, Tile::spikes);
      Puppet faller(level);
      int ticks = 0;
      for (; !faller.grounded(); ++ticks) faller.hold({});
      Puppet puppet(level);
      puppet.hold({}, ticks - early_ticks);
      EXPECT_EQ(count(puppet, kJump, 1, &Motion::opened_scarf), int{spiked}) << early_ticks;
      EXPECT_EQ(count(puppet, kJump, 15, &Motion::jumped) > 0, !spiked || early_ticks == 3)
          << early_ticks;
    }
  }
}

TEST(Glide, KeepsASlidesSpeed) {
  Puppet puppet(high_up(kGlide));
  puppet.body.velocity.x = kFastestSlide;
  puppet.hold(kJumpRight, 60);
  EXPECT_GT(puppet.body.velocity.x, kFastestSlide - 3);
}

TEST(Glide, AJumpThatIsOnlyHeldIsNone) {
  Puppet puppet(hall(kGlide, 20, 9));
  EXPECT_EQ(count(puppet, kJumpRight, 90, &Motion::opened_scarf), 0);
}

TEST(Glide, AnEarlyPressWaitsForTheApexAndAddsNoHeight) {
  Puppet puppet(hall(kGlide, 20, 9));
  puppet.hold(kJump, 10);
  puppet.hold({});
  EXPECT_FALSE(puppet.hold(kJump).opened_scarf);
  EXPECT_EQ(count(puppet, kJump, 30, &Motion::opened_scarf), 1);
  EXPECT_LT(puppet.tiles_risen(), 3.6);
}

TEST(Glide, CrossesAGapOfTwelveThatFallsThreeWithTimeToSpare) {
  for (const Moves moves : {kGlide, Moves{}}) {
    Level level = hall(moves, 40, 20);
    level.tiles.fill({0, 8, 6, 12}, Tile::solid);
    level.tiles.fill({18, 11, 22, 9}, Tile::solid);
    level.start = {0, 7};
    for (const int late : {1, 12}) {
      Puppet puppet(level);
      hold_to_column(puppet, kRight, 4);
      hold_to_apex(puppet, kJumpRight);
      puppet.hold(kRight, late);
      hold_to_ground(puppet, kJumpRight);
      EXPECT_EQ(puppet.tile().y, moves.glide ? 10 : 19) << late;
    }
  }
}

TEST(Glide, EndsInASoftLandingAndNoJump) {
  Puppet puppet(high_up(kGlide));
  puppet.hold({}, 30);
  Motion motion;
  while (!puppet.grounded()) motion = puppet.hold(kJump);
  EXPECT_TRUE(motion.glided_in);
  EXPECT_EQ(motion.landing_speed, kGlideSink);
  EXPECT_EQ(count(puppet, kJump, 10, &Motion::jumped), 0);
}

TEST(Glide, SoarsHigherOutOfAnUpdraught) {
  const auto tiles_risen = [](Buttons buttons) {
    Level level = hall(kGlide, 5, 20);
    level.tiles.fill({0, 12, 1, 8}, Tile::updraught);
    Puppet puppet(level);
    puppet.hold({}, 10);
    puppet.hold(buttons, 120);
    return puppet.tiles_risen();
  };
  EXPECT_GT(tiles_risen(kJump), tiles_risen({}) + 1.4);
}

TEST(Glide, GivesWayToAKickBesideAWall) {
  Puppet puppet(high_on_a_wall(kAllMoves));
  puppet.hold(kRight, 10);
  EXPECT_TRUE(puppet.hold(kJump).kicked);
  EXPECT_EQ(count(puppet, kJump, 40, &Motion::opened_scarf), 0);
}

// Swimming.

constexpr std::string_view kPool = R"(
    ................
    ................
    ................
    ....S...........
    ................
    #WWWWWWWWWWWW###
    #WWWWWWWWWWWW###
    #WWWWWWWWWWWW###
    #WWWWWWWWWWWW###
    #WWWWWWWWWWWW###
    #WWWWWWWWWWWW###)";

bool is_under(const Puppet& puppet) {
  return is_submerged(puppet.body, puppet.tuning, puppet.terrain);
}

TEST(Swim, APlungeComesToRestAfloatWithItsHeadOut) {
  Puppet puppet(kPool);
  int plunges = 0;
  for (int tick = 0; tick < 240; ++tick)
    plunges += static_cast<int>(puppet.hold({}).plunge_speed > 0);
  EXPECT_EQ(plunges, 1);
  EXPECT_TRUE(is_in(puppet, Stance::swimming));
  EXPECT_NEAR(puppet.body.feet.y, floating_feet({4, 5}, puppet.tuning).y, 10);
  EXPECT_FALSE(is_under(puppet));
}

TEST(Swim, DownDivesSneakingHoldsStillAndLettingGoFloatsUp) {
  Puppet puppet(kPool);
  puppet.hold(kDown, 120);
  EXPECT_EQ(puppet.tile().y, 10);
  EXPECT_TRUE(is_under(puppet));
  puppet.hold(Buttons{}.with(Button::sneak), 120);
  EXPECT_EQ(puppet.tile().y, 10);
  puppet.hold({}, 300);
  EXPECT_FALSE(is_under(puppet));
}

TEST(Swim, AStrokeIsABurstThatCannotBeRepeatedAtOnce) {
  Puppet puppet(kPool);
  puppet.hold(kDown, 120);
  EXPECT_TRUE(puppet.hold(kJumpRight).stroked);
  EXPECT_GT(puppet.body.velocity.x, kRunSpeed);
  puppet.hold(kRight);
  EXPECT_EQ(count(puppet, kJumpRight, 30, &Motion::stroked), 0);
  EXPECT_EQ(puppet.body.velocity.x, puppet.tuning.swim_speed);
  puppet.hold(kRight);
  EXPECT_TRUE(puppet.hold(kJumpRight).stroked);
}

TEST(Swim, AJumpFromTheSurfaceIsAWholeOne) {
  Puppet puppet(kPool);
  puppet.hold({}, 240);
  puppet.start = puppet.body.feet;
  puppet.top = puppet.start.y;
  EXPECT_TRUE(puppet.hold(kJump).jumped);
  hold_to_apex(puppet, kJump);
  EXPECT_NEAR(puppet.tiles_risen(), 3.6, 0.1);
}

TEST(Swim, AStrokeHeldToTheSurfaceLeapsOut) {
  for (const Buttons buttons : {kJump, Buttons{}}) {
    Puppet puppet(kPool);
    hold_until(puppet, kDown, [&] { return puppet.tile().y == 7; });
    puppet.hold(kJump);
    EXPECT_EQ(count(puppet, buttons, 40, &Motion::jumped), static_cast<int>(buttons == kJump));
  }
}

TEST(Swim, PressingOnABankClimbsOut) {
  Puppet player(kPool);
  Hunter hunter(level::read_sketch(kPool));
  for (Puppet* puppet : std::array<Puppet*, 2>{&player, &hunter}) {
    EXPECT_TRUE(hold_to_column(*puppet, kRight, 15));
    EXPECT_TRUE(puppet->grounded());
  }
}

TEST(Swim, PressingOnABankUnderWaterSwimsUpIt) {
  Level level = level::read_sketch(kPool);
  level.start = {12, 10};
  Puppet puppet(level);
  puppet.hold(kRight, seconds(1.5));
  EXPECT_TRUE(puppet.grounded());
}

TEST(Swim, AHunterOnlyPaddlesOnTop) {
  Hunter puppet(level::read_sketch(kPool));
  puppet.hold(kDown, 120);
  EXPECT_FALSE(is_under(puppet));
  EXPECT_EQ(count(puppet, kDown | kJump, 30, &Motion::stroked), 0);
  EXPECT_FALSE(is_under(puppet));
}

// Swinging.

constexpr std::string_view kRopeOverAGap = R"(
    ...........J..............
    ...........J..............
    ...........J..............
    ...........J..............
    ...........J..............
    ...........J..............
    ...........J..............
    S.........................
    ######............########
    ######............########
    ######............########
    ######............########
    ######............########
    ######............########)";

bool catch_rope(Puppet& puppet) {
  hold_to_column(puppet, kRight, 5);
  return hold_until(puppet, kJumpRight, [&] { return is_in(puppet, Stance::swinging); });
}

TEST(Swing, CarriesAJumpOverAGapOfTwelve) {
  for (const int x : {12, 13, 14}) {
    Puppet puppet(kRopeOverAGap);
    ASSERT_TRUE(catch_rope(puppet));
    hold_to_column(puppet, kRight, x);
    EXPECT_TRUE(puppet.hold(kJumpRight).jumped);
    hold_to_ground(puppet, kRight);
    EXPECT_EQ(puppet.tile().y, 7) << x;
  }
}

TEST(Swing, IsCaughtAnywhereAlongItsLength) {
  Level level = hall({}, 20, 20);
  level.tiles.fill({10, 6, 1, 6}, Tile::rope);
  for (int row = 6; row <= 11; ++row) {
    level.start = {9, row};
    Puppet puppet(level);
    puppet.body.velocity.x = kRunSpeed;
    puppet.hold(kRight, 4);
    EXPECT_TRUE(is_in(puppet, Stance::swinging)) << row;
  }
}

TEST(Swing, AReleaseAtTheBottomIsFasterThanOneAtTheTop) {
  const auto release_speed = [](int ticks) {
    Puppet puppet(kRopeOverAGap);
    catch_rope(puppet);
    puppet.hold(kRight, ticks);
    puppet.hold(kJumpRight);
    return puppet.body.velocity.x;
  };
  EXPECT_GT(release_speed(5), kRunSpeed * 3 / 2);
  EXPECT_GT(release_speed(30), kRunSpeed);
  EXPECT_LT(release_speed(30), kRunSpeed * 5 / 4);
}

TEST(Swing, KeepsTheHandsARopesLengthFromTheAnchorAndDiesDown) {
  Puppet puppet(kRopeOverAGap);
  ASSERT_TRUE(catch_rope(puppet));
  const Body& body = puppet.body;
  for (int tick = 0; tick < seconds(15); ++tick) {
    puppet.hold({});
    ASSERT_NEAR(distance(hands_of(body, puppet.tuning), body.rope.anchor), body.rope.length, 30);
  }
  EXPECT_NEAR(body.feet.x, centre_of({11, 0}).x, tiles(0.5));
}

TEST(Swing, IsPumpedUpFromRest) {
  Level level = level::read_sketch(kRopeOverAGap);
  level.start = {11, 5};
  Puppet puppet(level);
  puppet.hold({}, 30);
  ASSERT_TRUE(is_in(puppet, Stance::swinging));
  int furthest = 0;
  for (int tick = 0; tick < seconds(6); ++tick) {
    puppet.hold(puppet.body.velocity.x < 0 ? kLeft : kRight);
    furthest = std::max(furthest, puppet.tile().x);
    ASSERT_TRUE(within(puppet.body.velocity, {}, kFastestSwing + 1));
  }
  EXPECT_GE(furthest, 15);
}

TEST(Swing, UpAndDownClimbAlongIt) {
  Level level = level::read_sketch(kRopeOverAGap);
  level.start = {11, 5};
  Puppet puppet(level);
  puppet.hold(kUp, 120);
  EXPECT_NEAR(puppet.body.rope.length, tiles(2), tiles(0.1));
  puppet.hold(kDown, 120);
  EXPECT_NEAR(puppet.body.rope.length, tiles(7), tiles(0.1));
  EXPECT_TRUE(is_in(puppet, Stance::swinging));
}

TEST(Swing, DownPassesItByAndDownWithJumpDropsOff) {
  Level level = level::read_sketch(kRopeOverAGap);
  level.start = {11, 4};
  Puppet passer(level);
  EXPECT_EQ(count(passer, kDown, 60, &Motion::grabbed), 0);
  Puppet dropper(level);
  dropper.hold({}, 30);
  dropper.hold(kDown | kJump);
  EXPECT_EQ(count(dropper, {}, 60, &Motion::grabbed), 0);
  EXPECT_EQ(dropper.tile(), (TilePos{11, 13}));
}

// All together.

TEST(Chain, SlideJumpAndGlideIsQuickerThanRunning) {
  const auto ticks_taken = [](bool chains) {
    Puppet puppet(granting(kAllMoves, kHill));
    hold_to_column(puppet, kRight, 3);
    if (chains) {
      hold_to_column(puppet, kDownRight, 9);
      hold_to_apex(puppet, kJumpRight);
      puppet.hold(kRight);
    }
    hold_to_column(puppet, chains ? kJumpRight : kRight, 35);
    return puppet.terrain.tick;
  };
  EXPECT_LT(ticks_taken(true), ticks_taken(false) * 7 / 10);
}

TEST(Chain, SlidesAndHopsAreQuickerThanRunningEvenOnTheFlat) {
  Puppet runner(hall(kAllMoves, 100, 9));
  hold_to_column(runner, kRight, 80);
  Puppet puppet(hall(kAllMoves, 100, 9));
  puppet.hold(kRight, 6);
  while (puppet.tile().x < 80) {
    puppet.hold(kDownRight, 3);
    hold_to_ground(puppet, kJumpRight);
  }
  EXPECT_LT(puppet.terrain.tick * 80 / puppet.tile().x, runner.terrain.tick * 9 / 10);
}

TEST(Chain, SlideJumpKickAndGlideGetToALedgeThatNoLessDoes) {
  const auto gets_there = [](Moves moves) {
    Puppet puppet(granting(moves, R"(
        ....................#
        ....................#
        ....................#
        ....................#
        ....................#
        ....................#
        ....................#
        ############........#
        ############........#
        ############........#
        ############........#
        S...................#)"));
    puppet.hold(kRight | kDown, 60);
    hold_to_column(puppet, kRight, 16);
    hold_to_apex(puppet, kJumpRight);
    puppet.hold(kRight);
    hold_to_apex(puppet, kLeft | kJump);
    puppet.hold(kLeft);
    hold_to_ground(puppet, kLeft | kJump);
    return puppet.tile().y == 6;
  };
  EXPECT_TRUE(gets_there(kAllMoves));
  EXPECT_FALSE(gets_there({.slide = true, .glide = true}));
}

/// Steps, walls, planks and hills.
Level course(Random& random) {
  Level level = hall(kAllMoves, 40, 16);
  for (int x = 3; x < 38; x += random.between(2, 6)) {
    const int height = random.between(1, 6);
    const int width = random.between(1, 4);
    if (random.percent(50)) {
      level.tiles.fill({x, 16 - height, width, height}, Tile::solid);
    } else if (random.percent(70)) {
      level.tiles.fill({x, 15 - height, width, 1}, Tile::platform);
    } else {
      level.tiles.fill({x, 15, 1, 1}, Tile::slope_up);
      level.tiles.fill({x + 1, 15, 1, 1}, Tile::slope_down);
    }
  }
  return level;
}

/// If it goes on so, whether or not jump is held, which lightens the top of an arc.
bool lands_within_the_buffer(const Puppet& puppet, Buttons way) {
  return std::ranges::all_of(std::array{false, true}, [&](bool held) {
    Body body = puppet.body;
    body.jump_held = held;
    for (int tick = 0; tick < puppet.tuning.jump_buffer_ticks; ++tick) {
      step(body, way.with(Button::jump, held), puppet.tuning, puppet.terrain);
      if (body.stance == Stance::grounded) return true;
    }
    return false;
  });
}

TEST(Property, NoMoveFiresByAccidentInRunningAndJumping) {
  Random random(5);
  int early_presses = 0;
  for (int round = 0; round < 300; ++round) {
    Puppet puppet(course(random));
    Buttons way = kRight;
    for (int held_ticks = 0; puppet.terrain.tick < seconds(20); --held_ticks) {
      const Body& body = puppet.body;
      if (body.buffered_jump_ticks == 0 && random.percent(4))
        way = Buttons::toward(random.percent(60) ? 1 : random.between(-1, 0));
      const bool may_press =
          !body.jump_held && (puppet.grounded() || lands_within_the_buffer(puppet, way));
      if (may_press && random.percent(15)) {
        held_ticks = random.between(1, 45);
        early_presses += static_cast<int>(!puppet.grounded());
      }
      const Motion motion = puppet.hold(way.with(Button::jump, held_ticks > 0));
      ASSERT_FALSE(motion.kicked || motion.opened_scarf || motion.slid)
          << "round " << round << ", tick " << puppet.terrain.tick;
    }
  }
  EXPECT_GT(early_presses, 1000);
}

}  // namespace
}  // namespace hollowrun::physics
