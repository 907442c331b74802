#pragma once

#include <cstdint>

#include "hollowrun/nav/move.hpp"
#include "hollowrun/nav/places.hpp"

namespace hollowrun::nav {

using EdgeId = int;

/// One bit for each slot of the clockwork's cycle.
using Window = std::uint16_t;
inline constexpr int kSlots = 16;
inline constexpr int kSlotTicks = level::kCycleTicks / kSlots;
inline constexpr Window kAlways = 0xffff;

/// A move that has been seen to work.
struct Edge {
  PlaceId from = kNowhere;
  PlaceId to = kNowhere;
  int ticks = 0;  // With the average wait for its window.
  level::DoorSet needs_open = 0;
  level::DoorSet needs_shut = 0;
  Window window = kAlways;  // When it may start.
  bool easy = true;         // It still lands with an early or late press and no coyote time.
  bool runs = true;         // Some of it is along the ground or a wall, where bodies differ.
  Uses uses;
  Move move;

  /// It stays on one floor.
  bool is_plain() const { return move.launch == Move::Launch::none; }
  /// No hunter can take it.
  bool needs_nimbleness() const {
    return uses.glide || uses.dive || (uses.slide && move.launch == Move::Launch::run_up);
  }
  friend bool operator==(const Edge&, const Edge&) = default;
};

/// Which edges a traveller may take.
struct Permit {
  level::DoorSet open_doors = 0;
  bool easy_only = false;

  template <typename Way>
  bool allows(const Way& way) const {
    return (way.needs_open & ~open_doors) == 0 && (way.needs_shut & open_doors) == 0 &&
           (way.easy || !easy_only);
  }
  friend bool operator==(Permit, Permit) = default;
};

}  // namespace hollowrun::nav
