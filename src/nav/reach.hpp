#pragma once

#include <vector>

#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::nav {

/// The outer limit of a jump, measured by making one in empty air. It only spares the graph from
/// trying the hopeless.
class Reach {
 public:
  static constexpr int kDeepestTiles = 24;

  explicit Reach(const physics::Tuning& tuning);

  /// The most that the feet rise, with a ledge grab.
  int highest() const { return highest_; }
  /// The furthest across that a jump goes, in falling that deep.
  int widest() const;
  /// Whether a spot this far across and up from a floor's end might be reached.
  bool might_jump(int across, int rise) const;
  /// Whether it might be reached by running off the end.
  bool might_stride(int across, int rise) const;
  /// For how many ticks to hold the button to rise this far.
  int hold_for(int rise) const;

 private:
  std::vector<int> jump_spans_;  // By tiles fallen from `highest_`.
  std::vector<int> stride_spans_;
  std::vector<int> rises_;  // By ticks held.
  int highest_ = 0;
};

}  // namespace hollowrun::nav
