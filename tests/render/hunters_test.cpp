#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "art/figure.hpp"
#include "play/collar.hpp"
#include "play/gait.hpp"
#include "play/minds.hpp"
#include "play/pack.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

using Topic = ai::Lesson::Topic;

constexpr float kHunterPx = 24;
constexpr std::string_view kKennel = R"(
  #......................................#
  #......................................#
  #......................................#
  #......................................#
  #.X.r.S.............h..................#
  ########################################)";

Figure hunter_figure(const ai::Kind& kind) {
  return {support::assets_dir() / "art", figure_of(kind)};
}

/// What a sprite covers, in tiles from its origin.
Rect extent_of(const Sprite& sprite) {
  return {-sprite.pivot.x / kHunterPx, -sprite.pivot.y / kHunterPx,
          sprite.image.width() / kHunterPx, sprite.image.height() / kHunterPx};
}

/// Its hound faces away from the player.
level::Level kennel() {
  level::Level level = level::read_sketch(kKennel);
  level.enemies[0].facing = 1;
  return level;
}

level::Level guarded_kennel() {
  level::Level level = kennel();
  level.enemies[0].carries = 0;
  level.enemies[0].patrol_tiles = 6;
  return level;
}

/// The hunters alone, on black.
struct PackShowing {
  explicit PackShowing(level::Level level = kennel()) : play(std::move(level)) { observe(); }

  Scene scene() {
    return {canvas,        art,
            glows,         text,
            play.world,    play.state,
            play.player(), recent,
            options,       view_of(canvas.width(), canvas.height(), {20, 3})};
  }
  void observe(const sim::Events& events = {}, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      recent.note(play.state, tick == 0 ? events : sim::Events{});
      pack.observe(scene());
    }
  }
  Image frame() {
    canvas.clear(kBlack);
    pack.draw_bodies(scene());
    if (options.show_minds) draw_minds(scene());
    pack.draw_marks(scene());
    return canvas.snapshot();
  }
  /// Where the pixels that pass a test are, in tiles from the hound's feet.
  template <typename Passes>
  std::vector<Point> places_of(Passes passes) {
    const Image image = frame();
    const View view = scene().view;
    const Point feet = view.to_screen(in_tiles(play.enemy().body.feet));
    std::vector<Point> places;
    for_each_tile(image.bounds(), [&](TilePos at) {
      if (passes(image.at(at.x, at.y)))
        places.push_back((middle_of(at) - feet) * (1 / view.scale()));
    });
    return places;
  }
  std::vector<Point> places_of(Colour wanted) {
    return places_of([&](Colour colour) { return colour == wanted; });
  }
  std::vector<Point> drawn() {
    return places_of([](Colour colour) { return colour != kBlack; });
  }

  support::Playground play;
  Canvas canvas{768, 432};
  Text text{canvas, support::font_file()};
  Art art{canvas, support::assets_dir()};
  Glows glows{canvas};
  Recent recent{play.state};
  PlayOptions options;
  Pack pack{canvas};
};

TEST(HunterArt, NothingHurtsFromOutsideItsDrawing) {
  for (const ai::Kind& kind : support::bestiary()) {
    const Rect drawn = extent_of(hunter_figure(kind).rasterise({}, kHunterPx));
    const Point touch = in_tiles({kind.touch_half_width, kind.touch_height});
    EXPECT_LE(drawn.x, -touch.x) << kind.name;
    EXPECT_GE(drawn.right(), touch.x) << kind.name;
    EXPECT_LE(drawn.y, -touch.y) << kind.name;
  }
}

TEST(HunterArt, EachHasTheClipsAndPartsThatItsKindCallsFor) {
  for (const ai::Kind& kind : support::bestiary()) {
    SCOPED_TRACE(kind.name);
    const Figure figure = hunter_figure(kind);
    std::vector<std::string> clips{"alert",     "prowl", "flee",  "snared",  "asleep",
                                   "wake",      "feed",  "pull",  "rummage", "flail",
                                   "flattened", "blown", "gulped"};
    if (kind.gallop_speed > 0) clips.insert(clips.end(), {"gallop", "snap"});
    for (const std::string& clip : clips) EXPECT_TRUE(figure.rig().clips.contains(clip)) << clip;
    EXPECT_LT(figure.pivot_of({}, "ring").x, -in_tiles({kind.touch_half_width, 0}).x * 0.9F);
    EXPECT_GT(figure.pivot_of({}, "maw").x, 0);
    const Rect eyes = extent_of(figure.rasterise({.alone = "eyes"}, kHunterPx));
    EXPECT_TRUE(eyes.contains(figure.pivot_of({}, "eyes")));
    EXPECT_LT(eyes.height, 0.6F);
    if (!kind.stompable || kind.squashable) continue;
    EXPECT_LT(extent_of(figure.rasterise({.worn = "hackles", .alone = "hackles"}, kHunterPx)).y,
              -in_tiles({0, kind.touch_height}).y - 0.35F);
  }
}

TEST(HunterGait, AChaseBuildsToAGallopAndABiteOnTheRun) {
  support::Playground play(support::room("S....h", 120), {.invulnerable = true});
  play.put_player({14, 5});
  play.enemy().body.facing = 1;
  ASSERT_TRUE(play.wait_for(ai::Mode::chase, seconds(3)));
  std::vector<std::string_view> clips;
  play.hold_until("right", seconds(8), [&] {
    const std::string_view clip = gait_of(play.enemy(), play.world.kind_of(0), {}).clip;
    if (clips.empty() || clips.back() != clip) clips.push_back(clip);
    return clip == "attack";
  });
  ASSERT_GE(clips.size(), 3U);
  EXPECT_THAT(std::vector(clips.end() - 3, clips.end()),
              testing::ElementsAre("gallop", "snap", "attack"));
}

TEST(HunterGait, AGuardOnlyStrollsAndPauses) {
  support::Playground play(guarded_kennel());
  play.player().unseen_ticks = seconds(20);
  std::set<std::string_view> clips;
  for (int tick = 0; tick < seconds(10); ++tick) {
    play.hold("");
    clips.insert(gait_of(play.enemy(), play.world.kind_of(0), {}).clip);
  }
  EXPECT_THAT(clips, testing::ElementsAre("idle", "walk"));
}

TEST(HunterGait, FollowsItsMindAndItsPlight) {
  support::Playground play(kennel());
  play.hold("");
  sim::Enemy& hound = play.enemy();
  hound.body.velocity = {};
  const auto clip = [&](Plight plight = {}) {
    return gait_of(hound, play.world.kind_of(0), plight).clip;
  };
  EXPECT_EQ(clip({.just_woke = true}), "wake");
  EXPECT_EQ(clip({.just_worked = true}), "pull");
  hound.brain.suspicion = 30;
  EXPECT_EQ(clip(), "alert");
  hound.brain.rummage_ticks = 9;
  EXPECT_EQ(clip(), "rummage");
  hound.body.velocity.x = tiles_per_second(2);
  hound.brain.mode = ai::Mode::search;
  EXPECT_EQ(clip(), "prowl");
  hound.brain.errand = ai::Errand{};
  EXPECT_EQ(clip(), "flee");
  hound.action = sim::Action::stunned;
  EXPECT_EQ(clip({.snared = true}), "snared");
  hound.body.stance = physics::Stance::airborne;
  hound.downfall = sim::Downfall::trapdoor;
  EXPECT_EQ(clip(), "flail");
}

TEST(PackTest, ARockFlattensABlastThrowsAndBothAreSoonGone) {
  const auto highest_after = [](sim::Downfall downfall) {
    PackShowing showing;
    sim::Enemy& hound = showing.play.enemy();
    hound.action = sim::Action::finished;
    hound.body.stance = physics::Stance::grounded;
    hound.downfall = downfall;
    showing.observe({{EventKind::finished, hound.body.feet, hound.id}}, seconds(0.4));
    float highest = 0;
    for (const Point place : showing.drawn()) highest = std::max(highest, -place.y);
    showing.observe({}, seconds(2));
    EXPECT_THAT(showing.drawn(), testing::IsEmpty());
    return highest;
  };
  EXPECT_NEAR(highest_after(sim::Downfall::rock), 0.35, 0.2);
  EXPECT_GT(highest_after(sim::Downfall::blast), 3);
}

TEST(PackTest, OneThatWasFinishedBeforeASaveIsNotShown) {
  PackShowing showing;
  showing.play.enemy().action = sim::Action::finished;
  showing.observe();
  EXPECT_THAT(showing.drawn(), testing::IsEmpty());
}

TEST(PackTest, AKeyHangsAtItsGuardsBackUntilItIsKnockedLoose) {
  PackShowing showing(guarded_kennel());
  const Colour red = showing.scene().key_colour(0);
  for (const int facing : {-1, 1}) {
    showing.play.enemy().body.facing = static_cast<std::int8_t>(facing);
    showing.observe({}, seconds(2));
    const std::vector<Point> key = showing.places_of(red);
    EXPECT_GT(key.size(), 20U);
    EXPECT_TRUE(std::ranges::all_of(key, [&](Point at) { return at.x * facing < -0.5F; }));
  }
  showing.play.state.stray_keys[0].phase = sim::StrayKey::Phase::loose;
  showing.observe();
  EXPECT_THAT(showing.places_of(red), testing::IsEmpty());
}

TEST(PackTest, TheCueIsFullJustAsTheKeyIsLiftedAndNeverShowsFromInFront) {
  support::Playground play(guarded_kennel());
  play.enemy().action = sim::Action::asleep;
  EXPECT_EQ(nearness_to_key(play.player(), play.enemy(), play.world.kind_of(0)), 0);
  ASSERT_TRUE(play.wait_for(EventKind::lifted_key, seconds(9), "sneak right"));
  EXPECT_EQ(nearness_to_key(play.player(), play.enemy(), play.world.kind_of(0)), 1);
  play.enemy().action = sim::Action::moving;
  play.enemy().body.facing = -1;
  EXPECT_EQ(nearness_to_key(play.player(), play.enemy(), play.world.kind_of(0)), 0);
}

TEST(PackTest, ALessonsBadgePopsAndThenRunsDown) {
  constexpr Colour kPaper = rgb(0xfff6e0);
  constexpr Colour kRim = rgb(0xffd23d);
  PackShowing showing;
  showing.play.enemy().brain.lessons = {{.topic = Topic::bushes}};
  const auto count_at = [&](int age_ticks, Colour colour) {
    showing.play.enemy().brain.lessons[0].until_tick = ai::Lesson::kLastsTicks - age_ticks;
    return showing.places_of(colour).size();
  };
  EXPECT_GT(count_at(seconds(0.3), kPaper), 2 * count_at(seconds(2), kPaper));
  EXPECT_GT(count_at(seconds(2), kRim), count_at(seconds(35), kRim));
  EXPECT_EQ(count_at(ai::Lesson::kLastsTicks, kPaper), 0U);
}

TEST(PackTest, InPitchDarkOnlyItsEyesKeepTheirColour) {
  level::Level level = kennel();
  const auto count_in = [&](Colour colour) { return PackShowing(level).places_of(colour).size(); };
  constexpr Colour kCoat = rgb(0x9568e3);
  constexpr Colour kEye = rgb(0xffe14d);
  EXPECT_GT(count_in(kCoat), 50U);
  level.darks.push_back({10, 0, 25, 6});
  EXPECT_EQ(count_in(kCoat), 0U);
  EXPECT_GT(count_in(kEye), 0U);
}

TEST(PackTest, HacklesRiseOnlyForTheLessonOfStompsAndShowEvenInTheDark) {
  level::Level level = kennel();
  level.darks.push_back({10, 0, 25, 6});
  PackShowing showing(level);
  const auto tips_after = [&](Topic topic) {
    // With no time left, its badge is not drawn.
    showing.play.enemy().brain.lessons = {{.topic = topic}};
    return showing.places_of(rgb(0xf0353f)).size();
  };
  EXPECT_EQ(tips_after(Topic::bushes), 0U);
  EXPECT_GT(tips_after(Topic::stomps), 0U);
}

TEST(MindsTest, EveryThoughtAndLessonHasAPictureOfItsOwn) {
  PackShowing showing;
  std::set<int> pictures;
  const auto expect_new = [&](std::string_view picture) {
    const int variant = showing.art.variant_named(kThoughtFigure, picture);
    EXPECT_TRUE(variant > 0 && pictures.insert(variant).second) << picture;
  };
  using enum level::ContraptionKind;
  for (const auto trick : {rock, trapdoor, gate, rope_bridge, boulder, pod})
    expect_new(picture_of({Topic::trick, trick}));
  for (const Topic topic : {Topic::bushes, Topic::stomps}) expect_new(picture_of({topic}));
  sim::Enemy& hound = showing.play.enemy();
  expect_new(picture_of(hound, true));
  hound.brain.lead.source = ai::Lead::Source::noise;
  for (int mode = 0; mode <= static_cast<int>(ai::Mode::go_home); ++mode) {
    hound.brain.mode = static_cast<ai::Mode>(mode);
    expect_new(picture_of(hound, false));
  }
  for (int aim = 0; aim <= static_cast<int>(ai::Errand::Aim::fight); ++aim) {
    hound.brain.errand = ai::Errand{static_cast<ai::Errand::Aim>(aim)};
    expect_new(picture_of(hound, false));
  }
}

TEST(MindsTest, AGuardsWholeBeatIsMarkedOnTheGround) {
  PackShowing showing(guarded_kennel());
  const auto farthest = [&] { return std::ranges::max(showing.drawn(), {}, &Point::x).x; };
  EXPECT_LT(farthest(), 2);
  showing.options.show_minds = true;
  EXPECT_NEAR(farthest(), 6.7, 0.3);
}

}  // namespace
}  // namespace hollowrun::render
