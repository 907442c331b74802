#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "trials/venue.hpp"

namespace hollowrun {
namespace {

/// A new seed each time. Besides the mean, it reports the median and the 99th percentile.
void make_levels(benchmark::State& state, gen::Recipe recipe, gen::Stage last) {
  std::vector<double> times_ms;
  for ([[maybe_unused]] const auto round : state) {
    recipe.seed = "benchmark-" + std::to_string(times_ms.size());
    const std::clock_t start = std::clock();
    benchmark::DoNotOptimize(gen::generate(recipe, trials::zones(), support::bestiary(), last));
    times_ms.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  std::ranges::sort(times_ms);
  state.counters["median_ms"] = times_ms[times_ms.size() / 2];
  state.counters["p99_ms"] = times_ms[times_ms.size() * 99 / 100];
  state.SetLabel(recipe.zone);
}

void proven_level(benchmark::State& state) {
  make_levels(state, {.zone = trials::zones().at(state.range(0)).name}, gen::Stage::tiles);
}
BENCHMARK(proven_level)->DenseRange(0, 4)->Iterations(200)->Unit(benchmark::kMillisecond);

void level_before_proof(benchmark::State& state) { make_levels(state, {}, gen::Stage::things); }
BENCHMARK(level_before_proof)->Iterations(200)->Unit(benchmark::kMillisecond);

/// With a standard level's three doors, and with the six that this size usually has.
void ten_times_the_cells(benchmark::State& state) {
  make_levels(state, {.size = gen::Size{50, 32}, .doors = static_cast<int>(state.range(0))},
              gen::Stage::tiles);
}
BENCHMARK(ten_times_the_cells)->Arg(3)->Arg(6)->Iterations(20)->Unit(benchmark::kMillisecond);

void largest_level(benchmark::State& state) {
  make_levels(state, {.size = gen::kLargestSize}, gen::Stage::tiles);
}
BENCHMARK(largest_level)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
