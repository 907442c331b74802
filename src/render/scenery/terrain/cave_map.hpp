#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "scenery/dice.hpp"
#include "scenery/look.hpp"

namespace hollowrun::render::scenery {

/// Which of a look's kinds of cave is where. Near a border, each shades into the other.
class CaveMap {
 public:
  /// A kind that the look lacks is drawn as its first. The look must outlive it.
  CaveMap(const level::Level& level, const Look& look);

  int kind_at(Point at) const { return cell(cell_of(at)).own; }
  const Cave& at(Point place) const { return (*caves_)[kind_at(place)]; }
  /// 1 well inside that kind, a half at its border, and 0 well outside.
  float share_of(int kind, Point at) const;
  /// In order, every kind whose share may be over `least_share` somewhere in the area.
  std::vector<int> kinds_in(Rect area, float least_share = 0) const;

  /// The colour `pick(cave)`, mixed by their shares.
  template <typename Pick>
  Colour mixed(Point at, Pick pick) const {
    const auto colour_in = [&](TilePos place) {
      const Cell here = cell(place);
      const Colour own = std::invoke(pick, (*caves_)[here.own]);
      if (here.other == here.own) return own;
      return mix(own, std::invoke(pick, (*caves_)[here.other]), here.share_of(here.other));
    };
    return between_cells(at, colour_in,
                         [](Colour a, Colour b, float share) { return mix(a, b, share); });
  }

 private:
  static constexpr int kCellTiles = 2;
  static constexpr int kMinglingCells = 3;

  struct Cell {
    std::uint16_t own = 0;
    std::uint16_t other = 0;  // Across the nearest border; its own, if that is far.
    std::uint8_t steps_to_border = kMinglingCells;

    float share_of(int kind) const {
      const float own_share =
          other == own ? 1 : 0.5F + (steps_to_border + 0.5F) / (2 * kMinglingCells);
      if (kind == own) return own_share;
      return kind == other ? 1 - own_share : 0;
    }
  };

  static TilePos cell_of(Point at) { return tile_at(at * (1.0F / kCellTiles)); }
  Cell cell(TilePos at) const {
    return cells_[{std::clamp(at.x, 0, cells_.width() - 1),
                   std::clamp(at.y, 0, cells_.height() - 1)}];
  }
  template <typename Value, typename Mix>
  static std::invoke_result_t<Value, TilePos> between_cells(Point at, Value value_in, Mix mix_of) {
    const Point from_centres = at * (1.0F / kCellTiles) - Point{0.5F, 0.5F};
    const TilePos first = tile_at(from_centres);
    const Point share = from_centres - corner_of(first);
    const auto row = [&](int y) {
      return mix_of(value_in({first.x, y}), value_in({first.x + 1, y}), share.x);
    };
    return mix_of(row(first.y), row(first.y + 1), share.y);
  }
  void mingle();

  const std::vector<Cave>* caves_;
  Grid<Cell> cells_;
};

}  // namespace hollowrun::render::scenery
