#include "hollowrun/proof/envelope.hpp"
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

/// The hunter's own brain hears a noise at `to`, and goes to look. The player plays no part.
Trip make_trip(const sim::World& world, nav::PlaceId from, nav::PlaceId to, int most_ticks) {
  const nav::Router& router = world.habitat_of(0).router;
  sim::State state = begin(world);
  state.players.front().safe_ticks = state.players.front().unseen_ticks = most_ticks + 1;
  sim::Enemy& hunter = state.enemies[0];
  const ai::Brain& brain = hunter.brain;
  hunter.body = nav::body_at(from, {router.places(), router.graph().tuning(), {&world.layout()}});
  const sim::Thinker think = [&](ai::Brain& own, ai::Percepts percepts,
                                 const ai::Habitat& habitat) {
    // A blind one chases a near noise, and only for as long as it goes on.
    const bool sounds = percepts.tick == 1 || own.mode == ai::Mode::chase;
    percepts.noise.reset();
    if (sounds) percepts.noise = ai::Noise{.at = router.places()[to].feet};
    percepts.can_attack = false;
    return ai::think(own, percepts, habitat);
  };
  Trip trip;
  sim::Events events;
  const auto is_there = [&] { return brain.has_plan && brain.follower.arrived(); };
  while (!is_there() && !hunter.is_finished() && state.tick < most_ticks) {
    step(state, world, physics::Buttons{}, events, think);
    if (!brain.has_plan) continue;  // The trip starts when it has made up its mind.
    ++trip.ticks;
    trip.stopped_ticks +=
        static_cast<int>(hunter.body.feet == hunter.was_at && !brain.follower.waiting());
  }
  trip.arrived = is_there() && brain.follower.goal() == to && !brain.follower.fell_short();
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

/// A hound goes round a glide and cannot dive, so a nook that takes either is not for it.
bool player_gets_there_on_foot(const sim::World& world, TilePos from, TilePos to) {
  const nav::MoveGraph& graph = world.player_router().graph();
  const nav::PlaceId first = graph.places().in_tile(from);
  const nav::PlaceId last = graph.places().in_tile(to);
  if (first == nav::kNowhere || last == nav::kNowhere) return false;
  const auto cost = [](const nav::Edge& edge) {
    return edge.uses.glide || edge.uses.dive ? nav::Dijkstra::kBarred : nav::cost_under({}, edge);
  };
  return nav::Dijkstra(graph, first).run(cost, [&](nav::PlaceId at, int) { return at == last; }) ==
         last;
}

std::string describe_failure(const level::Level& level, const Trip& trip, int best) {
  return describe(level, trip.ended_at) + (best < 0 ? ", with no route" : "");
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
    // This is a trial of legs, so there is nothing to tempt it or to keep it off.
    level.things.clear();
    level.moods = {};
    std::erase_if(level.contraptions, [](const level::Contraption& contraption) {
      return contraption.kind == level::ContraptionKind::lamp ||
             contraption.kind == level::ContraptionKind::plate;
    });
    const sim::World world(level, support::bestiary());
    const nav::MoveGraph& graph = world.habitat_of(0).router.graph();
    const nav::Places& places = graph.places();
    const proof::AirSpaces air = proof::find_air_spaces(world.layout());
    for (const int due = std::min(trips, reach.trips + kTripsPerLevel); reach.trips < due;) {
      const nav::PlaceId from = random_ground(places, world.layout(), random);
      const nav::PlaceId to = random_ground(places, world.layout(), random);
      if (from == to || air.of_tile[places[from].tile()] != air.of_tile[places[to].tile()])
        continue;
      if (is_in_trial(level, places[from].tile()) || is_in_trial(level, places[to].tile()))
        continue;
      const int best = best_ticks(graph, from, to);
      if (best < 0 &&
          (graph_only || !player_gets_there_on_foot(world, places[from].tile(), places[to].tile())))
        continue;
      const Trip trip = make_trip(world, from, to, 3 * best + kSpareTripTicks);
      ++reach.trips;
      if (!trip.arrived) {
        reach.failures.push_back(describe_failure(level, trip, best) + " from " +
                                 describe(level, places[from].feet) + " to " +
                                 describe(level, places[to].feet));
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

void add_trips_along(Reach& reach, level::Level level, const std::vector<Vec>& path,
                     const std::string& kind, int trips) {
  level.enemies = {{kind, level.start}};
  level.moods = {};
  const sim::World world(level, support::bestiary());
  const nav::MoveGraph& graph = world.habitat_of(0).router.graph();
  const nav::Places& places = graph.places();
  std::vector<nav::PlaceId> stops;
  for (const Vec feet : path) {
    const nav::PlaceId place = places.in_tile(tile_of_feet(feet));
    if (place != nav::kNowhere && is_firm_ground(places[place], world.layout()) &&
        (stops.empty() || stops.back() != place)) {
      stops.push_back(place);
    }
  }
  const proof::AirSpaces air = proof::find_air_spaces(world.layout());
  Random random(level.seed, "trips");
  for (const int due = reach.trips + trips; reach.trips < due;) {
    const nav::PlaceId from = random.pick(stops);
    const nav::PlaceId to = random.pick(stops);
    if (from == to || air.of_tile[places[from].tile()] != air.of_tile[places[to].tile()]) continue;
    const int best = best_ticks(graph, from, to);
    const Trip trip = make_trip(world, from, to, 3 * best + kSpareTripTicks);
    ++reach.trips;
    reach.arrived += int{trip.arrived};
    if (!trip.arrived) reach.failures.push_back(describe_failure(level, trip, best));
  }
}

}  // namespace hollowrun::trials
