#include <algorithm>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kLanternSpacingCells = 9;
constexpr Range kFromLookoutTiles{3, 6};
constexpr int kStartClaimTiles = 5;
constexpr int kLanternPeaceTiles = 2;
constexpr int kFromPieceHuntersTiles = 10;

bool is_bare(const Land& land, TilePos at) {
  return land.is_air({at.x, at.y - 1, 1, 2}) && !land.mark(at).filled;
}

/// A set piece's pedestal if the cell has one; otherwise the best bare footing.
TilePos place_of_honour(Placer& placer, TilePos cell) {
  const Land& land = placer.land;
  for (const TilePos at : land.pedestals) {
    const bool is_arena = cell == placer.plan.exit && placer.plan.arena;
    if (land.mark(at).cell() == cell && (is_arena || !land.mark(at).filled)) return at;
  }
  std::optional<TilePos> best;
  int best_score = 0;
  for (const TilePos at : placer.footings(cell)) {
    const int score = 1 + int{land.mark(at).floor} + 2 * int{!land.mark(at).in_jump} +
                      3 * int{land.is_free_floor({at.x - 1, at.y, 3, 1})};
    if (!is_bare(land, at) || score <= best_score) continue;
    best = at;
    best_score = score;
  }
  if (!best)
    throw Setback{
        marked("in {}x{} cells there is no floor for the start, the exit or a key: ask for fewer, "
               "or for a larger level")};
  return *best;
}

/// Nothing dangerous is put on floor that is taken.
void claim(Land& land, TilePos at, int peace_tiles) {
  land.take({at.x - peace_tiles, at.y - 2, 2 * peace_tiles + 1, 4});
  land.fill({at.x - 1, at.y - 2, 3, 3});
}

bool is_by_hunted_piece(const Land& land, TilePos at) {
  return std::ranges::any_of(land.pieces, [&](const PlacedPiece& piece) {
    const auto is_inside = [&](TilePos spawn) { return piece.area.contains(spawn); };
    return piece.area.grown(kFromPieceHuntersTiles).contains(at) &&
           land.mark(at).cell_y == land.mark(piece.way_in).cell_y &&
           std::ranges::any_of(land.level.enemies, is_inside, &level::Spawn::at);
  });
}

/// Keeps count of how far each cell is from a lantern, and lights one wherever that is too far.
class Lamplighter {
 public:
  explicit Lamplighter(Placer& placer)
      : placer_(placer), steps_(steps_from(placer.plan, placer.plan.start)) {}

  void light_all() {
    const Plan& plan = placer_.plan;
    std::vector<TilePos> outward = tiles_of(plan.bounds());
    std::ranges::stable_sort(outward, {}, [&](TilePos cell) { return steps_[cell]; });
    for (const TilePos lit : placer_.land.level.lanterns)
      spread_from(placer_.land.mark(lit).cell());
    for (const Lock& lock : plan.locks) {
      bool lit = light(lock.beyond) || light(lock.before);
      for (const TilePos way : kFourWays) {
        lit = lit || (plan.is_open(lock.beyond, way) && light(lock.beyond + way));
      }
    }
    for (const Encounter& encounter : placer_.land.encounters) light_before(encounter);
    const int spacing = kLanternSpacingCells + placer_.order.difficulty / 2;
    for (const TilePos rest : placer_.land.rests) {
      if (steps_[rest] >= spacing / 2) light(rest);
    }
    for (const TilePos cell : outward) {
      if (steps_[cell] >= spacing) light(cell);
    }
  }

 private:
  /// The guard cannot see back past its lookout.
  void light_before(const Encounter& encounter) {
    const TilePos cell = placer_.land.mark(encounter.lookout).cell();
    if (steps_[cell] <= 1) return;
    const int back = sign(encounter.lookout.x - encounter.key.x);
    for (int tiles = kFromLookoutTiles.most; tiles >= kFromLookoutTiles.least; --tiles) {
      if (light_at(encounter.lookout + TilePos{back * tiles, 0})) return;
    }
  }

  bool light_at(TilePos at) {
    Land& land = placer_.land;
    if (!land.is_free_floor({at.x, at.y, 1, 1}) || !land.is_unclaimed({at.x, at.y - 2, 1, 3}) ||
        is_by_hunted_piece(land, at))
      return false;
    land.level.lanterns.push_back(at);
    claim(land, at, kLanternPeaceTiles);
    spread_from(land.mark(at).cell());
    return true;
  }

  bool light(TilePos cell) {
    if (placer_.plan.passages(cell) == 1) return false;  // A dead end's floor is for its reward.
    return placer_.try_cell(cell, [&](TilePos at) { return int{light_at(at)}; }) > 0;
  }

  void spread_from(TilePos lit) {
    flood(steps_, {lit},
          [&](TilePos cell, TilePos way) { return placer_.plan.is_open(cell, way); });
  }

  Placer& placer_;
  Grid<int> steps_;
};

}  // namespace

void place_waymarks(Placer& placer) {
  Land& land = placer.land;
  const Plan& plan = placer.plan;
  level::Level& level = land.level;
  const auto put_exit = [&](TilePos at) {
    level.exit = {at.x, at.y - 1, 1, 2};
    claim(land, at, 1);
  };
  if (!plan.holds_key(plan.exit)) put_exit(place_of_honour(placer, plan.exit));
  level.start = place_of_honour(placer, plan.start);
  claim(land, level.start, kStartClaimTiles);

  for (const Cache* cache : plan.caches()) {
    const auto hall = std::ranges::find(land.encounters, cache->colour, &Encounter::colour);
    const TilePos at =
        hall == land.encounters.end() ? place_of_honour(placer, cache->key) : hall->key;
    level.keys.push_back({cache->colour, at});
    claim(land, at, 1);
    if (cache->key == plan.exit) put_exit(at);
  }
  for (const Cache& objective : plan.objectives)
    level.objectives |= level::key_bit(objective.colour);
  Lamplighter(placer).light_all();
}

void keep_peace_at_lookouts(Land& land) {
  for (const Encounter& encounter : land.encounters)
    claim(land, encounter.lookout, kFromLookoutTiles.most + 1);
}

void place_items(Placer& placer) {
  Land& land = placer.land;
  int hearts = placer.order.hearts();
  int pouches = hearts;
  const auto put = [&](TilePos at, bool is_heart) {
    if (!is_bare(land, at)) return 0;
    land.level.items.push_back({is_heart ? level::ItemKind::heart : level::ItemKind::pebbles, at});
    land.fill({at.x, at.y - 1, 1, 2});
    --(is_heart ? hearts : pouches);
    return 1;
  };
  const auto put_on_floor = [&](TilePos at, bool is_heart) {
    return land.is_free_floor({at.x, at.y, 1, 1}) ? put(at, is_heart) : 0;
  };
  for (const Loop& loop : placer.plan.loops) {
    if (loop.pattern != LoopPattern::refuge) continue;
    // A short side may have no free floor, but only a ledge.
    if (placer.try_loop(loop, [&](TilePos at) { return put_on_floor(at, true); }) == 0)
      placer.try_loop(loop, [&](TilePos at) { return put(at, true); });
  }
  const auto put_by_turns = [&](TilePos at) { return put_on_floor(at, hearts >= pouches); };
  for (const TilePos cell : shuffled_cells(placer.plan, placer.random)) {
    if (hearts + pouches > 0 && placer.plan.is_dead_end(cell) && !placer.plan.holds_key(cell))
      placer.try_cell(cell, put_by_turns);
  }
  placer.scatter(hearts + pouches, Habitat::anywhere, put_by_turns);
}

}  // namespace hollowrun::gen
