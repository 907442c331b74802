#pragma once

#include "hollowrun/ai/brain.hpp"

namespace hollowrun::ai {

/// Costly plans wait for every third beat: a moment's hesitation.
inline constexpr int kPlanBeats = 3;

/// A brain in the middle of one tick's thought.
struct Mind {
  Brain& brain;
  const Percepts& percepts;
  const Habitat& habitat;
  const Kind& kind;
  const physics::Body& body;
  int tick;
  nav::Bearings bearings;  // With the doors as it remembers them.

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
