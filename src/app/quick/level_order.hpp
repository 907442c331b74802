#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "hollowrun/app/loading.hpp"
#include "hollowrun/gen/variety.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

/// A level being made on another thread, so that it can be ordered before it is wanted. Copies
/// share the work, which is cancelled with the last of them.
class LevelOrder {
 public:
  /// With `earlier` levels, it is the next of quick play, and its seed may get a number after it.
  LevelOrder(Game& game, const gen::Recipe& recipe,
             std::optional<std::vector<gen::Sights>> earlier = std::nullopt);

  const std::shared_ptr<Job>& job() const { return job_; }
  bool is_quick() const { return is_quick_; }
  // Once the job is done.
  const gen::Recipe& recipe() const { return made_->recipe; }
  const gen::Sights& sights() const { return made_->sights; }
  std::shared_ptr<const sim::World> world() const { return made_->world; }

 private:
  struct Made {
    gen::Recipe recipe;
    gen::Sights sights;
    std::shared_ptr<const sim::World> world;
  };

  bool is_quick_;
  std::shared_ptr<Made> made_;
  std::shared_ptr<Job> job_;
};

}  // namespace hollowrun::app
