#include <algorithm>
#include <numeric>

#include "hollowrun/nav/backward_search.hpp"
#include "turn.hpp"

// The flood of an escape. It keeps under the way out while there is time in hand, and every
// second's progress earns two. So from any lantern, half the best pace is enough.
namespace hollowrun::sim {
namespace {

constexpr int kSlackForProgress = 2;
constexpr int kFreeboard = tiles(3);  // Room for the dip of a swing, and for a fumbled jump.
constexpr int kStartsBelow = tiles(7);
constexpr int kEasingTicks = seconds(0.6);
constexpr int kSlowestRise = tiles_per_second(0.5);
constexpr int kQuickestRise = tiles_per_second(10);
constexpr int kQuickestEbb = tiles_per_second(16);
constexpr int kFarthestEbb = tiles(10);
constexpr int kFallForeseenTicks = seconds(0.2);
constexpr int kSurge = tiles_per_second(2.5);
/// A way that is only so much longer than the best is kept dry too.
constexpr int kFairDetourTicks = seconds(1.5);
constexpr int kFairDetourPercent = 5;

void heed_way_out(Tide& tide, const WayOut& way) {
  if (way.ticks == WayOut::kNone) return;
  tide.limit_y = way.lowest_y + kFreeboard;
  if (way.ticks >= tide.least_ticks) return;
  const int progress = std::min(tide.least_ticks - way.ticks, kTideSlackTicks);
  tide.slack_ticks = std::min(kTideSlackTicks, tide.slack_ticks + kSlackForProgress * progress);
  tide.least_ticks = way.ticks;
}

/// It draws back a little from someone who drops into a dip that the best way out leaps.
int rise_of(const Tide& tide, const physics::Body& body) {
  const int clear_y = body.feet.y + kFreeboard + std::max(0, body.velocity.y) * kFallForeseenTicks;
  const int gap =
      tide.surface_y - std::min(std::max(tide.limit_y, clear_y),
                                std::max(tide.surface_y, tide.high_water_y + kFarthestEbb));
  return gap > 0 ? std::clamp(gap / kEasingTicks, kSlowestRise, kQuickestRise)
                 : std::max(gap, -kQuickestEbb);
}

void sweep_away(const Turn& turn, Player& player) {
  turn.tell(Happened::swept_away, player);
  player.safe_ground = feet_in(player.checkpoint);
  player.safe_ticks = 0;
  strike(turn, player.id, {.terrain = ai::Weakness::pit, .downfall = Downfall::drowned});
  give_respite(player);
  turn.state.tide.reset();
}

}  // namespace

std::vector<WayOut> ways_out(const level::Level& level, const nav::MoveGraph& graph) {
  const nav::Places& places = graph.places();
  std::vector<WayOut> ways(places.size());
  const nav::PlaceId exit = places.near({box_of(level.exit).centre().x, box_of(level.exit).bottom});
  if (exit == nav::kNowhere) return ways;
  const nav::Permit permit{level::kEveryDoor, true};
  nav::BackwardSearch search(graph);
  for (nav::PlaceId place = 0; place < places.size(); ++place) {
    ways[place] = {search.ticks_between(place, exit, permit).value_or(WayOut::kNone),
                   places[place].feet.y};
  }
  std::vector<nav::PlaceId> nearest_first(places.size());
  std::iota(nearest_first.begin(), nearest_first.end(), 0);
  std::ranges::stable_sort(nearest_first, {},
                           [&](nav::PlaceId place) { return ways[place].ticks; });
  for (const nav::PlaceId place : nearest_first) {
    WayOut& way = ways[place];
    if (way.ticks == WayOut::kNone) break;
    const int longest =
        way.ticks + std::max(kFairDetourTicks, way.ticks * kFairDetourPercent / 100);
    graph.for_each_edge_from(place, [&](nav::EdgeId, const nav::Edge& edge) {
      const WayOut& onward = ways[edge.to];
      if (permit.allows(edge) && onward.ticks < way.ticks &&
          onward.ticks + reluctant_ticks(edge) <= longest)
        way.lowest_y = std::max(way.lowest_y, onward.lowest_y);
    });
  }
  return ways;
}

void raise_tide(const Turn& turn) {
  const Player& player = turn.state.players.front();
  const nav::Places& places = turn.world.player_router().places();
  std::optional<Tide>& tide = turn.state.tide;
  const nav::PlaceId here = places.under(player.body, turn.state.open_doors);
  if (!tide) {
    if (here == nav::kNowhere) return;
    const int surface_y = turn.world.way_out_from(here).lowest_y + kStartsBelow;
    tide = {surface_y, surface_y, surface_y, kTideSlackTicks, WayOut::kNone};
  }
  if (here != nav::kNowhere) heed_way_out(*tide, turn.world.way_out_from(here));
  count_down(tide->slack_ticks);
  const int rise = rise_of(*tide, player.body);
  tide->surface_y -= tide->slack_ticks > 0 ? rise : std::max(rise, kSurge);
  tide->high_water_y = std::min(tide->high_water_y, tide->surface_y);
}

void drown(const Turn& turn) {
  if (!turn.state.tide) return;
  const auto is_under = [&, surface_y = turn.state.tide->surface_y](const Actor& actor) {
    return !actor.is_finished() && turn.box_of(actor).centre().y > surface_y;
  };
  for (Enemy& enemy : turn.state.enemies) {
    if (is_under(enemy) && !turn.kind_of(enemy).is_boss())
      finish_enemy(turn, enemy, Downfall::drowned);
  }
  for (Player& player : turn.state.players) {
    if (is_under(player)) sweep_away(turn, player);
  }
}

}  // namespace hollowrun::sim
