#pragma once

#include "hollowrun/core/random.hpp"
#include "performer.hpp"

namespace hollowrun::bots {

/// Thumbs that aim for the middle of the time in which a jump would work, and miss it by up to
/// 50 ms either way.
class Fumble {
 public:
  physics::Buttons play(Performer& performer, const sim::State& state, Role& role, Random& random);

 private:
  int jump_tick_ = -1;  // Of the jump that is coming, if one is.
};

}  // namespace hollowrun::bots
