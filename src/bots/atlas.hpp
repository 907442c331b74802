#pragma once

#include <map>
#include <utility>
#include <vector>

#include "hollowrun/nav/backward_search.hpp"
#include "hollowrun/proof/quest.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

/// What a bot has worked out about the ways through a level. It must not outlive the world.
class Atlas {
 public:
  explicit Atlas(const sim::World& world);

  const std::vector<proof::Errand>& errands() const { return quest_.errands(); }
  /// The key or the exit to go for, if an easy way leads to any.
  const proof::Errand* errand_from(nav::PlaceId here, level::KeySet keys);
  /// One that takes any of these keys, if there is one.
  const proof::Errand* errand_for(level::KeySet keys) const;
  /// The legs from the start to the exit, or none if no easy way leads there.
  std::vector<proof::Quest::Leg> itinerary();
  /// Whether the level has no way to its exit as it stands, but may once a switch is worked.
  bool needs_changes();
  /// Quick while `to` and `keys` stay the same.
  int ticks_between(nav::PlaceId from, nav::PlaceId to, level::KeySet keys);

 private:
  const sim::World& world_;
  proof::Quest quest_;
  std::map<std::pair<nav::AreaId, level::KeySet>, const proof::Errand*> errands_;
  nav::BackwardSearch search_;
};

}  // namespace hollowrun::bots
