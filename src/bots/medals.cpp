#include "hollowrun/bots/medals.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "ambush.hpp"
#include "atlas.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kParPercent = 105;            // Of the route's time on the move graph.
constexpr int kParPercentOfSolution = 150;  // Where the route needs a switch.
constexpr int kParTicksForKey = seconds(5);
constexpr int kParTicksForWound = seconds(30);
constexpr int kParTicksForQuarry = seconds(20);
constexpr int kSpareParTicks = seconds(3);
constexpr int kLuredFrom = tiles(10);
constexpr int kMostToTrap = 5;

int par_ticks_of(const sim::World& world) {
  const nav::MoveGraph& graph = world.player_router().graph();
  int ticks = kSpareParTicks;
  Atlas atlas(world);
  if (atlas.needs_changes()) {
    if (const std::optional<proof::Solution> solution = proof::solve(world.level()))
      ticks += static_cast<int>(solution->buttons.size()) * kParPercentOfSolution / 100;
  }
  for (const proof::Quest::Leg& leg : atlas.itinerary()) {
    ticks += (route_ticks(leg.route, graph) + leg.errand->edge.ticks) * kParPercent / 100;
    if (leg.errand->key != 0) ticks += kParTicksForKey;
  }
  for (int index = 0; index < world.enemy_count(); ++index) {
    if (world.kind_of(index).is_quarry() && world.level().enemies[index].carries)
      ticks += kParTicksForQuarry;
  }
  for (const int boss : world.bosses())
    ticks += kParTicksForWound * static_cast<int>(world.kind_of(boss).weaknesses.size());
  return (ticks + kTicksPerSecond - 1) / kTicksPerSecond * kTicksPerSecond;
}

/// Most of the hunters that live by something deadly, and always one if there are any hunters.
int hunters_to_trap(const sim::World& world) {
  std::vector<Box> perils;
  for (const level::Contraption& contraption : world.layout().contraptions()) {
    if (const std::optional<Peril> peril = peril_of(contraption, world))
      perils.push_back(peril->zone.grown(kLuredFrom));
  }
  int hunters = 0;
  int in_peril = 0;
  for (int index = 0; index < world.enemy_count(); ++index) {
    const ai::Kind& kind = world.kind_of(index);
    if (kind.roaming == ai::Roaming::paces || kind.is_boss()) continue;
    ++hunters;
    if (kind.tuning.flies || kind.lies_in_wait() || kind.roaming != ai::Roaming::hunts) continue;
    const Box home = box_of(world.level().enemies[index].at);
    in_peril += static_cast<int>(
        std::ranges::any_of(perils, [&](const Box& zone) { return zone.overlaps(home); }));
  }
  return hunters == 0 ? 0 : std::clamp(in_peril * 2 / 3, 1, kMostToTrap);
}

}  // namespace

Targets targets_of(const sim::World& world) {
  return {par_ticks_of(world), hunters_to_trap(world)};
}

std::vector<Medal> medals_won(const sim::State& state, int timed_ticks, const sim::World& world,
                              Targets targets) {
  std::vector<Medal> medals;
  if (state.outcome != sim::Outcome::won || world.has_enemies_off()) return medals;
  if (state.tally.chases == 0) medals.push_back(Medal::unseen);
  if (targets.trapped > 0 && trapped_count(state, world) >= targets.trapped)
    medals.push_back(Medal::trapper);
  if (timed_ticks <= targets.par_ticks) medals.push_back(Medal::swift);
  return medals;
}

}  // namespace hollowrun::bots
