#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

/// An enemy worked by hand, as a player would work it.
struct Puppeteer : Playground {
  explicit Puppeteer(char kind) : Playground(room(std::string("S#.......") + kind, 40, 8)) {
    drive("", 2);
  }

  void drive(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      Events events;
      step(state, world, physics::Buttons{}, events,
           [&](auto&&...) { return support::press(buttons); });
      history.insert(history.end(), events.begin(), events.end());
    }
  }
  int wind_up_ticks() const { return world.kind_of(0).wind_up_ticks; }
};

TEST(Attack, ComesFromTheButtonAfterItsWholeWindUp) {
  for (const char kind : {'h', 'p', 'v', 's', 'u', 't', 'e', 'w'}) {
    Puppeteer game(kind);
    game.drive("throw", game.wind_up_ticks());
    EXPECT_EQ(game.enemy().action, Action::winding_up) << kind;
    EXPECT_EQ(game.count(Seen::threw) + game.count(Seen::called) + game.count(Seen::jumped), 0);
    game.drive("throw", 1);
    EXPECT_EQ(game.enemy().action, Action::attacking) << kind;
  }
}

TEST(Attack, LettingGoCallsItOffAndThereIsARestBeforeTheNext) {
  Puppeteer game('h');
  game.drive("throw", 10);
  game.drive("", 1);
  EXPECT_EQ(game.enemy().action, Action::moving);
  game.drive("throw", seconds(0.7));
  EXPECT_EQ(game.count(Seen::wound_up), 1);
  game.drive("throw", seconds(0.2));
  EXPECT_EQ(game.count(Seen::wound_up), 2);
  EXPECT_EQ(game.count(Seen::attacked), 0);
}

TEST(Attack, ItCannotTurnRoundOrJumpWhileWindingUp) {
  Puppeteer game('u');
  game.drive("right throw", 1);
  game.drive("left jump throw", game.wind_up_ticks() - 1);
  EXPECT_EQ(game.enemy().body.facing, 1);
  EXPECT_EQ(game.count(Seen::jumped), 0);
}

TEST(Attack, EachRowDoesItsOwnThing) {
  for (const auto& [kind, result] :
       {std::pair{'h', Seen::jumped}, {'s', Seen::threw}, {'e', Seen::called}}) {
    Puppeteer game(kind);
    game.drive("right throw", game.wind_up_ticks() + 1);
    EXPECT_EQ(game.count(result), 1) << kind;
  }
  Puppeteer beetle('c');
  beetle.drive("throw", seconds(2));
  EXPECT_EQ(beetle.count(Seen::wound_up), 0);
}

TEST(Attack, AChargeRunsAtItsOwnSpeedAndSkidsWhenLetGo) {
  Puppeteer game('u');
  game.drive("right throw", 1);
  game.drive("throw", game.wind_up_ticks() + 30);
  EXPECT_EQ(game.enemy().body.velocity.x, game.world.kind_of(0).charge_speed);
  const int let_go_at = game.enemy().body.feet.x;
  game.drive("left", seconds(0.7));
  EXPECT_EQ(game.enemy().action, Action::recovering);
  EXPECT_GT(game.enemy().body.feet.x, let_go_at + tiles(3));
}

TEST(Attack, ASentryCallsOnlyWhenItsWindUpEndsSoAPebbleInTimeSilencesIt) {
  for (const int gap : {5, 12, 20}) {
    Playground game(room("S" + std::string(gap, '.') + "e", 30));
    ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(2))) << gap;
    const int wound_up_tick = game.state.tick;
    ASSERT_EQ(game.count(Seen::called), 0);
    ASSERT_TRUE(game.wait_for(Seen::called, seconds(1)));
    EXPECT_EQ(game.state.tick - wound_up_tick, game.world.kind_of(0).wind_up_ticks);
  }
  Playground game(room("S....e", 30));
  ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(2)));
  game.hold("throw", seconds(3));
  EXPECT_EQ(game.count(Seen::called), 0);
}

TEST(Attack, NothingThatHurtsStartsFromOffTheScreen) {
  Playground game(room("S" + std::string(24, '.') + "w", 30));
  ASSERT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
  ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(5)));
  EXPECT_NEAR(game.enemy().body.feet.x - game.player().body.feet.x, tiles(14), tiles(0.2));
}

}  // namespace
}  // namespace hollowrun::sim
