#include "scenery/terrain/landmarks.hpp"

#include "scenery/fields.hpp"
#include "scenery/terrain/parts.hpp"
#include "scenery/terrain/paving.hpp"

namespace hollowrun::render::scenery {
namespace {

/// As large as fits, and repeated along an area that is much wider than the drawing.
void paint_drawn(Painter& painter, const Scene& scene, const Svg& art, Rect area) {
  constexpr float kLargest = 1.25F;
  const Rect box = art.bounds();
  const float fitting = std::min({area.width / box.width, area.height / -box.y, kLargest});
  const int count = std::max(1, floor_to_int(area.width / (box.width * fitting) + 0.01F));
  for (int index = 0; index < count; ++index) {
    const Point foot{area.x + area.width * (index + 0.5F) / count, area.bottom()};
    const bool mirrored = Dice(scene.luck, floor_to_int(foot.x)).chance(0.5F);
    scene.stamps.press(painter, {&art, foot, fitting, mirrored});
  }
}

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

/// Boulders heaped behind a fall and over its lip, so that it has somewhere to come from.
void paint_crag(Painter& painter, const Scene& scene, Rect fall) {
  const Tones& stone = scene.look.palette.stone;
  const Colour distant =
      mix(scene.look.wall.daylight, scene.look.wall.near, scene.land.around(fall.centre()).gloom);
  std::vector<Cobble> cobbles =
      cobbles_in(painter.area().grown(0.2F), {{1.3F, 1}, 0, 0.4F}, scene.luck);
  std::erase_if(cobbles, [&](const Cobble& cobble) {
    const float down = cobble.centre.y - fall.y;
    const float half = fall.width / 2 + 0.5F + 0.45F * std::sqrt(std::max(down + 1, 0.0F));
    return down < -1 || down > fall.height + 1 ||
           std::abs(cobble.centre.x - fall.centre().x) > half;
  });
  Path heap;
  for (const Cobble& cobble : cobbles) heap.polygon(cobble.stone(1.14F, 0.4F));
  painter.fill(heap, mix(stone.shade, distant, 0.6F));
  for (Cobble& cobble : cobbles) {
    painter.fill(Path().polygon(cobble.stone(0.9F, 0.4F)),
                 mix(stone.body, distant, cobble.dice.between(0.45F, 0.8F)));
  }
}

void paint_waterfall(Painter& painter, const Scene& scene, Rect area) {
  paint_crag(painter, scene, area);
  const Tones& fall = scene.look.palette.fall;
  const Rect stream = stream_of(area);
  painter.fill(Path().box({stream.x - 0.2F, stream.y - 0.45F, stream.width + 0.4F, 1.4F}, 0.6F),
               kInk.faded(0.7F));
  painter.fill(Path().box({stream.x, stream.y, stream.width, stream.height + 1}, 0.35F),
               fall.shade);
  Dice dice(scene.luck, floor_to_int(area.x), floor_to_int(area.y));
  const int ribbons = round_to_int(stream.width * 5);
  for (int index = 0; index < 2 * ribbons; ++index) {
    const bool bright = index >= ribbons;
    const Point top{stream.x + 0.25F + (stream.width - 0.5F) * (index % ribbons) / (ribbons - 1),
                    stream.y + 0.1F};
    const float drop = bright ? dice.between(0.4F, 1.8F) : stream.height * dice.between(0.5F, 1.3F);
    const std::array ribbon{top, top + Point{0, std::min(drop, stream.height + 0.8F)}};
    painter.fill(Path().stroke(ribbon, 0.3F, 0.02F).disc(top + Point{0, 0.03F}, 0.16F),
                 bright ? fall.light : fall.body);
  }
}

}  // namespace

Rect stream_of(Rect area) {
  return {area.x + 0.3F, area.y + 0.2F, std::max(area.width - 0.6F, 0.6F), area.height - 0.2F};
}

void paint_landmarks(Painter& painter, const Scene& scene) {
  for (const level::Landmark& landmark : scene.level.decor.landmarks) {
    const Rect area = rect_of(landmark.area);
    if (!area.grown(6).overlaps(painter.area())) continue;
    if (landmark.name == kWaterfall) {
      paint_waterfall(painter, scene, area);
    } else if (landmark.name == kBridge) {
      paint_bridge(painter, scene, area);
    } else if (const auto art = scene.look.landmarks.find(landmark.name);
               art != scene.look.landmarks.end()) {
      paint_drawn(painter, scene, *art->second, area);
    }
  }
}

}  // namespace hollowrun::render::scenery
