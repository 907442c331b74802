#pragma once

#include <memory>
#include <vector>

#include "hollowrun/sim/world.hpp"

namespace hollowrun::proof {

class Quest;

/// Knows the way through a level, for hints. It must not outlive the world.
class Guide {
 public:
  explicit Guide(const sim::World& world);

  /// Feet positions along the real route from these feet to the next key, or the exit.
  std::vector<Vec> way_on(Vec feet, level::KeySet keys) const;

 private:
  const sim::World* world_;
  std::shared_ptr<Quest> quest_;
};

}  // namespace hollowrun::proof
