#include "hollowrun/sim/secrets.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string_view>

#include "support/playground.hpp"
#include "support/refuses.hpp"
#include "support/secrets.hpp"

namespace hollowrun::sim {
namespace {

using level::Charm;
using support::behind_false_wall;
using support::Playground;
using testing::ElementsAre;
using Told = Event::Kind;

/// The player starts on the prize.
level::Level starting_with(std::string_view prize, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.secrets = {{level::SecretKind::false_wall,
                    {level.start.x, level.start.y},
                    level::prize_named(prize),
                    level.start}};
  return level;
}

TEST(Secrets, AFalseWallIsFoundFromInsideItOnceAndForGood) {
  Playground game(behind_false_wall());
  EXPECT_TRUE(is_veiled(game.state, game.world, {16, 4}));
  EXPECT_FALSE(is_veiled(game.state, game.world, {15, 4}));
  ASSERT_TRUE(game.wait_for(Told::found_secret, seconds(2), "right"));
  EXPECT_EQ(tile_of_feet(game.player().body.feet).x, 16);
  EXPECT_FALSE(is_veiled(game.state, game.world, {16, 4}));
  game.hold("left", 30);
  game.hold("right", 35);
  revive(game.state, game.world);
  EXPECT_EQ(game.count(Told::found_secret), 1);
  EXPECT_EQ(secrets_found(game.state.secrets), 1);
}

TEST(Secrets, ACrackedWallIsFoundWhenItIsSeenToBreak) {
  Playground game(support::behind_cracked_wall());
  ASSERT_FALSE(game.wait_for(Told::found_secret, seconds(2), "right"));
  game.put_player(game.world.level().start);
  ASSERT_TRUE(game.wait_for(Told::found_secret, seconds(3), "up"));
  EXPECT_LT(tile_of_feet(game.player().body.feet).x, 13);
  EXPECT_TRUE(game.wait_for(Told::took_prize, seconds(3), "right"));
}

TEST(Secrets, AWallThatBreaksFarAwayStaysASecretUntilThePlayerComes) {
  Playground game(support::behind_cracked_wall());
  game.hold("up", 2);
  game.put_player({1, 4});
  ASSERT_TRUE(game.wait_for(Told::shattered, seconds(5)));
  EXPECT_THAT(game.state.secrets, ElementsAre(Discovery::hidden));
  game.put_player({5, 4});
  EXPECT_TRUE(game.wait_for(Told::found_secret, 1));
}

TEST(Secrets, ADiveIsNotFoundByPaddling) {
  Playground game(support::past_a_dive());
  EXPECT_FALSE(game.wait_for(Told::found_secret, seconds(3), "right"));
  EXPECT_TRUE(game.wait_for(Told::found_secret, seconds(3), "right down"));
}

TEST(Secrets, AGlideReachesWhatAJumpDoesNot) {
  for (const bool glides : {false, true}) {
    Playground game(support::past_a_glide());
    game.hold("right jump", 22);
    game.hold("right");
    EXPECT_EQ(game.wait_for(Told::took_prize, seconds(4), glides ? "right jump" : "right"), glides);
  }
}

TEST(Secrets, ARelicIsBankedAtOnceAndIsNoneOfTheLevelsGems) {
  Playground game(behind_false_wall("jade_frog"));
  game.hold("right", seconds(3));
  EXPECT_EQ(game.count(Told::took_prize), 1);
  EXPECT_EQ(game.count(Told::took_gem), 0);
  EXPECT_EQ(game.player().gems, 12);
  EXPECT_EQ(game.player().banked_gems, 12);
  EXPECT_EQ(game.player().charms, 0);
}

TEST(Secrets, HuntersSeeThroughAFalseWallAndDoNotFindIt) {
  level::Level level = behind_false_wall();
  level.enemies = {{"hound", {20, 4}, -1}};
  Playground game(level);
  EXPECT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
  EXPECT_EQ(game.count(Told::found_secret), 0);
}

TEST(Charms, OneOutlastsADeathAndASaveButIsNeverGear) {
  Playground game(behind_false_wall("dusk_cloak"));
  ASSERT_TRUE(game.wait_for(Told::took_prize, seconds(3), "right"));
  revive(game.state, game.world);
  const State resumed = resume(game.world, bookmark_of(game.state, game.world));
  EXPECT_TRUE(enjoys(resumed.players.front(), Charm::dusk_cloak));
  EXPECT_FALSE(enjoys(resumed.players.front(), Charm::soft_boots));
  EXPECT_EQ(resumed.players.front().gear, Gear{});
  EXPECT_EQ(resumed.players.front().gems, 0);
}

TEST(Charms, OneWhoseWareIsOwnedTurnsIntoGems) {
  Playground game(behind_false_wall("soft_boots"), {.soft_boots = true});
  ASSERT_TRUE(game.wait_for(Told::took_prize, seconds(3), "right"));
  EXPECT_EQ(game.player().banked_gems, 8);
  EXPECT_THAT(game.state.secrets, ElementsAre(Discovery::spent));
}

TEST(Charms, EachDoesWhatItsWareDoes) {
  // A tracker sleeps within a pebble's throw.
  const auto effects_of = [](std::string_view prize, const Gear& gear) {
    level::Level level = starting_with(prize, support::room("..S......t", 30));
    level.enemies[0].asleep = true;
    Playground game(level, gear);
    EXPECT_TRUE(game.wait_for(Told::noise, seconds(1), "right"));
    const int carry_tiles = game.last(Told::noise).amount;
    game.hold("right", 10);
    EXPECT_TRUE(game.wait_for(Told::stunned, seconds(2), "throw"));
    Enemy awake = game.enemy();
    awake.action = Action::moving;
    return std::tuple(carry_tiles, eye_on(game.player(), awake, game.state, game.world).range,
                      game.enemy().action_ticks, game.state.footprints.size());
  };
  const auto plain = effects_of("jade_frog", {});
  for (const auto& [charm, gear] : {std::pair{"soft_boots", Gear{.soft_boots = true}},
                                    {"dusk_cloak", {.dusk_cloak = true}},
                                    {"heavy_pebbles", {.heavy_pebbles = true}},
                                    {"fox_tail", {.fox_tail = true}}}) {
    EXPECT_EQ(effects_of(charm, {}), effects_of("jade_frog", gear)) << charm;
    EXPECT_NE(effects_of(charm, {}), plain) << charm;
  }
}

TEST(Charms, AFoundFeatherIsUsedOnceAndBeforeABoughtOne) {
  Playground game(starting_with("feather", "X...\n.S..\n##^^"),
                  {.heart_capacity = 2, .feathers = 1});
  ASSERT_TRUE(game.wait_for(Told::revived, seconds(30), "right"));
  EXPECT_EQ(game.player().gear.feathers, 1);
  EXPECT_FALSE(
      resume(game.world, bookmark_of(game.state, game.world)).players[0].has_charm(Charm::feather));
  ASSERT_TRUE(game.wait_for(Told::died, seconds(30), "right"));
  EXPECT_EQ(game.count(Told::revived), 2);
}

TEST(Secrets, AreInTheHashesOfTheLevelAndTheRun) {
  Playground game(behind_false_wall());
  const std::uint64_t hidden = run_hash(game.run);
  game.state.secrets[0] = Discovery::found;
  const std::uint64_t found = run_hash(game.run);
  EXPECT_NE(found, hidden);
  game.player().charms = 2;
  EXPECT_NE(run_hash(game.run), found);
  EXPECT_NE(play_hash(behind_false_wall("feather")), play_hash(behind_false_wall("fox_tail")));
}

TEST(Secrets, ABookmarkWithTheWrongNumberIsRefused) {
  const Playground game(behind_false_wall());
  Bookmark bookmark = bookmark_of(game.state, game.world);
  bookmark.secrets.clear();
  EXPECT_THAT([&] { resume(game.world, bookmark); }, support::Refuses("does not fit"));
}

}  // namespace
}  // namespace hollowrun::sim
