#include "island/patch.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "hollowrun/core/hash.hpp"
#include "island/ground_colours.hpp"
#include "island/survey.hpp"

namespace hollowrun::render {
namespace {

constexpr float kSurfTiles = 2.8F;
constexpr float kWaveletsApartTiles = 5;
constexpr float kLeastWaveletTilePx = 9;  // On a smaller map, they are drawn as if at this scale.
/// Most ground is flat in colour, so a row is sampled this far apart, and between only at edges.
constexpr int kGroundStridePx = 4;
constexpr int kUnseenChange = 2;

/// The three tiles that bear on a coordinate, weighted as a quadratic B-spline.
struct Taps {
  int first;
  std::array<float, 3> weights;

  explicit Taps(float position) : first(floor_to_int(position) - 1) {
    const float t = position - static_cast<float>(first + 1);
    weights = {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
  }
  Lie blend(const Lie& a, const Lie& b, const Lie& c) const {
    Lie sum;
    for (std::size_t part = 0; part < sum.parts.size(); ++part) {
      sum.parts[part] =
          a.parts[part] * weights[0] + b.parts[part] * weights[1] + c.parts[part] * weights[2];
    }
    return sum;
  }
};

bool look_alike(Pixel a, Pixel b) {
  const auto change = [&](int shift) {
    return magnitude(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
  };
  return std::max({change(0), change(8), change(16)}) <= kUnseenChange;
}

class GroundBrush {
 public:
  explicit GroundBrush(Patch& patch)
      : patch_(patch),
        painter_(patch.painter()),
        colours_(patch.tile_px),
        wavelet_cell_tiles_(kWaveletsApartTiles *
                            std::max(1.0F, kLeastWaveletTilePx / patch.tile_px)) {}

  enum class Surface : std::uint8_t { land, shore, open_water };

  Surface paint(int x, int y, const Lie& lie) {
    const float dry = colours_.past(lie[Lie::inland]);
    Wash wash = dry < 1 ? colours_.water(lie) : colours_.land(lie);
    if (dry > 0 && dry < 1) wash.with(rgb(colours_.land(lie).pixel), dry);
    patch_.image.row(y)[x] = wash.pixel;
    patch_.dry[{x, y}] = static_cast<std::uint8_t>(dry * 255);
    if (lie[Lie::inland] < -kSurfTiles) {
      add_wavelet(x, y);
      return Surface::open_water;
    }
    if (lie[Lie::inland] < 0 && lie[Lie::bank] < 0) add_surf(x, y, lie);
    return dry < 1 ? Surface::shore : Surface::land;
  }

  /// Fills in between two painted pixels of one surface, if they look alike.
  bool fill_between(int left, int right, int y, Surface surface) {
    Pixel* const row = patch_.image.row(y);
    if (surface == Surface::shore || !look_alike(row[left], row[right])) return false;
    for (int x = left + 1; x < right; ++x) {
      row[x] = row[left];
      patch_.dry[{x, y}] = patch_.dry[{left, y}];
      if (surface == Surface::open_water) add_wavelet(x, y);
    }
    return true;
  }

 private:
  void add_surf(int x, int y, const Lie& lie) {
    const float out = -lie[Lie::inland];
    const float strength = std::min(0.8F, (1 - out / kSurfTiles) * (1.1F + lie[Lie::fray] * 0.5F));
    patch_.add_ripple(x, y, lie[Lie::patch] * 0.3F - out / 2.2F, strength);
  }

  /// Each cell of open water has one small crest that comes and goes.
  void add_wavelet(int x, int y) {
    const Point at = painter_.point_at(x, y) * (1 / wavelet_cell_tiles_);
    const TilePos cell{floor_to_int(at.x), floor_to_int(at.y)};
    if (cell != cell_) luck_ = hash_of(0, cell.x, cell.y);
    cell_ = cell;
    const auto roll = [&](int byte) { return static_cast<float>(luck_ >> 8 * byte & 255) / 255; };
    const float across = (at.x - cell.x - 0.2F - roll(0) * 0.6F) / 0.17F;
    if (std::abs(across) > 1) return;
    const float hollow = std::abs(across) - 0.55F;
    const float off = std::abs(at.y - cell.y - 0.1F - roll(1) * 0.8F + hollow * hollow * 0.11F);
    const float cover =
        colours_.past((0.016F * (1.2F - across * across) - off) * wavelet_cell_tiles_);
    if (cover > 0) patch_.add_ripple(x, y, roll(2) + across * 0.05F, cover * 0.6F);
  }

  Patch& patch_;
  Painter painter_;
  GroundColours colours_;
  float wavelet_cell_tiles_;
  TilePos cell_;
  std::uint64_t luck_ = hash_of(0, 0, 0);
};

}  // namespace

void paint_island_ground(Patch& patch, const Survey& survey) {
  const Painter window = patch.painter();
  const int width = patch.image.width();
  const int height = patch.image.height();
  std::vector<Taps> columns;
  columns.reserve(width);
  for (int x = 0; x < width; ++x) columns.emplace_back(window.point_at(x, 0).x);
  const TilePos first{columns.front().first, Taps(window.point_at(0, 0).y).first};
  Grid<Lie> tiles(columns.back().first + 3 - first.x,
                  Taps(window.point_at(0, height - 1).y).first + 3 - first.y);
  for_each_tile(tiles.bounds(), [&](TilePos at) { tiles[at] = survey.lie(first + at); });

  patch.dry = {width, height};
  GroundBrush brush(patch);
  std::vector<Lie> row(tiles.width());
  for (int y = 0; y < height; ++y) {
    const Taps down(window.point_at(0, y).y);
    const int top = down.first - first.y;
    for (int x = 0; x < tiles.width(); ++x) {
      row[x] = down.blend(tiles[{x, top}], tiles[{x, top + 1}], tiles[{x, top + 2}]);
    }
    const auto paint = [&](int x) {
      const int left = columns[x].first - first.x;
      return brush.paint(x, y, columns[x].blend(row[left], row[left + 1], row[left + 2]));
    };
    auto surface = paint(0);
    for (int left = 0; left < width - 1; left += kGroundStridePx) {
      const int right = std::min(left + kGroundStridePx, width - 1);
      const auto before = std::exchange(surface, paint(right));
      if (surface == before && brush.fill_between(left, right, y, surface)) continue;
      for (int x = left + 1; x < right; ++x) paint(x);
    }
  }
}

}  // namespace hollowrun::render
