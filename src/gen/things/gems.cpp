#include <algorithm>
#include <functional>
#include <limits>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;
using Rank = GemPattern::Rank;

constexpr Range kTrailGems{3, 5};
constexpr int kHeapGems = 4;
// Of what is left after the prizes, until lines are drawn.
constexpr int kTreasureSharePercent = 30;
constexpr int kHighestGemTiles = 2;  // Above a footing, when every pattern is used up.

/// Lays gems, the most telling first. After a repair it adds only what is missing.
class Jeweller {
 public:
  explicit Jeweller(Placer& placer)
      : placer_(placer),
        land_(placer.land),
        plan_(placer.plan),
        missing_(placer.order.gems.count - static_cast<int>(land_.level.gems.size())),
        gems_in_(plan_.width(), plan_.height()) {
    for (const TilePos gem : land_.level.gems) ++gems_in_[land_.mark(gem).cell()];
  }

  int place_all() {
    placer_.random.shuffle(land_.patterns);
    // These are promised, so only an exact count may leave them short.
    may_overspend_ = !placer_.order.gems.exact;
    pay_dead_ends();
    draw_in_part(Rank::prize, std::numeric_limits<int>::max());
    for (const Loop& loop : plan_.loops) pay_loop(loop);
    may_overspend_ = false;

    draw_in_part(Rank::treasure, missing_ * kTreasureSharePercent / 100);
    draw_whole(Rank::lead);
    draw_in_part(Rank::treasure, missing_);
    draw_whole(Rank::trail);
    for (const bool spread_out : {true, false}) {
      placer_.scatter(missing_, Habitat::anywhere,
                      [&](TilePos at) { return lay_trail(at, spread_out); });
    }
    for (int height = 0; height <= kHighestGemTiles; ++height) {
      placer_.scatter(missing_, Habitat::anywhere, [&](TilePos at) {
        const TileRect column{at.x, at.y - height, 1, height + 1};
        return land_.is_air(column) ? put({{at.x, column.y}}) : 0;
      });
    }
    return missing_;
  }

 private:
  bool has_room(TilePos at) const {
    const Tile tile = land_.tile(at);
    return (tile == Tile::air || tile == Tile::updraught || tile == Tile::vine ||
            tile == Tile::deep_water) &&
           !land_.mark(at).filled;
  }

  TilePos cell_of(const GemPattern& pattern) const {
    return land_.mark(pattern.tiles.front()).cell();
  }

  /// Puts all of them, or none.
  int put(const std::vector<TilePos>& gems) {
    const int count = static_cast<int>(gems.size());
    if ((count > missing_ && !may_overspend_) ||
        !std::ranges::all_of(gems, [&](TilePos at) { return has_room(at); })) {
      return 0;
    }
    for (const TilePos gem : gems) {
      land_.level.gems.push_back(gem);
      land_.marks[gem].filled = true;
      ++gems_in_[land_.mark(gem).cell()];
    }
    missing_ -= count;
    return count;
  }

  /// One gem for each that has nothing else, before any has more.
  void pay_dead_ends() {
    Grid<std::uint8_t> has_item(plan_.width(), plan_.height());
    for (const level::Item& item : land_.level.items) has_item[land_.mark(item.at).cell()] = 1;
    const auto is_unpaid = [&](TilePos cell) {
      return plan_.is_dead_end(cell) && !plan_.holds_key(cell) && has_item[cell] == 0 &&
             gems_in_[cell] == 0;
    };
    for (const GemPattern& pattern : land_.patterns) {
      if (pattern.rank <= Rank::treasure && !pattern.tiles.empty() && is_unpaid(cell_of(pattern)))
        put({pattern.tiles.front()});
    }
    for (const TilePos cell : shuffled_cells(plan_, placer_.random)) {
      if (is_unpaid(cell)) lay_heap(cell, 1);
    }
  }

  void pay_loop(const Loop& loop) {
    const bool has_treasure =
        loop.pattern == LoopPattern::gamble ||
        (loop.pattern == LoopPattern::glimpse && !plan_.holds_key(loop.focus));
    if (!has_treasure) return;
    lay_heap(loop.focus, kHeapGems);
    // Its floor may have gone into a pit.
    int gems = gems_in_[loop.focus];
    for (const TilePos cell : loop.other) {
      if (cell == loop.focus) continue;
      lay_heap(cell, kHeapGems - gems);
      gems += gems_in_[cell];
    }
  }

  /// Until the cell has `count`, at the end furthest from a way in at its side.
  void lay_heap(TilePos cell, int count) {
    std::vector<TilePos> spots = placer_.footings(cell);
    if (plan_.is_open(cell, kLeft)) std::ranges::reverse(spots);
    const auto merit = [&](TilePos at) {
      return 2 * int{land_.mark(at).floor} + int{!land_.mark(at).in_jump};
    };
    std::ranges::stable_sort(spots, std::greater{}, merit);
    for (const TilePos at : spots) {
      for (const TilePos gem : {at + kUp, at, at + kUp + kUp}) {
        if (gems_in_[cell] < count && land_.mark(at).is_footing() && land_.mark(gem).cell() == cell)
          put({gem});
      }
    }
  }

  /// Each is drawn as far as it can be. Those in dead ends come first.
  void draw_in_part(Rank rank, int budget) {
    for (const bool in_dead_end : {true, false}) {
      for (const GemPattern& pattern : land_.patterns) {
        if (pattern.rank != rank || pattern.tiles.empty() || budget <= 0 ||
            (in_dead_end && !plan_.is_dead_end(cell_of(pattern)))) {
          continue;
        }
        for (const TilePos gem : pattern.tiles) budget -= put({gem});
      }
    }
  }

  /// Only in cells that have no gems, so that they spread over the level.
  void draw_whole(Rank rank) {
    for (const GemPattern& pattern : land_.patterns) {
      if (pattern.rank == rank && !pattern.tiles.empty() && gems_in_[cell_of(pattern)] == 0)
        put(pattern.tiles);
    }
  }

  /// Along the floor, over its rises and dips, at the height of a runner's head.
  int lay_trail(TilePos from, bool spread_out) {
    if (!land_.mark(from).floor || (spread_out && gems_in_[land_.mark(from).cell()] != 0)) return 0;
    const int count = std::min(missing_, draw(placer_.random, kTrailGems));
    std::vector<TilePos> trail;
    for (std::optional<TilePos> at = from; std::ssize(trail) < count;) {
      if (!at || land_.mark(*at).taken) return 0;
      trail.push_back(*at + kUp);
      at = next_on_floor(land_, *at, 1);
    }
    return put(trail);
  }

  Placer& placer_;
  Land& land_;
  const Plan& plan_;
  int missing_;
  bool may_overspend_ = false;
  Grid<int> gems_in_;
};

}  // namespace

void top_up_gems(Placer& placer) {
  const Quota& quota = placer.order.gems;
  quota.check(quota.count - Jeweller(placer).place_all());
}

}  // namespace hollowrun::gen
