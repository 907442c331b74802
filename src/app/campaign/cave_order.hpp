#pragma once

#include <memory>
#include <string>

#include "hollowrun/app/loading.hpp"
#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/gen/variety.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

/// A cave's level, both to play and to save.
struct Hollow {
  int cave = 0;
  std::shared_ptr<const std::string> map;
  std::shared_ptr<const sim::World> world;
  gen::Sights sights;
};

/// A cave's level being read from the save, or made, on another thread. It is out of date once any
/// cave has been entered.
class CaveOrder {
 public:
  CaveOrder(Game& game, const campaign::Campaign& campaign, int cave);

  int cave() const { return hollow_->cave; }
  const std::shared_ptr<Job>& job() const { return job_; }
  /// Once the job is done.
  const Hollow& hollow() const { return *hollow_; }

 private:
  std::shared_ptr<Hollow> hollow_;
  std::shared_ptr<Job> job_;
};

}  // namespace hollowrun::app
