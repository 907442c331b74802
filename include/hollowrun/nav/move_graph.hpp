#pragma once

#include <span>
#include <vector>

#include "hollowrun/nav/edge.hpp"
#include "hollowrun/nav/places.hpp"

namespace hollowrun::nav {

/// Where a body with one tuning can go in a level, found by running the real physics.
class MoveGraph {
 public:
  MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning);

  const physics::Tuning& tuning() const { return tuning_; }
  const Places& places() const { return places_; }
  /// In the order of the places that they leave.
  const std::vector<Edge>& edges() const { return edges_; }
  EdgeId id_of(const Edge& edge) const { return static_cast<EdgeId>(&edge - edges_.data()); }

  std::span<const Edge> edges_from(PlaceId place) const { return edges_from(Floor{place, place}); }
  std::span<const Edge> edges_from(const Floor& floor) const {
    return {edges_.data() + first_edge_[floor.first], edges_.data() + first_edge_[floor.last + 1]};
  }

 private:
  physics::Tuning tuning_;
  Places places_;
  std::vector<Edge> edges_;
  std::vector<EdgeId> first_edge_;
};

/// What a flier takes over a gap with nothing in the way.
int flight_ticks(TilePos gap, const physics::Tuning& tuning);

}  // namespace hollowrun::nav
