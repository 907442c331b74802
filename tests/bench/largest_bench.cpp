// Opening the largest levels, to the first frame of play at 1280x800. The peak of memory is the
// process's, so for one case's own, run it alone with --benchmark_filter.

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "app/driver.hpp"
#include "bench/terrains.hpp"
#include "hollowrun/app/launch.hpp"
#include "trials/venue.hpp"

namespace hollowrun::bench {
namespace {

void open(benchmark::State& state, const app::Opening& opening) {
  for ([[maybe_unused]] const auto round : state) {
    app::Driver driver(1, 1280, 800);
    open_first_screen(driver.game(), opening);
    driver.wait_for("play");
    driver.run();
    driver.game().draw();
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void once_on_all_cores(benchmark::internal::Benchmark* family) {
  family->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

void largest_recipe(benchmark::State& state) {
  const gen::Recipe recipe{.seed = std::to_string(state.range(1)),
                           .zone = trials::zones().at(state.range(0)).name,
                           .size = gen::kLargestSize};
  open(state, recipe);
  state.SetLabel(recipe.zone);
}
BENCHMARK(largest_recipe)
    ->ArgNames({"zone", "seed"})
    ->ArgsProduct({benchmark::CreateDenseRange(0, 4, 1), benchmark::CreateDenseRange(1, 5, 1)})
    ->Apply(once_on_all_cores);

void one_bat_in_open_air(benchmark::State& state) {
  level::Level level = level_of({"open_air", {"."}}, static_cast<int>(state.range()));
  level.enemies.push_back({"bat", level.start + TilePos{30, -3}});
  open(state, app::InMap{std::move(level)});
}
BENCHMARK(one_bat_in_open_air)->ArgName("side")->Arg(1500)->Arg(2500)->Apply(once_on_all_cores);

}  // namespace
}  // namespace hollowrun::bench
