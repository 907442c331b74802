#include "hollowrun/bots/bot.hpp"

#include <gtest/gtest.h>

#include "support/playground.hpp"

namespace hollowrun::bots {
namespace {

void let_bot_play(support::Playground& game, Bot::Style style, int most_ticks) {
  Bot bot(game.world, style);
  while (game.state.tick < most_ticks && game.state.outcome != sim::Outcome::won) {
    if (game.state.outcome == sim::Outcome::dead) revive(game.state, game.world);
    game.play(bot.play(game.state));
  }
}

TEST(Bot, AWaryOneGetsPastAHoundThatBitesAHeedlessOne) {
  for (const Bot::Style style : {Bot::Style::heedless, Bot::Style::runner}) {
    support::Playground game(R"(
        ..............................
        ..............................
        ..............................
        ..............................
        ..............................
        S.......c.............h......X)");
    let_bot_play(game, style, seconds(20));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    EXPECT_EQ(game.state.tally.damage > 0, style == Bot::Style::heedless);
  }
}

TEST(Bot, BothSlideKickSwingGlideAndDiveToTheExitWithHoundsAbout) {
  for (const Bot::Style style : {Bot::Style::heedless, Bot::Style::runner}) {
    support::Playground game(support::with_moves(R"(
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########...............J..............................###......
        ##########..............................................###......
        ##########.......h......................................###......
        ############...######^^^^^^^^^#####.....................###......
        ############...####################.....................###......
        ############...####################...............h.....###.....X
        ############...####################^^^^^^^^^^^^#####WWWW###WWW###
        ############...#####################################WWWWWWWWWW###
        ############...#####################################WWWWWWWWWW###
        .....#####.....##################################################
        .....#####.....##################################################
        S............h.##################################################)"));
    let_bot_play(game, style, seconds(90));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won);
    using Did = sim::Event::Kind;
    for (const Did move : {Did::slid, Did::kicked, Did::opened_scarf, Did::plunged})
      EXPECT_GT(game.count(move), 0);
  }
}

constexpr std::string_view kHall = R"(
    .........................C.......C........
    ..........................................
    ..........................................
    ..........................................
    ..........................................
    ....===............===.......===..........
    ..........................................
    ..........................................
    .S...................w..................X.
    ############!!!###########################)";

TEST(Warden, SealsTheExitAndShrugsOffPebblesAndStomps) {
  support::Playground game(kHall, {.invulnerable = true});
  game.put_player({17, 8});
  game.hold("throw", 30);
  EXPECT_EQ(game.count(sim::Event::Kind::stunned), 0);
  game.put_player({40, 8});
  game.hold("");
  EXPECT_EQ(game.state.outcome, sim::Outcome::playing);
}

TEST(Warden, GetsOutOfThePitFromAnywhereInIt) {
  for (int x = tiles(12.5); x <= tiles(14.5); x += tiles(0.5)) {
    support::Playground game(kHall, {.invulnerable = true});
    game.enemy().body = {.feet = {x, tiles(9.8)}};
    EXPECT_TRUE(game.hold_until("", seconds(2), [&] {
      return game.enemy().body.stance == physics::Stance::grounded &&
             game.enemy().body.feet.y <= tiles(9);
    })) << x;
  }
}

TEST(Warden, FallsToThreeLures) {
  for (const char* seed : {"one", "two", "three"}) {
    level::Level level = level::read_sketch(kHall);
    level.seed = seed;
    for (level::Trap& trap : level.traps) {
      trap.reach_tiles = 9;
      trap.timing.phase_ticks = seed[1] * trap.at.x % trap.timing.period_ticks;
    }
    support::Playground game(level);
    let_bot_play(game, Bot::Style::runner, seconds(300));
    EXPECT_EQ(game.state.outcome, sim::Outcome::won) << seed;
    EXPECT_EQ(game.count(sim::Event::Kind::wounded), 3) << seed;
  }
}

}  // namespace
}  // namespace hollowrun::bots
