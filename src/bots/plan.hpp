#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/nav/move.hpp"
#include "hollowrun/nav/places.hpp"

namespace hollowrun::bots {

enum class Gait : std::uint8_t { usual, run, sneak };

/// One step of a plan.
struct Act {
  enum class Verb : std::uint8_t {
    carry_on,  // Toward the next key, or the exit.
    go,        // To `place`.
    stay,
    leap,   // By `move`.
    press,  // `buttons`.
    lurk,   // Until a hunter is `lead_ticks` from `zone`. If none comes, the plan is dropped.
  };

  Verb verb = Verb::carry_on;
  int ticks = 1;  // At most.
  Gait gait = Gait::usual;
  nav::PlaceId place = nav::kNowhere;
  nav::Move move;
  physics::Buttons buttons;
  Box zone;
  int lead_ticks = 0;
  /// If not 0, the tick on which it cuts in on whatever comes before it.
  int cue_tick = 0;
};

/// With none left, a bot carries on.
using Plan = std::vector<Act>;

inline Plan then(Plan first, const Plan& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace hollowrun::bots
