#pragma once

#include <vector>

#include "hollowrun/nav/trial.hpp"

namespace hollowrun::nav {

/// Tries moves and keeps the best edge from each place to each other floor.
class Logbook {
 public:
  Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout);

  /// Whether an easy edge leads from the place to the floor of `target`.
  bool knows_way(PlaceId from, PlaceId target) const;
  /// Keeps the move wherever it lands; `target` may be kNowhere. Says whether `knows_way` now.
  bool attempt(PlaceId from, const Move& move, PlaceId target);

  std::vector<Edge> take_edges() { return std::move(edges_); }

 private:
  EdgeId find(PlaceId from, FloorId floor, bool doors_shut) const;
  /// Says whether it met a door.
  bool record(const Attempt& attempt);

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  std::vector<Edge> edges_;
  std::vector<EdgeId> newest_from_;  // With `older_`, a list of each place's edges.
  std::vector<EdgeId> older_;
};

}  // namespace hollowrun::nav
