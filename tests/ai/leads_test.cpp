#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::ai {
namespace {

using support::Playground;
using support::room;
using Seen = sim::Event::Kind;
using Source = Lead::Source;

TEST(Lead, SaysWhereItCameFrom) {
  Playground seen(room("S........h", 20));
  ASSERT_TRUE(seen.wait_for(Mode::chase, seconds(1)));
  EXPECT_EQ(seen.enemy().brain.lead.source, Source::sight);
  EXPECT_EQ(seen.enemy().brain.lead.about, ActorId::player(0));
  EXPECT_EQ(seen.enemy().brain.lead.told_by, ActorId{});

  Playground heard(room("S#" + std::string(30, '.') + "h", 40));
  heard.hold("whistle");
  EXPECT_EQ(heard.enemy().brain.lead.source, Source::noise);

  Playground tracked(".#......X\nS#.....t.");
  tracked.state.footprints.push_back({ActorId::player(0), feet_in({5, 1}), -1, 0});
  tracked.hold("", 8);
  EXPECT_EQ(tracked.enemy().brain.lead.source, Source::footprint);
}

/// Two hounds in earshot of each other, and a player whom neither can ever perceive.
constexpr std::string_view kKennel =
    ".#.............................X\nS#....h.................h.......";

TEST(Lead, AHunterThatComesRoundSearchesAloneAndStartsNoChase) {
  Playground game(kKennel);
  game.enemy(0).action = Action::stunned;
  game.enemy(0).action_ticks = 1;
  game.hold("", 2);
  EXPECT_EQ(game.enemy(0).brain.mode, Mode::search);
  EXPECT_EQ(game.enemy(0).brain.lead.source, Source::hunch);
  game.hold("", seconds(10));
  EXPECT_GT(game.count(Seen::called), 0);
  EXPECT_EQ(game.count(Seen::spotted_player), 0);
  EXPECT_EQ(game.enemy(1).brain.lead.tick, Lead::kNever);
}

TEST(Lead, OnlyAFreshSightingPassedOnStartsAChase) {
  for (const auto& [source, age, mode] : {std::tuple{Source::sight, 0, Mode::chase},
                                          {Source::sight, seconds(2), Mode::search},
                                          {Source::noise, 0, Mode::search},
                                          {Source::footprint, 0, Mode::search},
                                          {Source::hunch, 0, Mode::patrol},
                                          {Source::sight, seconds(15), Mode::patrol}}) {
    Playground game(kKennel);
    const Vec caller = game.enemy(0).body.feet;
    game.state.calls.push_back({0, caller, {caller, 0, -age, source}});
    game.hold("");
    EXPECT_EQ(game.enemy(1).brain.mode, mode) << static_cast<int>(source) << " " << age;
    EXPECT_EQ(game.enemy(1).brain.lead.told_by.is_enemy(), mode != Mode::patrol);
  }
}

TEST(Pack, HoweverManyCallAtOnceEachHearsOneCall) {
  Playground game(room("S#hhhhhhhhhhhhhhhhhhhh", 30));
  for (const sim::Enemy& enemy : game.state.enemies)
    game.state.calls.push_back({enemy.id.index, enemy.body.feet});
  std::size_t heard = 0;
  sim::Events events;
  step(game.state, game.world, physics::Buttons{}, events,
       [&](Brain&, const Percepts& percepts, const Habitat&) {
         heard += percepts.calls.size();
         return physics::Buttons{};
       });
  EXPECT_EQ(heard, 19);
}

TEST(Suspicion, TakesAQuarterOfASecondNearbyAndMostOfOneAtFullRange) {
  for (const auto& [gap, least, most] :
       {std::tuple{3, seconds(0.25), seconds(0.4)}, {21, seconds(0.55), seconds(0.85)}}) {
    Playground game(room("S" + std::string(gap - 1, '.') + "e", 30));
    ASSERT_TRUE(game.wait_for(Mode::chase, most)) << gap;
    EXPECT_GE(game.state.tick, least) << gap;
  }
}

TEST(Suspicion, AGlimpseBringsAHunterToLookAndThenItGoesHome) {
  Playground game(".#...............X\n.#...S..........h.");
  game.hold("", 20);
  game.put_player({0, 1});
  ASSERT_TRUE(game.wait_for(Mode::investigate, 2));
  EXPECT_TRUE(game.wait_for(Mode::go_home, seconds(8)));
  EXPECT_EQ(to_tile(game.enemy().body.feet.x), 5);
  EXPECT_EQ(game.state.tally.hunted_ticks, 0);
}

TEST(Eyes, ACalmHunterSeesAConeAheadAndAHuntingOneAllAheadAndALittleBehind) {
  Playground game(room("S..............h", 30, 14));
  const auto sees = [&](int x, int y) {
    return could_see(game.state, game.world, game.enemy(), game.player(), feet_in({x, y}));
  };
  EXPECT_TRUE(sees(8, 6));
  EXPECT_FALSE(sees(13, 4));
  EXPECT_FALSE(sees(17, 13));
  game.enemy().brain.mode = Mode::search;
  EXPECT_TRUE(sees(13, 4));
  EXPECT_TRUE(sees(18, 13));
  EXPECT_FALSE(sees(19, 13));
}

TEST(Bush, ASearcherThatStopsAtItFindsTheHiderAfterAWarning) {
  Playground game(room("S....&......h", 14));
  game.put_player({5, 5});
  game.hold("sneak");
  come_round(game.enemy().brain, feet_in({8, 5}), game.state.tick, game.world.kind_of(0));
  ASSERT_TRUE(
      game.hold_until("sneak", seconds(10), [&] { return game.enemy().brain.linger_ticks > 0; }));
  const int stopped_tick = game.state.tick;
  ASSERT_TRUE(game.wait_for(Seen::spotted_player, seconds(1), "sneak"));
  EXPECT_NEAR(game.state.tick - stopped_tick, seconds(0.4), 2);
}

TEST(Search, EndsWhenItsKindsTimeIsOverHoweverMuchIsLeft) {
  Bestiary kinds = support::bestiary();
  std::ranges::find(kinds, "hound", &Kind::name)->search_ticks = seconds(2);
  Playground game(level::read_sketch(".#" + std::string(119, '.') + "X\nS#" + std::string(60, '.') +
                                     "h" + std::string(59, '.')),
                  {}, kinds);
  for (const Lead::Source source : {Lead::Source::sight, Lead::Source::hunch}) {
    const int start = game.state.tick;
    come_round(game.enemy().brain, game.enemy().body.feet, start, game.world.kind_of(0));
    game.enemy().brain.lead.source = source;
    ASSERT_TRUE(game.wait_for(Seen::gave_up, seconds(3)));
    const int due_ticks = seconds(2) / (source == Lead::Source::hunch ? 3 : 1);
    EXPECT_NEAR(game.state.tick - start, due_ticks, 2);
  }
}

TEST(Kinds, EachRunsStunsAndDropsGemsAsItsRowSays) {
  for (const Kind& kind : support::bestiary()) {
    level::Level level = level::read_sketch(room("S", 60, 4));
    level.tiles.fill({1, 0, 1, 4}, level::Tile::solid);
    level.enemies = {{kind.name, {5, 3}}};
    if (kind.swims()) level.tiles.fill({2, 3, 58, 1}, level::Tile::deep_water);
    if (kind.petrifies) level.darks = {level.tiles.bounds()};
    Playground game(level);
    sim::Events events;
    for (int tick = 0; tick < seconds(1); ++tick) {
      step(game.state, game.world, physics::Buttons{}, events,
           [](auto&&...) { return support::press("right"); });
    }
    EXPECT_EQ(game.enemy().body.velocity.x,
              kind.tuning.flies ? kind.tuning.air_speed : kind.tuning.run_speed)
        << kind.name;
    if (kind.is_boss()) continue;
    game.state.stones.push_back(
        {1, ActorId::player(0), game.enemy().body.feet - Vec{0, tiles(0.4)}});
    game.hold("");
    // Water stops a pebble.
    EXPECT_EQ(game.enemy().action_ticks, kind.swims() ? 0 : kind.stun_ticks - 1) << kind.name;
    if (kind.plates > 0) continue;  // It burrows out.

    level.tiles[{5, 3}] = level::Tile::lava;
    Playground doomed(level);
    doomed.enemy().body.feet = feet_in({5, 3});
    ASSERT_TRUE(doomed.wait_for(Seen::finished, 10)) << kind.name;
    EXPECT_EQ(doomed.state.loose_gems.size(), kind.gems) << kind.name;
  }
}

}  // namespace
}  // namespace hollowrun::ai
