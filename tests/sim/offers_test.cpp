#include <gtest/gtest.h>

#include "hollowrun/sim/bookmark.hpp"
#include "hollowrun/sim/secrets.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;

/// The player starts at the offer.
level::Level stall_with(std::string_view prize, level::Price price) {
  level::Level level = level::read_sketch(support::room("....S", 20));
  level.items = {{prize.empty() ? level::ItemKind::heart : level::ItemKind::prize, level.start,
                  price, level::prize_named(prize)}};
  return level;
}

bool buys(Playground& game, std::string_view buttons = "up") {
  game.hold("", 2);
  return game.wait_for(Event::Kind::bought, 5, buttons);
}

TEST(Offers, UpBuysOneOnceWithGemsAtRiskFirstAndATouchDoesNot) {
  Playground game(stall_with("", {.gems = 4}));
  game.player().hearts = 1;
  game.player().gems = 10;
  game.player().banked_gems = 7;
  EXPECT_FALSE(buys(game, ""));
  EXPECT_TRUE(buys(game));
  EXPECT_FALSE(buys(game));
  EXPECT_EQ(game.player().hearts, 2);
  EXPECT_EQ(game.player().gems, 6);
  EXPECT_EQ(game.player().banked_gems, 6);
}

TEST(Offers, NobodyBuysWhatTheyCannotAffordOrUseNorWhileRunningPast) {
  Playground game(stall_with("", {.gems = 4}));
  game.player().gems = 4;
  EXPECT_FALSE(buys(game));
  game.player().hearts = 1;
  game.player().gems = 3;
  EXPECT_FALSE(buys(game));
  game.player().gems = 4;
  EXPECT_FALSE(buys(game, "up right"));
}

TEST(Offers, ABargainTakesHeartsButNeverTheLastAndItsRelicIsBanked) {
  Playground game(stall_with("sun_mask", {.hearts = 2}));
  game.player().hearts = 2;
  EXPECT_FALSE(buys(game));
  game.player().hearts = 3;
  EXPECT_TRUE(buys(game));
  EXPECT_EQ(game.player().hearts, 1);
  EXPECT_EQ(game.player().banked_gems, 20);
}

TEST(Offers, ACharmThatIsBoughtOutlastsASaveAndIsNotSoldToItsOwner) {
  Playground game(stall_with("soft_boots", {.hearts = 1}));
  EXPECT_TRUE(buys(game));
  const State resumed = resume(game.world, bookmark_of(game.state, game.world));
  EXPECT_TRUE(enjoys(resumed.players.front(), level::Charm::soft_boots));
  Playground owner(stall_with("soft_boots", {.hearts = 1}), {.soft_boots = true});
  EXPECT_FALSE(buys(owner));
}

}  // namespace
}  // namespace hollowrun::sim
