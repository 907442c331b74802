#pragma once

#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::proof {

/// Somewhere other than the start that the player may be put down.
struct Checkpoint {
  TilePos at;
  TileRect trigger;  // A fingertip in here may be enough.
  bool of_trial = false;
};

/// The lanterns, the wheels of an escape, and then the starts of trials.
inline std::vector<Checkpoint> checkpoints_of(const level::Level& level) {
  std::vector<Checkpoint> checkpoints;
  checkpoints.reserve(level.lanterns.size() + level.trials.size());
  for (const TilePos lantern : level.lanterns)
    checkpoints.push_back({lantern, level::lantern_post(lantern)});
  for (const level::Key& key : level.keys) {
    if (level.goal == level::Goal::escape && level.is_objective(key.colour))
      checkpoints.push_back({key.at, {key.at.x, key.at.y}});
  }
  for (const level::Trial& trial : level.trials)
    checkpoints.push_back({trial.start, trial.area, true});
  return checkpoints;
}

}  // namespace hollowrun::proof
