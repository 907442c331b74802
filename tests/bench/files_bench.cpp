// Writing and reading levels, at sizes of 1, 4 and 16 times the standard one's cells.

#include <benchmark/benchmark.h>

#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/render/pictures.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

template <typename Work>
void time_by_tile(benchmark::State& state, Work work) {
  const int scale = static_cast<int>(state.range(0));
  const gen::Size size{gen::kStandardSize.width * scale, gen::kStandardSize.height * scale};
  const level::Level level =
      gen::generate({.seed = "files", .size = size}, formats::load_zones(support::assets_dir()),
                    formats::load_bestiary(support::assets_dir()))
          .level;
  const std::string text = formats::write_level(level);
  while (state.KeepRunning()) benchmark::DoNotOptimize(work(level, text));
  state.SetItemsProcessed(state.iterations() * std::ssize(level.tiles.values()));
}

void export_tiled(benchmark::State& state) {
  time_by_tile(state, [](const auto& level, const auto&) { return formats::write_level(level); });
}

void import_tiled(benchmark::State& state) {
  time_by_tile(state, [](const auto&, const auto& text) { return formats::parse_level(text, ""); });
}

void export_png(benchmark::State& state) {
  time_by_tile(state, [](const auto& level, const auto&) { return render::level_png(level); });
}

BENCHMARK(export_tiled)->RangeMultiplier(2)->Range(1, 4)->Unit(benchmark::kMillisecond);
BENCHMARK(import_tiled)->RangeMultiplier(2)->Range(1, 4)->Unit(benchmark::kMillisecond);
BENCHMARK(export_png)->RangeMultiplier(2)->Range(1, 4)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
