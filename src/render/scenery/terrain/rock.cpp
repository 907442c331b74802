#include "scenery/fields.hpp"
#include "scenery/shapes.hpp"
#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kInkWidthTiles = 0.085F;
constexpr float kBurialSpacingTiles = 5;
constexpr float kStoneReachTiles = 2;

Colour rock_colour(const Scene& scene, Point at, const Landscape::Surroundings& here) {
  return mix(by_side(scene, at, here.cave, &Side::rock), scene.look.terrain.deep,
             ramp(here.depth, -0.4F, 3.4F));
}

/// The side whose stones lie here.
const Side& side_at(const Scene& scene, Point at) {
  return scene.land.around(at).cave > 0.5F ? scene.caves.at(at).side : scene.look.terrain.sky;
}

/// Every side whose stones may reach into the area.
std::vector<const Side*> sides_near(const Scene& scene, Rect area) {
  const Rect near = area.grown(kStoneReachTiles);
  bool has_sky = false;
  bool has_cave = false;
  for_each_tile(cells_under(near),
                [&](TilePos at) { (scene.land.cave_in(at) > 0.5F ? has_cave : has_sky) = true; });
  std::vector<const Side*> sides;
  if (has_sky) sides.push_back(&scene.look.terrain.sky);
  if (!has_cave) return sides;
  for (const int kind : scene.caves.kinds_in(near, 0.5F))
    sides.push_back(&scene.look.caves[kind].side);
  return sides;
}

/// Wavy beds of darker rock.
void paint_strata(Painter& painter, Luck luck) {
  constexpr float kBedSpacing = 2.3F;
  constexpr float kStep = 0.5F;
  const Rect area = painter.area();
  const TileRect beds = cells_under(area.grown(kBedSpacing), {1, kBedSpacing});
  Path path;
  for (int bed = beds.y; bed < beds.bottom(); ++bed) {
    std::vector<Point> corners;
    for_each_stretch(area, kStep, kStep, [&](int step) {
      const float x = step * kStep;
      const float y = bed * kBedSpacing + 1.1F * luck.noise(x / 9, bed * 0.4F);
      const float half = std::max(0.0F, 0.22F + 0.4F * luck.noise(x / 3.5F, bed * 3.0F));
      corners.push_back({x, y - half});
      corners.insert(corners.begin(), {x, y + half});
    });
    path.polygon(corners);
  }
  painter.fill(path, kInk.faded(0.13F));
}

void paint_stone(Painter& painter, const Scene& scene, const Paving& paving, Cobble& cobble) {
  const auto here = scene.land.around(cobble.centre);
  if (here.depth < -0.9F) return;
  const float patch = scene.luck.noise(cobble.centre.x / 3, cobble.centre.y / 2.2F);
  const float near = ramp(here.depth - 0.7F * patch, 2.3F, 0.2F);
  if (!cobble.dice.chance(0.2F + 0.3F * patch + 0.75F * near)) return;

  const float wild_size = cobble.dice.chance(0.22F) ? cobble.dice.between(0.3F, 0.55F)
                                                    : cobble.dice.between(0.74F, 0.92F);
  const float size = std::lerp(wild_size, 0.9F, paving.order);
  const float strength = 0.1F + 0.9F * near * cobble.dice.between(0.5F, 1);
  const Colour ground = rock_colour(scene, cobble.centre, here);
  const Colour stone = by_side(scene, cobble.centre, here.cave, &Side::stone);
  const std::vector<Point> shape = cobble.stone(size, paving.roundness);
  const auto fill_moved = [&](float share, Point by, Colour colour) {
    std::vector<Point> moved = shape;
    for (Point& at : moved) at = mix(cobble.centre, at, share) + by;
    painter.fill(Path().polygon(moved), colour);
  };
  if (strength > 0.25F) fill_moved(1.04F, {0.015F, 0.055F}, mix(ground, kInk, 0.55F * strength));
  fill_moved(1, {}, mix(ground, stone, strength));
  fill_moved(0.88F, Point{0.035F, 0.05F} * size, mix(ground, stone, strength * 0.62F));
}

/// Seams of ore or fire along the joints between stones.
void paint_veins(Painter& painter, const Scene& scene, Colour colour,
                 const std::vector<Cobble>& cobbles) {
  const Luck luck = scene.luck / for_the("veins");
  Path cores;
  Path halos;
  for (const Cobble& cobble : cobbles) {
    for (int side = 0; side < 3; ++side) {
      const std::array joint{cobble.corners[side], cobble.corners[side + 1]};
      const auto width = [&](Point at) {
        return 0.075F * ramp(std::abs(luck.noise(at.x / 4, at.y / 4) - 0.5F), 0.13F, 0);
      };
      const float first = width(joint[0]);
      const float last = width(joint[1]);
      if (first + last < 0.03F) continue;
      cores.stroke(joint, first, last);
      halos.stroke(joint, first * 3.5F, last * 3.5F);
    }
  }
  painter.fill(halos, colour.faded(0.2F));
  painter.fill(cores, colour);
}

void paint_stones(Painter& painter, const Scene& scene, const Side& side) {
  std::vector<Cobble> cobbles = cobbles_in(painter.area(), side.stones, scene.luck);
  std::erase_if(cobbles,
                [&](const Cobble& cobble) { return &side_at(scene, cobble.centre) != &side; });
  if (side.vein.a > 0) paint_veins(painter, scene, side.vein, cobbles);
  for (Cobble& cobble : cobbles) paint_stone(painter, scene, side.stones, cobble);
}

void paint_buried(Painter& painter, const Scene& scene) {
  const Point cell{kBurialSpacingTiles, kBurialSpacingTiles};
  for_each_tile(cells_under(painter.area().grown(1), cell), [&](TilePos at) {
    Dice dice(scene.luck / for_the("buried"), at.x, at.y);
    const Point centre =
        corner_of(at) * kBurialSpacingTiles + cell * 0.5F + dice.within(cell * 0.3F);
    const float depth = scene.land.around(centre).depth;
    if (depth < 1.5F || !dice.chance(0.24F)) return;
    std::vector<const Prop*> buried;
    for (const Prop& prop : scene.look.props) {
      if (prop.fixing == Fixing::buried && belongs_at(scene, prop, tile_at(centre)))
        buried.push_back(&prop);
    }
    if (buried.empty()) return;
    // Neighbours differ.
    const Prop& prop = *buried[static_cast<unsigned>(at.x + 2 * at.y) % buried.size()];
    scene.stamps.press(painter,
                       {prop.art.get(), centre, stepped_size(prop.size, dice.below(kSizeSteps)),
                        dice.chance(0.5F), kWhite.faded(0.55F - 0.08F * depth)});
  });
}

/// What the turf does to the rock under it: a shadow, and roots.
void paint_under_turf(Painter& painter, const Scene& scene, const Floor& floor) {
  if (floor.footing != Footing::soil) return;
  std::vector<Point> line = floor.points;
  for (Point& at : line) at.y += 0.32F;
  painter.fill(Path().stroke(line, 0.62F, 0.62F), kInk.faded(0.2F));

  Path roots;
  for (std::size_t i = 1; i < floor.points.size(); ++i) {
    const Point top = mix(floor.points[i - 1], floor.points[i], 0.5F);
    Dice dice(scene.luck / for_the("roots"), floor_to_int(top.x), floor_to_int(top.y));
    if (!dice.chance(0.4F) || scene.land.around(top).cave > 0.5F) continue;
    const Point tip = top + Point{dice.between(-0.6F, 0.6F), dice.between(1, 1.8F)};
    const auto root = curve(top, mix(top, tip, 0.5F) + dice.within({0.6F, 0.1F}), tip);
    roots.stroke(root, 0.16F, 0.01F);
    const Point twig = root[4] + Point{dice.between(-0.5F, 0.5F), 0.5F};
    roots.stroke(curve(root[4], {twig.x, root[4].y + 0.1F}, twig, 4), 0.07F, 0.01F);
  }
  painter.fill(roots, scene.look.terrain.root);
}

void paint_ice(Painter& painter, const Scene& scene) {
  const TileRect tiles = cells_under(painter.area()).grown(2);
  const Outline outline = trace_outline(scene.land, tiles, Matter::ice, scene.luck);
  if (outline.loops.empty()) return;
  Image ice = wash(painter, [&](Point at) {
    return mix(kIce.body, kIce.shade, ramp(scene.land.around(at).depth, -0.2F, 1.3F));
  });
  Path glints;
  for_each_tile(tiles, [&](TilePos at) {
    Dice dice(scene.luck / for_the("glints"), at.x, at.y);
    const Point top = corner_of(at) + Point{dice.between(0.4F, 1), 0};
    glints.line(top, top + Point{-0.6F, 1} * dice.between(0.6F, 1.1F), dice.between(0.03F, 0.2F));
  });
  painter.on(ice).fill(glints, kIce.light.faded(0.4F));
  painter.fill(outline.line(0.24F), mix(kIce.shade, kInk, 0.35F));
  painter.fill(outline.inside(), ice);
}

}  // namespace

void paint_rock(Painter& painter, const Scene& scene, const Outline& outline) {
  Image face =
      wash(painter, [&](Point at) { return rock_colour(scene, at, scene.land.around(at)); });
  Painter on_face = painter.on(face);
  paint_strata(on_face, scene.luck / for_the("strata"));
  for (const Side* side : sides_near(scene, painter.area())) paint_stones(on_face, scene, *side);
  paint_buried(on_face, scene);
  for (const Floor& floor : outline.floors) paint_under_turf(on_face, scene, floor);
  paint_ice(on_face, scene);
  on_face.fill(outline.line(kInkWidthTiles * 2.6F), kWhite.faded(0.16F));

  painter.fill(outline.inside(), face);
  painter.fill(outline.line(kInkWidthTiles), kInk);
}

}  // namespace hollowrun::render::scenery
