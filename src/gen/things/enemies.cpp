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

/// Tries to put one of the kind at a footing.
Placer::Attempt spawner(Placer& placer, const ai::Kind& kind, std::size_t berth_index) {
  const auto& berths = kind.roaming == ai::Roaming::paces ? kPacerBerths : kHunterBerths;
  const Berth berth = berths.at(berth_index);
  const bool choosy = berth_index + 1 < berths.size();
  return [&placer, &kind, berth, choosy,
          forbidden = forbidden_tiles(placer.land.level, kind, berth)](TilePos at) mutable {
    if (forbidden[at] != 0 || !suits(placer.land, at, kind, choosy)) return 0;
    const TilePos spawn{at.x, at.y - (kind.tuning.flies ? kHoverTiles : 0)};
    placer.land.level.enemies.push_back({kind.name, spawn, placer.random.either_way()});
    mark_round(forbidden, at, berth.from_others_tiles);
    placer.land.take({at.x, at.y, 1, 1});
    return 1;
  };
}

int missing_of(const EnemyQuota& quota, const level::Level& level) {
  return quota.count -
         static_cast<int>(std::ranges::count(level.enemies, quota.kind->name, &level::Spawn::kind));
}

/// `try_with(attempt)` says how many it put.
template <typename Try>
void post_hunter(Placer& placer, std::size_t berths, Try try_with) {
  for (const EnemyQuota& quota : placer.order.enemies) {
    if (quota.kind->roaming != ai::Roaming::hunts || missing_of(quota, placer.land.level) == 0)
      continue;
    for (std::size_t berth = 0; berth < berths; ++berth) {
      if (try_with(spawner(placer, *quota.kind, berth)) > 0) return;
    }
  }
}

}  // namespace

void place_enemies(Placer& placer) {
  for (const Loop& loop : placer.plan.loops) {
    if (loop.pattern != LoopPattern::patrol) continue;
    post_hunter(placer, kHunterBerths.size(),
                [&](const Placer::Attempt& spawn) { return placer.try_loop(loop, spawn); });
  }
  for (const TilePos cell : placer.land.encounters) {
    if (placer.plan.stakes[cell] == Stake::safe) continue;
    post_hunter(placer, 1,
                [&](const Placer::Attempt& spawn) { return placer.try_cell(cell, spawn); });
  }
  for (const EnemyQuota& quota : placer.order.enemies) {
    int missing = missing_of(quota, placer.land.level);
    for (std::size_t berth = 0; berth < kHunterBerths.size() && missing > 0; ++berth)
      missing = placer.scatter_harm(missing, quota, spawner(placer, *quota.kind, berth));
    quota.check(quota.count - missing);
  }
}

}  // namespace hollowrun::gen
