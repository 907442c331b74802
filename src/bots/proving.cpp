#include <algorithm>
#include <deque>

#include "hollowrun/bots/medals.hpp"
#include "hollowrun/sim/play.hpp"
#include "mind.hpp"

// The search for a run that wins a medal: a bot that sees everything plays, and whenever it fails,
// it is taken back to an earlier moment to think again.
namespace hollowrun::bots {
namespace {

// The budget is of ticks played, in its head or not.
constexpr std::int64_t kBudgetForParTick = 80;
constexpr std::int64_t kLeastBudgetTicks = 150'000;
constexpr std::int64_t kMostBudgetTicks = 1'000'000;
constexpr int kBudgetsForSwift = 3;   // Every level is meant to offer it.
constexpr int kEnemiesForATick = 40;  // With more, each tick counts for more.
constexpr int kMostEnemies = 1000;
constexpr int kKeepEveryTicks = seconds(1);
constexpr std::size_t kMostKept = 64;
constexpr int kLongestStallTicks = seconds(60);

struct Attempt {
  Mind mind;
  sim::State state;
};

class Search {
 public:
  Search(const sim::World& world, Medal medal, Targets targets)
      : world_(world),
        medal_(medal),
        targets_(targets),
        first_{Mind(world, temper_for(medal)), begin(world)} {}

  std::optional<std::vector<physics::Buttons>> run(const std::function<bool()>& is_cancelled) {
    const std::int64_t budget_ticks =
        std::clamp(kBudgetForParTick * targets_.par_ticks, kLeastBudgetTicks, kMostBudgetTicks) *
        (medal_ == Medal::swift ? kBudgetsForSwift : 1) /
        (1 + world_.enemy_count() / kEnemiesForATick);
    Role& role = first_.mind.role();
    if (role.atlas.itinerary().empty() && !role.atlas.needs_changes()) return std::nullopt;
    while (role.imagined_ticks < budget_ticks && !(is_cancelled && is_cancelled())) {
      sim::State& state = attempt_.state;
      if (state.tick % kKeepEveryTicks == 0) keep();
      role.temper.prices.trapped = lacks_trapped() ? temper_for(medal_).prices.trapped : 0;
      buttons_.push_back(attempt_.mind.play(state));
      role.imagine(state, buttons_.back());
      if (std::ranges::count(medals_won(state, state.tick, world_, targets_), medal_) > 0)
        return buttons_;
      if (state.outcome == sim::Outcome::won || is_out_of_time()) {
        take_up(first_);
      } else if (has_slipped()) {
        rewind();
      }
    }
    return std::nullopt;
  }

 private:
  bool lacks_trapped() const {
    return medal_ == Medal::trapper && trapped_count(attempt_.state, world_) < targets_.trapped;
  }

  bool is_out_of_time() const {
    return attempt_.state.tick > (medal_ == Medal::swift ? targets_.par_ticks : kLongestRunTicks);
  }

  bool has_slipped() const {
    const sim::State& state = attempt_.state;
    return state.outcome == sim::Outcome::dead ||
           (medal_ == Medal::unseen && state.tally.chases > 0) ||
           attempt_.mind.stalled_ticks(state) > kLongestStallTicks;
  }

  void keep() {
    kept_.push_back(attempt_);
    kept_.back().mind.drop_forecast();  // It would take much room.
    if (kept_.size() > kMostKept) kept_.pop_front();
  }

  /// The more often it slips without getting further, the further back it may go.
  void rewind() {
    const int tick = attempt_.state.tick;
    slips_ = tick > furthest_tick_ + 5 * kKeepEveryTicks ? 1 : slips_ + 1;
    if (slips_ == 1) furthest_tick_ = tick;
    const auto back = 2 + static_cast<std::size_t>(random_.below(2 * slips_));
    if (back >= kept_.size()) return take_up(kept_.front());
    take_up(kept_[kept_.size() - 1 - back]);
  }

  void take_up(const Attempt& earlier) {
    attempt_ = earlier;
    attempt_.mind.think_again(++attempts_);
    buttons_.resize(attempt_.state.tick);
    while (!kept_.empty() && kept_.back().state.tick >= attempt_.state.tick) kept_.pop_back();
  }

  const sim::World& world_;
  Medal medal_;
  Targets targets_;
  Attempt first_;
  Attempt attempt_ = first_;
  std::deque<Attempt> kept_;
  std::vector<physics::Buttons> buttons_;
  Random random_{world_.level().seed, "rewind"};
  int attempts_ = 0;
  int slips_ = 0;
  int furthest_tick_ = 0;
};

}  // namespace

std::optional<std::vector<physics::Buttons>> prove_medal(
    const sim::World& world, Medal medal, Targets targets,
    const std::function<bool()>& is_cancelled) {
  // A boss is wounded only once it gives chase.
  if (medal == Medal::unseen && !world.bosses().empty()) return std::nullopt;
  if (world.has_enemies_off() || world.enemy_count() > kMostEnemies ||
      (medal == Medal::trapper && targets.trapped == 0))
    return std::nullopt;
  return Search(world, medal, targets).run(is_cancelled);
}

}  // namespace hollowrun::bots
