#include "scenery/terrain/outline.hpp"

namespace hollowrun::render::scenery {
namespace {

using level::Tile;

/// A side of a tile. Its ends are in half tiles.
struct Rim {
  TilePos from;
  TilePos to;
  Footing footing = Footing::none;

  bool is_floor() const { return to.x > from.x; }
  Point start() const { return corner_of(from) * 0.5F; }
  Point end() const { return corner_of(to) * 0.5F; }
  /// Positive if `next` turns right, round the rock.
  int turn_to(const Rim& next) const {
    const TilePos in = to - from;
    const TilePos out = next.to - next.from;
    return in.x * out.y - in.y * out.x;
  }
};

Footing footing_on(const Landscape& land, TilePos at) {
  const Tile above = land.tile(at - TilePos{0, 1});
  if (level::is_harmful(above) || above == Tile::water || land.waters().holds(at) ||
      land.waters().holds(at - TilePos{0, 1}))
    return Footing::none;
  return is_ice(land, at) ? Footing::ice : Footing::soil;
}

std::vector<Rim> exposed_sides(const Landscape& land, TileRect tiles, Matter matter) {
  const auto profile = [&](TilePos at) {
    const bool counts = tiles.contains(at) && (matter == Matter::rock || is_ice(land, at));
    return counts ? level::profile_of(land.tile(at)) : level::Profile{};
  };
  const auto halves = [](level::Profile each) { return each.left_halves + each.right_halves; };
  std::vector<Rim> sides;
  for_each_tile(tiles, [&](TilePos at) {
    const level::Profile own = profile(at);
    if (halves(own) == 0) return;
    const auto on_left = [at](int height) { return TilePos{2 * at.x, 2 * at.y + 2 - height}; };
    const auto on_right = [&](int height) { return on_left(height) + TilePos{2, 0}; };
    if (halves(own) < 4 || halves(profile(at - TilePos{0, 1})) == 0) {
      sides.push_back({on_left(own.left_halves), on_right(own.right_halves), footing_on(land, at)});
    }
    if (halves(profile(at + TilePos{0, 1})) < 4) sides.push_back({on_right(0), on_left(0)});
    const int left = profile(at - TilePos{1, 0}).right_halves;
    const int right = profile(at + TilePos{1, 0}).left_halves;
    if (left < own.left_halves) sides.push_back({on_left(left), on_left(own.left_halves)});
    if (right < own.right_halves) sides.push_back({on_right(own.right_halves), on_right(right)});
  });
  return sides;
}

/// Takes one closed loop out of `sides`. Rocks that touch at a corner are joined.
std::vector<Rim> take_loop(std::vector<Rim>& sides) {
  std::vector<Rim> loop;
  // It starts away from any floor, so that no floor is cut in two.
  auto next = std::ranges::find_if(sides, [](const Rim& side) { return !side.is_floor(); });
  const auto first = *next;
  do {
    loop.push_back(*next);
    if (loop.size() > 1) sides.erase(next);
    const Rim& last = loop.back();
    next = sides.end();
    for (auto each = sides.begin(); each != sides.end(); ++each) {
      if (each->from != last.to) continue;
      if (next == sides.end() || last.turn_to(*each) < last.turn_to(*next)) next = each;
    }
  } while (next->from != first.from || next->to != first.to);
  sides.erase(next);
  return loop;
}

/// How far along each side a corner is rounded.
float rounding_between(const Rim& in, const Rim& out) {
  const int turn = in.turn_to(out);
  if (turn == 0 || (in.is_floor() && out.is_floor())) return 0;
  if (in.is_floor() || out.is_floor()) return turn > 0 ? 0.16F : 0.08F;
  return 0.46F;
}

std::vector<Point> refined(const std::vector<Rim>& loop, int level_width, Luck luck) {
  std::vector<Point> points;
  const auto add_rough = [&](Point at, Point way) {
    // The walls round the level stay out of a view that ends at its edge.
    const float lean = at.x <= 0 || at.x >= level_width ? -0.22F : 0.02F;
    const float bulge = lean + 0.1F * luck.noise(at.x * 0.6F, at.y * 0.6F) +
                        0.06F * luck.noise(at.x * 2.3F, at.y * 2.3F);
    points.push_back(at + Point{way.y, -way.x} * (bulge / std::max(length(way), 0.01F)));
  };
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Rim& before = loop[(i + loop.size() - 1) % loop.size()];
    const Rim& side = loop[i];
    const Point way = side.end() - side.start();
    const float cut = rounding_between(before, side);
    const Point in = mix(side.start(), before.start(), cut);
    const Point out = side.start() + way * cut;
    if (side.is_floor() || before.is_floor()) {
      points.push_back(in);
      if (cut > 0) points.insert(points.end(), {mix(mix(in, out, 0.5F), side.start(), 0.5F), out});
    } else if (cut > 0) {
      for (const float along : {0.2F, 0.5F, 0.8F}) {
        add_rough(mix(mix(in, side.start(), along), mix(side.start(), out, along), along),
                  out - in);
      }
    } else {
      add_rough(side.start(), way);
    }
    if (!side.is_floor()) add_rough(side.start() + way * 0.5F, way);
  }
  return points;
}

void add_floors(std::vector<Floor>& floors, const std::vector<Rim>& loop) {
  Footing last = Footing::none;
  for (const Rim& side : loop) {
    if (side.footing != Footing::none) {
      if (side.footing != last) floors.push_back({side.footing, {side.start()}});
      floors.back().points.push_back(side.end());
    }
    last = side.footing;
  }
}

}  // namespace

float Floor::y_at(float x) const {
  const int last = static_cast<int>(points.size()) - 1;
  const int tile = std::clamp(floor_to_int(x - points[0].x), 0, last - 1);
  return mix(points[tile], points[tile + 1], std::clamp(x - points[tile].x, 0.0F, 1.0F)).y;
}

Path Outline::inside() const {
  Path path;
  for (const auto& loop : loops) path.polygon(loop);
  return path;
}

Path Outline::line(float width) const {
  Path path;
  for (const auto& loop : loops) path.ring(loop, width);
  return path;
}

bool is_ice(const Landscape& land, TilePos at) {
  const bool slope = level::is_slope(land.tile(at));
  return land.tile(slope ? at + TilePos{0, 1} : at) == Tile::solid_ice;
}

Outline trace_outline(const Landscape& land, TileRect tiles, Matter matter, Luck luck) {
  Outline outline;
  for (std::vector<Rim> sides = exposed_sides(land, tiles, matter); !sides.empty();) {
    const std::vector<Rim> loop = take_loop(sides);
    outline.loops.push_back(refined(loop, land.width(), luck));
    add_floors(outline.floors, loop);
  }
  return outline;
}

}  // namespace hollowrun::render::scenery
