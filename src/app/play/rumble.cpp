#include "play/rumble.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace hollowrun::app {
namespace {

struct Jolt {
  sim::Event::Kind cause;
  int strength_percent;
  int milliseconds;
  bool only_own = false;  // Hunters do it too.
  int range_units = 0;    // At which it has faded to nothing; with 0 it is felt anywhere.
};

constexpr auto kJolts = std::to_array<Jolt>({
    {sim::Event::Kind::died, 100, 450},
    {sim::Event::Kind::wounded, 90, 400},
    {sim::Event::Kind::exploded, 100, 380, false, tiles(22)},
    {sim::Event::Kind::shattered, 85, 260, false, tiles(18)},
    {sim::Event::Kind::hurt, 75, 200},
    {sim::Event::Kind::fell_in_pit, 75, 200},
    {sim::Event::Kind::snared, 60, 140, true},
    {sim::Event::Kind::tolled, 50, 900},
    {sim::Event::Kind::found_secret, 30, 160},
    {sim::Event::Kind::gasped, 45, 250},
    {sim::Event::Kind::tripped, 40, 90},
    {sim::Event::Kind::opened_door, 35, 400},
    {sim::Event::Kind::stomped, 35, 80},
    {sim::Event::Kind::took_key, 25, 120},
    {sim::Event::Kind::failed_trial, 25, 100},
    {sim::Event::Kind::plunged, 22, 140, true},
    {sim::Event::Kind::launched, 20, 90, true},
    {sim::Event::Kind::opened_scarf, 18, 70, true},
    {sim::Event::Kind::kicked, 18, 45, true},
    {sim::Event::Kind::worked, 15, 50, true},
    {sim::Event::Kind::slid, 12, 140, true},
});

/// Of a contraption that is part of the terrain, such as a gate, as it springs.
constexpr Jolt kTerrainJolt{sim::Event::Kind::sprang, 65, 200, false, tiles(14)};

std::optional<Jolt> jolt_of(const sim::Event& event, const sim::World& world) {
  if (event.kind == kTerrainJolt.cause) {
    const bool is_heavy =
        design_of(world.layout().contraptions()[event.amount].kind).sprung.has_value();
    return is_heavy ? std::optional(kTerrainJolt) : std::nullopt;
  }
  const auto* jolt = std::ranges::find(kJolts, event.kind, &Jolt::cause);
  if (jolt == kJolts.end() || (jolt->only_own && !event.who.is_player())) return std::nullopt;
  return *jolt;
}

}  // namespace

Rumble rumble_of(const sim::Events& events, const sim::World& world, Vec feet) {
  Rumble strongest;
  for (const sim::Event& event : events) {
    const std::optional<Jolt> jolt = jolt_of(event, world);
    if (!jolt) continue;
    int percent = jolt->strength_percent;
    if (const int range = jolt->range_units; range > 0)
      percent = percent * std::max(0, range - distance(event.at, feet)) / range;
    if (percent > strongest.strength_percent) strongest = {percent, jolt->milliseconds};
  }
  return strongest;
}

}  // namespace hollowrun::app
