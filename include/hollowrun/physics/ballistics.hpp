#pragma once

#include <optional>

#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::physics {

inline constexpr int kStoneGravity = 10;  // Units a tick, each tick.

enum class Impact : std::uint8_t { none, glanced, stopped };

/// Moves a thrown stone for a tick. It bounces off rock and comes to rest on any ground.
Impact step_stone(Vec& at, Vec& velocity, const Terrain& terrain);

/// The velocity of a lob that lands on `to`, if nothing is in its way.
std::optional<Vec> clear_lob(Vec from, Vec to, const Terrain& terrain);

}  // namespace hollowrun::physics
