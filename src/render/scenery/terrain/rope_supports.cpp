#include "scenery/terrain/parts.hpp"

// None of it has an outline, since only the rope can be touched.
namespace hollowrun::render::scenery {
namespace {

constexpr int kLongestStayTiles = 40;
constexpr int kLongestSkyStayTiles = 6;
constexpr int kTallestTreeTiles = 60;
constexpr int kLongestBoughTiles = 6;
constexpr float kCrownReachTiles = 4.5F;

/// The links of a chain from a ring up into the rock; none if it would meet no rock.
std::vector<Point> chain_from(const Landscape& land, Point ring, float spread, int headroom) {
  constexpr float kLinkTiles = 0.26F;
  const Point link = Point{spread, -1} * (kLinkTiles / length({spread, 1}));
  std::vector<Point> links;
  for (Point at = ring; ring.y - at.y < headroom + 3; at = at + link) {
    if (land.is_solid(tile_at(at + Point{0, 0.4F}))) return links;
    links.push_back(at);
  }
  return {};
}

/// Two chains, spread as far as there is rock for them, so that they hold the rope's ring still.
void paint_stays(Painter& painter, const Scene& scene, TilePos top, int headroom) {
  const Point ring = corner_of(top) + Point{0.5F, 0};
  const Tones& iron = scene.look.palette.stone;
  for (const float side : {-1.0F, 1.0F}) {
    float spread = side * std::min(0.5F, 2.5F / headroom);
    if (chain_from(scene.land, ring, spread, headroom).empty()) spread = 0.3F * side / headroom;
    const std::vector<Point> links = chain_from(scene.land, ring, spread, headroom);
    Path flat;
    Path edge_on;
    for (std::size_t index = 0; index < links.size(); ++index) {
      const bool is_flat = index % 2 == 0;
      (is_flat ? flat : edge_on)
          .ellipse(links[index], {0.18F, is_flat ? 0.1F : 0.045F}, std::atan2(-1.0F, spread), 10);
    }
    painter.fill(flat, iron.shade);
    painter.fill(edge_on, iron.light);
  }
}

/// Of the places for a trunk beside a rope, the one with the nearest ground.
TilePos root_for(const Landscape& land, TilePos top) {
  TilePos best{top.x - 3, top.y + kTallestTreeTiles};
  for (int reach = 3; reach <= kLongestBoughTiles; ++reach) {
    for (const int x : {top.x - reach, top.x + reach}) {
      const int ground = top.y + land.room({x, top.y}, {0, 1}, kTallestTreeTiles);
      if (ground < best.y - 1) best = {x, ground};
    }
  }
  return best;
}

void paint_leaves(Painter& painter, const Tones& leaf, std::span<const Point> clumps, Dice& dice) {
  std::array<Path, 3> tones;
  for (const Point clump : clumps) {
    for (int ball = 0; ball < 6; ++ball) {
      const Point at = clump + Point{0.36F * (ball - 2.5F), dice.between(-0.25F, 0.2F)};
      const float radius = dice.between(0.55F, 0.7F) - 0.09F * std::abs(ball - 2.5F);
      tones[0].disc(at, radius);
      tones[1].disc(at - Point{0.05F, 0.14F}, radius * 0.85F);
      if (ball < 4) tones[2].disc(at - Point{0.14F, 0.3F}, radius * 0.48F);
    }
  }
  painter.fill(tones[0], leaf.shade);
  painter.fill(tones[1], leaf.body);
  painter.fill(tones[2], leaf.light);
}

void paint_rope_tree(Painter& painter, const Scene& scene, TilePos top) {
  const Point ring = corner_of(top) + Point{0.5F, -0.12F};
  const Point root = corner_of(root_for(scene.land, top)) + Point{0.5F, 1};
  const float way = ring.x > root.x ? 1 : -1;
  const Point fork{root.x + 0.3F * way, std::min(ring.y + 1.6F, root.y - 0.5F)};
  const Point crown{root.x - 0.3F * way, ring.y - 2};
  const Point tip = ring + Point{1.7F * way, -0.5F};
  const Point knee = mix(root, fork, 0.5F) - Point{0.7F * way, 0};
  const Tones& wood = scene.look.palette.wood;
  const auto paint_limbs = [&](float girth, Point shift, Colour colour) {
    const auto limb = [&](Point from, Point control, Point to, float first, float last) {
      painter.fill(Path().stroke(curve(from + shift, control + shift, to + shift, 14),
                                 first * girth, last * girth),
                   colour);
    };
    limb(root, knee, fork - Point{0, 0.15F}, 1.15F, 0.68F);
    limb(fork, {fork.x + 0.15F * way, ring.y}, crown, 0.66F, 0.25F);
    limb(fork + Point{0, 0.2F}, {fork.x + 0.5F * way, ring.y - 0.1F}, ring, 0.6F, 0.36F);
    limb(mix(fork, ring, 0.6F) - Point{0, 0.6F}, mix(crown, tip, 0.5F) + Point{0, 0.5F},
         mix(crown, tip, 0.6F) - Point{0, 0.2F}, 0.2F, 0.1F);
    limb(ring - Point{0.1F * way, 0}, ring + Point{way, 0}, tip, 0.36F, 0.12F);
  };
  paint_limbs(1, {}, wood.shade);
  paint_limbs(0.62F, {-0.07F, -0.04F}, wood.body);
  paint_limbs(0.16F, {-0.14F, -0.09F}, mix(wood.body, wood.light, 0.6F));
  Dice dice(scene.luck / for_the("rope"), top.x, top.y);
  paint_leaves(painter, scene.look.palette.leaf,
               std::array{crown - Point{0, 0.7F}, crown + Point{-0.9F * way, 0.1F},
                          crown + Point{1.2F * way, 0.1F}, mix(crown, tip, 0.6F) - Point{0, 0.2F},
                          tip - Point{0, 0.35F}},
               dice);
}

}  // namespace

void paint_rope_supports(Painter& painter, const Scene& scene) {
  const Rect area = painter.area();
  for (const TileRect& rope : scene.land.ropes()) {
    const float reach = kLongestBoughTiles + kCrownReachTiles;
    if (rope.x < area.x - reach || rope.x > area.right() + reach) continue;
    const TilePos top{rope.x, rope.y};
    const TilePos above = top - TilePos{0, 1};
    const int headroom = scene.land.room(above, {0, -1}, kLongestStayTiles);
    if (headroom == 0 || is_one_way(scene.land.tile(above))) continue;
    if (scene.land.is_cave(top) || headroom <= kLongestSkyStayTiles) {
      if (area.y < top.y + 1) paint_stays(painter, scene, top, headroom);
    } else if (area.bottom() > top.y - kCrownReachTiles) {
      paint_rope_tree(painter, scene, top);
    }
  }
}

}  // namespace hollowrun::render::scenery
