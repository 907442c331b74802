#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

constexpr std::string_view kHall = R"(
    .#.....C..............
    .#....................
    .#....................
    S#............w......X
    ###########!!#########)";

/// Says whether it was wounded.
bool suffers(Playground& game, ai::Weakness cause, bool is_lured = true) {
  game.hold_until("", seconds(5),
                  [&] { return game.enemy().is_up() && game.enemy().safe_ticks == 0; });
  const int wounds = game.count(Seen::wounded);
  Enemy& boss = game.enemy();
  const auto set_mood = [&] {
    boss.brain.mode = is_lured ? ai::Mode::investigate : ai::Mode::patrol;
    boss.brain.linger_ticks = seconds(1);
  };
  set_mood();
  const auto is_wounded = [&] { return game.count(Seen::wounded) > wounds; };
  if (cause == ai::Weakness::wall) {
    boss.body = {.feet = feet_in({2, 3}), .velocity = {-tiles_per_second(13), 0}, .facing = -1};
    boss.action = Action::recovering;
    boss.action_ticks = 10;
    game.hold("", 3);
  } else if (cause == ai::Weakness::pit) {
    boss.body = {.feet = {tiles(12), tiles(4.9)}};
    game.hold("", 3);
  } else {
    game.hold_until("", seconds(4), [&] {
      set_mood();
      if (!is_wounded()) boss.body = {.feet = feet_in({7, 3})};
      return is_wounded();
    });
  }
  return is_wounded();
}

TEST(Boss, IsWoundedOnlyByEachWeaknessInItsTurnAndThenUnsealsTheExit) {
  using enum ai::Weakness;
  Playground game(kHall);
  for (const auto& [cause, wounds] : {std::pair{trap, false},
                                      {pit, false},
                                      {wall, true},
                                      {wall, false},
                                      {pit, true},
                                      {trap, true}}) {
    EXPECT_TRUE(exit_sealed(game.state, game.world));
    EXPECT_EQ(suffers(game, cause), wounds) << game.state.tick;
  }
  EXPECT_FALSE(exit_sealed(game.state, game.world));
  EXPECT_EQ(game.count(Seen::exit_unsealed), 1);
  EXPECT_EQ(game.state.loose_gems.size() + game.player().gems, 20);
}

TEST(Boss, IsNeverWoundedUnlessItWasLured) {
  using enum ai::Weakness;
  for (const auto& [wounds, cause] : {std::pair{0, wall}, {1, pit}, {2, trap}}) {
    Playground game(kHall);
    game.enemy().wounds = wounds;
    EXPECT_FALSE(suffers(game, cause, false)) << wounds;
  }
}

TEST(Boss, KeepsItsWoundsAcrossADeathAndASave) {
  Playground game(kHall);
  ASSERT_TRUE(suffers(game, ai::Weakness::wall));
  revive(game.state, game.world);
  EXPECT_EQ(game.enemy().wounds, 1);
  EXPECT_EQ(game.enemy().body.feet, feet_in({14, 3}));

  Playground later(kHall);
  later.run = resume_run(later.world, progress_of(game.run, game.world));
  EXPECT_FALSE(suffers(later, ai::Weakness::wall));
  EXPECT_TRUE(suffers(later, ai::Weakness::pit));
  EXPECT_TRUE(suffers(later, ai::Weakness::trap));
  EXPECT_FALSE(exit_sealed(resume(game.world, bookmark_of(later.state, later.world)), game.world));
}

constexpr std::string_view kHallOverAWell = R"(
    .#..............
    .#..............
    S#.........w...X
    #####...########
    #####...########
    #####...########
    #####...########
    #####...########
    #####...########
    #####...########
    #####...########
    #####...########)";

TEST(Boss, BurrowsBackToItsPostFromAPlaceThatItCannotLeave) {
  Playground game(kHallOverAWell);
  game.enemy().body.feet = feet_in({6, 11});
  game.enemy().wounds = 1;
  ASSERT_TRUE(game.wait_for(Seen::burrowed, seconds(3)));
  EXPECT_EQ(game.enemy().body.feet, feet_in({11, 2}));
  EXPECT_EQ(game.enemy().wounds, 1);
  EXPECT_FALSE(game.wait_for(Seen::burrowed, seconds(20)));
}

TEST(Boss, StaysWhereverItCanSeeItsQuarry) {
  Playground game(kHallOverAWell, {.invulnerable = true});
  game.enemy().body.feet = feet_in({7, 11});
  game.put_player({5, 11});
  ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(2)));
  EXPECT_EQ(game.count(Seen::burrowed), 0);
  game.put_player({0, 2});
  EXPECT_TRUE(game.wait_for(Seen::burrowed, seconds(10)));
}

}  // namespace
}  // namespace hollowrun::sim
