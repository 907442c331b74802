#include "scenery/fields.hpp"
#include "scenery/terrain/parts.hpp"
#include "scenery/terrain/paving.hpp"

// The cave is painted as if cut from sheets of paper: a hazy distance, then columns, then two
// walls that open onto them. None has an outline, so none is mistaken for rock to stand on.
namespace hollowrun::render::scenery {
namespace {

constexpr int kLongestSpireTiles = 5;
constexpr int kLongestShaftTiles = 11;
constexpr float kShaftLean = 0.3F;

/// Above 0 where the wall stands.
float wall_presence(const Scene& scene, Point at) {
  const auto here = scene.land.around(at);
  if (here.cave == 0 || here.gloom > 0.9F) return here.cave - 0.5F;
  // In open air the edge wanders by tiles. Near rock it keeps to its own side of a thin floor.
  const Point wander{scene.luck.noise(at.x / 3.1F, at.y / 2.3F + 50),
                     scene.luck.noise(at.x / 2.6F, at.y / 3.1F)};
  const Point crags{scene.luck.noise(at.x * 1.3F + 50, at.y * 1.9F),
                    scene.luck.noise(at.x * 1.9F, at.y * 1.3F)};
  const Point from = at + wander * (1.5F * ramp(here.depth, 0.3F, -2)) + crags * 0.27F;
  return scene.land.around(from).cave - 0.5F;
}

/// Higher where the wall is nearer the viewer: by rock, by the sky, and in drifts between.
float wall_nearness(const Scene& scene, Luck luck, Point at) {
  const auto here = scene.land.around(at);
  return 1.35F + 0.62F * here.depth + 1.5F * (1 - here.cave) +
         1.05F * luck.noise(at.x / 3.6F, at.y / 6) + 0.26F * luck.noise(at.x * 1.5F, at.y / 1.7F);
}

/// A dripstone from `root`, `height` up (or down, if negative).
void add_spire(Path& path, Point root, float height, float half_width, Dice& dice) {
  constexpr int kRings = 6;
  std::array<Point, 2 * kRings + 2> corners;
  for (int ring = 0; ring <= kRings; ++ring) {
    const float rest = 1 - static_cast<float>(ring) / kRings;
    const float half =
        half_width * (0.05F + rest * (0.45F + 0.55F * rest) * dice.between(0.85F, 1.15F));
    const Point middle = root + Point{dice.between(-0.04F, 0.04F), -height * (1 - rest)};
    const float side = height > 0 ? half : -half;
    corners[ring] = middle - Point{side, 0};
    corners[2 * kRings + 1 - ring] = middle + Point{side, 0};
  }
  path.polygon(corners);
}

Path spires(const Scene& scene, Rect area, Luck luck, float share, float size) {
  const TileRect near = cells_under(area).grown(2);
  Path path;
  const int reach = kLongestSpireTiles - 1;
  for_each_tile({near.x, near.y - reach, near.width, near.height + 2 * reach}, [&](TilePos at) {
    if (scene.land.is_solid(at)) return;
    for (const int down : {1, -1}) {
      if (!scene.land.is_solid(at + TilePos{0, down})) continue;
      Dice dice(luck, at.x, 2 * at.y + (down + 1) / 2);
      if (!dice.chance(share)) continue;
      const int room = scene.land.room(at + TilePos{0, -down}, {0, -down}, 7) + 1;
      const float height = std::min(room * 0.62F, 4.5F) * size * dice.between(0.45F, 1) + 1;
      const Point root = corner_of(at) + Point{dice.share(), 0.5F + down * 1.5F};
      add_spire(path, root, height * down, (0.45F + 0.13F * height) * dice.between(0.7F, 1.2F),
                dice);
    }
  });
  return path;
}

void paint_masonry(Painter& painter, const Scene& scene, Luck luck) {
  Paving paving = scene.look.terrain.stones;
  paving.size = paving.size * 1.5F;
  Path lit;
  Path dark;
  for (Cobble& cobble : cobbles_in(painter.area(), paving, luck)) {
    if (!cobble.dice.chance(0.6F) || wall_nearness(scene, luck, cobble.centre) < 1.05F) continue;
    const float size = cobble.dice.between(0.55F, 0.9F);
    (cobble.dice.chance(0.65F) ? lit : dark).polygon(cobble.stone(size, paving.roundness));
  }
  painter.fill(lit, scene.look.wall.far.faded(0.24F));
  painter.fill(dark, kInk.faded(0.14F));
}

Image cave_picture(const Painter& window, const Scene& scene) {
  const CaveWall& wall = scene.look.wall;
  const Luck luck = scene.luck / for_the("cave");
  Image image = wash(window, [&](Point at) {
    return mix(wall.far, wall.tint, ramp(luck.noise(at.x / 13, at.y / 9), -0.3F, 0.7F));
  });
  Painter painter = window.on(image);
  const Relief nearness(painter.area(), [&](Point at) { return wall_nearness(scene, luck, at); });
  painter.fill(spires(scene, painter.area(), luck / 1, 0.45F, 1), wall.near.faded(0.22F));
  painter.fill(nearness.above(-0.15F), wall.near.faded(0.3F));
  painter.fill(spires(scene, painter.area(), luck / 2, 0.25F, 0.7F), wall.near.faded(0.45F));
  painter.fill(nearness.above(0.6F), wall.near.faded(0.62F));
  paint_masonry(painter, scene, luck);
  const auto shadow_or_daylight = [&](Point at) {
    const auto here = scene.land.around(at);
    const Pixel day = pixel_of(wall.daylight.faded(0.62F * ramp(here.gloom, 1, -0.15F)));
    return colour_of(over(pixel_of(kInk.faded(0.4F * ramp(here.depth, -1.1F, 0.4F))), day));
  };
  image.draw(wash(window, shadow_or_daylight), 0, 0);
  return image;
}

void paint_shaft(Painter& painter, const Scene& scene, Point top, Dice& dice) {
  int drop = 1;
  const auto along = [top](float down) { return top + Point{kShaftLean, 1} * down; };
  while (drop < kLongestShaftTiles && !scene.land.is_solid(tile_at(along(drop + 0.5F)))) ++drop;
  if (drop < 3) return;
  const Pixel light = pixel_of(scene.look.wall.shaft);
  std::vector<Pixel> rows;
  for (int y = 0; y < painter.image().height(); ++y) {
    const float down = painter.point_at(0, y).y - top.y;
    rows.push_back(scaled(light, 256 * ramp(down, -0.5F, 1.2F) * ramp(down, drop + 2.0F, 0)));
  }
  const float width = dice.between(0.5F, 1.5F);
  for (const float share : {1.0F, 0.55F}) {
    painter.shade(Path().stroke(std::array{along(-0.5F), along(drop + 2.0F)}, width * share,
                                (width + 0.14F * drop) * share),
                  [&](int, int y) { return rows[y]; });
  }
}

}  // namespace

void paint_cave_wall(Painter& painter, const Scene& scene) {
  const Relief presence(painter.area(), [&](Point at) { return wall_presence(scene, at); });
  constexpr float kRim = -0.045F;
  if (presence.highest() <= kRim) return;
  const CaveWall& wall = scene.look.wall;
  if (presence.lowest() > 0) {
    painter.image() = cave_picture(painter, scene);
    return;
  }
  painter.fill(presence.above(kRim), mix(wall.daylight, kWhite, 0.14F));
  painter.fill(presence.above(0), cave_picture(painter, scene));
}

void paint_light_shafts(Painter& painter, const Scene& scene) {
  const TileRect near = cells_under(painter.area());
  constexpr int kAbove = kLongestShaftTiles + 3;
  constexpr int kLeft = 7;
  const TileRect sources{near.x - kLeft, near.y - kAbove, near.width + kLeft + 2,
                         near.height + kAbove + 2};
  for_each_tile(sources, [&](TilePos at) {
    const TilePos above = at - TilePos{0, 1};
    if (!scene.land.is_cave(at) || scene.land.is_cave(above)) return;
    if (scene.land.is_rock(at) || scene.land.is_rock(above)) return;
    Dice dice(scene.luck / for_the("shafts"), at.x, at.y);
    if (dice.chance(0.5F)) paint_shaft(painter, scene, corner_of(at) + Point{0.5F, 0}, dice);
  });
}

}  // namespace hollowrun::render::scenery
