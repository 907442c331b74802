#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

/// Groups of places that can each reach all the others.
struct Components {
  std::vector<int> of_place;
  /// Places in each. Every edge between two groups leads to the one with the lower number.
  std::vector<int> sizes;
};

Components strong_components(const MoveGraph& graph,
                             const std::function<bool(const Edge&)>& usable);
Components strong_components(const MoveGraph& graph, Permit permit);

using AreaId = int;
/// One flag for each area.
using AreaSet = std::vector<std::uint8_t>;

/// An edge from one area to another.
struct Crossing {
  AreaId from = 0;
  AreaId to = 0;
  level::DoorSet needs_open = 0;
  level::DoorSet needs_shut = 0;
  bool easy = true;

  /// The order of those from one area never matters.
  friend bool operator<(const Crossing& a, const Crossing& b) { return a.from < b.from; }
};

/// Adds every area that permitted crossings lead to. They must be sorted.
void spread(AreaSet& areas, const std::vector<Crossing>& crossings, Permit permit);

/// An area is a group of places that reach one another by easy edges and no door. A sound level has
/// only a few, whatever its size, so what can be reached is quick to tell.
class Areas {
 public:
  explicit Areas(const MoveGraph& graph);

  int size() const { return static_cast<int>(first_member_.size()) - 1; }
  AreaId of(PlaceId place) const { return of_place_[place]; }
  std::span<const PlaceId> places_in(AreaId area) const {
    return {members_.data() + first_member_[area], members_.data() + first_member_[area + 1]};
  }
  /// Sorted.
  const std::vector<Crossing>& crossings() const { return crossings_; }
  /// For any graph with the same places.
  std::vector<Crossing> crossings_in(const MoveGraph& graph) const;
  AreaSet reachable(PlaceId from, Permit permit) const;

 private:
  std::vector<AreaId> of_place_;
  std::vector<PlaceId> members_;
  std::vector<int> first_member_;
  std::vector<Crossing> crossings_;
};

}  // namespace hollowrun::nav
