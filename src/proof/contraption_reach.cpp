#include "contraption_reach.hpp"

#include <algorithm>
#include <cstdint>
#include <queue>

#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/sim/blows.hpp"

namespace hollowrun::proof {
namespace {

using level::ContraptionKind;
using level::Force;

// A key is knocked from the middle of a body, and taken from a little way off.
constexpr int kKeyRise = sim::kKeyKnock.y * sim::kKeyKnock.y / (2 * physics::kStoneGravity);
constexpr int kKeyDrift = sim::kKeyKnock.x * 2 * -sim::kKeyKnock.y / physics::kStoneGravity;
constexpr int kKeyTossTiles = to_tile(kKeyRise + kKeyDrift) + 4;
constexpr int kKeyBounceTiles = 4;

Box fall_of(const level::Contraption& rock, const physics::Layout& layout) {
  const auto stops_it = [&](TilePos at) {
    return is_solid(layout.square(at).tile) && !layout.square(at).shifts;
  };
  TilePos last = rock.at();
  while (!stops_it({last.x, last.y + 1})) ++last.y;
  const int middle = centre_of(last).x;
  return {middle - level::kRockHalfWidth, to_units(rock.area.y), middle + level::kRockHalfWidth,
          to_units(last.y + 1)};
}

}  // namespace

std::vector<Box> reach_of_blows(const level::Level& level, const physics::Layout& layout) {
  std::vector<Box> blows;
  for (const level::Contraption& contraption : level.contraptions) {
    // Slopes, springs and lifts take a boulder almost anywhere.
    if (contraption.kind == ContraptionKind::boulder) return {box_of(layout.bounds())};
    if (contraption.kind == ContraptionKind::rock) blows.push_back(fall_of(contraption, layout));
    if (contraption.kind == ContraptionKind::pod)
      blows.push_back(box_round(centre_of(contraption.at()), level::kBlastRadius + 1));
  }
  if (level.contraptions.empty() && level.things.empty()) return blows;
  for (const level::Trap& trap : level.traps) {
    if (trap.kind == level::TrapKind::gas)
      blows.push_back(box_of(lane_of(trap)).grown(level::kBlastRadius + 1));
  }
  return blows;
}

level::Forces forces_from_afar(const level::Level& level, const ai::Bestiary& bestiary) {
  level::Forces found = forces(Force::missile, Force::blast, Force::flame);
  for (const level::Contraption& contraption : level.contraptions) {
    if (contraption.kind == ContraptionKind::rock || contraption.kind == ContraptionKind::boulder)
      found |= forces(Force::impact);
  }
  for (const level::Spawn& spawn : level.enemies) {
    found |= forces(Force::tread, Force::impact);
    if (kind_named(bestiary, spawn.kind).hands) found |= forces(Force::hand);
  }
  return found;
}

void strew_keys(level::KeySet keys, const FlightFlood& carrier, Grid<level::KeySet>& strays) {
  // One more than the tiles that a key there might yet go up or aside. A fall gives some back.
  Grid<std::uint8_t> slack(strays.width(), strays.height());
  std::queue<TilePos> pending;
  const auto enter = [&](TilePos at, int left) {
    if (!slack.contains(at) || left <= slack[at] || carrier.is_walled(at)) return;
    slack[at] = static_cast<std::uint8_t>(left);
    strays[at] |= keys;
    pending.push(at);
  };
  for_each_tile(strays.bounds(), [&](TilePos at) {
    if (carrier.highest_feet()[at] != kNever) enter(at, kKeyTossTiles + 1);
  });
  for (; !pending.empty(); pending.pop()) {
    const TilePos at = pending.front();
    const int left = slack[at];
    const int after_fall = left < kKeyBounceTiles ? left + 1 : left;
    for (const TilePos way : kFourWays) enter(at + way, way.y > 0 ? after_fall : left - 1);
  }
}

}  // namespace hollowrun::proof
