#pragma once

#include <vector>

#include "hollowrun/nav/trial.hpp"

namespace hollowrun::nav {

/// A place, and where it is when a move starts or ends there.
struct Spot {
  PlaceId place = kNowhere;
  Vec feet;

  friend bool operator==(const Spot&, const Spot&) = default;
};

/// Tries moves, and keeps the best edge from each place to each other floor.
class Logbook {
 public:
  Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout);

  /// Whether an easy edge leads from the place to the floor of `target`.
  bool knows_way(PlaceId from, PlaceId target) const;
  bool knows_way_off(const Floor& floor) const;
  /// Whether a few easy edges, with no door or wait, already lead there within so many ticks.
  bool knows_detour(PlaceId from, PlaceId target, int ticks, int leaps) const;
  /// Keeps the move wherever it lands; `end` may be empty. Says whether `knows_way` now.
  bool attempt(Spot start, const Move& move, Spot end = {});

  std::vector<Edge> take_edges() { return std::move(edges_); }

 private:
  EdgeId find(PlaceId from, FloorId floor, bool doors_shut) const;
  Window slots_docked(Spot spot, int after_ticks) const;
  /// Says whether it met a door.
  bool record(const Attempt& attempt);

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  int tile_ticks_;
  std::vector<Edge> edges_;
  std::vector<EdgeId> newest_from_;  // With `older_`, a list of each floor's edges.
  std::vector<EdgeId> older_;
};

}  // namespace hollowrun::nav
