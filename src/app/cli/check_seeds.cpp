#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/requests.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/parallel.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/world.hpp"
#include "shell/problems.hpp"

namespace hollowrun::app::cli {
namespace {

constexpr std::size_t kMostFailuresNamed = 20;

struct SeedTrial {
  std::optional<double> milliseconds;  // To generate and prove; nothing if no level was made.
  bool retried = false;
  bool refused = false;
  std::string failure;
};

SeedTrial try_seed(const gen::Recipe& recipe, const Content& content) {
  SeedTrial trial;
  try {
    const auto start = std::chrono::steady_clock::now();
    const gen::Generated made = gen::generate(recipe, content.zones, content.bestiary);
    const auto elapsed = std::chrono::steady_clock::now() - start;
    trial.milliseconds = std::chrono::duration<double, std::milli>(elapsed).count();
    trial.retried = made.restarts > 0;
    // The generator's word is not taken for it.
    const sim::World world(made.level);
    const proof::Verdict verdict =
        proof::prove(made.level, content.bestiary, world.player_router().graph());
    if (!verdict.passed()) {
      trial.failure = sentence_for(verdict.problems.front(), made.level);
    } else if (!proof::solve(world)) {
      trial.failure = "the bot did not finish unhurt";
    }
  } catch (const InputError& error) {
    trial.refused = true;
    trial.failure = error.what();
  } catch (const std::exception& error) {
    trial.failure = error.what();
  }
  return trial;
}

struct SeedTally {
  std::vector<double> milliseconds;
  int retried = 0;
  int refused = 0;
  int failed = 0;
  std::map<int, std::string> first_failures;

  void add(int seed, const SeedTrial& trial) {
    if (trial.milliseconds) milliseconds.push_back(*trial.milliseconds);
    retried += static_cast<int>(trial.retried);
    refused += static_cast<int>(trial.refused);
    if (trial.failure.empty()) return;
    ++failed;
    first_failures[seed] = trial.failure;
    if (first_failures.size() > kMostFailuresNamed) {
      first_failures.erase(std::prev(first_failures.end()));
    }
  }

  /// By the nearest rank.
  double percentile(std::size_t percent) {
    if (milliseconds.empty()) return 0;
    const auto rank = milliseconds.begin() + (milliseconds.size() * percent - 1) / 100;
    std::nth_element(milliseconds.begin(), rank, milliseconds.end());
    return *rank;
  }
};

SeedTally try_seeds(const CheckSeeds& request, int count, const Content& content) {
  Progress progress("Checking seeds", count);
  SeedTally tally;
  std::mutex tallying;
  parallel_for(count, request.jobs, [&](int index) {
    gen::Recipe recipe = request.recipe;
    recipe.seed = std::to_string(request.first + index);
    const SeedTrial trial = try_seed(recipe, content);
    progress.advance();
    const std::lock_guard lock(tallying);
    tally.add(request.first + index, trial);
  });
  return tally;
}

}  // namespace

Status carry_out(const CheckSeeds& request) {
  const Content content;
  gen::check_recipe(request.recipe, content.zones, content.bestiary);
  const int count = request.last - request.first + 1;
  SeedTally tally = try_seeds(request, count, content);
  if (tally.refused == count) throw InputError(tally.first_failures.begin()->second);

  std::vector<int> failed_seeds;
  for (const auto& [seed, failure] : tally.first_failures) {
    say(fmt::format("seed {}: {}", seed, failure));
    failed_seeds.push_back(seed);
  }
  const double median_ms = tally.percentile(50);
  print(fmt::format(R"({{"levels": {}, "failed": {}, "retried": {}, "median_ms": {:.2f}, )"
                    R"("p99_ms": {:.2f}, "failed_seeds": [{}]}})"
                    "\n",
                    count, tally.failed, tally.retried, median_ms, tally.percentile(99),
                    fmt::join(failed_seeds, ", ")));
  return tally.failed == 0 ? Status::fine : Status::proof_failed;
}

}  // namespace hollowrun::app::cli
