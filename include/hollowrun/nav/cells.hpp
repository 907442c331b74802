#pragma once

#include <array>
#include <span>
#include <vector>

#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

using CellId = int;

/// A way from one cell to the next, timed from the middle of one to the middle of the other.
struct Passage {
  CellId to = kNowhere;
  int ticks = 0;
  level::DoorSet needs_open = 0;
  level::DoorSet needs_shut = 0;
  bool easy = true;
};

/// The maze as one kind of body finds it. A cell is the places in one block of the maze's grid
/// that easily reach one another, so generated, edited and hand-made levels all have cells.
class Cells {
 public:
  explicit Cells(const MoveGraph& graph);

  int size() const { return static_cast<int>(first_passage_.size()) - 1; }
  CellId of(PlaceId place) const { return of_place_[place]; }
  std::span<const Passage> passages_from(CellId cell) const {
    return {passages_.data() + first_passage_[cell], passages_.data() + first_passage_[cell + 1]};
  }
  std::span<const PlaceId> places_in(CellId cell) const {
    return {members_.data() + first_member_[cell], members_.data() + first_member_[cell + 1]};
  }
  /// No more than the ticks from one cell to another, and in a maze usually close to them.
  int least_ticks(CellId from, CellId to) const;

 private:
  static constexpr int kBeacons = 16;

  void group(const MoveGraph& graph);
  void join(const MoveGraph& graph);
  void place_beacons();

  std::vector<CellId> of_place_;
  std::vector<PlaceId> members_;
  std::vector<int> first_member_;
  std::vector<Passage> passages_;
  std::vector<int> first_passage_;
  /// Each cell's ticks from a few cells that are far apart.
  std::vector<std::array<int, kBeacons>> from_beacons_;
};

}  // namespace hollowrun::nav
