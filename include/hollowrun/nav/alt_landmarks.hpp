#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

/// The ALT heuristic (A*, landmarks, triangle inequality): every place's ticks from and to a few
/// places that are far apart. In a maze these tell how far apart any two places are much better
/// than a straight line does.
class AltLandmarks {
 public:
  explicit AltLandmarks(const MoveGraph& graph);

  /// No more than the ticks of any route, whichever doors are open.
  int least_ticks(PlaceId from, PlaceId to) const {
    int least = 0;
    for (int index = 0; index < 2 * kCount; ++index) {
      least = std::max(least, readings_[to][index] - readings_[from][index]);
    }
    return least;
  }

 private:
  static constexpr int kCount = 8;

  /// Ticks from each landmark, and minus the ticks to each: no move raises one by more than it
  /// takes.
  std::vector<std::array<int, 2 * kCount>> readings_;
};

}  // namespace hollowrun::nav
