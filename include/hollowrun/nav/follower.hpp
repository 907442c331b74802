#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/nav/router.hpp"

namespace hollowrun::nav {

/// What a traveller knows: its own graph, and the terrain as it believes it to be now.
struct Bearings {
  const Router& router;
  physics::Terrain terrain;
  bool easy_only = false;
  /// Where it will not set foot, besides wherever the terrain's changes bar the way.
  std::span<const TileRect> avoids;

  Permit permit() const { return {terrain.open_doors, easy_only}; }
  bool bars(PlaceId place) const;
  /// 0 if nothing is barred.
  std::uint64_t hash_of_bars() const;
  Stage stage() const { return {router.places(), router.graph().tuning(), terrain}; }
};

/// Turns a destination into buttons. It rehearses each leap from the body's real state before it
/// commits, so it keeps its speed where it can, waits out traps, and replans when knocked off.
class Follower {
 public:
  /// With no route there, it makes for the nearest place that it can reach.
  void head_for(PlaceId goal);
  /// Goes to the start of the edge and takes it at a moment when it touches the prize.
  void fetch(const Edge& edge, const Box& prize);
  /// Makes a move now, and then carries on.
  void perform(const Move& move, const physics::Body& body, const Stage& stage);
  /// Finishes any leap, and stops.
  void halt();

  physics::Buttons follow(const physics::Body& body, const Bearings& bearings);

  PlaceId goal() const { return goal_; }
  /// It is at the goal, or as near as it can get; or it has none.
  bool arrived() const { return arrived_; }
  bool fell_short() const { return end_ != goal_; }
  bool leaping() const { return pilot_.has_value(); }
  /// It is holding back for a trap, a mover, a crumbled ledge or a barred way.
  bool waiting() const { return waiting_; }
  /// Feet positions along the rest of the route.
  std::vector<Vec> way_ahead(const physics::Body& body, const Router& router) const;
  /// All of its state, for a hash.
  auto fields() const {
    return std::tie(goal_, end_, route_, errand_, prize_, pilot_, origin_, shunned_, planned_doors_,
                    planned_bars_, balked_ticks_, planned_, arrived_, waiting_);
  }

 private:
  void plan(PlaceId here, const Bearings& bearings);
  /// Of the places from `here` to `spot` on one floor, the last before any that is barred.
  static PlaceId last_open_toward(PlaceId spot, PlaceId here, const Bearings& bearings);
  /// The way straight on, where the leap would have landed on a wall that has since been broken.
  static std::optional<Move> way_through(const Edge& leap, const physics::Body& body,
                                         const Bearings& bearings);
  bool on_route(PlaceId here, const Bearings& bearings);
  physics::Buttons walk(const physics::Body& body, PlaceId here, const Bearings& bearings);
  physics::Buttons approach_leap(const Edge& edge, const physics::Body& body, PlaceId here,
                                 const Bearings& bearings);
  /// Along its floor, sliding down the hills on the way.
  static physics::Buttons hurry_to(PlaceId spot, const physics::Body& body, PlaceId here,
                                   const Stage& stage);
  bool has_broken_ledge_ahead(PlaceId here, const Bearings& bearings) const;
  void balk_at(const Edge& edge, const Stage& stage);
  void shun(EdgeId leap);
  std::optional<Move> rehearsed_leap(const Edge& edge, const physics::Body& body,
                                     const Bearings& bearings) const;
  physics::Buttons fly(const physics::Body& body, const Bearings& bearings);
  physics::Buttons recover(const physics::Body& body, const Bearings& bearings);
  const Edge* next_leap(const MoveGraph& graph) const;

  PlaceId goal_ = kNowhere;
  PlaceId end_ = kNowhere;  // Where the route ends.
  Route route_;             // For a walker, only the edges between floors; the next one last.
  std::optional<Edge> errand_;
  Box prize_;
  std::optional<Pilot> pilot_;
  FloorId origin_ = kNowhere;
  std::vector<EdgeId> shunned_;
  level::DoorSet planned_doors_ = 0;
  std::uint64_t planned_bars_ = 0;  // A hash of what barred the way.
  int balked_ticks_ = 0;
  bool planned_ = false;
  bool arrived_ = true;
  bool waiting_ = false;
};

}  // namespace hollowrun::nav
