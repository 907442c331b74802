#include "hollowrun/render/play_view.hpp"

#include <gmock/gmock.h>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/map_lens.hpp"
#include "hollowrun/render/review_reel.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/replay/recording.hpp"
#include "play/gait.hpp"
#include "play/gaze.hpp"
#include "showing.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

constexpr std::string_view kLongCorridor = R"(
  #..........................................................................#
  #..........................................................................#
  #........................................R.................................#
  #........................................R.................................#
  #.S.......*.......r......................R...............................X.#
  ############################################################################)";

constexpr std::string_view kHoundYard = R"(
  #..............................#
  #..............................#
  #..............................#
  #.X...S.........h..............#
  ################################)";

constexpr std::string_view kOneOfEverything = R"(
  #...v......................i.C.#
  #..............................#
  #.h..p..s..u..t..e..c..w.......#
  ##########################.....#
  #>.............................#
  #.........---..................#
  #.r.*.+.o......S..L.&.T.M....X.#
  #############....###############
  #....R.................GGG.....#
  #.V..R......./\................#
  #####!f!##########^^############)";

constexpr std::string_view kBossHall = R"(
  #.......................................................#
  #.......................................................#
  #.......................................................#
  #.......................................................#
  #.X...S.#..h..#.....w...................................#
  #########################################################)";

TEST(PlayViewTest, TheSameFrameComesBackAfterALostDevice) {
  Showing showing(kOneOfEverything, {.decoys = 1, .feathers = 2, .invulnerable = true});
  showing.view.set_options({.always_show_way = true, .show_minds = true});
  for (const char* buttons : {"whistle", "throw", "down whistle", "right", "right jump", "left"}) {
    showing.hold(buttons, 31);
    const Image before = showing.frame(0.5F);
    showing.canvas.drop_textures();
    EXPECT_TRUE(showing.frame(0.5F) == before) << buttons;
  }
}

TEST(PlayViewTest, WhatIsShownDoesNotDependOnHowOftenItIsDrawn) {
  Showing often(kHoundYard);
  Showing once(kHoundYard);
  for (int tick = 0; tick < 60; ++tick) {
    often.hold("right jump", 1);
    often.view.draw(0.3F);
  }
  once.hold("right jump", 60);
  EXPECT_TRUE(often.frame() == once.frame());
}

TEST(PlayViewTest, ScrollsBetweenTicks) {
  Showing showing(kLongCorridor);
  showing.hold("right", 150);
  const auto landmark_x = [&](float blend) {
    showing.view.draw(blend);
    return showing.view.on_canvas({}).x;
  };
  EXPECT_GT(landmark_x(0), landmark_x(0.5F));
  EXPECT_GT(landmark_x(0.5F), landmark_x(1));
}

TEST(PlayViewTest, AGhostIsDrawnWhereItsTrackWasAtThisTickAndPointedToOnceOutOfView) {
  Showing raced(kLongCorridor);
  Showing alone(kLongCorridor);
  const replay::Track track =
      replay::record(std::vector<sim::Input>(360, {support::press("right")}), raced.play.world)
          .track;
  raced.view.show_ghost(track);
  const auto differs_after = [&](int ticks, const std::function<Point()>& place) {
    raced.hold("", ticks);
    alone.hold("", ticks);
    const Image with = raced.frame();
    const int x = round_to_int(place().x);
    const int y = round_to_int(place().y);
    return with.at(x, y) != alone.frame().at(x, y);
  };
  const auto chest_at = [&](int tick) {
    return raced.view.on_canvas(track.at(tick).player.feet - Vec{0, tiles(0.7)});
  };
  EXPECT_TRUE(differs_after(60, [&] { return chest_at(60); }));
  EXPECT_FALSE(differs_after(60, [&] { return chest_at(60); }));
  EXPECT_TRUE(differs_after(170, [&] { return Point{512 - 18, chest_at(290).y}; }));
}

TEST(PlayViewTest, TheMapShowsWhatTheRunHasExplored) {
  Showing showing(kLongCorridor);
  const Image unexplored = showing.map();
  EXPECT_TRUE(Showing(kLongCorridor).map() == unexplored);
  showing.play.run.explored.reveal({30, 0, 20, 6});
  EXPECT_FALSE(showing.map() == unexplored);
}

TEST(PlayViewTest, TheGroundIsLitJustAsFarAsAHunterSees) {
  constexpr std::string_view kWatched = R"(
    #..............................#
    #..............................#
    #..............................#
    #S.X..........................e#
    ################################)";
  Showing showing(kWatched);
  showing.play.state.enemies[0].body.facing = -1;
  const Scene scene = showing.scene({16, 4});
  TextureCache glows(showing.canvas);
  showing.canvas.clear(kBlack);
  draw_watched_ground(scene, glows, showing.first_gaze());
  const Image frame = showing.canvas.snapshot();

  int seen_tiles = 0;
  for (int x = 5; x < 28; ++x) {
    const Vec feet = feet_in({x, 3});
    const TilePos pixel = tile_at(scene.view.to_screen(in_tiles(feet))) - TilePos{0, 2};
    const bool seen = could_see(showing.play.state, showing.play.world, showing.play.enemy(),
                                showing.play.player(), feet);
    EXPECT_EQ(frame.at(pixel.x, pixel.y) != kBlack, seen) << x;
    seen_tiles += int{seen};
  }
  EXPECT_GT(seen_tiles, 12);
  EXPECT_LT(seen_tiles, 23);
}

constexpr std::string_view kWatchedYard = R"(
  #..............................#
  #..............................#
  #..............................#
  #.............##...............#
  #..............................#
  #......====.........###........#
  #..............................#
  #..............................#
  #.................R............#
  #.h.......#.......R............#
  ######....###...######.........#
  #..............................#
  #..............................#
  #......./\.....................#
  ################################
  #S.r..........................X#
  ################################)";

TEST(PlayViewTest, ABeamCoversAllThatAHunterSeesAndNothingElse) {
  constexpr int kBlur = tiles(0.4);
  constexpr int kPlainChange = 12;
  level::Level level = level::read_sketch(kWatchedYard);
  level.underground.fill({0, 5, 32, 12}, 1);
  level.darks.push_back({20, 0, 11, 14});
  level.contraptions.push_back({level::ContraptionKind::lamp, {27, 1}});
  Showing showing(level);
  sim::Enemy& hound = showing.play.enemy();
  const Vec to_feet{0, sense::head_height(showing.play.world.player_tuning().height)};
  const auto is_seen = [&](Vec head) {
    return could_see(showing.play.state, showing.play.world, hound, showing.play.player(),
                     head + to_feet);
  };
  const Scene scene = showing.scene({16.3F, 8.4F});
  Beams beams;
  Random random(1);
  std::array<int, 2> checked{};
  for (int round = 0; round < 40; ++round) {
    hound.body.feet.x = random.between(tiles(2), tiles(30));
    hound.body.feet.y = random.pick(std::array{tiles(2.7), tiles(8), tiles(13)});
    hound.body.facing = random.pick(std::array{-1, 1});
    hound.brain.mode = random.pick(std::array{ai::Mode::patrol, ai::Mode::search});
    showing.play.player().gear.dusk_cloak = round % 4 == 0;
    showing.play.state.open_doors = round % 2;
    showing.play.state.hazes.assign(round % 3 / 2, {centre_of({12, 6}), true});
    const physics::Terrain terrain = terrain_of(showing.play.state, showing.play.world);
    showing.canvas.clear(kBlack);
    beams.draw(scene, showing.first_gaze());
    const Image frame = showing.canvas.snapshot();
    for (int point = 0; point < 1500; ++point) {
      const int x = random.between(24, 488);
      const TilePos pixel{x, random.between(16, 230)};
      const Vec head = in_units((middle_of(pixel) + corner_of({scene.view.left, scene.view.top})) *
                                (1 / scene.view.scale()));
      bool is_plain = true;
      for_each_tile({-2, -2, 5, 5}, [&](TilePos way) {
        const Vec beside = head + Vec{way.x * kBlur / 2, way.y * kBlur / 2};
        is_plain = is_plain && is_seen(beside) == is_seen(head) && !in_rock(beside, terrain);
      });
      if (!is_plain) continue;
      ++checked[int{is_seen(head)}];
      ASSERT_EQ(frame.at(pixel.x, pixel.y).g > kPlainChange, is_seen(head))
          << "round " << round << " at " << in_tiles(head).x << "," << in_tiles(head).y;
    }
  }
  EXPECT_THAT(checked, testing::Each(testing::Gt(5000)));
}

TEST(PlayViewTest, FiveHuntersInOneSpotLightNoMoreThanOne) {
  const auto sky_with = [](std::size_t hounds) {
    level::Level level = level::read_sketch(kHoundYard);
    level.enemies.resize(hounds, level.enemies.front());
    Showing showing(level);
    showing.view.set_options({.show_hud = false});
    const Image frame = showing.frame();
    const Point at = showing.view.on_canvas(feet_in({20, 1}));
    const Point other = showing.view.on_canvas(feet_in({12, 1}));
    return std::pair{frame.at(round_to_int(at.x), round_to_int(at.y)),
                     frame.at(round_to_int(other.x), round_to_int(other.y))};
  };
  EXPECT_NE(sky_with(1), sky_with(0));
  EXPECT_EQ(sky_with(5), sky_with(1));
}

TEST(PlayViewTest, NoPieceOfTheHudHidesAHunter) {
  Showing showing(kBossHall);
  showing.hold("", seconds(0.5));
  sim::Enemy& hound = showing.play.enemy(0);
  // Under the hearts, the minimap and the boss's banner.
  for (const Point pixel : {Point{30, 14}, {470, 26}, {470, 76}}) {
    const Point origin = showing.view.on_canvas({});
    hound.body.feet = in_units((pixel - origin) * (1.0F / 16)) + Vec{0, tiles(0.85)};
    hound.body.velocity = {};
    for (int tick = 0; tick < 2; ++tick) showing.view.observe({});
    const auto middle_of_hound = [&](bool show_hud) {
      showing.view.set_options({.show_hud = show_hud});
      return showing.frame().cropped({round_to_int(pixel.x) - 1, round_to_int(pixel.y) - 1, 3, 2});
    };
    EXPECT_TRUE(middle_of_hound(true) == middle_of_hound(false)) << pixel.x << "," << pixel.y;
  }
}

TEST(PlayViewTest, TheBossBannerWaitsForTheTitleAndStaysWhileTheBossComesAndGoes) {
  Showing showing(kBossHall);
  const auto is_shown_after = [&](int ticks) {
    while (ticks-- > 0) showing.view.observe({});
    return showing.frame().at(436, 76) == kPanelColour;
  };
  showing.view.set_options({.is_title_shown = true});
  EXPECT_FALSE(is_shown_after(seconds(1)));
  showing.view.set_options({});
  EXPECT_TRUE(is_shown_after(seconds(1)));
  Vec& boss = showing.play.enemy(1).body.feet;
  for (const int away : {19, 21, 27, 19, 39}) {
    boss.x = showing.play.player().body.feet.x + to_units(away);
    EXPECT_TRUE(is_shown_after(seconds(1))) << away;
  }
  boss.x += tiles(2);
  EXPECT_FALSE(is_shown_after(seconds(1)));
}

TEST(PlayViewTest, TheBrightLampLightsMoreOfTheDark) {
  const auto brightness_at = [](int tiles_away, bool bright_lamp) {
    level::Level level = level::read_sketch(kLongCorridor);
    level.underground.fill(level.underground.bounds(), 1);
    Showing showing(level);
    showing.play.player().gear.bright_lamp = bright_lamp;
    const Image frame = showing.frame();
    const TilePos at =
        tile_at(showing.view.on_canvas(centre_of(level.start + TilePos{tiles_away, -1})));
    return frame.at(at.x, at.y).r;
  };
  EXPECT_GT(brightness_at(4, true), brightness_at(4, false));
  EXPECT_EQ(brightness_at(9, true), brightness_at(9, false));
}

TEST(PlayViewTest, ANoiseRingShowsOnlyWhereTheNoiseIsHeard) {
  constexpr std::string_view kSealedRoom = R"(
    #.............###.......#
    #.............###.......#
    #.............###.......#
    #.X......S....###.......#
    #########################)";
  Showing loud(kSealedRoom);
  Showing quiet(kSealedRoom);
  const auto differs_in = [&](TileRect room) {
    const Image one = loud.frame();
    const Image other = quiet.frame();
    const Point corner = loud.view.on_canvas({to_units(room.x), to_units(room.y)});
    bool differs = false;
    for_each_tile(
        {round_to_int(corner.x), round_to_int(corner.y), room.width * 16, room.height * 16},
        [&](TilePos at) { differs |= one.at(at.x, at.y) != other.at(at.x, at.y); });
    return differs;
  };
  bool heard_nearby = false;
  for (int tick = 0; tick < 24; tick += 2) {
    loud.hold("whistle", 2);
    quiet.hold("", 2);
    heard_nearby |= differs_in({1, 0, 5, 4});
    EXPECT_FALSE(differs_in({17, 0, 7, 4})) << tick;
  }
  EXPECT_TRUE(heard_nearby);
}

TEST(PlayViewTest, TheFireflyComesWhenCalledAndLeavesAgain) {
  Showing called(kLongCorridor);
  Showing alone(kLongCorridor);
  called.view.show_way();
  const auto same_after = [&](int ticks) {
    called.hold("", ticks);
    alone.hold("", ticks);
    return called.frame() == alone.frame();
  };
  EXPECT_FALSE(same_after(seconds(2)));
  EXPECT_TRUE(same_after(seconds(12)));
}

TEST(PlayViewTest, TheReviewPlaysAndThenHoldsItsEnd) {
  Showing showing(kHoundYard, {.invulnerable = true});
  const auto review = [&](float seconds) {
    showing.view.draw_review({0, 0, 512, 288}, ReviewReel(showing.play.run.hunt), seconds);
    return showing.canvas.snapshot();
  };
  showing.hold("", 1);
  review(1);  // Of a run that has barely begun.
  showing.hold("right", 600);
  const float end = ReviewReel(showing.play.run.hunt).seconds();
  EXPECT_LT(end, 5);
  EXPECT_FALSE(review(0) == review(end));
  EXPECT_TRUE(review(end) == review(end + 9));
}

TEST(HuntRecordTest, AnHourFitsInBoundedMemoryAndAShortReview) {
  support::Playground play(kLongCorridor);
  sim::HuntRecord record;
  for (; play.state.tick < seconds(3600); ++play.state.tick)
    note_hunt(record, play.state, play.world);
  EXPECT_LE(record.size(), sim::kMostHuntSamples);
  EXPECT_EQ(record.front().tick, 0);
  EXPECT_GT(record.back().tick, seconds(3590));
  const ReviewReel reel(record);
  EXPECT_LE(reel.seconds(), 40);
  EXPECT_NEAR(record[floor_to_int(reel.position_at(reel.seconds() / 2))].tick, seconds(1800),
              seconds(10));
}

TEST(MapLensTest, AHugeMapOpensLegiblyOnThePlayerAndCanBeMovedAndSeenWhole) {
  constexpr Point kPlayer{900, 300};
  MapLens lens;
  const auto fit = [&] { lens.fit({0, 0, 1536, 1152}, kPlayer, {1200, 560}, 40); };
  fit();
  EXPECT_GE(lens.scale(), 4);
  EXPECT_EQ(length(lens.centre() - kPlayer), 0);

  lens.show_all();
  fit();
  EXPECT_LE(lens.scale() * 1152, 560.1F);
  for (; !lens.is_closest(); fit()) lens.zoom(1);
  EXPECT_EQ(length(lens.centre() - kPlayer), 0);

  lens.pan({-1e6F, 10 * lens.scale()});
  fit();
  EXPECT_NEAR(lens.centre().x * lens.scale(), 600, 0.1);
  EXPECT_NEAR(lens.centre().y, kPlayer.y + 10, 0.1);
}

TEST(GaitTest, FollowsWhatThePlayerDoes) {
  support::Playground play(kLongCorridor);
  const auto clip_after = [&](std::string_view buttons, int ticks) {
    play.hold(buttons, ticks);
    return gait_of(play.player(), play.world.player_tuning(), play.state.outcome, {}).clip;
  };
  EXPECT_EQ(clip_after("", 5), "idle");
  EXPECT_EQ(clip_after("up", 5), "look_up");
  EXPECT_EQ(clip_after("sneak", 5), "crouch");
  EXPECT_EQ(clip_after("sneak right", 9), "sneak");
  EXPECT_EQ(clip_after("right", 20), "run");
  EXPECT_EQ(clip_after("left", 1), "skid");
  EXPECT_EQ(clip_after("jump", 4), "jump");
  EXPECT_EQ(clip_after("", 10), "fall");
  EXPECT_EQ(clip_after("throw", 1), "throw");
}

TEST(GaitTest, AWindUpPlaysOnceAcrossItsWholeLength) {
  support::Playground play(kHoundYard);
  ASSERT_TRUE(play.wait_for(sim::Event::Kind::wound_up, seconds(5)));
  const auto gait = [&] { return gait_of(play.enemy(), play.world.kind_of(0), {}); };
  EXPECT_EQ(gait().clip, "wind_up");
  EXPECT_LT(gait().phase.value(), 0.1);
  play.hold("", play.enemy().action_ticks - 1);
  EXPECT_GT(gait().phase.value(), 0.9);
  play.hold("", 2);
  EXPECT_EQ(gait().clip, "attack");
}

}  // namespace
}  // namespace hollowrun::render
