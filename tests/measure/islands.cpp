// Makes islands all over the world and holds each to every rule: measure_islands [COUNT [SEED]]
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "hollowrun/core/random.hpp"
#include "island/rules.hpp"

int main(int argc, char** argv) {
  using namespace hollowrun;
  const int count = std::max(1, argc > 1 ? std::stoi(argv[1]) : 1000);
  const std::string seed = argc > 2 ? argv[2] : "soak";
  constexpr int kReachBlocks = island::kWorldReachTiles / island::kIslandTiles - 1;
  Random random(seed, "blocks");
  std::vector<double> times_ms;
  int failed = 0;
  for (int index = 0; index < count; ++index) {
    TilePos block;
    block.x = random.between(-kReachBlocks, kReachBlocks);
    block.y = random.between(-kReachBlocks, kReachBlocks);
    const std::clock_t start = std::clock();
    const island::Map map = island::make_island(seed, block);
    times_ms.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    const island::rules::Broken broken = island::rules::broken_by(map);
    failed += int{!broken.empty()};
    for (const std::string& rule : broken) {
      fmt::print(stderr, "the island at {},{} breaks: {}\n", map.origin.x, map.origin.y, rule);
    }
  }
  std::sort(times_ms.begin(), times_ms.end());
  fmt::print(R"({{"islands": {}, "failed": {}, "median_ms": {:.1f}, "p99_ms": {:.1f}, )"
             R"("worst_ms": {:.1f}}})"
             "\n",
             count, failed, times_ms[count / 2], times_ms[count * 99 / 100], times_ms.back());
  return failed == 0 ? 0 : 1;
}
