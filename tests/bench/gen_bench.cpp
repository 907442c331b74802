#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <ctime>
#include <new>

#include "trials/venue.hpp"

namespace hollowrun {
namespace {

constexpr gen::Size kTenTimesTheCells{50, 32};
constexpr double kBytesPerMebibyte = 1 << 20;

// Kept up by the operators new and delete below. A large level is surveyed on several threads.
struct Heap {
  std::atomic<std::size_t> bytes = 0;
  std::atomic<std::size_t> peak_bytes = 0;
};
Heap heap;

double percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

/// A new seed each time, in the zone that the argument numbers. Besides the mean time, it reports
/// the median and the 99th percentile, the median peak of the heap, and how many were mended.
void make_levels(benchmark::State& state, gen::Size size, gen::Stage last) {
  gen::Recipe recipe{.zone = trials::zones().at(state.range(0)).name, .size = size};
  const ai::Bestiary& bestiary = support::bestiary();
  std::vector<double> times_ms;
  std::vector<double> peaks_mib;
  int mended = 0;
  for ([[maybe_unused]] const auto round : state) {
    recipe.seed = "benchmark-" + std::to_string(times_ms.size());
    const std::size_t bytes_before = heap.peak_bytes = heap.bytes.load();
    const std::clock_t start = std::clock();
    const gen::Generated made = gen::generate(recipe, trials::zones(), bestiary, last);
    times_ms.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    peaks_mib.push_back(static_cast<double>(heap.peak_bytes - bytes_before) / kBytesPerMebibyte);
    mended += int{made.repairs > 0 || made.restarts > 0};
  }
  state.counters["median_ms"] = percentile(times_ms, 50);
  state.counters["p99_ms"] = percentile(times_ms, 99);
  state.counters["heap_MiB"] = percentile(peaks_mib, 50);
  state.counters["mended"] = mended;
  state.SetLabel(recipe.zone);
}

void in_every_zone(benchmark::internal::Benchmark* family) {
  family->DenseRange(0, static_cast<int>(trials::zones().size()) - 1);
  family->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(make_levels, standard, gen::kStandardSize, gen::Stage::tiles)
    ->Apply(in_every_zone)
    ->Iterations(300);
BENCHMARK_CAPTURE(make_levels, before_proof, gen::kStandardSize, gen::Stage::things)
    ->Apply(in_every_zone)
    ->Iterations(100);
BENCHMARK_CAPTURE(make_levels, ten_times_the_cells, kTenTimesTheCells, gen::Stage::tiles)
    ->Apply(in_every_zone)
    ->Iterations(30);
BENCHMARK_CAPTURE(make_levels, largest, gen::kLargestSize, gen::Stage::tiles)
    ->Apply(in_every_zone)
    ->Iterations(1);

}  // namespace
}  // namespace hollowrun

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  using hollowrun::heap;
  void* const memory = std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  heap.bytes += malloc_usable_size(memory);
  heap.peak_bytes = std::max(heap.peak_bytes.load(), heap.bytes.load());
  return memory;
}

// Inlined, its call of free would look to GCC like a mismatch with new.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  hollowrun::heap.bytes -= malloc_usable_size(memory);
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  operator delete(memory);
}
