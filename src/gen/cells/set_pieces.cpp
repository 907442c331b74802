#include "cells/cells.hpp"
#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;
using Rank = GemPattern::Rank;

constexpr int kDaisPercent = 65;
constexpr int kTreeStoreys = 3;
constexpr int kTreeSpreadTiles = 2;
constexpr Range kTreeBoughTiles{3, 4};
// How high each landmark is drawn.
constexpr int kCampTiles = 3;
constexpr int kGemRoomTiles = 4;
constexpr int kVaultTiles = 5;
constexpr int kRuinTiles = 6;
constexpr int kStatueTiles = 6;
constexpr int kTreeTiles = 13;

/// Builds on one site. `ground_` is the row of tiles to stand in.
class Mason {
 public:
  Mason(Land& land, const Strata& strata, const Site& site, Random& random)
      : land_(land),
        site_(site),
        random_(random),
        ground_{site.left, site.right, strata.at(site.left, site.row).floor - 1} {}

  void build() {
    if (!site_.piece) {
      land_.pedestals.push_back(ground_.middle());
      land_.take(ground_.standing_room());
      return;
    }
    switch (*site_.piece) {
      case SetPiece::vault: return build_vault();
      case SetPiece::great_tree: return build_great_tree();
      case SetPiece::gem_room: return build_gem_room();
      case SetPiece::ruin: return build_ruin();
      case SetPiece::statue: return build_statue();
      default: return build_camp();
    }
  }

 private:
  TileRect rising(int height, int spread = 0) const {
    return {ground_.left - spread, ground_.y + 1 - height, ground_.width() + 2 * spread, height};
  }

  void add_landmark(TileRect area) {
    land_.add_landmark(*site_.piece, area);
    land_.take(area);
  }

  void build_camp() {
    land_.pedestals.push_back(ground_.middle());
    add_landmark(rising(kCampTiles));
  }

  /// The key lies on a dais, or on a shelf.
  void build_vault() {
    const TilePos middle = ground_.middle();
    const int half = random_.below(2);
    if (random_.percent(kDaisPercent)) {
      land_.level.tiles.fill({middle.x - half, middle.y, 2 * half + 1, 1}, Tile::solid);
      land_.level.tiles[{middle.x - half - 1, middle.y}] = Tile::slope_up;
      land_.level.tiles[{middle.x + half + 1, middle.y}] = Tile::slope_down;
      land_.remove_footing({middle.x - half, middle.y, 2 * half + 1, 1});
      land_.pedestals.push_back(middle + kUp);
    } else {
      land_.add_platform({middle.x - 1, middle.x + 2, middle.y - 2}, site_.row);
      land_.pedestals.push_back({middle.x, middle.y - 2});
    }
    add_landmark(rising(kVaultTiles));
  }

  /// Boughs on alternate sides lead to gems in the crown.
  void build_great_tree() {
    const TileRect area = rising(kTreeTiles, kTreeSpreadTiles);
    if (!land_.is_air({area.x, area.y - 1, area.width, area.height - 1})) return;
    const int trunk = ground_.middle().x;
    int side = random_.either_way();
    Ledge bough{trunk, trunk, ground_.y};
    for (int storey = 0; storey < kTreeStoreys; ++storey, side = -side) {
      const int width = draw(random_, kTreeBoughTiles);
      const int y = bough.y - (storey == 0 ? kEasyRiseTiles : random_.between(2, kEasyRiseTiles));
      bough = ledge_beside({trunk, trunk, y}, side, random_.below(2), 0, width);
      land_.add_platform(bough, site_.row);
    }
    land_.add_pattern(Rank::treasure, arc_between(bough.end(-1) + kLeft, bough.end(1) + kRight));
    land_.add_landmark(SetPiece::great_tree, area);
    land_.take(ground_.standing_room());
  }

  /// A heap, a block or a ring of gems.
  void build_gem_room() {
    const int style = random_.below(3);
    std::vector<TilePos> gems;
    for_each_tile({0, 0, 4, 3}, [&](TilePos at) {
      const bool at_side = at.x == 0 || at.x == 3;
      const std::array in_style{at.y == 0 || (at.y == 1 && !at_side), at.y < 2,
                                at_side == (at.y == 1)};
      if (in_style.at(style)) gems.push_back({ground_.left + 1 + at.x, ground_.y - at.y});
    });
    land_.add_pattern(Rank::treasure, gems);
    add_landmark(rising(kGemRoomTiles));
  }

  /// What is left of an upper floor, with a gap where it fell in.
  void build_ruin() {
    const int breach = random_.between(ground_.left + 2, ground_.right - 4);
    const Ledge left{ground_.left, breach, ground_.y - kEasyRiseTiles};
    const Ledge right{breach + 2, ground_.right, left.y};
    land_.add_platform(left, site_.row);
    land_.add_platform(right, site_.row);
    land_.add_pattern(Rank::treasure, arc_between(left.end(1) + kLeft, right.end(-1) + kRight));
    add_landmark(rising(kRuinTiles));
  }

  void build_statue() {
    land_.add_pattern(Rank::lead, {ground_.end(-1) + kUp, ground_.end(1) + kUp});
    add_landmark(rising(kStatueTiles));
  }

  Land& land_;
  const Site& site_;
  Random& random_;
  Ledge ground_;
};

}  // namespace

void build_set_pieces(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("set pieces");
  for (const Site& site : strata.sites) Mason(land, strata, site, random).build();
}

}  // namespace hollowrun::gen
