#include "scenery/shapes.hpp"

#include "hollowrun/render/path.hpp"

namespace hollowrun::render::scenery {
namespace {

// The lattice counts half cells across and third cells down.
constexpr std::array<TilePos, 6> kCornerSteps{
    {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
constexpr float kWarpCells = 0.4F;

/// In cells. It squeezes some stones and swells others.
Point warped(TilePos node, float disorder) {
  const Point at{node.x / 2.0F, node.y / 3.0F};
  return at + Point{std::sin(at.x * 1.13F + at.y * 0.83F), std::sin(at.y * 0.97F - at.x * 0.61F)} *
                  (kWarpCells * disorder);
}

}  // namespace

std::vector<Point> Cobble::stone(float share, float roundness) const {
  std::array<Point, 6> shrunk;
  std::ranges::transform(corners, shrunk.begin(), [&](Point at) { return mix(centre, at, share); });
  const std::vector<Point> cut = cut_corners(shrunk, 0.06F + 0.2F * roundness);
  return roundness > 0.5F ? cut_corners(cut, 0.25F) : cut;
}

std::vector<Cobble> cobbles_in(Rect area, const Paving& paving, Luck luck) {
  const auto in_tiles = [&](Point cells) {
    const float y = cells.y * paving.size.y;
    return Point{cells.x * paving.size.x + y * paving.lean, y};
  };
  const float slant = std::abs(paving.lean);
  const Point reach{paving.size.x + slant * paving.size.y + 0.1F, paving.size.y * 1.1F + 0.1F};
  const Rect near{area.x - reach.x, area.y - reach.y, area.width + 2 * reach.x,
                  area.height + 2 * reach.y};
  const float width = near.width + slant * near.height;
  const Rect upright{near.centre().x - near.centre().y * paving.lean - width / 2, near.y, width,
                     near.height};
  const float disorder = 1 - paving.order;
  std::vector<Cobble> cobbles;
  for_each_tile(cells_under(upright, paving.size).grown(1), [&](TilePos cell) {
    const TilePos node{2 * cell.x + (cell.y & 1), 3 * cell.y};
    if (!near.contains(in_tiles(warped(node, disorder)))) return;
    Cobble cobble{{}, {}, Dice(luck, node.x, node.y)};
    for (int i = 0; i < 6; ++i) {
      const TilePos corner = node + kCornerSteps[i];
      const Point jitter = Dice(luck, corner.x, corner.y).within({0.2F, 0.2F});
      // A brick is a cell whose corners are all half a cell above or below its middle.
      const float to_brick = sign(kCornerSteps[i].y) * 0.5F - kCornerSteps[i].y / 3.0F;
      cobble.corners[i] = in_tiles(warped(corner, disorder) + jitter * disorder +
                                   Point{0, to_brick * paving.squareness});
      cobble.centre = cobble.centre + cobble.corners[i] * (1 / 6.0F);
    }
    cobbles.push_back(cobble);
  });
  return cobbles;
}

void add_dripstone(Path& path, Point root, float height, float half_width, Dice& dice) {
  constexpr int kRings = 7;
  std::array<Point, 2 * kRings + 2> corners;
  for (int ring = 0; ring <= kRings; ++ring) {
    const float rest = 1 - static_cast<float>(ring) / kRings;
    const float girth = 0.05F + rest * (0.45F + 0.55F * rest * rest) * dice.between(0.85F, 1.15F);
    const Point middle = root + Point{dice.between(-0.04F, 0.04F), -height * (1 - rest)};
    const Point side{std::copysign(half_width * girth, height), 0};
    corners[ring] = middle - side;
    corners[2 * kRings + 1 - ring] = middle + side;
  }
  path.polygon(corners);
}

}  // namespace hollowrun::render::scenery
