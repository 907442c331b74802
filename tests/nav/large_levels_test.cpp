#include <gtest/gtest.h>

#include "hollowrun/core/random.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/nav/audition.hpp"
#include "hollowrun/nav/router.hpp"
#include "hollowrun/nav/survey.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

// What lets nav cope with large levels must not change its answers.
namespace hollowrun::nav {
namespace {

using level::Tile;

constexpr physics::Tuning kFlier{.height = tiles(0.56), .flies = true};

TilePos random_tile(const level::Level& level, Random& random) {
  const int x = random.below(level.tiles.width());
  return {x, random.below(level.tiles.height())};
}

void add_rubble(level::Level& level, Random& random) {
  constexpr std::array kKinds{Tile::solid, Tile::solid,  Tile::platform, Tile::platform,
                              Tile::air,   Tile::spikes, Tile::spring,   Tile::vine};
  const TilePos at = random_tile(level, random);
  const Tile tile = random.pick(kKinds);
  const int length = random.between(1, 5);
  const bool upright = tile == Tile::vine;
  level.tiles.fill({at.x, at.y, upright ? 1 : length, upright ? length : 1}, tile);
}

level::Level rubble_level(int width, int height, int pieces, Random& random) {
  level::Level level{.tiles = Grid<Tile>(width, height)};
  for (int piece = 0; piece < pieces; ++piece) add_rubble(level, random);
  return level;
}

level::Level repeated(std::string_view unit, int across, int down) {
  const Grid<Tile> tiles = level::read_sketch(unit).tiles;
  level::Level level{.tiles = Grid<Tile>(tiles.width() * across, tiles.height() * down)};
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    level.tiles[at] = tiles[{at.x % tiles.width(), at.y % tiles.height()}];
  });
  return level;
}

TEST(Regions, LeaveNoSeamsInALevel) {
  // The sizes of these do not divide a region's, so each seam cuts them differently.
  const std::string_view gaps = ".......\n.......\n.......\n.......\n.......\n====^^^";
  const std::string_view planks = "......\n......\n==....";
  const std::string_view vines = "|...|";
  for (const level::Level& level :
       {repeated(gaps, kRegionTiles, 1), repeated(planks, 1, kRegionTiles),
        repeated(vines, 1, 2 * kRegionTiles + 1), repeated(vines, kRegionTiles, 9)}) {
    const MoveGraph graph(physics::Layout(level), {});
    EXPECT_EQ(Areas(graph).size(), 1) << level.tiles.width() << "x" << level.tiles.height();
  }
}

/// Says whether the leaps differ from `before`, which it then updates.
bool expect_as_if_fresh(const level::Level& level, SurveyCache& cache, std::vector<Edge>& before) {
  const physics::Layout layout(level);
  const MoveGraph fresh(layout, {});
  EXPECT_TRUE(MoveGraph(layout, {}, cache).leaps() == fresh.leaps());
  return std::exchange(before, fresh.leaps()) != fresh.leaps();
}

TEST(SurveyCache, GivesTheLeapsOfAFreshSurveyAfterAnyEdit) {
  constexpr int kEdits = 16;
  Random random("suite", "edits");
  for (const TilePos size : {TilePos{3 * kRegionTiles, 14}, TilePos{14, 3 * kRegionTiles}}) {
    level::Level level = rubble_level(size.x, size.y, 90, random);
    SurveyCache cache;
    std::vector<Edge> leaps;
    int telling_edits = 0;
    for (int edit = 0; edit < kEdits; ++edit) {
      telling_edits += int{expect_as_if_fresh(level, cache, leaps)};
      add_rubble(level, random);
      if (edit % 4 == 1)
        level.traps.push_back({level::TrapKind::crusher, random_tile(level, random)});
      if (edit % 8 == 7) level.traps.erase(level.traps.begin());
      if (edit == kEdits / 2) level.movers.push_back({random_tile(level, random), 3, {4, 0}});
    }
    EXPECT_GT(telling_edits, kEdits / 2);
  }
}

TEST(SurveyCache, SeesAnEditAtTheFootOfALongFall) {
  level::Level level{.tiles = Grid<Tile>(6, 3 * kRegionTiles)};
  level.tiles.fill({0, 4, 2, 1}, Tile::solid);
  const TileRect foot{0, 3 * kRegionTiles - 1, 6, 1};
  SurveyCache cache;
  std::vector<Edge> leaps;
  for (const Tile tile : {Tile::air, Tile::spikes, Tile::solid}) {
    level.tiles.fill(foot, tile);
    EXPECT_TRUE(expect_as_if_fresh(level, cache, leaps));
  }
}

TEST(SurveyCache, SeesAnEditAtTheFarEndOfAFloor) {
  // Platforms are dropped through at every third place, counted from the floor's left end.
  level::Level level{.tiles = Grid<Tile>(3 * kRegionTiles, 8)};
  level.tiles.fill({0, 4, 3 * kRegionTiles, 1}, Tile::platform);
  SurveyCache cache;
  std::vector<Edge> leaps;
  expect_as_if_fresh(level, cache, leaps);
  level.tiles[{0, 4}] = Tile::air;
  EXPECT_TRUE(expect_as_if_fresh(level, cache, leaps));
}

TEST(MoveGraph, AdoptsFromAModelOnlyLeapsThatWorkForItself) {
  Random random("suite", "models");
  const physics::Layout layout(rubble_level(120, 40, 300, random));
  const MoveGraph model(layout, {});
  const physics::Tuning slow{.run_speed = tiles_per_second(4)};
  const MoveGraph graph(layout, slow, model);
  EXPECT_GT(graph.leaps().size(), 500U);
  for (const Edge& leap : graph.leaps()) {
    const Attempt attempt{.from = leap.from, .move = leap.move};
    EXPECT_TRUE(Audition(attempt, graph.places(), slow, layout).edge() == leap)
        << graph.id_of(leap);
  }
  EXPECT_EQ(Areas(graph).size(), Areas(MoveGraph(layout, slow)).size());

  const physics::Tuning weak{.jump_speed = 250};
  EXPECT_TRUE(MoveGraph(layout, weak, model).leaps() == MoveGraph(layout, weak).leaps());
}

TEST(Places, TellApartAsManyMoversAsAMapMayHave) {
  level::Level level{.tiles = Grid<Tile>(8, 8)};
  level.movers.resize(100'000, {.at = {2, 4}});
  const physics::Layout layout(level);
  const physics::Tuning tuning;
  const Places places(layout, tuning);
  const Stage stage{places, tuning, {&layout}};
  EXPECT_EQ(stage.place_under(body_at(places.size() - 1, stage)), places.size() - 1);
}

TEST(Rehearsal, OfALongFallEndsAsPlayingItOutDoes) {
  Random random("suite", "falls");
  int long_falls = 0;
  for (int round = 0; round < 400; ++round) {
    level::Level level = rubble_level(8, 150, 6, random);
    const TilePos shaft = random_tile(level, random);
    level.tiles.fill({shaft.x, shaft.y, 2, 40}, round % 2 == 0 ? Tile::updraught : Tile::vine);
    level.traps.push_back({level::TrapKind::dart, {0, random.between(20, 140)}, 1, 8});
    const physics::Layout layout(level);
    const physics::Tuning tuning;
    const Places places(layout, tuning);
    Stage stage{places, tuning, {&layout}};
    const Move move{.launch = Move::Launch::stride,
                    .grabs_vine = round % 3 == 0,
                    .sinks = round % 4 == 0,
                    .aim_x = random.below(tiles(8))};
    const Box prize = box_of(random_tile(level, random));
    physics::Body body{.feet = {tiles(4), tiles(2)}};
    const Rehearsal rehearsal = rehearse(body, move, stage, prize);
    if (rehearsal.landing == kNowhere) continue;

    bool touched = false;
    for (Pilot pilot(move); stage.terrain.tick < rehearsal.ticks;) {
      const physics::Buttons buttons = pilot.steer(body, tuning, stage.terrain);
      ++stage.terrain.tick;
      step(body, buttons, tuning, stage.terrain);
      touched |= box_at(body.feet, tuning).overlaps(prize);
      ASSERT_EQ(harm_at(body.feet, tuning, stage.terrain), physics::Harm::none) << round;
    }
    EXPECT_TRUE(body == rehearsal.body) << round;
    EXPECT_EQ(touched, rehearsal.touched_prize) << round;
    long_falls += int{rehearsal.ticks > seconds(2)};
  }
  EXPECT_GT(long_falls, 100);
}

void expect_true_answers(const Router& router, Permit permit, Random& random) {
  const Places& places = router.places();
  const PlaceId from = random.pick(places.floors()).last;
  const PlaceId to = random.pick(places.floors()).first;
  const Vec target = places[to].feet + Vec{random.between(-tiles(20), tiles(20)), tiles(2.3)};
  const bool has_route = router.route(from, to, permit).has_value();
  const PlaceId nearest = router.nearest_reachable(from, target, permit);

  Dijkstra everywhere(router.graph(), from);
  everywhere.run(costs_under(permit), [&](PlaceId place, int /*ticks*/) {
    EXPECT_LE(squared_length(places[nearest].feet - target),
              squared_length(places[place].feet - target));
    return false;
  });
  EXPECT_TRUE(everywhere.reached(nearest));
  EXPECT_EQ(has_route, everywhere.reached(to));
}

TEST(Router, AgreesWithASearchOfEveryPlace) {
  Random random("suite", "nearest");
  for (int round = 0; round < 12; ++round) {
    level::Level level = rubble_level(40, 24, 30 + 40 * round, random);
    level.doors.push_back({.area = {random.between(10, 30), 0, random.between(1, 2), 24}});
    const physics::Layout layout(level);
    for (const Router& router : {Router(layout, {}), Router(layout, kFlier)}) {
      for (int trip = 0; trip < 20; ++trip) {
        expect_true_answers(router, {level::DoorSet(trip % 2), trip % 3 == 0}, random);
      }
    }
  }
}

TEST(MoveGraph, FindsEachEdgeAgainByItsId) {
  Random random("suite", "ids");
  level::Level level = rubble_level(30, 20, 50, random);
  level.doors.push_back({.area = {15, 0, 1, 20}});
  for (const physics::Tuning& tuning : {physics::Tuning{}, kFlier}) {
    const MoveGraph graph(physics::Layout(level), tuning);
    int steps = 0;
    for (const Floor& floor : graph.places().floors()) {
      graph.for_each_edge_from(floor.last, [&](EdgeId id, const Edge& edge) {
        EXPECT_TRUE(graph.edge(id) == edge) << id;
        steps += int{edge.is_plain()};
      });
    }
    EXPECT_GT(steps, 0);
  }
}

}  // namespace
}  // namespace hollowrun::nav
