#pragma once

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/physics/body.hpp"

// Which attacks a body's stance allows. Brains and the rules agree on it.
namespace hollowrun::ai {

/// Crawling or paddling, a pounce has no leap in it.
constexpr bool can_only_lunge(const physics::Body& body) {
  return is_low(body) || body.stance == physics::Stance::swimming;
}

/// Whether it could start its attack from this stance.
constexpr bool is_poised(const physics::Body& body, const Kind& kind) {
  if (kind.tuning.flies) return true;
  if (body.stance == physics::Stance::swimming) return !kind.attack.rams;
  return body.stance == physics::Stance::grounded &&
         !(is_low(body) && (kind.attack.rams || kind.attack.lobs));
}

}  // namespace hollowrun::ai
