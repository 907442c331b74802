#include <benchmark/benchmark.h>

#include "audio/shipped.hpp"
#include "hollowrun/audio/mixer.hpp"

namespace hollowrun::audio {
namespace {

void read_scores_and_recipes(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    const Library library(support::assets_dir());
    benchmark::DoNotOptimize(library.scores().size());
  }
}
BENCHMARK(read_scores_and_recipes)->Unit(benchmark::kMillisecond);

/// One second of a chase, with this many barks in it: 10 ms is 1% of a core.
void second_of_sound(benchmark::State& state) {
  constexpr int kBlocks = kFramesPerSecond / kBlockFrames;
  const Shot bark{.recipe = shipped().variant("hound", "spotted_player"), .muffle = 0.2F};
  Mixer mixer;
  mixer.direct({.score = &shipped().zone_theme("volcano"), .alarm = sim::Alarm::chase});
  for ([[maybe_unused]] const auto round : state) {
    for (int block = 0; block < kBlocks; ++block) {
      if (block * state.range(0) % kBlocks < state.range(0)) mixer.play(bark);
      benchmark::DoNotOptimize(mixer.mix());
    }
  }
}
BENCHMARK(second_of_sound)->Arg(0)->Arg(10)->Arg(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun::audio
