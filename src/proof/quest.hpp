#pragma once

#include <array>
#include <optional>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/nav/components.hpp"
#include "hollowrun/nav/sweep.hpp"

namespace hollowrun::proof {

/// An area is a group of places that reach one another by easy edges and no door. A sound level has
/// only a few, whatever its size, so trying every set of keys is cheap.
using AreaId = int;
/// One flag for each area.
using AreaSet = std::vector<std::uint8_t>;
inline constexpr int kKeySets = 1 << level::kKeyColours;

/// One way to get a key, or to leave.
struct Errand {
  nav::Edge edge;
  Box prize;
  level::KeySet key = 0;  // None for the exit.
};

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
void spread(AreaSet& areas, const std::vector<Crossing>& crossings, nav::Permit permit);

/// A level's keys and exit, on the player's graph. It must not outlive what it is made from.
class Quest {
 public:
  Quest(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph);

  const level::Level& level() const { return level_; }
  const physics::Layout& layout() const { return layout_; }
  const nav::MoveGraph& graph() const { return graph_; }
  const std::vector<Errand>& errands() const { return errands_; }
  int area_count() const { return static_cast<int>(areas_.sizes.size()); }
  AreaId area_of(nav::PlaceId place) const { return areas_.of_place[place]; }
  const std::vector<Crossing>& crossings() const { return crossings_; }
  /// For any graph with the same places.
  std::vector<Crossing> crossings_in(const nav::MoveGraph& graph) const;

  /// Where someone put down in this tile comes to stand, or kNowhere if they are hurt first.
  nav::PlaceId footing_from(TilePos at) const;

  /// The areas from which the holder of these keys can finish by easy edges alone.
  const AreaSet& can_finish_with(level::KeySet keys);

  struct Leg {
    const Errand* errand = nullptr;
    nav::Route route;
  };
  /// The nearest errand that is not a mistake, and the way to it.
  std::optional<Leg> next_leg(nav::PlaceId from, level::KeySet keys);

 private:
  void add_errands(const Box& prize, level::KeySet key);
  bool is_progress(const Errand& errand, level::KeySet keys);

  const level::Level& level_;
  const physics::Layout& layout_;
  const nav::MoveGraph& graph_;
  std::vector<Errand> errands_;
  nav::Components areas_;
  std::vector<Crossing> crossings_;
  std::vector<Crossing> reversed_;
  std::array<AreaSet, kKeySets> can_finish_;
};

}  // namespace hollowrun::proof
