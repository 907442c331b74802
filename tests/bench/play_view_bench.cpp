#include <benchmark/benchmark.h>

#include <ctime>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/play_view.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {
namespace {

constexpr int kFrameWidth = 1280;
constexpr int kFrameHeight = 800;
constexpr int kPlayedTicks = seconds(20);

template <typename Work>
double cpu_ms(Work work) {
  const std::clock_t before = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

/// Whole frames of a bot's run from cold caches, in the software renderer.
void play_frames(benchmark::State& state, const char* zone) {
  support::Playground play(
      gen::generate({.seed = "frame benchmark", .zone = zone},
                    formats::load_zones(support::assets_dir()), support::bestiary())
          .level,
      {.invulnerable = true});
  bots::Bot bot(play.world, bots::Bot::Style::runner);
  Canvas canvas(kFrameWidth, kFrameHeight);
  Text text(canvas, support::font_file());
  Art art(canvas, support::assets_dir());
  PlayView view(canvas, text, art, support::assets_dir(), play.world, play.run);
  view.draw(1);
  double worst_ms = 0;
  for ([[maybe_unused]] const auto round : state) {
    play.history.clear();
    play.play(bot.play(play.state));
    const double frame_ms = cpu_ms([&] {
      view.observe(play.history);
      view.draw(1);
    });
    state.SetIterationTime(frame_ms / 1000);
    worst_ms = std::max(worst_ms, frame_ms);
  }
  state.counters["worst_ms"] = worst_ms;
}

/// A frame under open sky, the dearest place for beams, with a row of hounds on the alert.
void frames_with_beams(benchmark::State& state) {
  std::string sketch;
  for (int row = 0; row < 18; ++row) sketch += std::string(32, '.') + '\n';
  std::string ground = "SX" + std::string(30, '.');
  for (int hound = 0; hound < state.range(0); ++hound) ground[2 + (13 + 7 * hound) % 30] = 'h';
  support::Playground play(sketch + ground + '\n' + std::string(32, '#'));
  for (sim::Enemy& hound : play.state.enemies) {
    hound.brain.mode = ai::Mode::search;
    hound.body.facing = hound.body.feet.x < tiles(16) ? 1 : -1;
  }
  Canvas canvas(kFrameWidth, kFrameHeight);
  Text text(canvas, support::font_file());
  Art art(canvas, support::assets_dir());
  PlayView view(canvas, text, art, support::assets_dir(), play.world, play.run);
  for (int frame = 0; frame < kTicksPerSecond; ++frame) view.draw(1);
  for ([[maybe_unused]] const auto round : state) view.draw(1);
}
BENCHMARK(frames_with_beams)->Arg(0)->Arg(1)->Arg(5)->Arg(30)->Unit(benchmark::kMillisecond);

void over_a_run(benchmark::internal::Benchmark* bench) {
  bench->Iterations(kPlayedTicks)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(play_frames, meadow, "meadow")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, forest, "forest")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, swamp, "swamp")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, snow, "snow")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, volcano, "volcano")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, coast, "coast")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, mine, "mine")->Apply(over_a_run);
BENCHMARK_CAPTURE(play_frames, catacombs, "catacombs")->Apply(over_a_run);

}  // namespace
}  // namespace hollowrun::render
