#pragma once

#include <optional>

#include "hollowrun/nav/edge.hpp"
#include "hollowrun/nav/rehearsal.hpp"

namespace hollowrun::nav {

/// A move to try from a place.
struct Attempt {
  PlaceId from = kNowhere;
  Move move;
  FloorId mover_floor = kNowhere;  // The mover that it means to land on, if it does.
  Window slots = kAlways;          // When it is worth trying.
  std::optional<Box> prize;        // What it must touch on the way.
  bool doors_shut = false;
  int lowest_y = kAnyDepth;  // Past this it has missed.
};

/// Judges moves: where they land, when they work, and whether they are easy.
class Audition {
 public:
  Audition(const Attempt& attempt, const Places& places, const physics::Tuning& tuning,
           const physics::Layout& layout);

  /// kNowhere if it never works.
  FloorId landing_floor() const;
  /// Whether a door made any difference, so that it is worth trying with doors shut as well.
  bool met_door() const { return first_.doors_touched != 0; }
  /// The costly part. None if it fails on a closer look.
  std::optional<Edge> edge() const;
  /// Of all its rehearsals so far.
  const Box& extent() const { return extent_; }

 private:
  Stage stage_at(int slot) const;
  Rehearsal play_from(const physics::Body& body, const Move& move, const Stage& stage) const;
  Rehearsal play(const Stage& stage, int fumble) const;
  bool lands(const Rehearsal& rehearsal, FloorId floor) const;
  bool works(const Stage& stage, int fumble) const;
  bool works_in(int slot) const;
  bool forgives(const Stage& stage) const;
  /// At the start, for as long as the right moment takes to come.
  bool stops_by_shut_doors() const;
  bool can_wait_for(Window window) const;

  const Attempt& attempt_;
  Stage stage_;
  bool rides_ = false;  // It starts or ends on a mover.
  mutable Box extent_ = kNoBox;
  Rehearsal first_;
};

}  // namespace hollowrun::nav
