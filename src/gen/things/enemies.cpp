#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "cells/ledges.hpp"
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
/// A hunter goes where there is room for a kind of ambush that is still rare, or any, or none.
constexpr std::array kAmbushChoices{2, 5, 0};
constexpr int kDenCells = 4;
constexpr int kRoostCells = 5;
constexpr int kHoverTiles = 1;
constexpr int kPacingTiles = 2;
constexpr int kEelWaterTiles = 9;
constexpr Range kRoofTiles{4, 8};

/// Marks the squares round some places, to answer "is any near?" at once.
void mark_round(Grid<std::uint8_t>& near, TilePos at, int tiles) {
  near.fill({at.x - tiles, at.y - tiles * 2 / 3, 2 * tiles + 1, 2 * (tiles * 2 / 3) + 1}, 1);
}

Grid<std::uint8_t> forbidden_tiles(const Land& land, const ai::Kind& kind, Berth berth) {
  const level::Level& level = land.level;
  Grid<std::uint8_t> forbidden(level.tiles.width(), level.tiles.height());
  mark_round(forbidden, level.start, berth.from_start_tiles);
  for (const TilePos lantern : level.lanterns)
    mark_round(forbidden, lantern, berth.from_lanterns_tiles);
  for (const Encounter& encounter : land.encounters)
    mark_round(forbidden, encounter.lookout, berth.from_lanterns_tiles);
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

/// In the middle of the deep water off this shore, if that is wide enough.
std::optional<TilePos> lair_off(const Land& land, TilePos shore, int least_width) {
  for (const int side : {-1, 1}) {
    const auto is_deep = [&](int out) {
      return land.tile(shore + TilePos{side * out, 1}) == level::Tile::deep_water;
    };
    int width = 0;
    while (is_deep(width + 1)) ++width;
    TilePos lair = shore + TilePos{side * (width / 2 + 1), 1};
    if (width < least_width) continue;
    while (land.tile(lair + kDown) == level::Tile::deep_water) ++lair.y;
    return lair;
  }
  return std::nullopt;
}

bool is_unlit(const level::Level& level, TilePos at) {
  const auto shines = [&](const level::Contraption& lamp) {
    return lamp.kind == level::ContraptionKind::lamp &&
           within(centre_of(lamp.at()), centre_of(at), level::kLampRadius);
  };
  return std::ranges::any_of(darks_of(level), [&](TileRect dark) { return dark.contains(at); }) &&
         std::ranges::none_of(level.contraptions, shines);
}

/// Where one of the kind starts that is put at this footing, if it suits.
std::optional<TilePos> post_at(const Land& land, TilePos at, const ai::Kind& kind, bool choosy) {
  if (kind.swims()) return lair_off(land, at, choosy ? kEelWaterTiles : 1);
  if (!suits(land, at, kind, choosy)) return std::nullopt;
  if (kind.tuning.haunt == physics::Haunt::roofs) return hook_over(land, at, kRoofTiles);
  if (kind.petrifies && choosy && !is_unlit(land.level, at)) return std::nullopt;
  if (kind.mimics && choosy && !land.is_free_floor({at.x - 1, at.y, 3, 1})) return std::nullopt;
  return TilePos{at.x, at.y - (kind.tuning.flies ? kHoverTiles : 0)};
}

/// Gives a spawn a beat that keeps off forbidden ground, and an ambush where it starts.
bool set_ambush(Placer& placer, level::Spawn& spawn, const ai::Kind& kind,
                const Grid<std::uint8_t>& forbidden, int choices) {
  if (kind.roaming == ai::Roaming::stays)
    return lay_ambush(placer, spawn.at, -spawn.facing, choices);
  std::vector<TilePos> beat = beat_from(placer.land, spawn.at, spawn.facing);
  while (!beat.empty() && is_slope(placer.land.tile(beat.back()))) beat.pop_back();
  if (beat.empty() || forbidden[beat.back()] != 0 ||
      !lay_ambush(placer, spawn.at, spawn.facing, choices)) {
    return false;
  }
  spawn.patrol_tiles = beat.back().x - spawn.at.x;
  // Somewhere to hide while it goes by.
  for (const TilePos at : beat) {
    if (magnitude(at.x - spawn.at.x) > kPacingTiles && plant_bush(placer.land, at) > 0) break;
  }
  for (const TilePos at : beat) placer.land.take({at.x, at.y});
  return true;
}

/// Tries to put one of the kind at a footing. With any `ambushes` to choose from, it must have one.
Placer::Attempt spawner(Placer& placer, const EnemyQuota& quota, std::size_t berth_index,
                        int ambushes) {
  const ai::Kind& kind = *quota.kind;
  const auto& berths = kind.roaming == ai::Roaming::paces ? kPacerBerths : kHunterBerths;
  const Berth berth = berths.at(berth_index);
  const bool choosy = berth_index + 1 < berths.size();
  return [&placer, &kind, &quota, berth, choosy, ambushes,
          forbidden = forbidden_tiles(placer.land, kind, berth)](TilePos at) mutable {
    if (forbidden[at] != 0) return 0;
    const std::optional<TilePos> post = post_at(placer.land, at, kind, choosy);
    if (!post || forbidden[kind.swims() ? *post : at] != 0) return 0;
    level::Spawn spawn{.kind = kind.name,
                       .at = *post,
                       .facing = placer.random.either_way(),
                       .asleep = quota.asleep};
    // It looks both ways by turns, or it would bar its passage for good.
    if (kind.roaming == ai::Roaming::stays || kind.petrifies) spawn.patrol_tiles = spawn.facing;
    if (ambushes > 0 && (quota.may_guard() || kind.is_quarry()) &&
        !set_ambush(placer, spawn, kind, forbidden, ambushes))
      return 0;
    placer.land.level.enemies.push_back(spawn);
    mark_round(forbidden, kind.swims() ? *post : at, berth.from_others_tiles);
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
    if (quota.kind->roaming != ai::Roaming::hunts || quota.lurks || quota.kind->is_quarry() ||
        quota.kind->swims() || missing_of(quota, placer.land.level) <= 0) {
      continue;
    }
    for (std::size_t berth = 0; berth < berths; ++berth) {
      for (const int ambushes : kAmbushChoices) {
        if (try_with(spawner(placer, quota, berth, ambushes)) > 0) return;
      }
    }
  }
}

/// On a perch over the way back from the last key, so that it is passed asleep first.
void roost(Placer& placer, const ai::Kind& kind) {
  Land& land = placer.land;
  const auto perch_over = [&](TilePos at) {
    const Ledge perch{at.x, at.x + 2, at.y - kEasyRiseTiles};
    if (!land.is_free_floor({at.x, at.y, 2, 1}) || !may_endanger(land, perch.deck()) ||
        !land.is_unclaimed({at.x - 1, perch.y - 1, 4, kEasyRiseTiles + 2})) {
      return 0;
    }
    land.level.tiles.fill(perch.deck(), level::Tile::platform);
    land.level.enemies.push_back({.kind = kind.name, .at = perch.end(1), .asleep = true});
    land.fill(perch.deck().grown(2));
    return 1;
  };
  const TilePos approach = placer.plan.caches().back()->approach();
  std::vector<TilePos> cells = cells_near(placer.plan, approach, kRoostCells);
  const std::vector<TilePos> route = route_of(placer.plan);
  std::stable_partition(cells.begin(), cells.end(), [&](TilePos cell) {
    return cell != approach && !placer.plan.in_hall(cell) && std::ranges::count(route, cell) > 0;
  });
  for (const TilePos cell : cells) {
    if (placer.plan.sections[cell] == placer.plan.sections[approach] &&
        !placer.plan.is_dead_end(cell) && placer.plan.stakes[cell] != Stake::safe &&
        placer.try_cell(cell, perch_over) > 0) {
      return;
    }
  }
}

/// As far from the start, by the passages, as there is room.
void set_roaming(Placer& placer, const EnemyQuota& quota) {
  const Grid<int> steps = steps_from(placer.plan, placer.plan.start);
  std::vector<TilePos> cells = tiles_of(placer.plan.bounds());
  std::ranges::stable_sort(cells, std::greater{}, [&](TilePos cell) { return steps[cell]; });
  // Behind the last door it would never be met.
  const int last_section = static_cast<int>(placer.plan.locks.size()) / 2;
  const Placer::Attempt spawn = spawner(placer, quota, 0, 0);
  for (const TilePos cell : cells) {
    if (placer.plan.sections[cell] <= last_section && placer.plan.stakes[cell] != Stake::safe &&
        placer.try_cell(cell, spawn) > 0)
      return;
  }
}

void place_lurkers(Placer& placer) {
  for (const EnemyQuota& quota : placer.order.enemies) {
    if (!quota.lurks || quota.count == 0) continue;
    if (!quota.asleep) {
      set_roaming(placer, quota);
    } else if (!placer.plan.caches().empty()) {
      roost(placer, *quota.kind);
    }
  }
}

/// As near to its objective's place as there is room, unless a hall already has it.
void post_quarry(Placer& placer, const ai::Kind& kind) {
  level::Level& level = placer.land.level;
  if (kind.plates > 0) level.outlaw = &placer.random.pick(level::outlaws());
  const Cache& cache = placer.plan.objectives.front();
  if (std::ranges::count(level.enemies, cache.colour, &level::Spawn::carries) > 0) return;
  const EnemyQuota& quota = *std::ranges::find(placer.order.enemies, &kind, &EnemyQuota::kind);
  for (const int ambushes : {kAmbushChoices[1], 0}) {
    for (std::size_t berth = 1; berth < kHunterBerths.size(); ++berth) {
      const Placer::Attempt spawn = spawner(placer, quota, berth, ambushes);
      for (const TilePos cell : cells_near(placer.plan, cache.key, kDenCells)) {
        if (placer.plan.sections[cell] != placer.plan.sections[cache.key] ||
            (ambushes > 0 && placer.plan.stakes[cell] == Stake::safe) ||
            placer.try_cell(cell, spawn) == 0)
          continue;
        level.enemies.back().carries = cache.colour;
        return;
      }
    }
  }
  throw Setback(quota.no_room);
}

/// Spread along the way back, where they are passed asleep on the way in.
void bed_down_sleepers(Placer& placer, EnemyQuota quota) {
  quota.asleep = true;
  const Placer::Attempt spawn = spawner(placer, quota, 1, 0);
  const std::vector<TilePos> way = way_back(placer.plan);
  for (int index = 0; index < quota.sleepers; ++index) {
    const auto share_at = [&](int share) {
      return way.begin() + std::ssize(way) * share / quota.sleepers;
    };
    for (auto cell = share_at(index); cell != share_at(index + 1); ++cell) {
      if (!placer.plan.in_hall(*cell) && placer.plan.stakes[*cell] != Stake::safe &&
          placer.try_cell(*cell, spawn) > 0)
        break;
    }
  }
}

}  // namespace

void place_enemies(Placer& placer) {
  if (placer.order.quarry != nullptr) post_quarry(placer, *placer.order.quarry);
  for (const EnemyQuota& quota : placer.order.enemies) {
    if (quota.sleepers > 0) bed_down_sleepers(placer, quota);
  }
  place_lurkers(placer);
  for (const Loop& loop : placer.plan.loops) {
    if (loop.pattern != LoopPattern::patrol) continue;
    post_hunter(placer, kHunterBerths.size(),
                [&](const Placer::Attempt& spawn) { return placer.try_loop(loop, spawn); });
  }
  for (const TilePos cell : placer.land.hunts) {
    if (placer.plan.stakes[cell] == Stake::safe) continue;
    post_hunter(placer, 1,
                [&](const Placer::Attempt& spawn) { return placer.try_cell(cell, spawn); });
  }
  for (const EnemyQuota& quota : placer.order.enemies) {
    int missing = missing_of(quota, placer.land.level);
    for (std::size_t berth = 0; berth < kHunterBerths.size(); ++berth) {
      for (const int ambushes : kAmbushChoices) {
        if (missing > 0)
          missing = placer.scatter_harm(missing, quota, spawner(placer, quota, berth, ambushes));
      }
    }
    quota.check(quota.count - missing);
  }
}

}  // namespace hollowrun::gen
