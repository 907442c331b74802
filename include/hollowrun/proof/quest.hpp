#pragma once

#include <array>
#include <optional>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::proof {

using nav::AreaId;
using nav::AreaSet;
using nav::Crossing;

inline constexpr int kKeySets = 1 << level::kKeyColours;

/// One way to get a key, to work a contraption, or to leave.
struct Errand {
  nav::Edge edge;
  Box prize;
  level::KeySet key = 0;  // None for the exit.
  bool works = false;     // The prize is a contraption.
};

/// A level's keys and exit, on the player's graph. It must not outlive what it is made from.
class Quest {
 public:
  Quest(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph);

  const level::Level& level() const { return level_; }
  const physics::Layout& layout() const { return layout_; }
  const nav::MoveGraph& graph() const { return graph_; }
  const std::vector<Errand>& errands() const { return errands_; }
  const nav::Areas& areas() const { return areas_; }
  AreaId area_of(nav::PlaceId place) const { return areas_.of(place); }

  /// Where someone put down in this tile comes to stand, or kNowhere if they are hurt first.
  nav::PlaceId footing_from(TilePos at, const physics::Terrain& terrain) const;

  /// The areas from which the holder of these keys can finish by easy edges alone.
  const AreaSet& can_finish_with(level::KeySet keys);
  /// Those, and the areas from which a trial's pit puts the holder back in one of them.
  const AreaSet& is_not_stranded_with(level::KeySet keys);

  struct Leg {
    const Errand* errand = nullptr;
    nav::Route route;
  };
  /// The nearest errand that is not a mistake, and the way to it.
  std::optional<Leg> next_leg(nav::PlaceId from, level::KeySet keys);
  std::optional<Leg> leg_to_nearest(const std::vector<const Errand*>& errands, nav::PlaceId from,
                                    level::KeySet keys) const;

 private:
  void add_errands(const Box& prize, level::KeySet key);
  bool is_progress(const Errand& errand, level::KeySet keys);

  const level::Level& level_;
  const physics::Layout& layout_;
  const nav::MoveGraph& graph_;
  std::vector<Errand> errands_;
  nav::Areas areas_;
  std::vector<Crossing> reversed_;
  std::array<AreaSet, kKeySets> can_finish_;
  std::array<AreaSet, kKeySets> not_stranded_;
};

}  // namespace hollowrun::proof
