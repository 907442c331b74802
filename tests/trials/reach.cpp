#include "hollowrun/proof/air.hpp"
#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kTripsPerLevel = 20;
constexpr int kSpareTripTicks = seconds(20);

struct Trip {
  bool arrived = false;
  int ticks = 0;
  int stopped_ticks = 0;
  Vec ended_at;
};

Trip make_trip(const sim::World& world, nav::PlaceId from, nav::PlaceId to, int most_ticks) {
  const nav::Router& router = world.habitat_of(0).router;
  sim::State state = begin(world, {.invulnerable = true});
  state.player.hidden = true;
  sim::Enemy& hunter = state.enemies[0];
  hunter.body = nav::body_at(from, {router.places(), router.graph().tuning(), {&world.layout()}});
  nav::Follower follower;
  follower.head_for(to);
  const sim::Thinker obey = [&](ai::Brain&, const ai::Percepts& percepts, const ai::Habitat&) {
    return follower.follow(percepts.self,
                           {router, {&world.layout(), percepts.tick - 1, 0, percepts.crumbles}});
  };
  Trip trip;
  sim::Events events;
  while (!follower.arrived() && hunter.action != sim::Action::finished && state.tick < most_ticks) {
    const Vec was_at = hunter.body.feet;
    state.player.safe_ticks = 2;
    step(state, world, {}, events, obey);
    trip.stopped_ticks += static_cast<int>(hunter.body.feet == was_at && !follower.waiting());
  }
  trip.arrived = follower.arrived() && !follower.fell_short();
  trip.ticks = state.tick;
  trip.ended_at = hunter.body.feet;
  return trip;
}

/// Negative if there is no route.
int best_ticks(const nav::MoveGraph& graph, nav::PlaceId from, nav::PlaceId to) {
  nav::Dijkstra dijkstra(graph, from);
  const auto cost = [](const nav::Edge& edge) {
    return nav::Permit{}.allows(edge) ? edge.ticks : nav::Dijkstra::kBarred;
  };
  return dijkstra.run(cost, [&](nav::PlaceId place, int) { return place == to; }) == to
             ? dijkstra.ticks_to(to)
             : -1;
}

}  // namespace

Reach measure_reach(std::string_view seed, const std::string& kind, int trips, bool graph_only) {
  Reach reach;
  std::vector<double> ratios;
  double ticks = 0;
  Random random(seed, "reach");
  for (int index = 0; reach.trips < trips; ++index) {
    level::Level level = level_for(recipe_for(seed, index));
    level.enemies = {{kind, level.start}};
    const sim::World world(level, support::bestiary());
    const nav::MoveGraph& graph = world.habitat_of(0).router.graph();
    const nav::Places& places = graph.places();
    const proof::AirSpaces air = proof::find_air_spaces(world.layout());
    for (const int due = std::min(trips, reach.trips + kTripsPerLevel); reach.trips < due;) {
      const nav::PlaceId from = random_ground(places, world.layout(), random);
      const nav::PlaceId to = random_ground(places, world.layout(), random);
      if (from == to || air.of_tile[places[from].tile()] != air.of_tile[places[to].tile()])
        continue;
      const int best = best_ticks(graph, from, to);
      if (best < 0 && graph_only) continue;
      const Trip trip = make_trip(world, from, to, 3 * best + kSpareTripTicks);
      ++reach.trips;
      if (!trip.arrived) {
        reach.failures.push_back(describe(level, trip.ended_at) +
                                 (best < 0 ? ", with no route" : ""));
        continue;
      }
      ++reach.arrived;
      ratios.push_back(static_cast<double>(trip.ticks) / best);
      ticks += trip.ticks;
      reach.stopped_share += trip.stopped_ticks;
    }
  }
  std::ranges::sort(ratios);
  reach.median_time_ratio = ratios.at(ratios.size() / 2);
  reach.stopped_share /= ticks;
  return reach;
}

}  // namespace hollowrun::trials
