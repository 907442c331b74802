#include "hollowrun/sense/senses.hpp"

#include <algorithm>

namespace hollowrun::sense {
namespace {

constexpr int kUnheard = 0xff;
constexpr int kFarthestTiles = kUnheard - 1;

/// How many steps, straight or diagonal, a noise takes to each tile around its source.
class Wavefront {
 public:
  Wavefront(TilePos source, int range_tiles, const physics::Terrain& terrain)
      : terrain_(terrain),
        corner_(source - TilePos{range_tiles, range_tiles}),
        steps_(2 * range_tiles + 1, 2 * range_tiles + 1, kUnheard),
        queue_{source} {
    steps_[source - corner_] = 0;
  }

  /// Spreads only as far as it must to answer.
  bool reaches(TilePos at, int range_tiles) {
    while (steps_to(at) == kUnheard && next_ < queue_.size() &&
           steps_to(queue_[next_]) < range_tiles) {
      spread_from(queue_[next_++]);
    }
    return steps_to(at) <= range_tiles;
  }

 private:
  int steps_to(TilePos at) const { return steps_.value_or(at - corner_, kUnheard); }
  bool is_open(TilePos at) const { return !is_solid(terrain_.tile(at)); }

  void spread_from(TilePos from) {
    const auto steps = static_cast<std::uint8_t>(steps_to(from) + 1);
    const auto enter = [&](TilePos at) {
      if (!is_open(at)) return false;
      if (steps_[at - corner_] == kUnheard) {
        steps_[at - corner_] = steps;
        queue_.push_back(at);
      }
      return true;
    };
    const bool up = enter(from + TilePos{0, -1});
    const bool down = enter(from + TilePos{0, 1});
    for (const int side : {-1, 1}) {
      const bool beside = enter(from + TilePos{side, 0});
      if (beside && up) enter(from + TilePos{side, -1});
      if (beside && down) enter(from + TilePos{side, 1});
    }
  }

  const physics::Terrain& terrain_;
  TilePos corner_;
  Grid<std::uint8_t> steps_;
  std::vector<TilePos> queue_;
  std::size_t next_ = 0;
};

}  // namespace

std::vector<int> ears_reached(Vec source, const std::vector<Ear>& ears,
                              const physics::Terrain& terrain) {
  std::vector<int> reached;
  std::optional<Wavefront> wave;
  for (int index = 0; index < std::ssize(ears); ++index) {
    const Ear& ear = ears[index];
    const int range_tiles = std::min(ear.range_tiles, kFarthestTiles);
    if (range_tiles == 0 || !within(source, ear.at, to_units(range_tiles))) continue;
    if (!clear_line(source, ear.at, terrain)) {
      if (!wave) {
        const int farthest = std::ranges::max(ears, {}, &Ear::range_tiles).range_tiles;
        wave.emplace(tile_of(source), std::min(farthest, kFarthestTiles), terrain);
      }
      if (!wave->reaches(tile_of(ear.at), range_tiles)) continue;
    }
    reached.push_back(index);
  }
  return reached;
}

}  // namespace hollowrun::sense
