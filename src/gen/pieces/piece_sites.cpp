#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "cells/tracing.hpp"
#include "hollowrun/core/flood.hpp"
#include "pieces/pieces.hpp"

namespace hollowrun::gen {
namespace {

constexpr Range kPieces{2, 4};  // In a standard level.
constexpr int kFewestCellsForEach = 20;
constexpr int kRareWeight = 1;
constexpr int kUsualWeight = 3;
constexpr int kOwnZoneFactor = 2;
constexpr int kChoosyFactor = 2;
constexpr int kApartTiles = 16;
constexpr int kRoofFromHolesTiles = 2;
constexpr int kJumpTiles = 3;  // Of sky, over a piece on the surface.
// How far pieces keep their hunters from where the player starts, and from where lanterns go.
constexpr int kStartPeaceCells = 3;
constexpr int kLanternPeaceCells = 1;
// A cave darkens all that lies under it, so caves keep out of this share of the rows.
constexpr int kDaylitRowsPercent = 25;

/// What a column of floor has to offer, as bits.
enum Merit : std::uint8_t {
  spare = 1,
  under_rock = 2,
  under_sky = 4,
  may_harm = 8,
  may_hunt = 16,
};

int needs_of(const PieceSite& site) {
  const level::Level& drawn = site.drawn();
  const bool harms = !drawn.pits.empty() || !drawn.traps.empty() || !drawn.enemies.empty();
  return spare | (is_roofed(drawn) ? under_rock : 0) | (site.piece->on_surface ? under_sky : 0) |
         (harms ? may_harm : 0) | (drawn.enemies.empty() ? 0 : may_hunt);
}

/// Finds floor for pieces: well apart, the first on the route and the rest just off it. More on the
/// route would crowd out its courses.
class Scout {
 public:
  Scout(Strata& strata, const Plan& plan, const Order& order)
      : strata_(strata),
        plan_(plan),
        order_(order),
        merits_(strata.width(), strata.rows()),
        from_route_(plan.width(), plan.height(), kUnreached) {
    flood(from_route_, route_of(plan),
          [&](TilePos cell, TilePos way) { return plan.is_open(cell, way); });
    for_each_tile(plan.bounds(), [&](TilePos cell) {
      if (plan.stakes[cell] != Stake::usual) return;  // Its loop has other plans for it.
      const int merits = merits_of(cell);
      for_each_tile(strata.stretch_of(cell).columns(), [&](TilePos at) {
        if (!is_spare_floor(strata, plan, at.x, at.y)) return;
        merits_[at] = static_cast<std::uint8_t>(merits | (can_be_cave(at) ? under_rock : 0));
      });
    });
  }

  void settle(PieceSite site, Random& random) {
    std::vector<Stretch> found = grounds_for(site);
    if (found.empty()) {
      std::ranges::fill(site.copies, 1);
      found = grounds_for(site);
    }
    if (found.empty()) return;
    random.shuffle(found);
    static_cast<Stretch&>(site) = std::ranges::min(found, {}, [&](Stretch ground) {
      const int steps = std::min(from_route_[strata_.cell_at(ground.left, ground.row)],
                                 from_route_[strata_.cell_at(ground.right - 1, ground.row)]);
      return std::pair(steps == 0 && !strata_.pieces.empty(), steps);
    });
    keep(site);
    merits_.fill({site.left - kApartTiles, site.row - 1, site.width() + 2 * kApartTiles, 3}, 0);
    strata_.pieces.push_back(std::move(site));
  }

 private:
  int merits_of(TilePos cell) const {
    const auto is_near = [&](TilePos other, int cells) {
      return TileRect{other.x, other.y}.grown(cells).contains(cell);
    };
    const auto has_lantern_near = [&](const Lock& lock) {
      return is_near(lock.beyond, kLanternPeaceCells) ||
             is_near(lock.approach(), kLanternPeaceCells);
    };
    const bool is_calm = is_near(plan_.start, kStartPeaceCells) ||
                         std::ranges::any_of(plan_.locks, has_lantern_near);
    return spare | (cell.y == 0 ? under_sky : 0) | (is_near(plan_.start, 1) ? 0 : may_harm) |
           (is_calm ? 0 : may_hunt);
  }

  bool can_be_cave(TilePos at) const {
    for (int x = at.x - kRoofFromHolesTiles; x <= at.x + kRoofFromHolesTiles; ++x) {
      if (strata_.at(x, at.y - 1).hole || strata_.at(x, at.y).hole) return false;
    }
    return 100 * at.y >= kDaylitRowsPercent * strata_.rows();
  }

  std::vector<Stretch> grounds_for(const PieceSite& site) const {
    const int needs = needs_of(site);
    const int width = std::accumulate(site.copies.begin(), site.copies.end(), 0);
    const bool fits_sky = room_in(site.drawn(), 0).headroom + kJumpTiles <= order_.zone->cells.sky;
    std::vector<Stretch> found;
    for (int row = fits_sky ? 0 : 1; row < strata_.rows(); ++row) {
      for (int x = 0, run = 0; x < strata_.width(); ++x) {
        run = (merits_[{x, row}] & needs) == needs ? run + 1 : 0;
        if (run >= width) found.push_back({row, x + 1 - width, x + 1});
      }
    }
    return found;
  }

  /// A cave's ceiling is its own, column by column, so the tunnel on each side comes down to it.
  void keep(const PieceSite& site) {
    const level::Level& drawn = site.drawn();
    const bool roofed = is_roofed(drawn);
    const Tracing tracing(drawn, {site.left, site.row}, site.heading, site.copies);
    strata_.keep(site, room_in(drawn, 0).headroom, 0);
    for (int x = 0; x < drawn.tiles.width(); ++x) {
      const ColumnRoom room = room_in(drawn, x);
      for_each_tile(tracing.traced(TileRect{x, 0}), [&](TilePos at) {
        Column& column = strata_.columns[at];
        column.headroom = static_cast<std::uint8_t>(room.headroom);
        column.bed = static_cast<std::uint8_t>(room.bed);
        column.lintel = roofed;
      });
    }
  }

  Strata& strata_;
  const Plan& plan_;
  const Order& order_;
  Grid<std::uint8_t> merits_;
  Grid<int> from_route_;  // In passages.
};

/// One that needs hunters or the surface finds a place about half as often, so it is drawn more.
int weight_of(const Piece& piece) {
  const bool is_choosy = piece.on_surface || !piece.variants.front().enemies.empty();
  return (piece.rare ? kRareWeight : kUsualWeight) * (piece.zones.empty() ? 1 : kOwnZoneFactor) *
         (is_choosy ? kChoosyFactor : 1);
}

int pieces_wanted(const Order& order, Random& random) {
  const int cells = order.size.cells();
  const int count = draw(random, kPieces);
  return std::min(std::max(count, count * cells / kStandardSize.cells()),
                  cells / kFewestCellsForEach);
}

/// Deals the zone's pieces by weight, each once, from a stream that nothing else draws on.
class Dealer {
 public:
  explicit Dealer(const Order& order)
      : random_(order.stream("piece deal")), wanted_(pieces_wanted(order, random_)) {
    for (const auto& piece : order.zone->pieces)
      lots_.insert(lots_.end(), weight_of(*piece), piece.get());
  }

  std::size_t wanted() const { return wanted_; }
  bool has_more() const { return !lots_.empty(); }
  const Piece& next() {
    const Piece* const piece = random_.pick(lots_);
    std::erase(lots_, piece);
    return *piece;
  }

 private:
  Random random_;
  std::size_t wanted_;
  std::vector<const Piece*> lots_;
};

}  // namespace

std::vector<const Piece*> likely_pieces(const Order& order) {
  Dealer dealer(order);
  std::vector<const Piece*> pieces;
  while (pieces.size() <= dealer.wanted() && dealer.has_more()) pieces.push_back(&dealer.next());
  return pieces;
}

void reserve_pieces(Strata& strata, const Plan& plan, const Order& order) {
  if (!order.has_room_for_halls()) return;
  Random random = order.stream("pieces");
  Dealer dealer(order);
  Scout scout(strata, plan, order);
  while (strata.pieces.size() < dealer.wanted() && dealer.has_more()) {
    if (std::optional<PieceSite> site = cast_piece(dealer.next(), strata, order, random))
      scout.settle(std::move(*site), random);
  }
}

}  // namespace hollowrun::gen
