#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

/// Whether a hound with its back turned, `gap` units from the noise, hears it.
bool is_heard_from(int gap, const Event& noise) {
  level::Level level = level::read_sketch(room("S#", 120));
  level.enemies = {{"hound", {110, 5}, 1}};
  Playground listening(level);
  const Vec ear = middle_of(listening.enemy().body, listening.world.kind_of(0).tuning);
  listening.state.noises.push_back({noise.who, ear - Vec{gap, 0}, noise.amount});
  listening.hold("");
  return listening.enemy().brain.lead.source == ai::Lead::Source::noise;
}

void expect_carry(Playground& game, std::string_view buttons, int tiles) {
  ASSERT_TRUE(game.wait_for(Seen::noise, seconds(4), buttons));
  const Event noise = game.last(Seen::noise);
  EXPECT_EQ(noise.amount, tiles);
  EXPECT_EQ(noise.who, ActorId::player(0));
  EXPECT_TRUE(is_heard_from(to_units(tiles), noise));
  EXPECT_FALSE(is_heard_from(to_units(tiles) + 1, noise));
}

TEST(Noise, SneakingMakesNoneOnLandOrInWaterOrOnLanding) {
  Playground game(
      "...........X\n.S..........\n.#..........\n.#..........\n.#..........\n.#..........\n.#......"
      "~~~~");
  game.hold("right sneak", seconds(4));
  EXPECT_GT(game.count(Seen::splashed), 0);
  EXPECT_EQ(game.count(Seen::landed), 1);
  EXPECT_EQ(game.count(Seen::noise), 0);
}

TEST(Noise, RunningCarriesSixTiles) {
  Playground game(room("S", 20));
  expect_carry(game, "right", 6);
}

TEST(Noise, AStompCarriesEight) {
  Playground game("X#.#\n.#S#\n.#.#\n.#.#\n.#c#");
  expect_carry(game, "", 8);
}

TEST(Noise, AHardLandingCarriesNine) {
  Playground game("X.\n.S\n..\n..\n..\n..\n..");
  expect_carry(game, "", 9);
}

TEST(Noise, WadingAndASpringCarryTenAndSneakingDoesNotQuietASpring) {
  level::Level pool = level::read_sketch(room("S~~~~~~~~", 20));
  pool.start.x = 2;
  Playground wading(pool);
  expect_carry(wading, "right", 10);
  Playground springing(room("ST", 20, 12));
  expect_carry(springing, "right sneak", 10);
}

TEST(Noise, APebbleCarriesFourteenFromWhereItHits) {
  Playground game(room("S", 30));
  expect_carry(game, "throw", 14);
  EXPECT_GT(game.last(Seen::noise).at.x, tiles(6));
}

TEST(Noise, ADoorCarriesEighteen) {
  Playground game("...R.X\nSr.R..");
  expect_carry(game, "right sneak", 18);
}

TEST(Noise, ADecoyCarriesThirtyAfterTwoSecondsAndForTen) {
  Playground game(room("S", 20), {.decoys = 1});
  game.hold("down whistle");
  expect_carry(game, "", 30);
  EXPECT_EQ(game.state.tick, seconds(2));
  game.hold("", seconds(15));
  EXPECT_EQ(game.count(Seen::decoy_rattled), 11);
}

TEST(Noise, TheWhistleCarriesEightyFour) {
  Playground game(room("S", 20));
  expect_carry(game, "whistle", 84);
}

/// Whether a hound with its back turned, `gap` tiles behind the caller, hears its first call.
bool hears_call(const char* caller, int gap) {
  level::Level level = level::read_sketch(room("S", 80));
  level.enemies = {{caller, {10, 5}, -1}, {"hound", {10 + gap, 5}, 1}};
  Playground game(level, {.invulnerable = true});
  // Both are held in place until the call is made.
  const std::array bodies{game.enemy(0).body, game.enemy(1).body};
  EXPECT_TRUE(game.hold_until("", seconds(3), [&] {
    if (game.count(Seen::called) > 0) return true;
    for (const int index : {0, 1}) game.enemy(index).body = bodies.at(index);
    return false;
  }));
  game.hold("");
  return game.enemy(1).brain.lead.told_by == ActorId::enemy(0);
}

TEST(Noise, ACallCarriesTwentySixAndASentrysFifty) {
  EXPECT_TRUE(hears_call("hound", 25));
  EXPECT_FALSE(hears_call("hound", 27));
  EXPECT_TRUE(hears_call("sentry", 49));
  EXPECT_FALSE(hears_call("sentry", 51));
}

TEST(Noise, OneMadeAfterTheEnemiesHaveThoughtIsHeardOnTheNextTick) {
  level::Level level =
      level::read_sketch("X#.#......\n.#S#......\n.#........\n.#.....h..\n.#c#######");
  level.enemies.at(0).facing = 1;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Seen::stomped, seconds(1)));
  EXPECT_EQ(game.enemy().brain.mode, ai::Mode::patrol);
  game.hold("");
  EXPECT_EQ(game.enemy().brain.mode, ai::Mode::investigate);
}

TEST(Noise, SharperEarsHearItFarther) {
  for (const auto& [kind, gap, hears] : {std::tuple{"bat", 11, true},
                                         {"bat", 16, false},
                                         {"hound", 11, false},
                                         {"beetle", 4, false}}) {
    level::Level level = level::read_sketch(room("S", 40));
    level.enemies = {{kind, {gap + 2, 5}, 1}};
    Playground game(level);
    ASSERT_TRUE(game.wait_for(Seen::noise, 20, "right"));
    EXPECT_EQ(game.enemy().brain.lead.source == ai::Lead::Source::noise, hears) << kind << gap;
  }
}

}  // namespace
}  // namespace hollowrun::sim
