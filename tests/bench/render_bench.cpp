#include <benchmark/benchmark.h>

#include <array>
#include <ctime>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/render/scenery.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::render {
namespace {

constexpr int kWidth = 1280;
constexpr int kHeight = 800;
constexpr float kRunTilesPerFrame = 9.5F / 60;
constexpr float kFallTilesPerFrame = 22.0F / 60;
constexpr std::array kZones{"meadow",  "forest", "swamp", "snow",
                            "volcano", "coast",  "mine",  "catacombs"};

level::Level level_for(benchmark::State& state) {
  gen::Recipe recipe;
  recipe.seed = "scenery benchmark";
  recipe.zone = kZones.at(state.range(0));
  state.SetLabel(recipe.zone);
  return gen::generate(recipe, formats::load_zones(support::assets_dir()),
                       formats::load_bestiary(support::assets_dir()))
      .level;
}

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

void draw_frame(Scenery& scenery, Point at, double seconds) {
  const View view = view_of(kWidth, kHeight, at);
  scenery.draw_behind(view, seconds, std::array{Light{at}});
  scenery.draw_in_front(view, seconds);
}

/// The camera bounces about the level without ever resting.
void scenery_moving(benchmark::State& state, Point tiles_per_frame) {
  const level::Level level = level_for(state);
  Canvas canvas(kWidth, kHeight);
  Scenery scenery(canvas, level, formats::text_of(support::assets_dir()));
  const auto bounce = [](float travelled, int extent, float margin) {
    const float room = extent - 2 * margin;
    return margin + room - std::abs(std::fmod(travelled, 2 * room) - room);
  };
  int frame = 0;
  const auto draw_next = [&] {
    const Point travelled = tiles_per_frame * frame;
    draw_frame(scenery,
               {bounce(travelled.x, level.tiles.width(), 16),
                bounce(travelled.y, level.tiles.height(), 10)},
               frame / 60.0);
    ++frame;
  };
  draw_next();
  double worst = 0;
  for ([[maybe_unused]] const auto round : state) {
    const double before = thread_milliseconds();
    draw_next();
    worst = std::max(worst, thread_milliseconds() - before);
  }
  state.counters["worst_ms"] = worst;
}
BENCHMARK_CAPTURE(scenery_moving, running, Point{kRunTilesPerFrame, kRunTilesPerFrame / 2.5F})
    ->DenseRange(0, kZones.size() - 1)
    ->Iterations(1100)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scenery_moving, falling, Point{kRunTilesPerFrame, kFallTilesPerFrame})
    ->DenseRange(0, kZones.size() - 1)
    ->Iterations(400)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

void scenery_first_frame(benchmark::State& state) {
  const level::Level level = level_for(state);
  Canvas canvas(kWidth, kHeight);
  for ([[maybe_unused]] const auto round : state) {
    Scenery scenery(canvas, level, formats::text_of(support::assets_dir()));
    draw_frame(scenery, in_tiles(centre_of(level.start)), 0);
  }
}
BENCHMARK(scenery_first_frame)
    ->DenseRange(0, kZones.size() - 1)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun::render
