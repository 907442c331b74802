#include <algorithm>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

/// How far an enemy starts from where the player does, or comes back to life.
struct Berth {
  int from_start_tiles = 0;
  int from_lanterns_tiles = 0;
  int from_others_tiles = 0;
};

/// The later ones are for levels too small or too crowded for the earlier. The last is still
/// beyond any attack's reach.
constexpr std::array<Berth, 3> kHunterBerths{{{36, 16, 14}, {22, 9, 3}, {15, 3, 0}}};
constexpr std::array<Berth, 3> kPacerBerths{{{18, 9, 6}, {15, 6, 2}, {15, 3, 0}}};
constexpr int kHoverTiles = 1;
constexpr int kPacingTiles = 2;

/// Marks the squares round some places, to answer "is any near?" at once.
void mark_round(Grid<std::uint8_t>& near, TilePos at, int tiles) {
  near.fill({at.x - tiles, at.y - tiles * 2 / 3, 2 * tiles + 1, 2 * (tiles * 2 / 3) + 1}, 1);
}

Grid<std::uint8_t> forbidden_tiles(const level::Level& level, const ai::Kind& kind, Berth berth) {
  Grid<std::uint8_t> forbidden(level.tiles.width(), level.tiles.height());
  mark_round(forbidden, level.start, berth.from_start_tiles);
  for (const TilePos lantern : level.lanterns)
    mark_round(forbidden, lantern, berth.from_lanterns_tiles);
  for (const level::Spawn& other : level.enemies) {
    mark_round(forbidden, other.at, berth.from_others_tiles / (other.kind == kind.name ? 1 : 2));
  }
  return forbidden;
}

bool suits(const Land& land, TilePos at, const ai::Kind& kind, bool choosy) {
  const int height = to_tile(kind.tuning.height) + 1 + (kind.tuning.flies ? kHoverTiles : 0);
  if (land.mark(at).filled || !land.is_air({at.x, at.y + 1 - height, 1, height})) return false;
  if (!choosy) return true;
  if (kind.roaming == ai::Roaming::stays) {
    // A lookout wants a view, and must not block the landing of a jump.
    return !land.mark(at).in_jump && land.is_air({at.x - 4, at.y - 2, 9, 2});
  }
  const auto walks = [&](int side) {
    std::optional<TilePos> next = at;
    for (int step = 0; next && step < kPacingTiles; ++step) next = next_on_floor(land, *next, side);
    return next.has_value();
  };
  return land.mark(at).floor && !land.mark(at).taken && walks(-1) && walks(1);
}

int place_kind(Placer& placer, const EnemyQuota& quota, int missing, Berth berth, bool choosy) {
  level::Level& level = placer.land.level;
  const ai::Kind& kind = *quota.kind;
  Grid<std::uint8_t> forbidden = forbidden_tiles(level, kind, berth);
  return placer.scatter(missing, quota.habitat, [&](TilePos at) {
    if (forbidden[at] != 0 || !suits(placer.land, at, kind, choosy)) return 0;
    const TilePos spawn{at.x, at.y - (kind.tuning.flies ? kHoverTiles : 0)};
    level.enemies.push_back({kind.name, spawn, placer.random.either_way()});
    mark_round(forbidden, at, berth.from_others_tiles);
    placer.land.take({at.x, at.y, 1, 1});
    return 1;
  });
}

}  // namespace

void place_enemies(Placer& placer) {
  for (const EnemyQuota& quota : placer.order.enemies) {
    const auto& berths = quota.kind->roaming == ai::Roaming::paces ? kPacerBerths : kHunterBerths;
    int missing = quota.count;
    for (std::size_t index = 0; index < berths.size() && missing > 0; ++index) {
      missing = place_kind(placer, quota, missing, berths.at(index), index + 1 < berths.size());
    }
    quota.check(quota.count - missing);
  }
}

}  // namespace hollowrun::gen
