#include <gmock/gmock.h>

#include "hollowrun/level/sea.hpp"
#include "hollowrun/sense/senses.hpp"
#include "support/playground.hpp"

// The hunters of the coast, the mine and the catacombs, each by what only it does.
namespace hollowrun::ai {
namespace {

using support::Playground;
using Did = sim::Event::Kind;

/// The sketch, with its first enemy changed to this kind.
level::Level starring(const std::string& kind, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.enemies.at(0).kind = kind;
  return level;
}

level::Level in_the_dark(level::Level level) {
  level.darks.push_back(level.tiles.bounds());
  return level;
}

constexpr std::string_view kSound = R"(
    X.................................
    ..................................
    ..................................
    ..S...............................
    ####WWWWWWWWWWWWWWWWWWWWWWWWWW####
    ####WWWWWWWWWWWWWWWWWWWWWWWWWW####
    ####WWWWWWWWWWWWWWWWWWWWWWWWWW####
    ####WWWWWWWWWWWWWWWWWWWWWWWWWW####
    ####WWWWWWWWWWWWWWWWWWWWWWWWWW####)";

level::Level sound_with_eel(TilePos lair) {
  level::Level level = level::read_sketch(kSound);
  level.enemies.push_back({"eel", lair});
  return level;
}

TEST(Eel, BitesADiverWhoSwims) {
  Playground game(sound_with_eel({18, 7}));
  ASSERT_TRUE(game.wait_for(Did::plunged, seconds(1), "right"));
  ASSERT_TRUE(game.wait_for(Did::wound_up, seconds(4), "right down"));
  EXPECT_TRUE(game.player().hidden);
  EXPECT_TRUE(game.wait_for(Did::hurt, seconds(2), "down"));
}

TEST(Eel, BitesWhoeverJustSwimsAcrossTheTop) {
  for (const int column : {10, 17, 24}) {
    Playground game(sound_with_eel({column, 8}));
    EXPECT_TRUE(game.wait_for(Did::hurt, seconds(4.5), "right")) << column;
  }
}

TEST(Eel, GivesADiverTimeToGetUnderAndGoStill) {
  level::Level level = sound_with_eel({11, 8});
  level.tidal = true;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Did::plunged, seconds(1), "right"));
  game.hold("down", seconds(0.25));
  game.hold("sneak", seconds(5));
  EXPECT_GT(game.player().body.feet.x, tiles(20));
  EXPECT_EQ(game.state.tally.chases, 0);
}

TEST(Eel, NeverFeelsSomeoneWhoDriftsByOnTheCurrent) {
  level::Level level = sound_with_eel({17, 7});
  level.tidal = true;
  Playground game(level);
  game.put_player({5, 7});
  game.hold("sneak", level::kSeaCycleTicks / 2);
  EXPECT_GT(game.player().body.feet.x, tiles(24));
  EXPECT_EQ(game.state.tally.chases, 0);
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Eel, CannotLeaveTheWaterNorBiteOnLand) {
  Playground game(sound_with_eel({6, 6}));
  game.put_player({3, 3});
  for (int tick = 0; tick < seconds(12); ++tick) {
    game.hold(tick % seconds(2) == 0 ? "whistle" : "");
    ASSERT_GE(body_box(game.enemy().body, game.world.kind_of(0).tuning).top, tiles(4));
  }
  EXPECT_LT(game.enemy().body.feet.y, tiles(5));
  EXPECT_EQ(game.count(Did::wound_up), 0);
}

TEST(Eel, EatsAHoundThatPaddlesOver) {
  level::Level level = sound_with_eel({17, 5});
  level.enemies.push_back({"hound", {32, 3}});
  Playground game(level);
  game.hold("whistle");
  ASSERT_TRUE(game.wait_for(Did::finished, seconds(10)));
  EXPECT_EQ(game.enemy(1).downfall, sim::Downfall::eaten);
}

TEST(Crab, KeepsStillThroughSightAndSoundUntilItIsTouched) {
  Playground game(starring("crab", support::room("S....h", 30)));
  game.hold("whistle");
  game.hold("", seconds(5));
  EXPECT_TRUE(is_disguised(game.enemy().brain, game.world.kind_of(0)));
  EXPECT_EQ(game.enemy().body.feet, feet_in({5, 5}));
  ASSERT_TRUE(game.wait_for(Did::spotted_player, seconds(3), "right sneak"));
  EXPECT_EQ(game.state.tally.damage, 0);
  ASSERT_TRUE(game.wait_for(Did::hurt, seconds(3), "sneak"));
  EXPECT_GT(game.count(Did::wound_up), 0);
}

TEST(Crab, RearsAtARunnerWhoMustThenJump) {
  for (const bool jumps : {false, true}) {
    Playground game(starring("crab", support::room("S...........h", 40, 9)));
    ASSERT_TRUE(game.wait_for(Did::wound_up, seconds(2), "right"));
    game.hold("right", seconds(0.2));
    game.hold(jumps ? "right jump" : "right", seconds(1.2));
    EXPECT_EQ(game.state.tally.damage, jumps ? 0 : 1);
  }
}

TEST(Crab, PinchesAChaserThatRunsThroughIt) {
  Playground game(starring("crab", support::room("S......h....h", 14)));
  ASSERT_TRUE(game.wait_for(Did::stunned, seconds(6)));
  EXPECT_EQ(game.last(Did::stunned).who, ActorId::enemy(1));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Knocker, SeesFarInTheDarkWhereAHoundCannot) {
  for (const std::string kind : {"knocker", "sentry"}) {
    Playground game(in_the_dark(starring(kind, support::room("S.........h", 30))));
    EXPECT_EQ(game.wait_for(Mode::chase, seconds(2)), kind == "knocker");
  }
}

TEST(Knocker, IsStoneNearATorchAndFreeOnceThatIsGone) {
  Playground game(in_the_dark(starring("knocker", support::room("S9..........h", 30))));
  ASSERT_TRUE(game.wait_for(Did::took_thing, seconds(1), "right up"));
  ASSERT_TRUE(game.wait_for(Did::petrified, seconds(4)));
  const Vec plinth = game.enemy().body.feet;
  game.hold("", seconds(2));
  EXPECT_EQ(game.enemy().body.feet, plinth);
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_EQ(alarm_of(game.state), sim::Alarm::calm);
  EXPECT_TRUE(game.wait_for(Did::woke, seconds(3), "right"));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Knocker, KnocksOutATorchThatIsHeldOnItTooLong) {
  Playground game(in_the_dark(starring("knocker", support::room("S9..........h", 30))));
  ASSERT_TRUE(game.wait_for(Did::took_thing, seconds(1), "right up"));
  ASSERT_TRUE(game.wait_for(Did::petrified, seconds(4)));
  ASSERT_TRUE(game.wait_for(Did::woke, seconds(5.2)));
  EXPECT_FALSE(thing_held(game.state, game.player()));
}

TEST(Knocker, SinksBackToItsPostOnceLedOutOfTheDark) {
  level::Level level = starring("knocker", support::room("S...........h", 30));
  level.darks.push_back({6, 0, 24, 6});
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Did::petrified, seconds(4)));
  ASSERT_TRUE(game.wait_for(Did::burrowed, seconds(5.2)));
  EXPECT_EQ(game.enemy().body.feet, feet_in({12, 5}));
  EXPECT_TRUE(game.enemy().is_up());
}

TEST(Knocker, KnocksThreeTimesAndPutsOutTheLampThatHoldsIt) {
  level::Level level = in_the_dark(starring("knocker", support::room("S...........h", 30)));
  level.contraptions.push_back({level::ContraptionKind::lamp, {1, 2}});
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Did::petrified, seconds(4)));
  game.hold("", seconds(4.5));
  EXPECT_TRUE(game.state.changes.empty());
  ASSERT_TRUE(game.wait_for(Did::woke, seconds(1)));
  EXPECT_EQ(game.count(Did::knocked), 3);
  EXPECT_TRUE(game.wait_for(Did::hurt, seconds(4)));
}

TEST(Knocker, AsAStatueShrugsOffAPebbleButNotARock) {
  level::Level level = starring("knocker", support::room("S....h", 30));
  level.contraptions.push_back({level::ContraptionKind::rock, {5, 1}});
  Playground game(level);
  game.hold("throw");
  game.hold("", seconds(1));
  EXPECT_EQ(game.enemy().action, Action::petrified);
  game.hold("up throw");
  EXPECT_TRUE(game.wait_for(Did::finished, seconds(2)));
}

constexpr std::string_view kGallery = R"(
    X#######################
    ........##.........h....
    ........##..............
    ........................
    ........................
    ........................
    ..S.....................)";

TEST(Spider, ComesAlongTheRoofAndDropsOnWhoeverStandsBeneath) {
  Playground game(starring("spider", kGallery));
  game.hold("whistle");
  const auto winds_up = [&] {
    EXPECT_LT(game.enemy().body.feet.y, tiles(4.6));
    return game.count(Did::wound_up) > 0;
  };
  ASSERT_TRUE(game.hold_until("", seconds(10), winds_up));
  ASSERT_TRUE(game.wait_for(Did::hurt, seconds(1.2)));
}

TEST(Spider, MissesWhoeverMovesOnAndClimbsBack) {
  Playground game(starring("spider", kGallery));
  game.put_player({15, 6});
  ASSERT_TRUE(game.wait_for(Did::wound_up, seconds(10)));
  game.hold("left", seconds(1));
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_GT(game.enemy().body.feet.y, tiles(5));
  EXPECT_TRUE(game.hold_until("", seconds(3), [&] { return game.enemy().body.feet.y < tiles(4); }));
}

TEST(Spider, SpringsFromAWallAtWhoeverHasNoRoofOverThem) {
  level::Level level = level::read_sketch(support::room(".....S", 20, 18));
  level.tiles.fill({10, 14, 10, 4}, level::Tile::solid);
  level.enemies.push_back({"spider", {9, 15}});
  EXPECT_TRUE(Playground(level).wait_for(Did::hurt, seconds(5)));
}

TEST(Watchman, SeesByItsOwnLampWhichGoesOutWhileItIsStunned) {
  Playground game(in_the_dark(starring("watchman", support::room("S...h", 30))));
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(1)));
  ASSERT_TRUE(game.wait_for(Did::stunned, seconds(1), "throw"));
  game.hold("");
  EXPECT_TRUE(sense::is_pitch_dark(game.enemy().body.feet - Vec{0, tiles(1)},
                                   terrain_of(game.state, game.world)));
}

TEST(Watchman, RunsToRingABell) {
  level::Level level = starring("watchman", support::room("S.........h", 30));
  level.contraptions.push_back({level::ContraptionKind::bell, {16, 1}});
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Did::sprang, seconds(4)));
  EXPECT_EQ(game.last(Did::sprang).who, ActorId::enemy(0));
}

TEST(Watchman, OpensTheTrapdoorThatYouStandOn) {
  Playground game(starring("watchman", R"(
      X.................
      ..................
      ..S.......h...F...
      #___##############
      #^^^##############)"));
  EXPECT_TRUE(game.wait_for(Did::fell_in_pit, seconds(4)));
  EXPECT_FALSE(game.wait_for(Did::finished, seconds(3)));
}

TEST(Watchman, LocksTheGateBeyondItSoThatNoLeverLiftsThat) {
  Playground game(starring("watchman", R"(
      X###################
      ...............H....
      ...............H....
      S........h..F..H..F.)"));
  const auto is_down = [&] { return !game.state.changes.empty(); };
  ASSERT_TRUE(game.hold_until("", seconds(3), is_down));
  game.put_player({18, 3});
  game.hold("", seconds(1));
  ASSERT_TRUE(game.wait_for(Did::worked, 2, "up"));
  game.hold("", seconds(1));
  EXPECT_TRUE(is_down());
}

TEST(Watchman, NeverShutsItselfOutAndIsHeldByAGateThatYouDrop) {
  constexpr std::string_view kGateway = R"(
      X###################
      ......H.............
      ......H.............
      ...SF.H..F...h......)";
  Playground calm(starring("watchman", kGateway));
  ASSERT_TRUE(calm.wait_for(Did::wound_up, seconds(4)));
  EXPECT_EQ(calm.count(Did::worked), 0);

  Playground game(starring("watchman", kGateway));
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  game.put_player({4, 3});
  game.hold("up");
  EXPECT_FALSE(game.wait_for(Did::hurt, seconds(4)));
  EXPECT_FALSE(game.state.changes.empty());
}

TEST(Sexton, SetsSnaresAlongYourTrailAndKeepsOnlyThree) {
  Playground game(starring("sexton", support::room("...S" + std::string(140, '.') + "h", 150)));
  for (int x = 140; x > 20; x -= 2)
    game.state.footprints.push_back({game.player().id, feet_in({x, 5}), -1, 140 - x});
  game.state.tick = 140;
  game.hold("", seconds(25));
  EXPECT_GT(game.count(Did::set_snare), 3);
  ASSERT_EQ(game.state.snares.size(), 3);
  EXPECT_LT(game.state.snares.back().at.x, tiles(100));
}

/// Its sexton is walled off.
level::Level snared_room() {
  return starring("sexton", R"(
      X...............#...
      ................#...
      S...............#.h.)");
}

void lay_snare(Playground& game, int column) {
  game.state.snares.push_back({ActorId::enemy(0), centre_of({column, 2}), seconds(60)});
}

TEST(Sexton, ItsSnareHoldsYouAndRingsOut) {
  Playground game(snared_room());
  lay_snare(game, 5);
  ASSERT_TRUE(game.wait_for(Did::snared, seconds(2), "right sneak"));
  EXPECT_EQ(game.last(Did::noise).amount, 30);
  game.hold("right", seconds(1.4));
  EXPECT_LT(game.player().body.feet.x, tiles(6));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Sexton, APebbleSpringsItsSnare) {
  Playground game(snared_room());
  for (int column = 1; column < 16; ++column) lay_snare(game, column);
  ASSERT_TRUE(game.wait_for(Did::snared, seconds(1), "down throw"));
  EXPECT_EQ(game.last(Did::snared).who, ActorId{});
  EXPECT_LT(game.state.snares.size(), 15);
}

TEST(Sexton, ItsSnareCatchesAChaserButNotAHunterOnItsRounds) {
  level::Level level = snared_room();
  level.enemies.push_back({.kind = "hound", .at = {13, 2}, .patrol_tiles = -4});
  Playground game(level);
  game.player().unseen_ticks = seconds(8);
  lay_snare(game, 11);
  lay_snare(game, 4);
  game.hold("", seconds(8));
  EXPECT_EQ(game.count(Did::snared), 0);
  ASSERT_TRUE(game.wait_for(Did::snared, seconds(10)));
  EXPECT_EQ(game.last(Did::snared).who, ActorId::enemy(1));
}

}  // namespace
}  // namespace hollowrun::ai
