#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "pieces/pieces.hpp"

namespace hollowrun::gen {
namespace {

using level::ContraptionKind;
using level::Level;

bool has_moves_for(const Level& drawn, level::Moves moves) {
  return (moves.slide || !drawn.moves.slide) && (moves.kick || !drawn.moves.kick) &&
         (moves.glide || !drawn.moves.glide);
}

/// A lift is taught with the drawbridge, whose switch it shares.
bool has_contraptions_for(const Level& drawn, const Order& order) {
  const auto is_allowed = [&](const level::Contraption& one) {
    return design_of(one.kind).controls || order.allows(one.kind);
  };
  const auto just_runs = [](const level::Mover& mover) { return mover.name.empty(); };
  return std::ranges::all_of(drawn.contraptions, is_allowed) &&
         (order.allows(ContraptionKind::drawbridge) ||
          std::ranges::all_of(drawn.movers, just_runs)) &&
         (order.allows(ContraptionKind::cracked_wall) ||
          std::ranges::count(drawn.tiles.values(), level::Tile::solid_cracked) == 0);
}

/// Courses need pits too, so pieces take at most half of what is left.
bool has_hazards_for(const Level& drawn, const Strata& strata, const Order& order) {
  const auto has_enough = [&](const TrapQuota& quota) {
    auto traps = std::ranges::count(drawn.traps, quota.kind, &level::Trap::kind);
    for (const PieceSite& site : strata.pieces)
      traps += std::ranges::count(site.drawn().traps, quota.kind, &level::Trap::kind);
    return traps <= quota.count;
  };
  return 2 * std::ssize(drawn.pits) <= order.pits.count - strata.kept_pits() &&
         std::ranges::all_of(order.traps, has_enough);
}

/// Keeps count of the enemies that halls and pieces have taken out of the order's.
class Muster {
 public:
  Muster(const Strata& strata, const Order& order) : strata_(strata), order_(order) {}

  /// Half of the hunters that guard no key are left for the rest of the level.
  bool can_spare(const std::vector<level::Spawn>& enemies) const {
    int hunters = 0;
    int taken = 0;
    int known = 0;
    for (const EnemyQuota& quota : order_.enemies) {
      const int wanted = count_in(enemies, quota);
      if (wanted > 0 && (quota.lurks || wanted + in_pieces(quota) > beyond_halls(quota)))
        return false;
      known += wanted;
      if (quota.lurks || quota.kind->roaming != ai::Roaming::hunts) continue;
      hunters += beyond_halls(quota);
      taken += wanted + in_pieces(quota);
    }
    return known == std::ssize(enemies) && 2 * taken <= hunters;
  }

 private:
  static int count_in(const std::vector<level::Spawn>& enemies, const EnemyQuota& quota) {
    return static_cast<int>(std::ranges::count(enemies, quota.kind->name, &level::Spawn::kind));
  }

  int beyond_halls(const EnemyQuota& quota) const {
    int count = quota.count;
    for (const HallSite& hall : strata_.halls)
      count -= static_cast<int>(std::ranges::count(hall.guards, quota.kind));
    return count;
  }

  int in_pieces(const EnemyQuota& quota) const {
    int count = 0;
    for (const PieceSite& site : strata_.pieces) count += count_in(site.enemies, quota);
    return count;
  }

  const Strata& strata_;
  const Order& order_;
};

/// The kinds that may play the piece's stand-in. Where there is bait, they must take it.
std::vector<std::string_view> understudies(const Piece& piece, const Level& drawn,
                                           const Order& order) {
  if (std::ranges::count(drawn.enemies, piece.stand_in, &level::Spawn::kind) == 0)
    return {piece.stand_in};
  const bool has_bait =
      std::ranges::count(drawn.things, level::ThingKind::bait, &level::Thing::kind) > 0;
  std::vector<std::string_view> kinds;
  for (const EnemyQuota& quota : order.enemies) {
    if (quota.may_guard() && quota.kind->roaming == ai::Roaming::hunts &&
        (quota.kind->takes_bait || !has_bait))
      kinds.emplace_back(quota.kind->name);
  }
  return kinds;
}

}  // namespace

std::optional<PieceSite> cast_piece(const Piece& piece, const Strata& strata, const Order& order,
                                    Random& random) {
  PieceSite site;
  site.piece = &piece;
  site.variant = random.below(static_cast<int>(piece.variants.size()));
  const Level& drawn = site.drawn();
  if (!has_moves_for(drawn, order.moves) || !has_contraptions_for(drawn, order) ||
      !has_hazards_for(drawn, strata, order)) {
    return std::nullopt;
  }
  site.heading = random.either_way();
  site.copies.assign(drawn.tiles.width(), 1);
  for (const int column : piece.stretches) site.copies.at(column) += random.below(2);

  std::vector<std::string_view> kinds = understudies(piece, drawn, order);
  random.shuffle(kinds);
  for (const std::string_view kind : kinds) {
    site.enemies = drawn.enemies;
    for (level::Spawn& spawn : site.enemies) {
      if (spawn.kind == piece.stand_in) spawn.kind = kind;
    }
    if (Muster(strata, order).can_spare(site.enemies)) return site;
  }
  return std::nullopt;
}

}  // namespace hollowrun::gen
