#include <algorithm>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;
using Rank = GemPattern::Rank;

constexpr Range kTrailGems{3, 5};
constexpr int kLeadSharePercent = 55;
constexpr int kArcSharePercent = 40;
constexpr int kHighestGemTiles = 2;  // Above a footing, when every pattern is used up.

class Jeweller {
 public:
  explicit Jeweller(Placer& placer)
      : placer_(placer),
        land_(placer.land),
        missing_(placer.order.gems.count - static_cast<int>(land_.level.gems.size())),
        paid_(placer.plan.width(), placer.plan.height()) {
    for (const TilePos gem : land_.level.gems) paid_[land_.mark(gem).cell()] = 1;
  }

  int place_all() {
    placer_.random.shuffle(land_.patterns);
    pay_dead_ends();
    draw_patterns(Rank::treasure, missing_);
    draw_patterns(Rank::lead, missing_ * kLeadSharePercent / 100);
    draw_patterns(Rank::trail, missing_ * kArcSharePercent / 100);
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
    return (tile == Tile::air || tile == Tile::updraught || tile == Tile::vine) &&
           !land_.mark(at).filled;
  }

  /// Puts all of them, or none.
  int put(const std::vector<TilePos>& gems) {
    const int count = static_cast<int>(gems.size());
    if (count > missing_ || !std::ranges::all_of(gems, [&](TilePos at) { return has_room(at); })) {
      return 0;
    }
    for (const TilePos gem : gems) {
      land_.level.gems.push_back(gem);
      land_.marks[gem].filled = true;
      paid_[land_.mark(gem).cell()] = 1;
    }
    missing_ -= count;
    return count;
  }

  /// One gem each at once, so that none goes without; the rest of its heap is then a treasure.
  void pay_dead_ends() {
    const Plan& plan = placer_.plan;
    std::vector<TilePos> cells = shuffled_cells(plan, placer_.random);
    std::erase_if(cells, [&](TilePos cell) {
      return !plan.is_dead_end(cell) || plan.holds_key(cell) || paid_[cell] != 0;
    });
    Grid<std::uint8_t> has_item(plan.width(), plan.height());
    for (const level::Item& item : land_.level.items) has_item[land_.mark(item.at).cell()] = 1;
    std::stable_partition(cells.begin(), cells.end(),
                          [&](TilePos cell) { return has_item[cell] == 0; });

    Grid<const GemPattern*> treasure(plan.width(), plan.height());
    for (const GemPattern& pattern : land_.patterns) {
      if (pattern.rank == Rank::treasure)
        treasure[land_.mark(pattern.tiles.front()).cell()] = &pattern;
    }
    std::vector<GemPattern> heaps;
    for (const TilePos cell : cells) {
      if (treasure[cell] != nullptr && put({treasure[cell]->tiles.front()}) > 0) continue;
      if (const auto heap = start_heap(cell)) heaps.push_back(*heap);
    }
    land_.patterns.insert(land_.patterns.end(), heaps.begin(), heaps.end());
  }

  /// At the end furthest from the way in.
  std::optional<GemPattern> start_heap(TilePos cell) {
    std::vector<TilePos> spots = placer_.footings(cell);
    if (placer_.plan.is_open(cell, kLeft)) std::ranges::reverse(spots);
    const auto suits = [&](TilePos at) {
      return land_.mark(at).floor && !land_.mark(at).in_jump && has_room(at + kUp + kLeft) &&
             has_room(at + kUp + kRight);
    };
    std::ranges::stable_sort(
        spots, {}, [&](TilePos at) { return -int{suits(at)} - int{land_.mark(at).floor}; });
    for (const TilePos at : spots) {
      const TilePos gem = has_room(at + kUp) ? at + kUp : at;
      if (!land_.mark(at).is_footing() || put({gem}) == 0) continue;
      paid_[cell] = 1;
      if (!suits(at)) break;
      const std::array<std::vector<TilePos>, 4> heaps{
          {{gem + kLeft, gem + kRight},
           {gem + kDown + kLeft, gem + kDown + kRight},
           {gem + kDown + kLeft, gem + kDown, gem + kDown + kRight},
           {gem + kUp + kLeft, gem + kUp + kRight}}};
      return GemPattern{Rank::treasure, placer_.random.pick(heaps)};
    }
    return std::nullopt;
  }

  /// A treasure is drawn as far as it can be; anything else whole, and only in a cell with no gems.
  void draw_patterns(Rank rank, int budget) {
    for (const GemPattern& pattern : land_.patterns) {
      if (pattern.rank != rank || pattern.tiles.empty() || budget <= 0) continue;
      if (rank == Rank::treasure) {
        for (const TilePos gem : pattern.tiles) put({gem});
      } else if (paid_[land_.mark(pattern.tiles.front()).cell()] == 0) {
        budget -= put(pattern.tiles);
      }
    }
  }

  /// Along the floor, over its rises and dips, at the height of a runner's head.
  int lay_trail(TilePos from, bool spread_out) {
    if (!land_.mark(from).floor || (spread_out && paid_[land_.mark(from).cell()] != 0)) return 0;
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
  int missing_;
  Grid<std::uint8_t> paid_;
};

}  // namespace

void top_up_gems(Placer& placer) {
  const Quota& quota = placer.order.gems;
  quota.check(quota.count - Jeweller(placer).place_all());
}

}  // namespace hollowrun::gen
