#pragma once

#include <vector>

#include "hollowrun/nav/audition.hpp"

namespace hollowrun::nav {

/// A place, and where it is when a move starts or ends there.
struct Spot {
  PlaceId place = kNowhere;
  Vec feet;

  friend bool operator==(const Spot&, const Spot&) = default;
};

/// Tries moves, and keeps the best edge from each place to each other floor.
class Logbook {
 public:
  /// Moves will start from about `place_count` places.
  Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout,
          int place_count);

  /// Whether an easy edge leads from the place to the floor of `target`.
  bool knows_way(PlaceId from, PlaceId target) const;
  bool knows_way_off(PlaceId from) const;
  /// Whether a few easy edges, with no door or wait, already lead there within so many ticks.
  bool knows_detour(PlaceId from, PlaceId target, int ticks, int leaps);
  /// Keeps the move wherever it lands; `end` may be empty. Says whether `knows_way` now.
  bool attempt(Spot start, const Move& move, Spot end = {});

  /// Keeps an edge untried, unless it knows one from that place to that floor.
  void adopt(const Edge& edge);

  const std::vector<Edge>& edges() const { return edges_; }
  std::vector<Edge> take_edges() { return std::move(edges_); }
  /// Of every move that it has tried.
  const Box& extent() const { return extent_; }

 private:
  /// The most that a search for a detour has had to spare after an edge.
  struct Slack {
    int search = 0;
    int ticks = 0;
    int leaps = 0;
  };

  bool finds_detour(PlaceId from, PlaceId target, Slack slack);
  /// Floors are cut into blocks of a few places, each named by its first.
  PlaceId block_of(PlaceId place) const;
  std::size_t chain_of(PlaceId block) const { return block & (newest_.size() - 1); }
  /// The newest edge that passes the test, or kNowhere. It tests all from the block, and others.
  template <typename Test>
  EdgeId find_if(PlaceId block, Test test) const;
  EdgeId find(PlaceId from, FloorId floor, bool doors_shut) const;
  Window slots_docked(Spot spot, int after_ticks) const;
  /// Says whether it met a door.
  bool record(const Attempt& attempt);
  void keep_if_new(const Audition& audition, const Attempt& attempt);

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  int tile_ticks_;
  std::vector<Edge> edges_;
  std::vector<EdgeId>
      newest_;  // With `older_`, a hash table of edges by the block that they leave.
  std::vector<EdgeId> older_;
  std::vector<Slack> slack_after_;
  int searches_ = 0;
  Box extent_ = kNoBox;
};

}  // namespace hollowrun::nav
