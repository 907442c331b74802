#pragma once

#include <optional>
#include <vector>

#include "hollowrun/ai/belief.hpp"
#include "hollowrun/ai/habitat.hpp"
#include "hollowrun/ai/percepts.hpp"
#include "hollowrun/ai/thoughts.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/nav/follower.hpp"
#include "hollowrun/sense/senses.hpp"

namespace hollowrun::ai {

/// Another searcher's choice, to be left to it.
struct Claim {
  int caller = 0;
  Vec feet;
  int until_tick = 0;
};

/// One enemy's memory. It holds nothing about the player that did not come from a percept.
struct Brain {
  Mode mode = Mode::patrol;
  int suspicion = 0;  // Rises to kFullSuspicion while it makes sure of a sighting.
  int index = 0;
  Random random{0};
  Vec home;
  int home_facing = -1;
  int patrol_tiles = 0;  // As its spawn has it.
  bool outbound = true;  // On that patrol.
  level::DoorSet known_open_doors = 0;
  std::vector<physics::Change> known_changes;
  std::optional<Errand> errand;
  Lead lead;
  nav::Follower follower;
  bool has_plan = false;  // For the present mode and lead.
  int linger_ticks = 0;   // Left to stand and look about.
  Vec mark;               // What its attack is aimed at.
  int next_call_tick = 0;
  int last_trick_tick = Lead::kNever;  // When it set a snare, or went to spring a trap.

  // Chasing.
  std::optional<Vec> pursuer;  // Another, who has just called that it is on the player's heels.
  nav::PlaceId flank = nav::kNowhere;  // A place on the other way round a loop.
  int flank_until_tick = 0;
  // Searching.
  Belief belief;
  std::vector<Claim> claims;
  int sought_spot = -1;
  // Tracking.
  int trail_tick = -1;  // Older footprints are done with.
  bool on_trail = false;
  // Fleeing.
  int flight_ticks = 0;  // Since it last had its breath.
  // Learning.
  std::vector<Lesson> lessons;  // Oldest first.
  int bush_finds = 0;
  int stomps_felt = 0;
  int rummage_ticks = 0;  // Left, at a bush that it checks in passing.
  int checked_bush_x = -1;
};

bool has_learned(const Brain& brain, Lesson::Topic topic);
bool is_fleeing(const Brain& brain);
/// Then it perceives only a touch, or feet that run up to it.
inline bool is_disguised(const Brain& brain, const Kind& kind) {
  return kind.mimics && brain.mode == Mode::patrol;
}
/// It has fled for so long that it must stand and pant.
bool is_winded(const Brain& brain);
/// Call when someone lands on it.
void feel_stomp(Brain& brain, int tick);

/// Its random stream depends only on the level's seed and its own index.
Brain make_brain(std::string_view level_seed, int index, Vec home, int facing);

/// Percepts in, buttons out. `toss` attacks, and `whistle` is a call.
physics::Buttons think(Brain& brain, const Percepts& percepts, const Habitat& habitat);

/// After a stun: whatever it was doing is forgotten, and it searches from where it lies.
void come_round(Brain& brain, Vec feet, int tick, const Kind& kind);

/// The last key's toll reaches every sleeper, and tells it where that key was.
void wake(Brain& brain, const Noise& toll, int tick);

sense::Eye eye_of(const Brain& brain, const physics::Body& body, const Kind& kind);

/// Whether it is poking through the bush that it stands at, and so finds anyone in it.
bool is_rummaging(const Brain& brain);

/// The throw that would hit someone standing at `target`, if the way is clear.
struct Lob {
  Vec from;
  Vec velocity;
};
std::optional<Lob> aim_lob(Vec feet, Vec target, const Habitat& habitat,
                           const physics::Terrain& terrain);

/// What it says when it calls.
Call call_of(const Brain& brain, const physics::Body& body, const Kind& kind);

Thoughts thoughts_of(const Brain& brain, const physics::Body& body, int tick,
                     const Habitat& habitat);

}  // namespace hollowrun::ai
