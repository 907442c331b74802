#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hollowrun/core/sparse_rows.hpp"
#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

/// Groups of a walker's places that can each reach all the others, by moves that hunters have too.
struct Components {
  std::vector<int> of_place;
  /// Places in each. Every edge between two groups leads to the one with the lower number.
  std::vector<int> sizes;
};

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

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 in this.
  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

/// Adds every area that permitted crossings lead to. They must be sorted.
void spread(AreaSet& areas, const std::vector<Crossing>& crossings, Permit permit);

/// An area is a group of places that reach one another by easy edges and no door. A sound level has
/// only a few, whatever its size, so what can be reached is quick to tell.
class Areas {
 public:
  /// It must not outlive the graph.
  explicit Areas(const MoveGraph& graph);

  int size() const { return crossings_.row_count(); }
  AreaId of(PlaceId place) const { return of_floor_[(*places_)[place].floor]; }
  std::span<const AreaId> of_floors() const { return of_floor_; }
  /// Sorted, with no two alike.
  const std::vector<Crossing>& crossings() const { return crossings_.items(); }
  std::span<const Crossing> crossings_from(AreaId area) const { return crossings_[area]; }
  /// For any graph with the same places.
  std::vector<Crossing> crossings_in(const MoveGraph& graph) const;
  AreaSet reachable(PlaceId from, Permit permit) const;

 private:
  std::vector<Crossing> between_areas(const std::vector<Crossing>& between_floors) const;

  const Places* places_;
  std::vector<AreaId> of_floor_;
  SparseRows<Crossing> crossings_;
};

}  // namespace hollowrun::nav
