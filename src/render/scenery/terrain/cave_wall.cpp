#include "scenery/fields.hpp"
#include "scenery/formations.hpp"
#include "scenery/shapes.hpp"
#include "scenery/terrain/parts.hpp"

// The cave wall is painted as if cut from two sheets of paper, with gaps through which the caverns
// show. It has no outline, so that it is not mistaken for rock to stand on.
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
  const Point from = at + wander * (1.5F * ramp(here.depth, 0.3F, -2)) + crags * 0.42F;
  return scene.land.around(from).cave - 0.5F;
}

/// Higher where the wall is nearer the viewer: by rock, by the sky, and in drifts between.
float wall_nearness(const Scene& scene, Luck luck, Point at) {
  const auto here = scene.land.around(at);
  const float drift = wall_grain(scene.look.wall.formation, luck, at);
  const float nearness = 1.05F + 0.62F * here.depth + drift;
  // Near daylight it has no gaps, so that the sky and the caverns are never seen side by side.
  return std::max(nearness, std::lerp(nearness, 0.5F + 0.6F * drift * drift + 0.2F * drift,
                                      ramp(here.gloom, 1, 0.86F)));
}

Path spires(const Scene& scene, Rect area, Luck luck, float share, float size) {
  const TileRect near = cells_under(area).grown(2);
  Path path;
  const int reach = kLongestSpireTiles - 1;
  for_each_tile({near.x, near.y - reach, near.width, near.height + 2 * reach}, [&](TilePos at) {
    // Over harm, a growth could be taken for a foothold.
    if (scene.land.is_solid(at) || is_harmful(scene.land.tile(at))) return;
    for (const int down : {1, -1}) {
      if (!scene.land.is_solid(at + TilePos{0, down})) continue;
      Dice dice(luck, at.x, 2 * at.y + (down + 1) / 2);
      if (!dice.chance(share)) continue;
      const int room = scene.land.room(at + TilePos{0, -down}, {0, -down}, 7) + 1;
      const float height = std::min(room * 0.62F, 4.5F) * size * dice.between(0.45F, 1) + 1;
      const Point root = corner_of(at) + Point{dice.share(), 0.5F + down * 1.5F};
      const float half_width = (0.45F + 0.13F * height) * dice.between(0.7F, 1.2F);
      add_growth(path, scene.look.wall.formation, {root, height * down, half_width}, dice);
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
    if (!cobble.dice.chance(0.6F) || wall_nearness(scene, luck, cobble.centre) < 0.4F) continue;
    const float size = cobble.dice.between(0.55F, 0.9F);
    (cobble.dice.chance(0.65F) ? lit : dark).polygon(cobble.stone(size, paving.roundness));
  }
  painter.fill(lit, mix(scene.look.wall.far, kWhite, 0.5F).faded(0.09F));
  painter.fill(dark, kInk.faded(0.14F));
}

Image cave_picture(const Painter& window, const Scene& scene) {
  const CaveWall& wall = scene.look.wall;
  const Luck luck = scene.luck / for_the("cave");
  Image image(window.image().width(), window.image().height());
  Painter painter = window.on(image);
  const Relief nearness(painter.area(), [&](Point at) { return wall_nearness(scene, luck, at); });
  painter.fill(spires(scene, painter.area(), luck / 1, 0.3F, 1), mix(wall.far, wall.near, 0.55F));
  painter.fill(nearness.above(-0.17F), mix(wall.far, wall.near, 0.42F));
  painter.fill(nearness.above(-0.1F), mix(wall.far, wall.near, 0.62F));
  painter.fill(spires(scene, painter.area(), luck / 2, 0.22F, 0.7F),
               mix(wall.far, wall.near, 0.82F));
  painter.fill(nearness.above(0.6F), mix(wall.far, wall.near, 0.9F));
  const Colour lit = mix(wall.tint, scene.look.palette.glow.shade, 0.35F);
  painter.fill(spires(scene, painter.area(), luck / 3, 0.1F, 1), mix(lit, wall.near, 0.4F));
  const auto shadow_or_daylight = [&](Point at) {
    const auto here = scene.land.around(at);
    const Pixel day = pixel_of(wall.daylight.faded(0.55F * ramp(here.gloom, 1, -0.15F)));
    return colour_of(over(pixel_of(kInk.faded(0.3F * ramp(here.depth, -1.1F, 0.4F))), day));
  };
  image.draw(wash(window, shadow_or_daylight), 0, 0);
  paint_masonry(painter, scene, luck);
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
  Image picture = cave_picture(painter, scene);
  if (presence.lowest() > 0) {
    painter.image() = std::move(picture);
    return;
  }
  // A box wound the other way turns the wall inside out, which leaves its lit rim.
  const Rect all = painter.area();
  Path beyond = presence.above(0);
  beyond.polygon({{all.x - 1, all.y - 1},
                  {all.x - 1, all.bottom() + 1},
                  {all.right() + 1, all.bottom() + 1},
                  {all.right() + 1, all.y - 1}});
  painter.on(picture).fill(beyond, mix(wall.daylight, kWhite, 0.14F));
  painter.shade(presence.above(kRim), [&](int x, int y) { return picture.row(y)[x]; });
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
