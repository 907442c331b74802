#include <algorithm>

#include "hollowrun/core/bucket_queue.hpp"
#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

/// A shallower hollow silts up instead.
constexpr int kLakeDepth = 3 * kStepsPerHeight;
constexpr int kUnranked = -1;

}  // namespace

// The sea rises from the block's corner and spills into each hollow over its lowest rim.
Drainage drain(const Grid<int>& elevation) {
  Drainage drainage{
      elevation, {kIslandTiles, kIslandTiles}, {kIslandTiles, kIslandTiles, kUnranked}};
  BucketQueue<TilePos> rising;
  rising.push(kShoreElevation - 1, {0, 0});
  drainage.rank[{0, 0}] = 0;
  for (int rank = 0; !rising.empty(); ++rank) {
    const TilePos from = rising.pop();
    drainage.rank[from] = rank;
    const int level = drainage.elevation[from];
    for (const TilePos way : kFourWays) {
      const TilePos to = from + way;
      if (drainage.rank.value_or(to, 0) != kUnranked) continue;
      drainage.rank[to] = rank;
      if (level >= kShoreElevation && level > elevation[to]) {
        drainage.lakes[to] = static_cast<std::uint8_t>(level - elevation[to] >= kLakeDepth);
        drainage.elevation[to] = level;
      }
      rising.push(drainage.elevation[to], to);
    }
  }
  return drainage;
}

}  // namespace hollowrun::island
