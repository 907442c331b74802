#pragma once

#include <array>
#include <optional>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/nav/sweep.hpp"

namespace hollowrun::proof {

/// One flag for each floor.
using FloorSet = std::vector<std::uint8_t>;
inline constexpr int kKeySets = 1 << level::kKeyColours;

/// One way to get a key, or to leave.
struct Errand {
  nav::Edge edge;
  Box prize;
  level::KeySet key = 0;  // None for the exit.
};

/// A level's keys and exit, on the player's graph. It must not outlive what it is made from.
class Quest {
 public:
  Quest(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph);

  const level::Level& level() const { return level_; }
  const physics::Layout& layout() const { return layout_; }
  const nav::MoveGraph& graph() const { return graph_; }
  const std::vector<Errand>& errands() const { return errands_; }
  nav::FloorId floor_of(nav::PlaceId place) const { return graph_.places()[place].floor; }

  /// Where someone put down in this tile comes to stand, or kNowhere if they are hurt first.
  nav::PlaceId footing_from(TilePos at) const;

  /// The floors from which the holder of these keys can finish by easy edges alone.
  const FloorSet& can_finish_with(level::KeySet keys);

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
  // Each floor's incoming edges, as a linked list.
  std::vector<nav::EdgeId> first_into_;
  std::vector<nav::EdgeId> next_into_;
  std::array<FloorSet, kKeySets> can_finish_;
};

}  // namespace hollowrun::proof
