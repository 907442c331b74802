#include "island/ground.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "hollowrun/core/hash.hpp"

namespace hollowrun::render {
namespace {

constexpr float kSurfTiles = 2.8F;
constexpr float kWaveletsApartTiles = 5;
/// Most ground is flat in colour, so a row is sampled this far apart, and between only at edges.
constexpr int kGroundStridePx = 4;
constexpr int kUnseenChange = 2;

/// A colour that is mixed on the way down a stack of layers.
struct Wash {
  Pixel pixel;

  explicit Wash(Colour colour) : pixel(colour.argb()) {}
  Wash& with(Colour colour, float share) {
    if (share <= 0) return *this;
    const auto weight = static_cast<std::uint32_t>(std::min(share, 1.0F) * 256);
    pixel = (scaled(pixel, 256 - weight) + scaled(colour.argb(), weight)) | 0xff000000U;
    return *this;
  }
};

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
        wavelet_cell_tiles_(kWaveletsApartTiles * std::max(1.0F, 9 / patch.tile_px)) {}

  enum class Surface : std::uint8_t { land, shore, open_water };

  Surface paint(int x, int y, const Lie& lie) {
    const float dry = past(lie[Lie::inland]);
    Wash wash = dry < 1 ? water(lie) : land(lie);
    if (dry > 0 && dry < 1) wash.with(rgb(land(lie).pixel), dry);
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
  /// How much of a pixel lies beyond an edge that is this many tiles behind its middle.
  float past(float tiles) const { return std::clamp(tiles * patch_.tile_px + 0.5F, 0.0F, 1.0F); }
  /// A cover's share falls from 1 to 0 over about two tiles.
  float inside(const Lie& lie, Lie::Part cover, float beyond_tiles = 0) const {
    return past((lie[cover] - 0.5F + lie[Lie::fray] * 0.13F) * 2 + beyond_tiles);
  }

  Wash water(const Lie& lie) const {
    const float out = -lie[Lie::inland];
    const float depth = out + lie[Lie::patch] * std::min(out * 0.25F, 1.3F);
    Wash wash(kDeepSea);
    if (depth > 11) return wash;
    wash.with(rgb(0x2b76b4), past(10 - depth) * 0.4F + (10 - depth) * 0.1F);
    wash.with(rgb(0x3aa0cb), past(5 - depth) * 0.4F + (5 - depth) * 0.14F);
    wash.with(kShallows, past(2.2F - depth) * 0.45F + (2.2F - depth) * 0.3F);
    if (out > 1) return wash;
    const float shore = std::max(lie[Lie::inland], lie[Lie::bank]);
    wash.with(rgb(0xf2fdff), past(shore + 0.2F + lie[Lie::fray] * 0.1F) * 0.9F);
    return wash.with(lie[Lie::frost] > 0.7F ? rgb(0x86a9cf) : rgb(0xa9814f), past(lie[Lie::bank]));
  }

  Wash land(const Lie& lie) const {
    const float patch = lie[Lie::patch] + lie[Lie::fray] * 0.22F;
    const float pale = past((patch - 0.25F) * 5);
    const float dark = past((-patch - 0.35F) * 5);
    Wash wash(rgb(0xf1dfa6));
    if (lie[Lie::turf] < 0.9F) wash.with(rgb(0xd9bd80), past(0.35F - lie[Lie::inland]) * 0.7F);
    wash.with(rgb(0x4c9447), inside(lie, Lie::turf, 0.14F));
    wash.with(rgb(0x84c457), inside(lie, Lie::turf));
    wash.with(rgb(0x4d9a4e),
              inside(lie, Lie::forest, 0.3F) * 0.5F + inside(lie, Lie::forest, -0.3F));
    wash.with(rgb(0x4a6a4a), inside(lie, Lie::swamp, 0.14F));
    wash.with(rgb(0x64805a), inside(lie, Lie::swamp));
    wash.with(rgb(0x94866a), std::min(0.9F, lie[Lie::ash] * 2.6F + patch * 0.1F - 0.1F));
    wash.with(rgb(0x85757f), inside(lie, Lie::rock));
    wash.with(rgb(0x4c3c50), inside(lie, Lie::rock) * (lie[Lie::ash] * 1.8F - 0.4F));
    wash.with(rgb(0xe4f09a), pale * 0.13F).with(rgb(0x1f5a48), dark * 0.1F);
    if (lie[Lie::frost] > 0) {
      const float drift = lie[Lie::frost] + patch * 0.25F - 0.66F;
      wash.with(rgb(0xcfe6df), lie[Lie::frost] * 0.7F);
      wash.with(rgb(0xaecbe2), past(drift * 5 + 0.15F)).with(rgb(0xf4f9ff), past(drift * 5));
      wash.with(rgb(0xd3e4f5), past(drift * 5) * dark);
    }
    // Mostly in steps, like the art that stands on it.
    const float light = lie[Lie::light] + lie[Lie::fray] * 0.015F;
    const float steep = std::abs(light);
    const float share =
        steep * 0.2F + (past((steep - 0.14F) * 14) + past((steep - 0.33F) * 14)) * 0.08F;
    return wash.with(light > 0 ? rgb(0xfdffa8) : rgb(0x0a4460), share * lie[Lie::turf]);
  }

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
    const float cover = past((0.016F * (1.2F - across * across) - off) * wavelet_cell_tiles_);
    if (cover > 0) patch_.add_ripple(x, y, roll(2) + across * 0.05F, cover * 0.6F);
  }

  Patch& patch_;
  Painter painter_;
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
