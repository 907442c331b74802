#include <algorithm>
#include <cmath>
#include <vector>

#include "scenery/fields.hpp"
#include "scenery/formations.hpp"
#include "scenery/terrain/parts.hpp"

// The cave wall is painted as if cut from two sheets of paper, with gaps through which the caverns
// show. It has no outline, so that it is not mistaken for rock to stand on.
namespace hollowrun::render::scenery {
namespace {

constexpr int kLongestSpireTiles = 5;
constexpr int kLongestShaftTiles = 11;
constexpr float kShaftLean = 0.3F;
/// With less of a share than this, a kind of cave has no part in the wall.
constexpr float kLeastWallShare = 0.25F;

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

/// The middle of the block that a point is in. Each course is half a block along from the last.
Point middle_of_block(Point at, Point block) {
  if (block.x == 0) return at;
  // Off the lattice that the wall is sampled on.
  at = at + Point{0.125F, 0.125F};
  const int course = floor_to_int(at.y / block.y);
  const float shift = 0.5F * (course & 1);
  return {(std::floor(at.x / block.x - shift) + shift + 0.5F) * block.x, (course + 0.5F) * block.y};
}

/// Higher where the wall is nearer the viewer: by rock, by the sky, and in drifts between.
float wall_nearness(const Scene& scene, int kind, Luck luck, Point place) {
  const Cave& cave = scene.look.caves[kind];
  const Point at = middle_of_block(place, cave.wall.block);
  const auto here = scene.land.around(at);
  const float drift = wall_grain(cave.formation, luck, at);
  // Stretches of whole wall take turns with wide views.
  const float stretch = luck.noise(at.x / 13 + 70, at.y / 9);
  const float nearness =
      2.4F * cave.wall.cover - 0.7F + 0.45F * here.depth + 0.6F * drift + 0.9F * stretch;
  // It has no gaps near daylight or another kind of cave, so that no two distances are ever seen
  // side by side.
  const float shut =
      std::max(ramp(here.gloom, 1, 0.86F), ramp(scene.caves.share_of(kind, at), 0.95F, 0.68F));
  return std::max(nearness, std::lerp(nearness, 0.3F + 0.6F * drift * drift + 0.2F * drift, shut));
}

Path spires(const Scene& scene, const Cave& cave, Rect area, Luck luck, float share, float size) {
  if (cave.wall.growth_share == 0) return {};
  const TileRect near = cells_under(area).grown(2);
  Path path;
  const int reach = kLongestSpireTiles - 1;
  for_each_tile({near.x, near.y - reach, near.width, near.height + 2 * reach}, [&](TilePos at) {
    // Over harm, a growth could be taken for a foothold.
    if (scene.land.is_solid(at) || is_harmful(scene.land.tile(at))) return;
    for (const int down : {1, -1}) {
      if (!scene.land.is_solid(at + TilePos{0, down})) continue;
      Dice dice(luck, at.x, 2 * at.y + (down + 1) / 2);
      if (!dice.chance(share * cave.wall.growth_share)) continue;
      const int room = scene.land.room(at + TilePos{0, -down}, {0, -down}, 7) + 1;
      const float height = std::min(room * 0.62F, 4.5F) * size * dice.between(0.45F, 1) + 1;
      const Point root = corner_of(at) + Point{dice.share(), 0.5F + down * 1.5F};
      const float half_width = (0.45F + 0.13F * height) * dice.between(0.7F, 1.2F);
      add_growth(path, cave.formation, {root, height * down, half_width}, dice);
    }
  });
  return path;
}

Image faced_wall(const Painter& window, const Scene& scene, const CaveWall& wall) {
  Image face(window.image().width(), window.image().height(), mix(wall.far, wall.near, 0.6F));
  Painter painter = window.on(face);
  const Point size{wall.facing->bounds().width, wall.facing->bounds().height};
  for_each_tile(cells_under(painter.area(), size), [&](TilePos at) {
    scene.stamps.press(painter, {wall.facing.get(), {at.x * size.x, at.y * size.y}});
  });
  return face;
}

Image wall_of(const Painter& window, const Scene& scene, int kind) {
  constexpr float kRim = -0.17F;
  constexpr float kFace = -0.1F;
  const Cave& cave = scene.look.caves[kind];
  const CaveWall& wall = cave.wall;
  const Luck luck = scene.luck / for_the("cave");
  Image image(window.image().width(), window.image().height());
  Painter painter = window.on(image);
  const Rect area = painter.area();
  const Relief nearness(area, [&](Point at) { return wall_nearness(scene, kind, luck, at); });
  if (nearness.lowest() > kFace) {
    image = faced_wall(window, scene, wall);
  } else {
    painter.fill(spires(scene, cave, area, luck / 1, 0.3F, 1), mix(wall.far, wall.near, 0.5F));
    painter.fill(nearness.above(kRim), mix(wall.far, wall.near, 0.3F));
    if (nearness.highest() > kFace)
      painter.fill(nearness.above(kFace), faced_wall(window, scene, wall));
  }
  painter.fill(nearness.above(0.6F), wall.near.faded(0.3F));
  painter.fill(spires(scene, cave, area, luck / 2, 0.22F, 0.7F), mix(wall.far, wall.near, 0.9F));
  return image;
}

/// Where kinds of cave meet, each one's wall gives way to the next in patches.
Image mingled_walls(const Painter& window, const Scene& scene) {
  const std::vector<int> kinds = scene.caves.kinds_in(window.area().grown(1), kLeastWallShare);
  const auto claim_of = [&](int kind, Point at) {
    const float patch = (scene.luck / kind).noise(at.x / 2.2F, at.y / 1.6F);
    const float claim =
        std::max(0.0F, scene.caves.share_of(kind, at) - kLeastWallShare) * (1.1F + patch);
    return claim * claim * claim;
  };
  Image image = wall_of(window, scene, kinds.front());
  for (std::size_t index = 1; index < kinds.size(); ++index) {
    const Image mask = wash(window, [&](Point at) {
      float claims = 0;
      for (std::size_t under = 0; under <= index; ++under) claims += claim_of(kinds[under], at);
      return kWhite.faded(claims > 0 ? claim_of(kinds[index], at) / claims : 0);
    });
    const Image next = wall_of(window, scene, kinds[index]);
    Pixel* pixels = image.row(0);
    for (std::size_t at = 0; at < next.pixels().size(); ++at) {
      const Pixel share = mask.pixels()[at] >> 24;
      pixels[at] = scaled(next.pixels()[at], share + 1) + scaled(pixels[at], 256 - share);
    }
  }
  return image;
}

Image cave_picture(const Painter& window, const Scene& scene) {
  Image image = mingled_walls(window, scene);
  Painter painter = window.on(image);
  wash_over(painter, [&](Point at) {
    const auto here = scene.land.around(at);
    const Pixel day =
        pixel_of(scene.look.mouth.daylight.faded(0.55F * ramp(here.gloom, 1, -0.15F)));
    return over(pixel_of(kInk.faded(0.3F * ramp(here.depth, -1.1F, 0.4F))), day);
  });
  return image;
}

void paint_shaft(Painter& painter, const Scene& scene, Point top, Dice& dice) {
  int drop = 1;
  const auto along = [top](float down) { return top + Point{kShaftLean, 1} * down; };
  while (drop < kLongestShaftTiles && !scene.land.is_solid(tile_at(along(drop + 0.5F)))) ++drop;
  if (drop < 3) return;
  const Pixel light = pixel_of(scene.look.mouth.shaft);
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
  painter.on(picture).fill(beyond, mix(scene.look.mouth.daylight, kWhite, 0.14F));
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
