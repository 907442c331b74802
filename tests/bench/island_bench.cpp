#include <benchmark/benchmark.h>

#include <cmath>

#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/formats/save_slot.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/island/world.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/island_view.hpp"
#include "hollowrun/render/text.hpp"
#include "support/playground.hpp"
#include "support/scratch_folder.hpp"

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

/// The largest that a first island's save gets: a standard level in every cave.
campaign::Campaign in_the_last_cave() {
  campaign::Campaign campaign = campaign::begin_campaign("benchmark");
  const support::Playground play(gen::generate({.seed = "benchmark"},
                                               formats::load_zones(support::assets_dir()),
                                               support::bestiary())
                                     .level);
  const level::Level& level = play.world.level();
  const auto map = std::make_shared<const std::string>(formats::write_level(level));
  const auto visit = [&](int cave) {
    return campaign::Visit{cave,
                           map,
                           bookmark_of(play.state, play.world),
                           {level.tiles.width(), level.tiles.height()}};
  };
  for (int cave = 1; cave < std::ssize(campaign.caves); ++cave) clear_cave(campaign, visit(cave));
  record_visit(campaign, visit(0));
  return campaign;
}

/// All the way to the disk, the save before included.
void write_a_save(benchmark::State& state) {
  const support::ScratchFolder user;
  formats::SaveSlot slot(user.path(), 1);
  campaign::Campaign campaign = in_the_last_cave();
  for ([[maybe_unused]] const auto round : state) {
    ++campaign.gems;
    slot.save(campaign);
  }
}
BENCHMARK(write_a_save)->Unit(benchmark::kMillisecond);

void read_a_save(benchmark::State& state) {
  const std::string text = formats::write_save(in_the_last_cave());
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(formats::parse_save(text));
}
BENCHMARK(read_a_save)->Unit(benchmark::kMillisecond);

using Framing = render::IslandScene::Framing;

struct Easel {
  render::Canvas canvas{1280, 800};
  render::Text text{canvas, support::font_file()};
  render::Art art{canvas, support::assets_dir()};
  campaign::Campaign campaign = campaign::begin_campaign("benchmark");

  render::IslandView view() { return {canvas, text, art, support::assets_dir(), campaign.island}; }
};

void first_island_frame(benchmark::State& state, Framing framing) {
  Easel easel;
  for ([[maybe_unused]] const auto round : state) {
    easel.view().draw(easel.campaign,
                      {.framing = framing, .feet = render::in_tiles(easel.campaign.feet)});
  }
}
BENCHMARK_CAPTURE(first_island_frame, walking, Framing::walking)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(first_island_frame, whole, Framing::whole)->Unit(benchmark::kMillisecond);

/// Round and round the volcano at the speed of a road.
void walking_island_frame(benchmark::State& state) {
  Easel easel;
  render::IslandView view = easel.view();
  render::IslandScene scene{.clip = "run", .pointed_at = goal_of(easel.campaign)};
  for ([[maybe_unused]] const auto round : state) {
    scene.seconds += 1.0 / kTicksPerSecond;
    const auto angle = static_cast<float>(scene.seconds * 19 / 55);
    scene.feet = render::Point{100, 100} + render::Point{std::cos(angle), std::sin(angle)} * 55;
    view.draw(easel.campaign, scene);
    view.draw_hud(easel.campaign, easel.campaign.island->name, "A goal", 100);
  }
}
BENCHMARK(walking_island_frame)->Iterations(1100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
