#pragma once

#include <memory>

#include "hollowrun/app/loading.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

/// A level being made on another thread, so that it can be ordered before it is wanted. Copies
/// share the work, which is cancelled with the last of them.
class LevelOrder {
 public:
  LevelOrder(Game& game, const gen::Recipe& recipe);

  const gen::Recipe& recipe() const { return recipe_; }
  const std::shared_ptr<Job>& job() const { return job_; }
  /// Once the job is done.
  std::shared_ptr<const sim::World> world() const { return *world_; }

 private:
  gen::Recipe recipe_;
  std::shared_ptr<std::shared_ptr<const sim::World>> world_;
  std::shared_ptr<Job> job_;
};

}  // namespace hollowrun::app
