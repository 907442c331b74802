#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "extent.hpp"
#include "hollowrun/proof/eras.hpp"
#include "hollowrun/proof/quest.hpp"

namespace hollowrun::sim {
class World;
struct State;
}  // namespace hollowrun::sim

// What the proof weighs. One side is what has been seen to work in the real physics, and is never
// too much. The other is what might happen, and is never too little.
namespace hollowrun::proof {

// Seen to work.

/// Calls `found` with ways to touch `prize`, nearest first, until it returns true; says whether it
/// did. A way is an edge; a plain one means that standing at its place is enough.
bool find_pickups(const Box& prize, const nav::MoveGraph& graph, const physics::Layout& layout,
                  const std::function<bool(nav::PlaceId)>& may_start_at,
                  const std::function<bool(const nav::Edge&)>& found);

/// Its line is not that of a plain jump.
inline bool is_feat(const nav::Edge& edge) {
  return edge.uses.slide || edge.uses.kick || edge.uses.glide || edge.uses.swing;
}

/// The body after each tick of a leap.
std::vector<physics::Body> play_out(const nav::Edge& leap, const Quest& quest);

/// Where the graph's edges, easy or not, lead from a place.
struct Roaming {
  AreaSet areas;
  std::vector<level::KeySet> keys_in;  // For each of those, the most that are held there.
  level::KeySet keys = 0;
  bool reaches_exit = false;
};
Roaming roam(const Quest& quest, nav::PlaceId start, level::KeySet first_keys);

/// A flag for each place: whether it is roamed to without touching the exit.
std::vector<std::uint8_t> places_before_exit(const Quest& quest, nav::PlaceId start,
                                             const Roaming& roaming);

/// Whether taking the edge ends the level, before it has touched the prize if there is one.
bool meets_exit(const nav::Edge& edge, const Quest& quest, const Box& prize = {});

/// The first of a boss's weaknesses that the player has no way to lure it to.
std::optional<ai::Weakness> missing_weakness(const ai::Kind& boss, TilePos post, const Quest& quest,
                                             const Roaming& roaming);

/// Whether no contraption is about to spring or on the move, and nothing thrown is in the air.
bool is_still(const sim::State& state);

/// `makes` numbers contraptions as the world does, which has enemies off and the quest's graph.
/// With `near`, only the contraptions and things in it are tried.
std::vector<Deed> find_deeds(const sim::World& world, const Quest& quest,
                             std::optional<TileRect> near = {});

// Might happen.

struct Possibilities {
  level::KeySet keys = 0;       // Might be taken.
  level::KeySet skippable = 0;  // The exit might be reached without them.
  bool reaches_exit = false;
  std::vector<std::uint8_t> gems;                // Flags: might be touched.
  std::vector<std::uint8_t> unsafe_checkpoints;  // Flags: might be used, and woken at unsafely.
  bool unsafe_start = false;                     // Once some door is open.
  /// Each floor or hollow that might be come to, with keys that do not finish from there.
  std::vector<std::vector<TilePos>> strandings;
};

Possibilities possibilities_by(const Estimate& estimate, Eras& eras);

/// Where someone who wakes in this tile comes to stand. It is kNowhere unless they are safe from
/// pits there without pressing anything, whatever has sprung.
nav::PlaceId checkpoint_footing(TilePos at, level::DoorSet open_doors, const Quest& quest);

/// A generated level is held to more than a hand-made one.
inline bool is_generated(const level::Level& level) { return level.maze.width() > 0; }

}  // namespace hollowrun::proof
