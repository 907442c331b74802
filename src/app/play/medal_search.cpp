#include "play/medal_search.hpp"

#include <chrono>
#include <utility>

#include "hollowrun/app/game.hpp"

namespace hollowrun::app {
namespace {

struct MedalFindings {
  std::promise<bots::Targets> targets;
  std::array<std::promise<MedalSearch::Proof>, bots::kMedalNames.size()> proofs;
};

template <typename Value>
bool is_known(const std::shared_future<Value>& future) {
  return future.wait_for(std::chrono::seconds{}) == std::future_status::ready;
}

}  // namespace

MedalSearch::MedalSearch(Game& game, std::shared_ptr<const sim::World> world) {
  const auto findings = std::make_shared<MedalFindings>();
  targets_ = findings->targets.get_future();
  for (std::size_t medal = 0; medal < proofs_.size(); ++medal)
    proofs_[medal] = findings->proofs[medal].get_future();

  game.in_background([findings, world = std::move(world), cancelled = cancelled_] {
    const bots::Targets targets = bots::targets_of(*world);
    findings->targets.set_value(targets);
    const auto is_cancelled = [&] { return cancelled->load(); };
    for (std::size_t medal = 0; medal < findings->proofs.size(); ++medal) {
      findings->proofs[medal].set_value(
          is_cancelled()
              ? std::nullopt
              : prove_medal(*world, static_cast<bots::Medal>(medal), targets, is_cancelled));
    }
  });
}

std::optional<bots::Targets> MedalSearch::targets() const {
  return is_known(targets_) ? std::optional(targets_.get()) : std::nullopt;
}

MedalSearch::Offer MedalSearch::offer(bots::Medal medal) const {
  const std::shared_future<Proof> found = proof(medal);
  if (!is_known(found)) return Offer::unknown;
  return found.get() ? Offer::proven : Offer::none;
}

}  // namespace hollowrun::app
