#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kTrimStepTiles = 1.0F / 20;
constexpr float kOverhangTiles = 0.09F;
constexpr float kEndRadiusTiles = 0.17F;
constexpr int kBladesPerTile = 9;
constexpr float kShortestBladeTiles = 0.08F;

/// One layer of the trim.
struct Band {
  float thickness = 0;
  float fringe = 0;  // A share of the zone's fringe depth.
  float shift = 0;   // Of the fringe, so that layers do not line up.
  float swell = 0;   // All round.
};

/// The trim of one floor within a painter's window.
class Turf {
 public:
  Turf(Painter& painter, const Scene& scene, const Floor& floor)
      : painter_(painter), scene_(scene), floor_(floor), terrain_(scene.look.terrain) {
    for (int x = 0; x < painter.image().width(); ++x) {
      const Point at = over_floor(painter.point_at(x, 0).x);
      columns_.push_back({at, scene.land.around(at).cave});
    }
  }

  /// `pick(side)` for each column of pixels, which turns from one side's colour to the next's.
  template <typename Pick>
  std::vector<Pixel> colours(Pick pick) const {
    std::vector<Pixel> pixels;
    pixels.reserve(columns_.size());
    for (const Column& column : columns_)
      pixels.push_back(pixel_of(by_side(scene_, column.at, column.cave, pick)));
    return pixels;
  }

  void fill(const Path& path, const std::vector<Pixel>& columns) {
    painter_.shade(path, [&](int x, int) { return columns[x]; });
  }

  Path band(const Band& band) const {
    const float left = floor_.points.front().x - kOverhangTiles - band.swell;
    const float right = floor_.points.back().x + kOverhangTiles + band.swell;
    std::vector<Point> tops;
    std::vector<Point> bottoms;
    for_each_stretch(painter_.area(), 0.2F, kTrimStepTiles, [&](int step) {
      const float x = std::clamp(step * kTrimStepTiles, left, right);
      const float into_end = std::max(0.0F, 1 - std::min(x - left, right - x) / kEndRadiusTiles);
      const float pinch = kEndRadiusTiles * (1 - std::sqrt(1 - into_end * into_end));
      const float before = floor_.y_at(x - 0.1F);
      const float after = floor_.y_at(x + 0.1F);
      const float y = (before + after) / 2;
      const float steep = 1 + 1.8F * std::abs(after - before);
      // An outline along the top would show as dashes between the blades.
      const float raised = blade_height_at(x) > kShortestBladeTiles ? into_end : 1;
      const float top = y - 0.05F - band.swell * (steep * raised - 0.2F) + pinch * 0.8F;
      const float hang = band.fringe * fringe_at(x + band.shift) * (1 - into_end * into_end);
      const float bottom = y + (band.thickness + band.swell) * steep + hang;
      tops.push_back({x, top});
      bottoms.push_back({x, std::max(top, bottom - pinch * band.thickness * 3)});
    });
    tops.insert(tops.end(), bottoms.rbegin(), bottoms.rend());
    return Path().polygon(tops);
  }

  /// Row 0 is the tall one at the back.
  Path blades(int row) const {
    const Luck luck = scene_.luck / for_the("blades") / row;
    Path path;
    for_each_stretch(painter_.area(), 0.4F, 1.0F / kBladesPerTile, [&](int index) {
      const float middle = (index + 0.5F) / kBladesPerTile;
      if (middle < floor_.points.front().x || middle > floor_.points.back().x) return;
      const float y = floor_.y_at(middle) + 0.06F;
      Dice dice(luck, index, floor_to_int(y));
      const float lush = 0.5F + 0.5F * luck.noise(middle * 0.9F, y);
      const float tallest = blade_height_at(middle);
      const float height = tallest * (0.35F + lush) * dice.between(0.5F, 1) * (row == 0 ? 1 : 0.7F);
      if (height < kShortestBladeTiles || !dice.chance(lush + 0.1F)) return;
      const float x = middle + dice.between(-0.05F, 0.05F);
      const float lean = height * dice.between(-0.45F, 0.6F);
      const Point waist{x + lean * 0.3F, y - 0.08F - height * 0.5F};
      path.polygon({{x - 0.055F, y},
                    waist - Point{0.032F, 0},
                    {x + lean, y - 0.08F - height},
                    waist + Point{0.032F, 0},
                    {x + 0.055F, y}});
    });
    return path;
  }

 private:
  struct Column {
    Point at;
    float cave = 0;
  };

  Point over_floor(float x) const { return {x, floor_.y_at(x) - 0.6F}; }
  float blade_height_at(float x) const {
    const Point at = over_floor(x);
    return std::lerp(terrain_.sky.blade_height, scene_.caves.at(at).side.blade_height,
                     scene_.land.around(at).cave);
  }

  float fringe_at(float x) const {
    const float along = (x + 0.13F * std::sin(x * 2.1F)) / terrain_.fringe_width;
    const int lobe = floor_to_int(along);
    const float across = 2 * (along - lobe) - 1;
    const float roll = Dice(scene_.luck, lobe).share();
    const float round = std::sqrt(std::max(0.0F, 1 - across * across));
    const float drop = ramp(std::abs(across), 0.9F, 0.1F) * 3 * roll * roll * roll;
    return terrain_.fringe_depth *
           std::lerp(round * (0.6F + 0.4F * roll), drop, terrain_.fringe_drip);
  }

  Painter& painter_;
  const Scene& scene_;
  const Floor& floor_;
  const Rockwork& terrain_;
  std::vector<Column> columns_;  // Of pixels.
};

bool shows_in(Rect area, const Floor& floor) {
  return std::ranges::any_of(floor.points, [&](Point at) {
    return Rect{at.x - 1.3F, at.y - 1.4F, 2.6F, 3.4F}.overlaps(area);
  });
}

}  // namespace

void paint_trim(Painter& painter, const Scene& scene, const Floor& floor) {
  if (!shows_in(painter.area(), floor)) return;
  if (floor.footing == Footing::ice) {
    std::vector<Point> line = floor.points;
    for (Point& at : line) at.y += 0.08F;
    line.front() = mix(line[0], line[1], 0.08F);
    line.back() = mix(line.back(), line[line.size() - 2], 0.08F);
    painter.fill(Path().stroke(line, 0.11F, 0.11F), kIce.light);
    return;
  }
  Turf turf(painter, scene, floor);
  const auto lip = turf.colours([](const Side& side) { return side.trim.light; });
  const auto body = turf.colours([](const Side& side) { return side.trim.body; });
  const auto shade = turf.colours([](const Side& side) { return side.trim.shade; });
  const auto ink = turf.colours([](const Side& side) { return mix(side.trim.shade, kInk, 0.7F); });
  turf.fill(turf.band({0.33F, 1, 0, 0.04F}), ink);
  turf.fill(turf.blades(0), body);
  turf.fill(turf.band({0.33F, 1, 0}), shade);
  turf.fill(turf.band({0.2F, 0.8F, 7.27F}), body);
  turf.fill(turf.band({0.055F, 0.3F, 3.1F}), lip);
  turf.fill(turf.blades(1), lip);
}

void paint_strands(Painter& painter, const Scene& scene) {
  const Rockwork& terrain = scene.look.terrain;
  const Luck luck = scene.luck / for_the("strands");
  for_each_tile(cells_under(painter.area()).grown(1), [&](TilePos at) {
    if (scene.land.is_rock(at) || !scene.land.is_solid(at - TilePos{0, 1})) return;
    const Side& side = scene.land.is_cave(at) ? scene.caves.at(corner_of(at)).side : terrain.sky;
    Dice dice(luck, at.x, at.y);
    if (!dice.chance(side.strand_share * (1 + luck.noise(at.x / 3.0F, at.y / 3.0F)))) return;
    for (const Colour colour : {side.trim.shade, mix(side.trim.shade, side.trim.body, 0.6F)}) {
      Path path;
      for (int count = 2 + dice.below(3); count > 0; --count) {
        const Point top = corner_of(at) + Point{dice.between(0.15F, 0.85F), -0.3F};
        const Point tip = top + Point{dice.between(-0.08F, 0.08F), dice.between(0.5F, 1.2F)};
        path.stroke(curve(top, mix(top, tip, 0.5F) + dice.within({0.12F, 0}), tip, 4), 0.17F,
                    0.02F);
      }
      painter.fill(path, colour);
    }
  });
}

}  // namespace hollowrun::render::scenery
