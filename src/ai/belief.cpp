#include "hollowrun/ai/belief.hpp"

#include <algorithm>

#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::ai {
namespace {

constexpr int kHorizonTicks = seconds(8);
constexpr int kFadeTicks = seconds(5);  // This far out, a spot has a quarter of the weight.
constexpr int kFullWeight = 4096;
constexpr int kAgainstHeadingPercent = 30;
constexpr int kBushPercent = 300;
constexpr int kLeanDecidedWithin = tiles(3);
constexpr int kWatchedWithin = tiles(2);

bool set_off_backward(nav::PlaceId place, const Lead& lead, const nav::Dijkstra& dijkstra,
                      const nav::MoveGraph& graph, const std::vector<std::uint8_t>& backward) {
  const nav::EdgeId edge = dijkstra.last_edge_to(place);
  if (edge == nav::kNowhere) return false;
  const nav::PlaceId before = graph.edge(edge).from;
  if (!within(graph.places()[before].feet, lead.feet, kLeanDecidedWithin))
    return backward[before] != 0;
  return (graph.places()[place].feet.x - lead.feet.x) * lead.heading < -kUnitsPerTile;
}

}  // namespace

Belief::Belief(const Lead& lead, Vec watcher, const nav::MoveGraph& graph,
               const physics::Terrain& terrain)
    : lead_tick_(lead.tick) {
  const nav::Places& places = graph.places();
  const nav::PlaceId origin = places.near(lead.feet);
  if (origin == nav::kNowhere) return;
  const bool blocks_the_way = !within(watcher, lead.feet, 2 * kWatchedWithin);
  const auto cost = [&](const nav::Edge& edge) {
    const bool watched = blocks_the_way && within(places[edge.to].feet, watcher, kWatchedWithin);
    return nav::Permit{terrain.open_doors}.allows(edge) && !watched ? edge.ticks
                                                                    : nav::Dijkstra::kBarred;
  };

  thread_local std::vector<std::uint8_t> backward;
  backward.resize(std::max<std::size_t>(backward.size(), places.size()));
  nav::Dijkstra dijkstra(graph, origin);
  dijkstra.run(cost, [&](nav::PlaceId place, int ticks) {
    if (ticks > kHorizonTicks) return true;
    backward[place] =
        static_cast<std::uint8_t>(set_off_backward(place, lead, dijkstra, graph, backward));
    const bool bush = terrain.tile(places[place].tile()) == level::Tile::bush;
    int weight =
        kFullWeight * kFadeTicks / (kFadeTicks + ticks) * kFadeTicks / (kFadeTicks + ticks);
    if (backward[place] != 0) weight = weight * kAgainstHeadingPercent / 100;
    if (bush) weight = weight * kBushPercent / 100;
    const bool covered = bush || is_under_water(places[place], *terrain.layout);
    spots_.push_back({place, places[place].feet, lead.tick + ticks, weight, covered});
    total_ += weight;
    return false;
  });
  left_ = total_;
  std::ranges::sort(spots_, {}, &Spot::place);
}

std::vector<Guess> Belief::guesses(int tick) const {
  std::vector<Guess> guesses;
  int heaviest = 1;
  for (const Spot& spot : spots_) {
    if (spot.weight == 0 || spot.earliest_tick > tick) continue;
    guesses.push_back({spot.feet, spot.weight});
    heaviest = std::max(heaviest, spot.weight);
  }
  for (Guess& guess : guesses) guess.percent = std::max(1, guess.percent * 100 / heaviest);
  return guesses;
}

}  // namespace hollowrun::ai
