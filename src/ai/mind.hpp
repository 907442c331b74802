#pragma once

#include "hollowrun/ai/brain.hpp"

namespace hollowrun::ai {

/// Costly plans wait for every third beat: a moment's hesitation.
inline constexpr int kPlanBeats = 3;

inline constexpr int kGloatTicks = seconds(0.9);  // After it has landed a blow.
inline constexpr int kTrickTicks = seconds(2.5);  // To get to a bell or a lever.
inline constexpr int kRummageTicks = seconds(0.8);

/// A chaser has eyes only for its quarry, and none for traps or for a floor that has gone.
inline bool is_reckless(const Brain& brain, const Kind& kind) {
  return brain.mode == Mode::chase && !kind.is_boss();
}

// Before a thought: what it has learned, and how it takes the terrain to be.
void take_lessons(Brain& brain, const Percepts& percepts);
void remember_changes(Brain& brain, const Percepts& percepts, const physics::Layout& layout);
std::vector<physics::Change> changes_heeded(const Brain& brain, const Habitat& habitat);
std::vector<TileRect> places_avoided(const Brain& brain, const Percepts& percepts,
                                     const Habitat& habitat);

/// Where it would catch someone.
TileRect danger_of(const level::Contraption& trick, const physics::Layout& layout);

/// A brain in the middle of one tick's thought.
struct Mind {
  Brain& brain;
  const Percepts& percepts;
  const Habitat& habitat;
  const Kind& kind;
  const physics::Body& body;
  int tick;
  nav::Bearings bearings;  // With the terrain as it remembers it.

  /// Plans are made only this often, each hunter on its own beat, which spreads the work.
  static constexpr int kBeatTicks = 8;
  bool on_beat(int beats = 1) const { return (tick + brain.index) % (kBeatTicks * beats) == 0; }

  /// A look round from a place on its own graph. In open air a flier's would have no end.
  nav::Dijkstra dijkstra_from(nav::PlaceId place) const {
    return {habitat.router.graph(), place, kMostPlacesSwept};
  }
  static constexpr int kMostPlacesSwept = 450;

  const nav::Places& places() const { return habitat.router.places(); }
  nav::PlaceId here() const;
  int lead_age() const { return tick - brain.lead.tick; }

  void enter(Mode mode) const;
  void head_for(Vec feet) const;
  physics::Buttons travel() const { return brain.follower.follow(body, bearings); }
  physics::Buttons stroll() const;
  /// Stops, and turns to face a direction.
  physics::Buttons face(int direction) const;
  /// Stands for the brain's `linger_ticks`, looking each way in turn.
  physics::Buttons look_about() const;
};

// One for each part of a thought, and each in a file of its own.
void notice(const Mind& mind);
physics::Buttons patrol(const Mind& mind);
physics::Buttons go_home(const Mind& mind);
physics::Buttons investigate(const Mind& mind);
physics::Buttons chase(const Mind& mind);
physics::Buttons search(const Mind& mind);
/// Whether it sees one coming, is neither too eager nor too bullish to care, and should jump now.
bool leaps_boulder(const Mind& mind);
/// For a kind that flees. None unless it is in flight.
std::optional<physics::Buttons> take_flight(const Mind& mind);
/// None unless it has business of its own.
std::optional<physics::Buttons> run_errand(const Mind& mind);
/// A snare to set, or a bell or a lever to turn on its quarry.
std::optional<Errand> think_of_trick(const Mind& mind);
/// None unless it has learned to, and is passing one.
std::optional<physics::Buttons> check_bush(const Mind& mind);
/// As it last saw them. Never for a kind that cannot crawl.
bool is_quarry_in_low_gap(const Mind& mind);
/// None unless its quarry lies in a low gap that it can crawl straight into.
std::optional<physics::Buttons> crawl_after(const Mind& mind);
/// Whether its quarry stands still at close quarters, where only an attack will hurt them.
bool has_quarry_at_bay(const Mind& mind);
/// None unless an attack is under way.
std::optional<physics::Buttons> attack(const Mind& mind);

void share_search(const Mind& mind, const Call& call);

}  // namespace hollowrun::ai
