// measure_hunters SEED [reach|stuck|honest|clever]...
// Prints the figures of docs/hunters.md, from levels made from SEED.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

double percent(double part, double whole) { return 100 * part / whole; }
double in_seconds(double ticks) { return ticks / kTicksPerSecond; }

void print_reach(std::string_view seed) {
  for (const ai::Kind& kind : support::bestiary()) {
    if (kind.roaming != ai::Roaming::hunts || kind.is_boss() || kind.lies_in_wait() ||
        kind.tuning.haunt != physics::Haunt::air)
      continue;
    const Reach reach = measure_reach(seed, kind.name, 2000, kind.name != "hound");
    fmt::print(
        "reach {}: {:.2f}% of {} trips, median time {:.2f} of the best, stopped {:.1f}% of it\n",
        kind.name, percent(reach.arrived, reach.trips), reach.trips, reach.median_time_ratio,
        100 * reach.stopped_share);
    for (const std::string& failure : reach.failures) fmt::print("  failed: {}\n", failure);
  }
}

void print_stuck(std::string_view seed) {
  const Stuck stuck = measure_stuck(seed, 1'000'000);
  fmt::print("stuck: at most {:.1f} s without progress in {} hunter-ticks\n",
             in_seconds(stuck.longest_ticks), stuck.hunter_ticks);
  for (const std::string& stall : stuck.stalls) fmt::print("  stalled: {}\n", stall);
}

void print_honest(std::string_view seed) {
  for (const auto& [leak, name] : {std::pair{Leak::none, "honest"},
                                   {Leak::peeking_brain, "a brain that peeks"},
                                   {Leak::sight_through_rock, "sight through rock"},
                                   {Leak::eyes_behind, "eyes behind"},
                                   {Leak::sneaking_heard, "sneaking heard"},
                                   {Leak::changes_known, "unseen changes known"},
                                   {Leak::mishaps_known, "lessons from afar"},
                                   {Leak::key_missed, "a lifted key missed"}}) {
    const Honesty honesty = measure_honesty(seed, 100, leak);
    fmt::print("{}: {} of {} forks differed, over {} ticks\n", name, honesty.forks_that_differed,
               honesty.forks, honesty.ticks_compared);
  }
}

void print_clever(std::string_view seed) {
  for (const Searcher searcher : {Searcher::belief, Searcher::wander}) {
    const Searches result = measure_searches(seed, 2000, searcher);
    fmt::print("{}: missed {:.1f}% of {} searches, the longest {:.0f} s\n",
               searcher == Searcher::belief ? "belief" : "wander",
               percent(result.missed, result.searches), result.searches,
               in_seconds(result.longest_ticks));
  }
}

}  // namespace
}  // namespace hollowrun::trials

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace hollowrun::trials;
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  if (words.empty()) {
    fmt::print(stderr, "usage: measure_hunters SEED [reach|stuck|honest|clever]...\n");
    return 2;
  }
  using Part = std::pair<std::string_view, void (*)(std::string_view)>;
  for (const auto& [name, print] : {Part{"reach", print_reach},
                                    {"stuck", print_stuck},
                                    {"honest", print_honest},
                                    {"clever", print_clever}}) {
    if (words.size() == 1 || std::find(words.begin() + 1, words.end(), name) != words.end())
      print(words.front());
  }
}
