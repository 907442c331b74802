#pragma once

#include <functional>
#include <set>
#include <span>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/terrain.hpp"

// What contraptions can do to the terrain.
namespace hollowrun::proof {

/// Changes that last: cracked walls broken, drawbridges put out and lifts started. They are indices
/// among the contraptions of the level's own layout.
using Changes = std::set<int>;

/// Those among these that last.
Changes lasting(std::span<const physics::Change> changes, const physics::Layout& layout);
/// Every one that might ever be made.
Changes lasting_changes(const physics::Layout& layout);

/// A level that begins as these changes leave this one.
level::Level level_after(const Changes& changes, level::Level level, const physics::Layout& layout);

using ControlTest = std::function<bool(const level::Contraption& control)>;

/// A flag for each contraption: whether it might spring, if only these controls might be worked.
/// Whatever needs no control might.
std::vector<bool> might_spring(const physics::Layout& layout, const ControlTest& might_be_worked);
std::vector<bool> might_spring(const physics::Layout& layout);

}  // namespace hollowrun::proof
