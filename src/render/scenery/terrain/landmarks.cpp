
#include "scenery/fields.hpp"
#include "scenery/shapes.hpp"
#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

void paint_bridge(Painter& painter, const Scene& scene, Rect area) {
  const Tones& wood = scene.look.palette.wood;
  const float deck = area.bottom() - 1;
  const Point left{area.x - 0.1F, deck - 2.1F};
  const Point right{area.right() + 0.1F, deck - 2.1F};
  const int spans = std::max(2, round_to_int(area.width * 1.4F));
  const auto cable = curve(left, mix(left, right, 0.5F) + Point{0, 2.5F}, right, spans);
  Path hangers;
  for (const Point at : cable) hangers.line(at, {at.x, deck + 0.1F}, 0.04F);
  painter.fill(hangers, mix(wood.light, wood.shade, 0.4F));
  painter.fill(Path().stroke(cable, 0.12F, 0.12F), wood.shade);
  painter.fill(Path().stroke(cable, 0.06F, 0.06F), wood.light);
  for (const Point top : {left, right}) {
    painter.fill(Path().box({top.x - 0.17F, top.y - 0.4F, 0.34F, 3}, 0.12F), wood.shade);
    painter.fill(Path().box({top.x - 0.13F, top.y - 0.36F, 0.17F, 2.9F}, 0.08F), wood.body);
    Path lashing;
    for (const float y : {-0.12F, -0.01F, 0.1F})
      lashing.box({top.x - 0.2F, top.y + y, 0.4F, 0.07F}, 0.03F);
    painter.fill(lashing, wood.light);
  }
}

/// The fall, or the rock behind it: a column whose sides wander by `roughness`.
Path rough_column(Rect area, float roughness, Luck luck) {
  constexpr float kStep = 0.35F;
  const int steps = std::max(1, round_to_int(area.height / kStep));
  std::vector<Point> corners;
  for (const float side : {1.0F, -1.0F}) {
    for (int step = 0; step <= steps; ++step) {
      const float y = area.y + area.height * (side > 0 ? step : steps - step) / steps;
      const float wander =
          luck.noise(area.x + side, y / 2.4F) + 0.4F * luck.noise(area.x + side, y * 1.4F);
      corners.push_back({area.centre().x + side * (area.width / 2 + roughness * wander), y});
    }
  }
  return Path().polygon(corners);
}

/// Wet rock behind a fall, so that it has somewhere to run down.
void paint_crag(Painter& painter, const Scene& scene, Rect fall) {
  Image face = wash(painter, [&](Point at) {
    return mix(mix(scene.look.mouth.daylight, scene.look.terrain.sky.rock, 0.3F),
               wall_colour_at(scene, at), ramp(scene.land.around(at).gloom, -0.4F, 1));
  });
  Path stones;
  for (Cobble& cobble : cobbles_in(painter.area(), {{0.9F, 0.7F}, 0, 0.4F}, scene.luck)) {
    if (cobble.dice.chance(0.75F))
      stones.polygon(cobble.stone(cobble.dice.between(0.6F, 0.9F), 0.4F));
  }
  painter.on(face).fill(stones, scene.look.palette.fall.body.faded(0.12F));
  painter.fill(rough_column({fall.x - 0.35F, fall.y - 0.4F, fall.width + 0.7F, fall.height + 0.7F},
                            0.32F, scene.luck),
               face);
}

void paint_waterfall(Painter& painter, const Scene& scene, Rect area) {
  paint_crag(painter, scene, area);
  const Tones fall = fall_tones(scene, area);
  const Rect stream = stream_of(area);
  const Rect flow{stream.x, area.y - 0.4F, stream.width, area.height + 0.7F};
  painter.fill(
      rough_column({flow.x - 0.07F, flow.y, flow.width + 0.14F, flow.height}, 0.09F, scene.luck),
      fall.light.faded(0.45F));
  painter.fill(rough_column(flow, 0.07F, scene.luck), fall.shade);
  // Streaks are spread down the whole fall, and are thickest where it starts and lands.
  Path broad;
  Path bright;
  const int count = round_to_int(stream.width * flow.height * 1.5F);
  for (int index = 0; index < count; ++index) {
    Dice dice(scene.luck / for_the("streaks"), index, floor_to_int(area.x));
    const float half = std::min(dice.between(0.6F, 2), flow.height / 2);
    const float down = std::clamp(dice.between(-0.15F, 1.1F), 0.0F, 1.0F);
    const Point middle{stream.x + dice.between(0.14F, stream.width - 0.14F),
                       flow.y + half + down * (flow.height - 2 * half)};
    if (!Rect{middle.x - 1, middle.y - half, 2, 2 * half}.overlaps(painter.area())) continue;
    const bool is_bright = index % 3 == 0;
    const Point out{is_bright ? 0.06F : 0.17F, 0};
    (is_bright ? bright : broad)
        .polygon({middle - Point{0, half}, middle + out, middle + Point{0, half}, middle - out});
  }
  painter.fill(broad, fall.body);
  painter.fill(bright, fall.light);
}

}  // namespace

Tones fall_tones(const Scene& scene, Rect area) {
  const Tones& fall = scene.look.palette.fall;
  const float dimming = 0.48F * scene.land.around(area.centre()).gloom;
  const auto dimmed = [&](Colour colour) {
    return mix(colour, wall_colour_at(scene, area.centre()), dimming);
  };
  return {dimmed(fall.light), dimmed(fall.body), dimmed(fall.shade)};
}

Rect stream_of(Rect area) {
  constexpr float kWidestTiles = 6;
  const float width = std::clamp(area.width - 0.6F, 0.6F, kWidestTiles);
  return {area.centre().x - width / 2, area.y + 0.2F, width, area.height - 0.2F};
}

void paint_falls_and_bridges(Painter& painter, const Scene& scene) {
  for (const level::Landmark& landmark : scene.level.decor.landmarks) {
    const Rect area = rect_of(overlap_of(landmark.area, scene.level.tiles.bounds()));
    if (area.width * area.height == 0 || !area.grown(2).overlaps(painter.area())) continue;
    if (landmark.name == kWaterfall) {
      paint_waterfall(painter, scene, area);
    } else if (landmark.name == kBridge) {
      paint_bridge(painter, scene, area);
    }
  }
}

std::vector<Stamp> stamps_of(const level::Landmark& landmark, const Scene& scene) {
  constexpr float kLargest = 1.25F;
  const auto found = scene.look.landmarks.find(landmark.name);
  const Rect area = rect_of(overlap_of(landmark.area, scene.level.tiles.bounds()));
  if (found == scene.look.landmarks.end() || area.width == 0 || area.height == 0) return {};
  const Rect box = found->second->bounds();
  const float fitting = std::min({area.width / box.width, area.height / std::abs(box.y), kLargest});
  const float across = area.width / (box.width * fitting);
  const int count = across < 2 ? 1 : round_to_int(across);
  // Repeats overlap by a hair, so that nothing shows between them.
  const float size = count == 1 ? fitting : 1.01F * area.width / (box.width * count);
  std::vector<Stamp> stamps;
  for (int index = 0; index < count; ++index) {
    const Point foot{area.x + area.width * (index + 0.5F) / count, area.bottom()};
    const bool mirrored = Dice(scene.luck, floor_to_int(foot.x)).chance(0.5F);
    stamps.push_back({found->second.get(), foot, size, mirrored, ambient_at(scene, area.centre())});
  }
  return stamps;
}

}  // namespace hollowrun::render::scenery
