#include "hollowrun/render/play_view.hpp"

#include <gtest/gtest.h>

#include "hollowrun/render/art.hpp"
#include "hollowrun/render/map_lens.hpp"
#include "hollowrun/render/review_reel.hpp"
#include "play/gait.hpp"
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

/// A level in play, shown on a small canvas.
struct Showing {
  explicit Showing(std::string_view sketch, const sim::Gear& gear = {}) : play(sketch, gear) {}

  void hold(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.history.clear();
      play.hold(buttons);
      view.observe(play.history);
    }
  }
  Image frame(float blend = 1) {
    view.draw(blend);
    return canvas.snapshot();
  }
  Image map() {
    MapLens lens;
    view.draw_map({0, 0, canvas.width(), canvas.height()}, lens);
    return canvas.snapshot();
  }

  support::Playground play;
  Canvas canvas{512, 288};
  Text text{canvas, support::font_file()};
  Art art{canvas, support::assets_dir()};
  PlayView view{canvas, text, art, support::assets_dir(), play.world, play.run};
};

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
  showing.view.observe({});
  const Image watched = showing.frame();
  Showing asleep(kWatched);
  asleep.play.state.enemies[0].action = sim::Action::stunned;
  asleep.view.observe({});
  const Image unwatched = asleep.frame();

  int seen_tiles = 0;
  for (int x = 5; x < 28; ++x) {
    const Vec feet = feet_in({x, 3});
    const TilePos pixel{round_to_int(showing.view.on_canvas(feet).x),
                        round_to_int(showing.view.on_canvas(feet).y) - 2};
    const bool seen = could_see(showing.play.state, showing.play.world, showing.play.enemy(),
                                showing.play.player(), feet);
    EXPECT_EQ(watched.at(pixel.x, pixel.y) != unwatched.at(pixel.x, pixel.y), seen) << x;
    seen_tiles += int{seen};
  }
  EXPECT_GT(seen_tiles, 12);
  EXPECT_LT(seen_tiles, 23);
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
    return gait_of(play.player(), play.world.player_tuning(), play.state.outcome, false).clip;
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
  const auto gait = [&] { return gait_of(play.enemy(), play.world.kind_of(0), false); };
  EXPECT_EQ(gait().clip, "wind_up");
  EXPECT_LT(gait().phase.value(), 0.1);
  play.hold("", play.enemy().action_ticks - 1);
  EXPECT_GT(gait().phase.value(), 0.9);
  play.hold("", 2);
  EXPECT_EQ(gait().clip, "attack");
}

}  // namespace
}  // namespace hollowrun::render
