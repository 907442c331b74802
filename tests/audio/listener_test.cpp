#include "hollowrun/audio/listener.hpp"

#include <gmock/gmock.h>

#include <set>

#include "audio/shipped.hpp"
#include "hollowrun/audio/shot.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/goals.hpp"
#include "support/playground.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::audio {
namespace {

using Happened = sim::Event::Kind;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view kHall = R"(
  ..............................####......
  ..............................####......
  ..............................####......
  ..h...................S.......####..h..X
  ########################################)";

class Earshot : public testing::Test {
 protected:
  std::optional<Shot> from_column(int x) const {
    return shot_from(recipe, feet_in({x, 3}), centre_of({22, 3}), hall);
  }

  Recipe recipe{.range_tiles = 20};
  level::Level hall = level::read_sketch(kHall);
};

TEST_F(Earshot, EveryStepAwayIsFainterAndFurtherToTheSide) {
  EXPECT_EQ(from_column(22)->gain, 1);
  EXPECT_EQ(from_column(22)->pan, 0);
  for (int x = 19; x > 2; --x) {
    EXPECT_LT(from_column(x)->gain, from_column(x + 1)->gain) << x;
    EXPECT_LT(from_column(x)->pan, from_column(x + 1)->pan) << x;
  }
  EXPECT_FALSE(from_column(1));
  EXPECT_EQ(from_column(27)->pan, -from_column(17)->pan);
}

TEST_F(Earshot, RockDullsASound) {
  EXPECT_LT(from_column(35)->gain, from_column(9)->gain * 0.6F);
  EXPECT_GT(from_column(35)->muffle, from_column(9)->muffle + 0.5F);
}

TEST_F(Earshot, CavesRing) {
  const float outdoors = from_column(20)->reverb;
  hall.underground[{22, 3}] = 1;
  EXPECT_GT(from_column(20)->reverb, outdoors);
}

struct Scene {
  explicit Scene(level::Level level, const ai::Bestiary& kinds = support::bestiary())
      : world(std::move(level), kinds), state(sim::begin(world)) {
    state.tick = 1;  // When no enemy breathes.
  }
  explicit Scene(std::string_view drawing) : Scene(level::read_sketch(drawing)) {}

  sim::Event near(Happened kind, ActorId who = ActorId::player(0), int amount = 0) const {
    return {kind, state.players.front().body.feet, who, amount};
  }
  std::vector<Shot> shots(const sim::Events& events) { return listener.hear(state, world, events); }

  std::vector<std::string> names(const sim::Events& events) {
    std::vector<std::string> heard;
    for (const Shot& shot : shots(events)) {
      for (const auto& [name, recipe] : shipped().recipes()) {
        if (&recipe == shot.recipe) heard.push_back(name);
      }
    }
    return heard;
  }

  /// The sounds of real play.
  std::vector<std::string> play(int ticks, physics::Buttons buttons = {}) {
    std::vector<std::string> heard;
    for (sim::Events events; ticks > 0; --ticks) {
      sim::step(state, world, buttons, events);
      for (std::string& name : names(events)) heard.push_back(std::move(name));
    }
    return heard;
  }

  sim::World world;
  sim::State state;
  Listener listener{shipped()};
};

TEST(Listener, EveryEventButANoiseIsHeard) {
  level::Level level = level::read_sketch(R"(
    #>......
    #S..h..X
    ########)");
  level.contraptions = {{level::ContraptionKind::rock, {3, 0, 1, 1}}};
  level.things = {{level::ThingKind::pot, {2, 1}}};
  level.secrets = {{level::SecretKind::false_wall, {7, 0, 1, 1}, level::prize_named("jade_frog")}};
  Scene scene(level);
  for (auto kind = Happened{}; !name_of(kind).empty();
       kind = Happened(static_cast<int>(kind) + 1)) {
    EXPECT_EQ(scene.shots({scene.near(kind, ActorId::enemy(0))}).size(),
              kind == Happened::noise ? 0 : 1)
        << name_of(kind);
  }
}

TEST(Listener, EveryContraptionHasItsOwnSpringAndItsOwnWarningAndResetIfItHasOne) {
  for (int kind = 0; kind < level::kContraptionKinds; ++kind) {
    const level::ContraptionDesign& design = design_of(static_cast<level::ContraptionKind>(kind));
    SCOPED_TRACE(design.name);
    EXPECT_TRUE(shipped().variant(design.name, "sprang"));
    EXPECT_TRUE(design.warning_ticks == 0 || shipped().variant(design.name, "worked"));
    EXPECT_TRUE(design.lasts_ticks == level::kForGood || shipped().variant(design.name, "reset"));
  }
  for (const std::string_view thing : level::kThingNames) {
    EXPECT_TRUE(shipped().variant(thing, "took_thing")) << thing;
    EXPECT_TRUE(shipped().variant(thing, "thing_landed")) << thing;
  }
}

TEST(Listener, APotThrownAndABoulderThatRollsOverAHoundAreHeardInRealPlay) {
  level::Level level = level::read_sketch(R"(
    #.....................#
    #.....................#
    #.....................#
    #X.S........h.........#
    #######################)");
  level.enemies[0].asleep = true;
  level.things = {{level::ThingKind::pot, level.start}};
  Scene potter(level);
  EXPECT_THAT(potter.play(2, support::press("up")), Contains("pot.took_thing"));
  potter.play(2, support::press("left"));
  EXPECT_THAT(potter.play(seconds(4), support::press("throw")),
              testing::IsSupersetOf({"threw_thing", "pot.thing_landed", "enemy.sleeping"}));

  level.things.clear();
  level.contraptions = {{level::ContraptionKind::boulder, {4, 3, 1, 1}}};
  EXPECT_THAT(Scene(level).play(seconds(4), support::press("up")),
              testing::IsSupersetOf({"boulder.worked", "boulder.sprang", "boulder.rolling",
                                     "finished", "terrain.finished", "boulder.shattered"}));
}

TEST(Listener, AKeyThatIsLiftedUnnoticedDoesNotSnap) {
  Scene scene(kHall);
  EXPECT_THAT(scene.names({scene.near(Happened::lifted_key)}), ElementsAre("lifted_key"));
  EXPECT_THAT(scene.names({scene.near(Happened::lifted_key, ActorId::player(0), 1)}),
              ElementsAre("unnoticed.lifted_key"));
}

TEST(Listener, ARopeIsNotCaughtWithTheSoundOfALedge) {
  Scene scene(kHall);
  EXPECT_THAT(scene.names({scene.near(Happened::grabbed)}), ElementsAre("grabbed"));
  scene.state.players.front().body.stance = physics::Stance::swinging;
  EXPECT_THAT(scene.names({scene.near(Happened::grabbed)}), ElementsAre("rope.grabbed"));
}

TEST(Listener, ASlideHissesInPlaceOfFootstepsAndMoreSoWithSpeed) {
  Scene scene(support::room("S", 8));
  physics::Body& body = scene.state.players.front().body;
  body.manoeuvre = physics::Manoeuvre::sliding;
  scene.state.tick = 0;
  body.velocity.x = physics::kFastestSlide / 3;
  ASSERT_THAT(scene.names({scene.near(Happened::footstep)}), ElementsAre("player.sliding"));
  const Shot slow = scene.shots({}).front();
  body.velocity.x = physics::kFastestSlide;
  EXPECT_GT(scene.shots({}).front().gain, slow.gain);
  EXPECT_GT(scene.shots({}).front().semitones, slow.semitones);
}

TEST(Listener, EveryKindOfEnemyHasItsOwnVoiceAndCanBeHeardComing) {
  for (const ai::Kind& kind : support::bestiary()) {
    SCOPED_TRACE(kind.name);
    EXPECT_TRUE(shipped().variant(kind.name, "presence"));
    EXPECT_TRUE(kind.tuning.flies || shipped().variant(kind.name, "footstep"));
    if (kind.roaming == ai::Roaming::paces) continue;
    for (const char* cry : {"grew_suspicious", "spotted_player", "lost_player"}) {
      EXPECT_TRUE(shipped().variant(kind.name, cry)) << cry;
    }
    EXPECT_TRUE(kind.flees || shipped().variant(kind.name, "wound_up"));
  }
}

TEST(Listener, ANewKindOfEnemyGetsTheDefaults) {
  ai::Bestiary kinds = support::bestiary();
  kinds.push_back(ai::kind_named(kinds, "hound"));
  kinds.back().name = "wolf";
  level::Level level = level::read_sketch(kHall);
  level.enemies[0].kind = "wolf";
  Scene scene(level, kinds);
  EXPECT_THAT(scene.names({scene.near(Happened::footstep, ActorId::enemy(0)),
                           scene.near(Happened::called, ActorId::enemy(0)),
                           scene.near(Happened::footstep, ActorId::enemy(1))}),
              ElementsAre("enemy.footstep", "called", "hound.footstep"));
}

TEST(Listener, FootstepsTellOfTheGround) {
  level::Level level = level::read_sketch(R"(
    ........................
    ........................
    S.............~~~~....MX
    ####====IIII############
    ########################)");
  level.zone = "snow";
  EXPECT_THAT(Scene(level).play(seconds(4), support::press("right")),
              testing::IsSupersetOf({"snow.footstep", "platform.footstep", "solid_ice.footstep",
                                     "splashed", "mushroom.bounced"}));
}

TEST(Listener, AChaseAndATrapAreHeardInRealPlay) {
  Scene scene(R"(
    #>..............
    #...............
    #...............
    #S..........h..X
    ################)");
  EXPECT_THAT(scene.play(seconds(4)),
              testing::IsSupersetOf({"hound.spotted_player", "hound.footstep", "hound.wound_up",
                                     "hurt", "dart.trap_warned", "dart.trap_struck"}));
}

TEST(Listener, ABatIsHeardByItsWingsUntilItIsStunned) {
  Scene scene(R"(
    ..........v.
    ............
    S..........X
    ############)");
  EXPECT_THAT(scene.play(seconds(0.5)), Contains("bat.presence"));
  scene.state.enemies[0].action = sim::Action::stunned;
  scene.state.enemies[0].action_ticks = seconds(2);
  EXPECT_THAT(scene.play(seconds(1)), testing::Not(Contains("bat.presence")));
}

TEST(Listener, AHunterDoesNotRepeatACryAtOnce) {
  Scene scene(kHall);
  const sim::Event cry = scene.near(Happened::spotted_player, ActorId::enemy(0));
  EXPECT_THAT(scene.names({cry}), ElementsAre("hound.spotted_player"));
  scene.state.tick += seconds(1);
  EXPECT_THAT(scene.names({cry}), IsEmpty());
  EXPECT_THAT(scene.names({scene.near(cry.kind, ActorId::enemy(1))}),
              ElementsAre("hound.spotted_player"));
  scene.state.tick += seconds(2);
  EXPECT_THAT(scene.names({cry}), ElementsAre("hound.spotted_player"));
}

TEST(Listener, OfACrowdTheNearestOnEachSideIsHeard) {
  Scene scene(kHall);
  sim::Events steps;
  for (const int x : {10, 17, 12, 26, 28})
    steps.push_back({Happened::footstep, feet_in({x, 3}), ActorId::enemy(0)});
  const std::vector<Shot> shots = scene.shots(steps);
  ASSERT_EQ(shots.size(), 2);
  EXPECT_NEAR(shots[0].pan, 0.5, 0.01);
  EXPECT_NEAR(shots[1].pan, -0.56, 0.01);
}

TEST(Listener, GemsInARowClimbAScale) {
  Scene scene(kHall);
  std::vector<int> semitones;
  for (const int wait : {0, 20, 20, 20, 200, 20}) {
    scene.state.tick += wait;
    semitones.push_back(scene.shots({scene.near(Happened::took_gem)}).at(0).semitones);
  }
  EXPECT_THAT(semitones, ElementsAre(0, 2, 4, 7, 0, 2));
}

TEST(Listener, AHardLandingIsLouderAndSneakingSofter) {
  Scene scene(kHall);
  const auto landing_gain = [&](int speed) {
    return scene.shots({scene.near(Happened::landed, ActorId::player(0), speed)}).at(0).gain;
  };
  const float hard = landing_gain(tiles_per_second(22));
  EXPECT_LT(landing_gain(tiles_per_second(8)), hard / 2);
  scene.state.players.front().sneaking = true;
  EXPECT_LT(landing_gain(tiles_per_second(22)), hard / 2);
}

TEST(Listener, ACaveIsHeardOnlyInsideIt) {
  const auto heard_with = [](std::uint8_t underground, const std::vector<level::CaveArea>& caves) {
    level::Level level = level::read_sketch("....\nS..X\n####");
    level.underground.fill(level.tiles.bounds(), underground);
    level.decor.caves = caves;
    const std::vector<std::string> names = Scene(std::move(level)).play(seconds(15));
    return std::set(names.begin(), names.end());
  };
  EXPECT_THAT(heard_with(1, {{"hive", {0, 0, 4, 3}}}),
              ElementsAre("meadow.hive.bee", "meadow.hive.hum"));
  EXPECT_THAT(heard_with(1, {{"hive", {2, 0, 2, 3}}}),
              ElementsAre("meadow.dripstone.drip", "meadow.dripstone.far_fall"));
  EXPECT_THAT(heard_with(0, {{"hive", {0, 0, 4, 3}}}), IsEmpty());
}

TEST(Listener, EveryCaveHasSoundsOfItsOwn) {
  std::set<const Recipe*> heard;
  for (const gen::Zone& zone : formats::load_zones(support::assets_dir())) {
    for (const gen::CaveShape& cave : zone.caves) {
      const auto sounds = shipped().ambience(zone.name, cave.name);
      ASSERT_FALSE(sounds.empty()) << cave.name;
      EXPECT_TRUE(heard.insert(sounds.front()).second) << cave.name;
    }
  }
}

TEST(Listener, EachGoalHasAnOpeningCueAndASoundForItsObjective) {
  for (int index = 1; index < level::kGoalKinds; ++index) {
    const auto goal = static_cast<level::Goal>(index);
    const std::string name(name_of(goal));
    Scene scene(support::with_goal(goal, "S.X....h.r"));
    EXPECT_TRUE(shipped().variant(name, "begins")) << name;
    EXPECT_THAT(scene.names({scene.near(Happened::took_key)}), Contains(name + ".took_key"));
  }
}

TEST(Listener, TheWayBackOfAHeistOrAnEscapeHasItsOwnTheme) {
  for (const level::Goal goal : {level::Goal::heist, level::Goal::escape}) {
    Scene scene(support::with_goal(goal, "S.X..r"));
    const auto* flight = &shipped().theme(Theme::flight);
    EXPECT_NE(&scene.listener.score_for(scene.state, scene.world), flight);
    scene.state.keys = scene.world.level().objectives;
    EXPECT_EQ(&scene.listener.score_for(scene.state, scene.world), flight);
  }
}

TEST(Listener, TheWardensThemePlaysWhileItStands) {
  Scene scene(R"(
    ............
    ............
    ............
    S.......w..X
    ############)");
  EXPECT_EQ(&scene.listener.score_for(scene.state, scene.world), &shipped().theme(Theme::warden));
  scene.state.enemies[0].action = sim::Action::finished;
  EXPECT_EQ(&scene.listener.score_for(scene.state, scene.world), &shipped().scores().at("meadow"));
}

}  // namespace
}  // namespace hollowrun::audio
