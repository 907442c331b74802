#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "hollowrun/bots/medals.hpp"

namespace hollowrun::app {

class Game;

/// Works out what a level's medals ask, and then proves them one by one, on another thread. That
/// thread shares the world, and is told to stop when this is destroyed.
class MedalSearch {
 public:
  /// The buttons that win a medal; none if it is not on offer.
  using Proof = std::optional<std::vector<physics::Buttons>>;
  enum class Offer : std::uint8_t { unknown, proven, none };

  MedalSearch(Game& game, std::shared_ptr<const sim::World> world);
  MedalSearch(const MedalSearch&) = delete;
  MedalSearch& operator=(const MedalSearch&) = delete;
  ~MedalSearch() { *cancelled_ = true; }

  // These two never wait.
  std::optional<bots::Targets> targets() const;
  Offer offer(bots::Medal medal) const;

  bots::Targets await_targets() const { return targets_.get(); }
  std::shared_future<Proof> proof(bots::Medal medal) const {
    return proofs_[static_cast<std::size_t>(medal)];
  }

 private:
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
  std::shared_future<bots::Targets> targets_;
  std::array<std::shared_future<Proof>, bots::kMedalNames.size()> proofs_;
};

}  // namespace hollowrun::app
