#include <utility>

#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kChasesPerLevel = 20;
constexpr int kHeadStart = tiles(9);
constexpr int kNearestHideTicks = seconds(3);
constexpr int kFarthestHideTicks = seconds(7);
constexpr int kWanderTicks = seconds(4);
constexpr int kLongestChaseTicks = seconds(60);

std::vector<nav::PlaceId> places_between(const nav::MoveGraph& graph, nav::PlaceId from,
                                         int least_ticks, int most_ticks) {
  std::vector<nav::PlaceId> found;
  nav::Dijkstra(graph, from).run(nav::costs_under({0, true}), [&](nav::PlaceId place, int ticks) {
    if (ticks >= least_ticks && graph.places()[place].footing == nav::Footing::ground)
      found.push_back(place);
    return ticks > most_ticks;
  });
  return found;
}

/// The same brain, but it searches by going to the last-seen place and then wandering.
class Wanderer {
 public:
  explicit Wanderer(Random random) : random_(random) {}

  physics::Buttons operator()(ai::Brain& brain, const ai::Percepts& percepts,
                              const ai::Habitat& habitat) {
    if (brain.mode != ai::Mode::search || tell_of_player(percepts) ||
        percepts.tick - brain.lead.tick > habitat.kind.search_ticks) {
      return ai::think(brain, percepts, habitat);
    }
    const nav::Places& places = habitat.router.places();
    const nav::PlaceId here = places.near(percepts.self.feet);
    if (std::exchange(lead_tick_, brain.lead.tick) != brain.lead.tick) {
      brain.follower.head_for(places.near(brain.lead.feet));
    } else if (brain.follower.arrived() && here != nav::kNowhere) {
      const auto choices = places_between(habitat.router.graph(), here, 0, kWanderTicks);
      if (!choices.empty()) brain.follower.head_for(random_.pick(choices));
    }
    return brain.follower.follow(percepts.self,
                                 {habitat.router, {&habitat.layout, percepts.tick - 1}});
  }

 private:
  Random random_;
  int lead_tick_ = ai::Lead::kNever;
};

struct Chase {
  nav::PlaceId hunter = nav::kNowhere;
  nav::PlaceId hider = nav::kNowhere;
  nav::PlaceId hideout = nav::kNowhere;
};

/// The hider starts in view, a little ahead, and runs for somewhere further on that is out of view.
std::optional<Chase> set_up_chase(const sim::World& world, Random& random) {
  const nav::MoveGraph& graph = world.player_router().graph();
  const nav::Places& places = graph.places();
  const auto in_view = [&](nav::PlaceId from, nav::PlaceId to) {
    const Vec up{0, kUnitsPerTile};
    return sense::clear_line(places[from].feet - up, places[to].feet - up, {&world.layout()});
  };
  const nav::PlaceId hunter = random_ground(places, world.layout(), random);
  const auto hideouts = places_between(graph, hunter, kNearestHideTicks, kFarthestHideTicks);
  if (hideouts.empty()) return std::nullopt;
  const nav::PlaceId hideout = random.pick(hideouts);
  const nav::Route way = world.player_router().route(hunter, hideout, {0, true}).value();
  for (const nav::EdgeId id : way) {
    const nav::PlaceId hider = graph.edge(id).to;
    if (within(places[hider].feet, places[hunter].feet, kHeadStart)) continue;
    if (!in_view(hunter, hider) || in_view(hider, hideout) ||
        places[hider].footing != nav::Footing::ground)
      break;
    return Chase{hunter, hider, hideout};
  }
  return std::nullopt;
}

void run_chase(const sim::World& world, const Chase& chase, const sim::Thinker& think,
               Searches& searches) {
  const nav::Router& router = world.player_router();
  sim::State state = begin(world, {.invulnerable = true});
  const nav::Stage stage{router.places(), world.player_tuning(), {&world.layout()}};
  state.players.front().body = body_at(chase.hider, stage);
  sim::Enemy& hound = state.enemies[0];
  hound.body = body_at(chase.hunter, stage);
  hound.brain.mode = ai::Mode::chase;
  hound.brain.lead = {state.players.front().body.feet, 0, 0, ai::Lead::Source::sight};
  nav::Follower hider;
  hider.head_for(chase.hideout);
  sim::Events events;
  int search_ticks = 0;
  while (state.tick < kLongestChaseTicks && state.outcome == sim::Outcome::playing &&
         !hound.landed_blow) {
    const physics::Buttons buttons =
        hider.follow(state.players.front().body, {router, terrain_of(state, world), true});
    step(state, world, buttons.with(physics::Button::sneak, hider.arrived()), events, think);
    if (hound.brain.mode == ai::Mode::search) ++search_ticks;
    const bool found = hound.watching.is_player() && search_ticks > 0;
    // A glimpse of the hider still on the run is part of the chase, not the end of a search.
    if (found && !hider.arrived()) search_ticks = 0;
    if (search_ticks == 0 || (!found && hound.brain.mode != ai::Mode::go_home)) continue;
    ++searches.searches;
    searches.missed += static_cast<int>(!found);
    searches.longest_ticks = std::max(searches.longest_ticks, search_ticks);
    return;
  }
}

}  // namespace

Searches measure_searches(std::string_view seed, int chases, Searcher searcher) {
  Searches searches;
  Random random(seed, "clever");
  for (int index = 0; index * kChasesPerLevel < chases; ++index) {
    level::Level level = level_for(recipe_for(seed, index));
    // In the dark no search sees enough to tell a good one from a bad.
    level.darks.clear();
    level.moods = {};
    level.goal = level::Goal::keys;
    level.enemies = {{"hound", level.start}};
    const sim::World world(level, support::bestiary());
    for (int made = 0; made < kChasesPerLevel;) {
      const std::optional<Chase> chase = set_up_chase(world, random);
      if (!chase) continue;
      const Wanderer wanderer(Random(seed, "wander", index * kChasesPerLevel + made++));
      run_chase(world, *chase, searcher == Searcher::belief ? sim::Thinker(ai::think) : wanderer,
                searches);
    }
  }
  return searches;
}

}  // namespace hollowrun::trials
