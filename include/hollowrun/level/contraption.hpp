#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hollowrun/core/geometry.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/level/tile.hpp"

// The terrain that can be worked. Each change either adds a way for good or soon undoes itself.
namespace hollowrun::level {

/// A row of the table in contraptions.cpp.
enum class ContraptionKind : std::uint8_t {
  rock,
  trapdoor,
  gate,
  rope_bridge,
  boulder,
  drawbridge,
  lamp,
  bell,
  pod,
  // Controls: each works everything else of its name.
  lever,
  plate,
  post,
  toggle,  // A map calls it `switch`.
  // No map places these: they stand for its cracked tiles, and for its movers that have a name.
  cracked_wall,
  lift,
};
inline constexpr int kPlacedContraptionKinds = static_cast<int>(ContraptionKind::toggle) + 1;
inline constexpr int kContraptionKinds = static_cast<int>(ContraptionKind::lift) + 1;

/// What can act on a contraption.
enum class Force : std::uint8_t {
  hand,     // Up, within reach.
  missile,  // A pebble, a slinger's stone or a pot.
  tread,    // Feet that are not sneaking.
  impact,   // A falling rock, a rolling boulder or a charge.
  blast,
  flame,
  control,  // One of its name.
};
using Forces = std::uint8_t;
template <typename... Each>
constexpr Forces forces(Each... each) {
  return static_cast<Forces>(((1U << static_cast<int>(each)) | ...));
}

inline constexpr int kForGood = -1;

/// All that differs between kinds of contraption, but for their looks and how they strike.
struct ContraptionDesign {
  std::string_view name;
  Message title;
  Forces worked_by = 0;
  bool controls = false;
  int warning_ticks = 0;  // From being worked to acting.
  int lasts_ticks = 0;    // Until it is ready again, or kForGood.
  /// Of a kind that is part of the terrain: what fills its area before and after it acts.
  std::optional<Tile> at_rest;
  std::optional<Tile> sprung;

  constexpr bool yields_to(Force force) const { return (worked_by & forces(force)) != 0; }
};
const ContraptionDesign& design_of(ContraptionKind kind);

std::string_view name_of(ContraptionKind kind);
/// Only of those that a map may place.
std::optional<ContraptionKind> contraption_named(std::string_view name);

struct Contraption {
  ContraptionKind kind = ContraptionKind::rock;
  /// One tile, but for a kind that is part of the terrain. Whatever stands on the ground, a plate
  /// too, is in the tile above it.
  TileRect area;
  std::string name;  // Joins it to its controls. It may be empty.
  int facing = 1;    // The way that a boulder rolls, or a drawbridge is put out.

  TilePos at() const { return {area.x, area.y}; }
  friend bool operator==(const Contraption&, const Contraption&) = default;
};
inline constexpr int kMostContraptions = 4000;

inline constexpr int kLampRadius = tiles(7);
inline constexpr int kBlastRadius = tiles(3.2);
inline constexpr int kRockHalfWidth = tiles(0.9);
inline constexpr int kBoulderRadius = tiles(0.9);

/// Something to carry: up takes it, and throw throws it.
enum class ThingKind : std::uint8_t { pot, puffball, bait, snare, torch };
inline constexpr std::array<std::string_view, 5> kThingNames{"pot", "puffball", "bait", "snare",
                                                             "torch"};

struct Thing {
  ThingKind kind = ThingKind::pot;
  TilePos at;

  friend bool operator==(const Thing&, const Thing&) = default;
};
inline constexpr int kMostThings = 4000;

}  // namespace hollowrun::level
