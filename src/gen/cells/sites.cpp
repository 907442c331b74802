#include <algorithm>

#include "cells/strata.hpp"
#include "pieces/pieces.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kLipTiles = 1;
constexpr std::uint8_t kJumpHeadroom = 5;
constexpr int kRampTiles = 14;
constexpr int kCrawlHeadroom = 2;
constexpr Range kCrawlTiles{3, 5};
constexpr int kArenaWidthTiles = 42;
constexpr Range kBridgeTiles{8, 30};
constexpr int kLandmarkSpacingCells = 2;
constexpr int kMostCrowdingWithSetPieces = 60;
constexpr int kCrowdingPerRestart = 10;

/// The floor and headroom that something needs.
struct Plot {
  int width = 0;
  int headroom = 0;
  bool roofed = true;  // No shaft may come down on it.
};

constexpr Plot plot_for(SetPiece piece) {
  switch (piece) {
    case SetPiece::vault: return {7, 6};
    case SetPiece::great_tree: return {6, 4, false};
    case SetPiece::gem_room: return {6, 5};
    case SetPiece::ruin: return {9, 7};
    case SetPiece::statue: return {4, 7};
    default: return {6, 4};
  }
}
constexpr Plot kPedestalPlot{3, 4, false};

class Surveyor {
 public:
  Surveyor(Strata& strata, const Plan& plan, const Order& order)
      : strata_(strata),
        plan_(plan),
        order_(order),
        random_(order.stream("sites")),
        near_landmark_(plan.width(), plan.height()) {}

  void reserve_all() {
    for (const Lock& lock : plan_.locks) {
      const int x = strata_.door_column(lock);
      keep_lintel({lock.before.y, x - 1, x + 2}, kDoorTiles);
    }
    for (const Hole& hole : strata_.holes) keep_foot_of(hole);
    if (plan_.arena) {
      keep_arena();
    } else {
      add_site(plan_.exit, std::nullopt, kPedestalPlot);
    }
    if (!add_site(plan_.start, SetPiece::camp)) add_site(plan_.start, std::nullopt, kPedestalPlot);
    int vaults = most_of(SetPiece::vault);
    for (const Cache* cache : plan_.caches()) {
      if (std::ranges::count(strata_.halls, cache->colour, &HallSite::colour) > 0) continue;
      if (vaults > 0 && cache->takes_hall && add_site(cache->key, SetPiece::vault)) {
        --vaults;
      } else {
        add_site(cache->key, std::nullopt, kPedestalPlot);
      }
    }
    reserve_pieces(strata_, plan_, order_);  // They need longer floors than any landmark.
    scatter(most_of(SetPiece::gem_room), [&](TilePos cell) { return add_gem_room(cell); });
    scatter(most_of(SetPiece::great_tree), [&](TilePos cell) {
      const bool lofty =
          cell.y == 0 || (plan_.is_open(cell, kUp + kLeft) && plan_.is_open(cell, kUp + kRight));
      return lofty && add_landmark(cell, SetPiece::great_tree);
    });
    for (const SetPiece piece : {SetPiece::ruin, SetPiece::statue, SetPiece::camp}) {
      const int count = most_of(piece) - int{piece == SetPiece::camp};
      scatter(count, [&](TilePos cell) { return add_landmark(cell, piece); });
    }
    scatter(order_.per_100_cells(order_.zone->cells.crawls_per_100_cells),
            [&](TilePos cell) { return add_crawl(cell); });
    keep_lips_and_bridges();
    for_each_tile(plan_.bounds(), [&](TilePos cell) {
      if (!plan_.is_dead_end(cell)) return;
      if (const auto nook = find_plot(cell, kPedestalPlot)) keep_flat(*nook);
    });
  }

 private:
  /// A level that is crowded with pits and traps has no floor to spare.
  int most_of(SetPiece piece) const {
    if (order_.crowding() + kCrowdingPerRestart * order_.attempt > kMostCrowdingWithSetPieces)
      return 0;
    return order_.most_of(piece);
  }

  template <typename Add>
  void scatter(int count, Add add) {
    if (count <= 0) return;
    for (const TilePos cell : shuffled_cells(plan_, random_)) {
      if (!plan_.holds_key(cell) && cell != plan_.exit && add(cell) && --count == 0) return;
    }
  }

  void keep_flat(Stretch stretch) {
    for_each_tile(stretch.columns(), [&](TilePos at) {
      if (strata_.columns.contains(at)) strata_.columns[at].flat = true;
    });
  }

  void take(Stretch stretch, int headroom, bool lintel) {
    keep_flat(stretch);
    for_each_tile(stretch.columns(), [&](TilePos at) {
      Column& column = strata_.columns[at];
      column.headroom = static_cast<std::uint8_t>(headroom);
      column.lintel = lintel;
      column.taken = true;
    });
  }

  void keep_lintel(Stretch stretch, int headroom) {
    take(stretch, headroom, true);
    keep_flat({stretch.row, stretch.left - 1, stretch.right + 1});
  }

  /// A way up needs level ground to start from, and one that uses walls needs them to come low.
  void keep_foot_of(const Hole& hole) {
    const int row = hole.row + 1;
    if (hole.ramped) return keep_ramp(hole);
    if (hole.wide) return;
    keep_flat({row, hole.left - 1, hole.right + 1});
    for_each_tile(Stretch{hole.row, hole.left - 1, hole.right + 1}.columns(), [&](TilePos at) {
      Column& column = strata_.columns[at];
      if (!column.lintel) column.headroom = std::max(column.headroom, kJumpHeadroom);
    });
    if (!uses_walls(hole.aid)) return;
    for (const int x : {hole.left - 2, hole.left - 1, hole.right, hole.right + 1}) {
      const Column column = strata_.at(x, row);
      const TilePos cell = strata_.cell_at(x, row);
      if (column.open && !column.taken && !plan_.in_open_space(cell) && !plan_.in_arena(cell))
        take({row, x, x + 1}, kDoorTiles, true);
    }
  }

  void keep_ramp(const Hole& hole) {
    const int row = hole.row + 1;
    const int left = strata_.at(hole.left - 1, row).open ? hole.right - kRampTiles : hole.left;
    for_each_tile({left, row, kRampTiles, 1}, [&](TilePos at) {
      if (strata_.columns.contains(at)) strata_.columns[at].ramp = true;
    });
  }

  bool is_free(Stretch stretch, bool roofed) const {
    for (int x = stretch.left; x < stretch.right; ++x) {
      const Column column = strata_.at(x, stretch.row);
      if (!column.has_floor() || column.taken) return false;
      if (roofed && strata_.at(x, stretch.row - 1).hole) return false;
    }
    return true;
  }

  /// As far as possible from the way in, in a cell that has only one.
  std::optional<Stretch> find_plot(TilePos cell, Plot plot) {
    const Stretch whole = strata_.stretch_of(cell);
    std::vector<Stretch> found;
    for (int left = whole.left; left + plot.width <= whole.right; ++left) {
      const Stretch stretch{cell.y, left, left + plot.width};
      if (is_free(stretch, plot.roofed)) found.push_back(stretch);
    }
    if (found.empty()) return std::nullopt;
    // An exit by the start stands behind it, at the end of the level.
    if (cell == plan_.start && cell == plan_.exit)
      return cell.x == 0 ? found.front() : found.back();
    if (plan_.passages(cell) > 1 || cell == plan_.start) return found[found.size() / 2];
    const bool entered_from_left = plan_.is_open(cell, kLeft) ||
                                   strata_.at(found.front().left, cell.y - 1).hole ||
                                   strata_.at(found.front().left - 1, cell.y).hole;
    return entered_from_left ? found.back() : found.front();
  }

  bool add_site(TilePos cell, std::optional<SetPiece> piece, Plot plot) {
    const std::optional<Stretch> stretch = find_plot(cell, plot);
    if (!stretch) return false;
    take(*stretch, plot.headroom, false);
    strata_.sites.push_back({*stretch, piece, cell});
    near_landmark_.fill(TileRect{cell.x, cell.y}.grown(kLandmarkSpacingCells - 1), 1);
    return true;
  }

  bool add_site(TilePos cell, SetPiece piece) { return add_site(cell, piece, plot_for(piece)); }

  bool add_landmark(TilePos cell, SetPiece piece) {
    return near_landmark_[cell] == 0 && add_site(cell, piece);
  }

  /// A dead end that is entered by a crawlway.
  bool add_gem_room(TilePos cell) {
    const bool from_left = plan_.is_open(cell, kLeft);
    if (cell.y == 0 || !plan_.is_dead_end(cell) || !(from_left || plan_.is_open(cell, kRight)) ||
        !add_site(cell, SetPiece::gem_room)) {
      return false;
    }
    const Stretch room = strata_.sites.back();
    const int width = kCrawlTiles.least;
    const int left = from_left ? room.left - width : room.right;
    keep_crawl({cell.y, left, left + width});
    return true;
  }

  bool add_crawl(TilePos cell) {
    if (cell.y == 0 || plan_.in_open_space(cell) || !plan_.is_open(cell, kLeft)) return false;
    const int left = strata_.edges[cell] - 2;
    return keep_crawl({cell.y, left, left + draw(random_, kCrawlTiles)});
  }

  bool keep_crawl(Stretch stretch) {
    const auto is_edge = [&](int x) { return !strata_.at(x, stretch.row).has_floor(); };
    if (!is_free(stretch, true) || is_edge(stretch.left - 1) || is_edge(stretch.right))
      return false;
    keep_lintel(stretch, kCrawlHeadroom);
    return true;
  }

  /// The hall is as far from its way in as it can be; the rest of its cells lead up to it.
  void keep_arena() {
    const TileRect cells = *plan_.arena;
    const int left = strata_.edges[{cells.x, cells.y}] + 2;
    const int right = strata_.edges[{cells.right(), cells.y}] - 1;
    const int width = std::min(kArenaWidthTiles, right - left - 1);
    const int hall_left = cells.x == 0 ? left : right - width;
    strata_.arena = {cells.y, hall_left, hall_left + width};
    take({cells.y, left, right}, kArenaHeightTiles - kArenaSinkTiles, true);
    keep_flat({cells.y, left - 4, right + 3});
  }

  void keep_lips_and_bridges() {
    std::vector<Hole*> chasms;
    for (Hole& hole : strata_.holes) {
      const bool left = strata_.at(hole.left - 1, hole.row).open;
      const bool right = strata_.at(hole.right, hole.row).open;
      if (left) keep_flat({hole.row, hole.left - kLipTiles, hole.left});
      if (right) keep_flat({hole.row, hole.right, hole.right + kLipTiles});
      if (left && right && hole.wide && hole.width() >= kBridgeTiles.least &&
          hole.width() <= kBridgeTiles.most) {
        chasms.push_back(&hole);
      }
    }
    random_.shuffle(chasms);
    chasms.resize(std::min<std::size_t>(chasms.size(), most_of(SetPiece::bridge)));
    for (Hole* hole : chasms) {
      hole->bridged = true;
      keep_flat(*hole);
    }
  }

  Strata& strata_;
  const Plan& plan_;
  const Order& order_;
  Random random_;
  Grid<std::uint8_t> near_landmark_;
};

}  // namespace

void Strata::keep(Stretch stretch, int headroom, int bed) {
  for (int x = std::max(0, stretch.left - headroom);
       x < std::min(width(), stretch.right + headroom); ++x) {
    Column& column = columns[{x, stretch.row}];
    const int aside = std::max({0, stretch.left - x, x + 1 - stretch.right});
    if (column.lintel) continue;
    column.headroom = static_cast<std::uint8_t>(std::max<int>(column.headroom, headroom - aside));
    if (aside > 0) continue;
    column.bed = static_cast<std::uint8_t>(bed);
    column.flat = column.taken = true;
  }
}

int Strata::kept_pits() const {
  int pits = hall_pits() + static_cast<int>(trials.size());
  for (const PieceSite& site : pieces) pits += static_cast<int>(site.drawn().pits.size());
  return pits;
}

void reserve_sites(Strata& strata, const Plan& plan, const Order& order) {
  Surveyor(strata, plan, order).reserve_all();
}

}  // namespace hollowrun::gen
