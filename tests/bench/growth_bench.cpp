// How costs grow with the job: each case runs at two sizes, one ten times the other.

#include <benchmark/benchmark.h>

#include <ctime>

#include "bench/terrains.hpp"
#include "hollowrun/proof/proof.hpp"
#include "trials/venue.hpp"

namespace hollowrun::bench {
namespace {

constexpr int kSmallSideTiles = 200;
constexpr int kLargeSideTiles = 632;

/// Of all threads.
template <typename Work>
double cpu_ms_of(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(benchmark::State& state, const std::string& name, double small_ms, double large_ms) {
  state.counters[name + "_ms"] = large_ms;
  state.counters[name + "_times"] = large_ms / small_ms;
}

/// What `check` does with a map, and what `replay` does before its first tick.
void ten_times_the_tiles(benchmark::State& state) {
  const Pattern& pattern = terrain_patterns.at(state.range());
  const ai::Bestiary& bestiary = support::bestiary();
  const level::Level small = level_of(pattern, kSmallSideTiles);
  const level::Level large = level_of(pattern, kLargeSideTiles);
  const auto checking = [&](const level::Level& level) {
    return cpu_ms_of([&] { benchmark::DoNotOptimize(proof::prove(level, bestiary)); });
  };
  const auto opening = [&](const level::Level& level) {
    return cpu_ms_of([&] { benchmark::DoNotOptimize(sim::World(level, bestiary)); });
  };
  for ([[maybe_unused]] const auto round : state) {
    report(state, "check", checking(small), checking(large));
    report(state, "open", opening(small), opening(large));
  }
  state.SetLabel(std::string(pattern.name));
}
BENCHMARK(ten_times_the_tiles)
    ->DenseRange(0, static_cast<int>(terrain_patterns.size()) - 1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// Generating a level of 128x128 cells, beside one of 40x41.
void ten_times_the_cells(benchmark::State& state) {
  const std::string& zone = trials::zones().at(state.range()).name;
  const auto making = [&](gen::Size size, int seed) {
    const gen::Recipe recipe{.seed = std::to_string(seed), .zone = zone, .size = size};
    return cpu_ms_of([&] { benchmark::DoNotOptimize(trials::level_for(recipe)); });
  };
  double small_ms = 0;
  double large_ms = 0;
  int seeds = 0;
  for ([[maybe_unused]] const auto round : state) {
    small_ms += making({40, 41}, ++seeds);
    large_ms += making(gen::kLargestSize, seeds);
  }
  report(state, "generate", small_ms / seeds, large_ms / seeds);
  state.SetLabel(zone);
}
BENCHMARK(ten_times_the_cells)->DenseRange(0, 4)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun::bench
