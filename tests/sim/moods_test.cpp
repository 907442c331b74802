#include <gtest/gtest.h>

#include "hollowrun/level/clockwork.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using level::Mood;
using support::Playground;
using support::room;
using Told = Event::Kind;

level::Level in_mood(std::optional<Mood> mood, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  if (mood) level.moods = level.moods.with(*mood);
  return level;
}

Event first_noise(std::optional<Mood> mood, std::string_view buttons) {
  Playground game(in_mood(mood, room("..........S", 40)));
  EXPECT_TRUE(game.wait_for(Told::noise, seconds(2), buttons));
  return game.last(Told::noise);
}

/// Whether a hound that stands and faces the player takes notice of them.
bool is_noticed(std::optional<Mood> mood, const std::string& floor) {
  level::Level level = in_mood(mood, room(floor, 40));
  level.enemies.front().facing = -1;
  Playground game(level);
  const physics::Body post = game.enemy().body;
  return game.hold_until("", seconds(1.5), [&] {
    game.enemy().body = post;
    return game.enemy().brain.mode != ai::Mode::patrol;
  });
}

TEST(Moods, BlackoutAndFrostCarryAStepFartherAndRainHardlyAtAll) {
  EXPECT_EQ(first_noise({}, "right").amount, 6);
  EXPECT_EQ(first_noise(Mood::blackout, "right").amount, 12);
  EXPECT_EQ(first_noise(Mood::frost, "right").amount, 9);
  EXPECT_EQ(first_noise(Mood::rain, "right").amount, 1);
  EXPECT_EQ(first_noise(Mood::rain, "whistle").amount, 21);
}

TEST(Moods, TwoOfThemMultiply) {
  const level::Moods both = level::Moods{}.with(Mood::blackout).with(Mood::frost);
  EXPECT_EQ(scaled(6, &level::MoodScales::noise_percent, both), 18);
}

TEST(Moods, InABlackoutTheySeeOnlyByLamplight) {
  EXPECT_TRUE(is_noticed({}, "S......h"));
  EXPECT_FALSE(is_noticed(Mood::blackout, "S......h"));
  EXPECT_TRUE(is_noticed(Mood::blackout, "Sl.....h"));
}

TEST(Moods, InFogTheySeeAboutHalfAsFar) {
  EXPECT_TRUE(is_noticed({}, "S...........h"));
  EXPECT_FALSE(is_noticed(Mood::fog, "S...........h"));
  EXPECT_TRUE(is_noticed(Mood::fog, "S...h"));
}

TEST(Moods, RainAndFloodTakeNoFootprints) {
  const auto prints_in = [](std::optional<Mood> mood) {
    Playground game(in_mood(mood,
                            "........................#X\nS.......................#t\n"
                            "##########################"));
    game.hold("right", seconds(1));
    return game.state.footprints.size();
  };
  EXPECT_GT(prints_in({}), 0U);
  EXPECT_EQ(prints_in(Mood::rain), 0U);
  EXPECT_EQ(prints_in(Mood::flood), 0U);
}

TEST(Moods, InAFloodAStepOnRockSplashesAndOneOnAPlankDoesNot) {
  Playground game(in_mood(Mood::flood,
                          "X...................\n.S..................\n"
                          "######==============\n####################"));
  ASSERT_TRUE(game.wait_for(Told::noise, seconds(1), "right"));
  EXPECT_EQ(game.last(Told::noise).amount, 10);
  game.put_player({8, 1});
  ASSERT_TRUE(game.wait_for(Told::noise, seconds(1), "right"));
  EXPECT_EQ(game.last(Told::noise).amount, 6);
}

TEST(Moods, AGaleBlowsASoundDownwindAndThenTurns) {
  Playground game(in_mood(Mood::wind, room("..........S", 40)));
  const auto drift = [&] {
    EXPECT_TRUE(game.wait_for(Told::noise, seconds(1), "whistle"));
    return game.last(Told::noise).at.x - game.player().body.feet.x;
  };
  EXPECT_EQ(drift(), tiles(6));
  game.hold("", seconds(18));
  EXPECT_EQ(drift(), -tiles(6));
}

TEST(Moods, AGaleBlowsNoSoundThroughAWall) {
  Playground game(in_mood(Mood::wind, "X..#......\n...#......\nS..#......"));
  ASSERT_TRUE(game.wait_for(Told::noise, seconds(1), "whistle"));
  EXPECT_EQ(tile_of(game.last(Told::noise).at).x, 2);
}

TEST(Moods, AGaleCarriesSmokeOff) {
  const auto drift_in = [](std::optional<Mood> mood) {
    Playground game(in_mood(mood, room("S6", 40)));
    game.hold("up", 2);
    game.hold("down throw", 2);
    game.hold("", seconds(1));
    const int before = game.state.things.front().at.x;
    game.hold("", seconds(2));
    return game.state.things.front().at.x - before;
  };
  EXPECT_EQ(drift_in({}), 0);
  EXPECT_NEAR(drift_in(Mood::wind), tiles(4), tiles(0.2));
}

TEST(Moods, UnderTheMoonTheyRiseSoonerSearchLongerAndDropTreble) {
  const Playground plain(room("S.......h", 20));
  const Playground moonlit(in_mood(Mood::moon, room("S.......h", 20)));
  const ai::Kind& hound = plain.world.kind_of(0);
  EXPECT_EQ(moonlit.world.kind_of(0).search_ticks, 2 * hound.search_ticks);
  EXPECT_EQ(moonlit.world.kind_of(0).gems, 3 * hound.gems);
  Playground game(in_mood(Mood::moon, "X#.#\n.#S#\n.#.#\n.#.#\n.#h#"));
  ASSERT_TRUE(game.wait_for(Told::stomped, seconds(2)));
  game.put_player({0, 4});
  const int struck_tick = game.state.tick;
  ASSERT_TRUE(game.hold_until("", seconds(4), [&] { return game.enemy().is_up(); }));
  EXPECT_NEAR(game.state.tick - struck_tick, hound.stun_ticks / 2.0, 2);
}

TEST(Moods, AQuakeDrownsEvenTheWhistle) {
  Playground game(in_mood(Mood::tremors, room("S", 20)));
  EXPECT_TRUE(game.wait_for(Told::noise, seconds(1), "whistle"));
  ASSERT_TRUE(game.hold_until("", level::kCycleTicks, [&] {
    return is_quaking(game.world.level().moods, game.state.tick);
  }));
  EXPECT_FALSE(game.wait_for(Told::noise, seconds(1), "whistle right"));
  EXPECT_EQ(game.count(Told::whistled), 2);
}

TEST(Moods, ASleepingPackLetsASneakByAndWakesToARunner) {
  for (const bool sneaks : {true, false}) {
    Playground game(in_mood(Mood::slumber, room("S........h..........r", 30)));
    ASSERT_EQ(game.enemy().action, Action::asleep);
    game.hold_until(sneaks ? "right sneak" : "right", seconds(5),
                    [&] { return game.player().body.feet.x > tiles(8); });
    game.hold("", 2);
    EXPECT_EQ(game.count(Told::woke), sneaks ? 0 : 1);
  }
}

TEST(Moods, TheLastKeyWakesASleepingPackAndItsGuardNeverSlept) {
  level::Level level = in_mood(Mood::slumber, room("rS#.........h", 30));
  Playground game(level);
  EXPECT_TRUE(game.wait_for(Told::woke, seconds(2), "left sneak"));
  level.enemies.front().carries = 0;
  EXPECT_TRUE(Playground(level).enemy().is_up());
}

TEST(Moods, RivalsKeepThePeaceUntilRousedAndThenTheGreaterWinsDazed) {
  const std::string pen = room("S..........#.h..t.#", 20, 12);
  Playground game(in_mood(Mood::feud, pen));
  game.player().unseen_ticks = seconds(60);
  EXPECT_FALSE(game.wait_for(Told::crashed, seconds(5)));
  ASSERT_TRUE(game.wait_for(Told::crashed, seconds(5), "whistle"));
  ASSERT_GT(game.world.kind_of(1).gems, game.world.kind_of(0).gems);
  EXPECT_EQ(game.enemy(0).downfall, Downfall::fight);
  EXPECT_EQ(game.enemy(1).action, Action::stunned);

  Playground friends(pen);
  friends.player().unseen_ticks = seconds(60);
  friends.hold("whistle", seconds(5));
  EXPECT_FALSE(friends.enemy(0).is_finished());
}

}  // namespace
}  // namespace hollowrun::sim
