#pragma once

#include <cstdint>
#include <optional>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/terrain.hpp"

// Questions about what a box touches. Every tile of rock is a height profile, and a box rests on
// the highest point beneath it; so slopes and blocks meet without seams.
// No box here is wider than a tile.
namespace hollowrun::physics {

bool overlaps_rock(const Box& box, const Terrain& terrain);

/// Whether a point is inside rock or a shut door.
bool in_rock(Vec point, const Terrain& terrain);

/// The highest ground under the columns `left` to `right` that lies from `top` to `bottom`.
/// Platforms count from `platforms_from` down. Movers do not count.
std::optional<int> ground_between(int left, int right, int top, int bottom, int platforms_from,
                                  const Terrain& terrain);

/// On a slope a body rests on one corner. Drawing it this much lower puts its feet on the ground.
int sole_gap(const Body& body, const Tuning& tuning, const Terrain& terrain);

/// Whether the ground under these feet is slippery.
bool on_ice(Vec feet, const Terrain& terrain);

/// Whether its head is under deep water.
bool is_submerged(const Body& body, const Tuning& tuning, const Terrain& terrain);

enum class Harm : std::uint8_t { none, trap, pit };

/// What hurts a body here. Spikes and lava are pits.
Harm harm_at(Vec feet, const Tuning& tuning, const Terrain& terrain);
/// The same, for a body that may be low.
Harm harm_to(const Body& body, const Tuning& tuning, const Terrain& terrain);

}  // namespace hollowrun::physics
