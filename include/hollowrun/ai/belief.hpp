#pragma once

#include <tuple>
#include <vector>

#include "hollowrun/ai/percepts.hpp"
#include "hollowrun/ai/thoughts.hpp"
#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::ai {

/// Where a lost player may be: the places that they could have reached, weighted.
class Belief {
 public:
  struct Spot {
    nav::PlaceId place = nav::kNowhere;  // On the player's graph.
    Vec feet;
    int earliest_tick = 0;  // The player cannot be here sooner.
    int weight = 0;
    bool covered = false;  // By a bush or by water, so a look does not rule it out.
  };

  Belief() = default;
  /// Spreads out from the lead, and not past the hunter at `watcher`.
  Belief(const Lead& lead, Vec watcher, const nav::MoveGraph& graph,
         const physics::Terrain& terrain);

  int lead_tick() const { return lead_tick_; }
  /// In the order of their places, so neighbours on a floor are neighbours here.
  const std::vector<Spot>& spots() const { return spots_; }
  int percent_left() const { return total_ == 0 ? 0 : static_cast<int>(100 * left_ / total_); }
  std::vector<Guess> guesses(int tick) const;

  /// Finding a spot empty counts only once the player could have got there.
  template <typename IsEmpty>
  void rule_out(int tick, IsEmpty is_empty) {
    for (Spot& spot : spots_) {
      if (spot.weight == 0 || spot.earliest_tick > tick || !is_empty(spot)) continue;
      left_ -= spot.weight;
      spot.weight = 0;
    }
  }

  /// All that it holds, to be hashed.
  auto fields() const { return std::tie(spots_, lead_tick_, total_, left_); }

 private:
  std::vector<Spot> spots_;
  int lead_tick_ = Lead::kNever;
  std::int64_t total_ = 0;
  std::int64_t left_ = 0;
};

}  // namespace hollowrun::ai
