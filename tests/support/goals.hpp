#pragma once

#include <string>
#include <string_view>

#include "hollowrun/level/sketch.hpp"

namespace hollowrun::support {

/// A sketch whose keys are the goal's objectives. In a thief's or a bounty's, the first enemy is
/// the goal's own, and carries the first.
inline level::Level with_goal(level::Goal goal, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.goal = goal;
  for (const level::Key& key : level.keys) level.objectives |= level::key_bit(key.colour);
  if (goal == level::Goal::thief || goal == level::Goal::bounty) {
    level.enemies.front().kind = goal == level::Goal::thief ? "thief" : "outlaw";
    level.enemies.front().carries = level.keys.front().colour;
  }
  return level;
}

}  // namespace hollowrun::support
