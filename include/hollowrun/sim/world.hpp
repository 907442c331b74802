#pragma once

#include <memory>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::sim {

/// Everything that stays the same during play: a level, and what its enemies know of it.
class World {
 public:
  /// With the level's enemies. Throws InputError if one is not in the bestiary.
  World(level::Level level, const ai::Bestiary& bestiary);
  /// With enemies off.
  explicit World(level::Level level);

  const level::Level& level() const { return level_; }
  const physics::Layout& layout() const { return *layout_; }
  int enemy_count() const { return static_cast<int>(kinds_.size()); }
  const ai::Kind& kind_of(int enemy) const { return kinds_[enemy]; }

 private:
  level::Level level_;
  std::shared_ptr<const physics::Layout> layout_;
  std::vector<ai::Kind> kinds_;
};

}  // namespace hollowrun::sim
