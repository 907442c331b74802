#include <benchmark/benchmark.h>

#include "hollowrun/island/world.hpp"

namespace hollowrun {
namespace {

/// A different island each time, from the given column of blocks onward.
void one_island(benchmark::State& state) {
  TilePos block{static_cast<int>(state.range(0)), static_cast<int>(-state.range(0))};
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(island::make_island("benchmark", block));
    ++block.x;
  }
}
BENCHMARK(one_island)->Arg(0)->Arg(5'000)->Arg(4'000'000)->Unit(benchmark::kMillisecond);

void world_window(benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(island::make_window("benchmark", {0, 0, side, side}));
  }
}
BENCHMARK(world_window)->Arg(600)->Arg(2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
