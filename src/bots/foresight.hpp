#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "hollowrun/core/random.hpp"
#include "performer.hpp"

namespace hollowrun::bots {

/// One moment of an imagined future.
struct Moment {
  sim::State state;
  Performer performer;
  int planned_tick = 0;  // When it last had a plan.
  int key_tick = 0;      // When it last took a key.
};

/// Imagines how the plan will turn out, and mends it: it goes back to a moment before the trouble,
/// tries other ideas from there, and keeps whichever costs least.
class Foresight {
 public:
  explicit Foresight(Role& role) : role_(&role) {}

  void think(const sim::State& present, Performer& performer, const Temper& temper, Random& random);
  void forget() { forecast_.clear(); }

 private:
  class Thought;
  using Forecast = std::deque<std::shared_ptr<const Moment>>;

  Role* role_;
  Forecast forecast_;  // A moment for each glance.
};

}  // namespace hollowrun::bots
