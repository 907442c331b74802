#include "hollowrun/sim/goals.hpp"

#include <gtest/gtest.h>

#include "hollowrun/sim/bookmark.hpp"
#include "support/goals.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using level::Goal;
using support::Playground;
using support::with_goal;
using Came = Event::Kind;

/// A room with this floor, and the exit out of reach unless the floor has one.
level::Level hall_for(Goal goal, const std::string& floor, int width = 50) {
  return with_goal(goal, support::room(floor, width));
}

bool take_objective(Playground& game, std::string_view buttons = "right") {
  return game.wait_for(Came::took_key, seconds(6), buttons);
}

TEST(Goals, TheExitIsSealedUntilEveryObjectiveIsWon) {
  for (const Goal goal : {Goal::rescue, Goal::beacons}) {
    Playground game(hall_for(goal, "S..r..X..b", 12));
    game.hold("right", seconds(0.9));
    EXPECT_EQ(game.state.outcome, Outcome::playing);
    EXPECT_EQ(game.count(Came::exit_unsealed), 0);
    ASSERT_TRUE(take_objective(game));
    EXPECT_EQ(game.count(Came::exit_unsealed), 1);
    EXPECT_TRUE(game.wait_for(Came::won, seconds(2), "left"));
  }
}

TEST(Heist, TheIdolHumsUnlessItsBearerSneaks) {
  Playground game(hall_for(Goal::heist, "S.......r"));
  game.hold("", seconds(4));
  EXPECT_EQ(game.count(Came::idol_hummed), 0);
  ASSERT_TRUE(take_objective(game));
  game.hold("sneak", seconds(4));
  EXPECT_EQ(game.count(Came::idol_hummed), 0);
  ASSERT_TRUE(game.wait_for(Came::idol_hummed, seconds(2)));
  EXPECT_EQ(game.last(Came::noise).amount, 13);
}

TEST(Heist, ABlowDropsTheIdolWhichWaitsToBeFetchedAndSealsTheExit) {
  Playground game(with_goal(Goal::heist, R"(
      ....................
      ....................
      ....................
      X.S..r.........c....
      ####################)"));
  ASSERT_TRUE(game.wait_for(Came::dropped_key, seconds(4), "right"));
  game.put_player({0, 3});
  game.hold("", seconds(20));
  EXPECT_EQ(game.state.outcome, Outcome::playing);
  ASSERT_EQ(game.state.stray_keys.size(), 1);
  EXPECT_TRUE(is_lost(game.state.stray_keys[0], game.world.level()));
  EXPECT_TRUE(is_at_climax(game.state, game.world.level()));
  game.put_player(tile_of(game.state.stray_keys[0].at));
  ASSERT_TRUE(take_objective(game, ""));
  game.put_player({1, 3});
  EXPECT_TRUE(game.wait_for(Came::won, seconds(1), "left"));
}

TEST(Heist, RoofsHoldAndSleepersSleepUntilTheIdolIsTaken) {
  level::Level level = with_goal(Goal::heist, R"(
      X.............#..
      ....i.........#..
      ..............#..
      ..............#..
      ....S...r.....#.h)");
  level.traps.front().kind = level::TrapKind::rubble;
  level.enemies.front().asleep = true;
  Playground game(level);
  game.hold("", seconds(8));
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_EQ(game.enemy().action, Action::asleep);
  ASSERT_TRUE(take_objective(game));
  EXPECT_NE(game.enemy().action, Action::asleep);
  game.hold("", seconds(1));
  game.put_player({4, 4});
  EXPECT_TRUE(game.wait_for(Came::hurt, seconds(8)));
}

int gap_to_mole(Playground& game) {
  return distance(game.state.captives.at(0).body.feet, game.player().body.feet);
}

TEST(Rescue, AFreedMoleFollowsOnItsOwnLegsUpAStep) {
  Playground game(with_goal(Goal::rescue, R"(
      X.............
      ..............
      ..............
      .........#####
      S.r......#####)"));
  ASSERT_TRUE(take_objective(game));
  game.hold("", seconds(1));
  game.put_player({13, 2});
  game.hold("", seconds(4));
  EXPECT_EQ(game.state.captives.at(0).body.feet.y, game.player().body.feet.y);
  EXPECT_EQ(game.count(Came::dug), 0);
}

TEST(Rescue, AMoleThatCannotFollowTunnels) {
  Playground game(with_goal(Goal::rescue, R"(
      X....#....
      .....#....
      S.r..#....)"));
  ASSERT_TRUE(take_objective(game));
  game.hold("", seconds(1));
  game.put_player({8, 2});
  game.hold("", seconds(4));
  EXPECT_LT(gap_to_mole(game), tiles(2));
  EXPECT_EQ(game.count(Came::dug), 2);
}

TEST(Rescue, StragglersComeUpAtTheExit) {
  Playground game(hall_for(Goal::rescue, "S.r.........................X"));
  ASSERT_TRUE(take_objective(game));
  game.hold("sneak", seconds(1));
  game.put_player({27, 5});
  ASSERT_TRUE(game.wait_for(Came::won, seconds(2), "right sneak"));
  EXPECT_LT(gap_to_mole(game), tiles(3));
}

/// Puts the hound, which is walled off, on the mole for a tick.
void set_hound_on_mole(Playground& game) {
  const physics::Body post = game.enemy().body;
  const Vec mole = game.state.captives.at(0).body.feet;
  game.player().safe_ticks = seconds(1);
  game.enemy().body.feet = mole;
  game.hold(game.player().sneaking ? "sneak" : "");
  game.enemy().body = post;
}

void stay_put_for(Playground& game, int ticks) {
  const physics::Body post = game.enemy().body;
  for (int tick = 0; tick < ticks; ++tick) {
    game.hold("");
    game.enemy().body = post;
  }
}

constexpr std::string_view kMoleAndHound = R"(
    X.............#....
    ..............#....
    S.r...........#..h.)";

TEST(Rescue, AHunterNetsAMoleThatIsNotNewlyFreedAndItCanBeFreedAgain) {
  Playground game(with_goal(Goal::rescue, kMoleAndHound));
  ASSERT_TRUE(take_objective(game));
  game.hold("right", seconds(0.5));
  set_hound_on_mole(game);
  ASSERT_EQ(game.state.captives.size(), 1);
  game.hold("", seconds(6));
  set_hound_on_mole(game);
  EXPECT_TRUE(game.state.captives.empty());
  EXPECT_TRUE(exit_sealed(game.state, game.world));
  game.hold("", seconds(20));
  ASSERT_TRUE(take_objective(game, "left"));
  game.hold("");
  EXPECT_EQ(game.state.captives.size(), 1);
}

TEST(Rescue, AMoleDigsInWhenYouSneakAndCannotBeNettedThen) {
  Playground game(with_goal(Goal::rescue, kMoleAndHound));
  ASSERT_TRUE(take_objective(game));
  game.hold("", seconds(6));
  game.hold("sneak", 5);
  set_hound_on_mole(game);
  ASSERT_EQ(game.state.captives.size(), 1);
  EXPECT_TRUE(game.state.captives[0].hidden);
  game.enemy().body.feet = game.state.captives[0].body.feet + Vec{tiles(8), 0};
  stay_put_for(game, seconds(5));
  EXPECT_TRUE(game.state.captives[0].hidden);
  game.enemy().body.feet = feet_in({17, 2});
  stay_put_for(game, seconds(3));
  EXPECT_FALSE(game.state.captives[0].hidden);
}

TEST(Rescue, AMoleDigsInAsABoulderRollsOverIt) {
  level::Level level = hall_for(Goal::rescue, "S.r");
  level.contraptions.push_back({level::ContraptionKind::boulder, {14, 5}, "", -1});
  Playground game(level);
  ASSERT_TRUE(take_objective(game));
  game.hold("", seconds(1));
  game.put_player({15, 5});
  game.hold("up");
  const auto meets_boulder = [&] {
    return within(game.state.workings[0].feet, game.state.captives.at(0).body.feet, tiles(1));
  };
  ASSERT_TRUE(game.hold_until("", seconds(3), meets_boulder));
  EXPECT_TRUE(game.state.captives[0].hidden);
}

level::Level thief_in_the_open() { return hall_for(Goal::thief, "S......h.r", 160); }

TEST(Thief, OutrunsYouUntilItIsWindedAndATouchTakesItsKey) {
  Playground game(thief_in_the_open());
  game.hold("right", seconds(5));
  EXPECT_TRUE(is_fleeing(game.enemy().brain));
  EXPECT_EQ(game.state.keys, 0);
  EXPECT_TRUE(take_objective(game));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Thief, CanBeCornered) {
  Playground game(with_goal(Goal::thief, R"(
      X###############
      ################
      ................
      S......h.r......)"));
  EXPECT_TRUE(game.wait_for(Came::took_key, seconds(4), "right"));
}

TEST(Thief, GoesHomeOnceItHasLostYou) {
  Playground game(hall_for(Goal::thief, "S.........................h.r", 90));
  const int den_x = game.enemy().body.feet.x;
  game.put_player({21, 5});
  ASSERT_TRUE(game.hold_until("", seconds(8),
                              [&] { return game.enemy().body.feet.x > den_x + tiles(15); }));
  game.put_player({0, 5});
  EXPECT_TRUE(game.hold_until("", seconds(30),
                              [&] { return game.enemy().body.feet.x < den_x + tiles(3); }));
}

TEST(Thief, ComesTowardAWhistleButStopsShortOfWhoeverHidesThere) {
  Playground game(hall_for(Goal::thief, "..S.........................h.r"));
  game.hold("whistle");
  game.put_player({0, 5});
  int nearest_x = game.enemy().body.feet.x;
  game.hold_until("", seconds(12), [&] {
    game.player().unseen_ticks = 2;
    nearest_x = std::min(nearest_x, game.enemy().body.feet.x);
    return false;
  });
  EXPECT_NEAR(nearest_x, tiles(11), tiles(1.5));
}

TEST(Thief, DoesNotFleeFromWhatItCannotPerceive) {
  Playground game(with_goal(Goal::thief, R"(
      X..#.......
      ...#.......
      ..S#.h.r...)"));
  EXPECT_FALSE(
      game.hold_until("sneak", seconds(8), [&] { return is_fleeing(game.enemy().brain); }));
}

void stomp_on_first(Playground& game) {
  game.player().body = {.feet = game.enemy().body.feet - Vec{0, tiles(1.7)},
                        .velocity = {0, tiles_per_second(10)}};
  game.hold("", 6);
  game.put_player({0, 5});
  game.enemy().brain.lessons.clear();  // As they would fade.
  game.hold_until("", seconds(5), [&] { return game.enemy().action != Action::stunned; });
}

TEST(Bounty, EachStompBreaksAPlateAndTheFourthFreesTheBadge) {
  Playground game(hall_for(Goal::bounty, "S.........................h.r"));
  for (int plates = 1; plates < 4; ++plates) {
    stomp_on_first(game);
    EXPECT_EQ(game.enemy().wounds, plates);
    EXPECT_EQ(outlaw_of(game.state, game.world), 0);
  }
  stomp_on_first(game);
  EXPECT_TRUE(game.enemy().is_finished());
  EXPECT_EQ(outlaw_of(game.state, game.world), std::nullopt);
}

TEST(Bounty, APitBreaksTwoPlatesAndThenTheLastTwoOnlyWhenItIsAfterYou) {
  Playground game(hall_for(Goal::bounty, "S.........................h.r.......^^"));
  const auto drop_in_pit = [&] {
    game.enemy().body.feet = feet_in({36, 5});
    game.hold("", seconds(1.3));
  };
  for (int falls = 0; falls < 2; ++falls) {
    drop_in_pit();
    EXPECT_EQ(game.enemy().wounds, 2);
    EXPECT_LT(game.enemy().body.feet.x, tiles(33));
  }
  game.player().body.feet = game.enemy().body.feet + Vec{game.enemy().body.facing * tiles(7), 0};
  ASSERT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
  drop_in_pit();
  EXPECT_TRUE(game.enemy().is_finished());
  EXPECT_EQ(game.state.loose_gems.size() + game.player().gems, game.world.kind_of(0).gems);
}

TEST(Bounty, ItsBadgeCannotBeLifted) {
  Playground game(hall_for(Goal::bounty, "S.........................h.r"));
  game.player().body.feet = game.enemy().body.feet - Vec{game.enemy().body.facing * tiles(1.5), 0};
  game.hold("sneak", 3);
  EXPECT_EQ(game.state.keys, 0);
}

TEST(Bounty, EachOutlawDiffersFromItsKindInTwoWays) {
  level::Level level = hall_for(Goal::bounty, "S.........................h.r");
  const ai::Kind plain = World(level, support::bestiary()).kind_of(0);
  for (const level::Outlaw& outlaw : level::outlaws()) {
    level.outlaw = &outlaw;
    const ai::Kind kind = World(level, support::bestiary()).kind_of(0);
    const auto differing = [&](auto... traits) {
      return (int{kind.*traits != plain.*traits} + ...);
    };
    using ai::Kind;
    EXPECT_GE(differing(&Kind::sight_range, &Kind::hearing_percent, &Kind::wind_up_ticks,
                        &Kind::stun_ticks, &Kind::tracks, &Kind::calls, &Kind::watchful,
                        &Kind::takes_bait, &Kind::shuns_fire),
              2)
        << outlaw.name;
  }
}

TEST(Beacons, EachShowsYouFartherOffAndTheLastBringsTheDawn) {
  Playground game(hall_for(Goal::beacons, "S..r..b..y"));
  std::vector<int> ranges{dark_sight_range(game.state, game.world.level())};
  for (int lit = 0; lit < 3; ++lit) {
    ASSERT_TRUE(take_objective(game));
    ranges.push_back(dark_sight_range(game.state, game.world.level()));
  }
  EXPECT_EQ(ranges, (std::vector{tiles(2.5), tiles(5), tiles(7.5), sense::kBeyondAnySight}));
}

TEST(Beacons, OneThatIsLitLightsTheNightRoundIt) {
  Playground game(hall_for(Goal::beacons, "S..r.........................b"));
  const auto is_dark_at = [&](int x) {
    return sense::is_pitch_dark(centre_of({x, 4}), terrain_of(game.state, game.world));
  };
  EXPECT_TRUE(is_dark_at(12));
  ASSERT_TRUE(take_objective(game));
  game.hold("");
  EXPECT_FALSE(is_dark_at(12));
  EXPECT_TRUE(is_dark_at(16));
}

/// The hound is walled off at the bottom.
level::Level flooding_shaft() {
  return with_goal(Goal::escape, R"(
      ......#...
      X.....#...
      ===...#...
      ......#...
      ......#...
      ...===#...
      ......#...
      ......#...
      ===...#...
      ......#...
      L.S.r.#.h.)");
}

TEST(Escape, TheTideComesOnlyWithTheWheelAndWaitsWhileThereIsTimeInHand) {
  Playground game(flooding_shaft());
  game.hold("left", seconds(12));
  EXPECT_FALSE(game.state.tide);
  ASSERT_TRUE(take_objective(game));
  game.hold("", kTideSlackTicks - seconds(1));
  EXPECT_NEAR(game.state.tide.value().surface_y, game.player().body.feet.y + tiles(3), tiles(0.5));
}

TEST(Escape, ThenItSurgesDrownsHuntersAndSweepsYouBackToTheWheelForAHeart) {
  Playground game(flooding_shaft());
  game.hold("left", seconds(1));
  ASSERT_TRUE(take_objective(game));
  game.put_player({1, 7});
  ASSERT_TRUE(game.wait_for(Came::swept_away, seconds(20)));
  EXPECT_EQ(game.state.tally.damage, 1);
  EXPECT_EQ(tile_of_feet(game.player().body.feet), (TilePos{4, 10}));
  EXPECT_EQ(game.enemy().downfall, Downfall::drowned);
  game.hold("", seconds(0.5));
  EXPECT_GT(game.state.tide.value().slack_ticks, kTideSlackTicks - seconds(1));
}

TEST(Escape, WhileThereIsTimeInHandTheTideDrawsBackFromYourFeet) {
  Playground game(flooding_shaft());
  ASSERT_TRUE(take_objective(game));
  game.put_player({4, 4});
  game.hold("", seconds(4));
  ASSERT_LT(game.state.tide.value().surface_y, tiles(9));
  game.put_player({1, 7});
  game.hold("", seconds(0.5));
  EXPECT_NEAR(game.state.tide.value().surface_y, tiles(11), tiles(0.1));
  EXPECT_EQ(game.state.tally.damage, 0);
}

TEST(Escape, GettingNearerTheExitEarnsTimeAndGoingBackAndForthDoesNot) {
  Playground game(flooding_shaft());
  ASSERT_TRUE(take_objective(game));
  const auto slack_after_going_to = [&](TilePos at) {
    game.put_player(at);
    game.hold("", seconds(0.5));
    return game.state.tide.value().slack_ticks;
  };
  game.hold("", seconds(5));
  const int below = slack_after_going_to({4, 10});
  const int above = slack_after_going_to({1, 7});
  EXPECT_GT(above, below);
  slack_after_going_to({4, 10});
  EXPECT_EQ(slack_after_going_to({1, 7}), above - seconds(1));
}

TEST(Goals, ASaveKeepsWhatWasWonThoughItHadBeenLost) {
  Playground game(with_goal(Goal::rescue, kMoleAndHound));
  ASSERT_TRUE(take_objective(game));
  game.hold("right", seconds(0.5));
  game.hold("", seconds(6));
  set_hound_on_mole(game);
  ASSERT_TRUE(game.state.captives.empty());
  game.state = resume(game.world, bookmark_of(game.state, game.world));
  game.hold("");
  EXPECT_EQ(game.state.captives.size(), 1);
}

}  // namespace
}  // namespace hollowrun::sim
