#include "scenery/backdrop/backdrop.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kTrunkHeightTiles = 36;
constexpr float kTrunkReachTiles = 12;

struct Trunk {
  Point foot;
  float width = 1;
  float lean = 0;
  float phase = 0;

  /// `across` runs from -1 on its left side to 1 on its right.
  Point at(float height, float across) const {
    const float flare = 1 + 1.3F * std::exp(-std::max(height + 0.5F, 0.0F) / (1.1F * width));
    const float half = width / 2 * flare * (1 - 0.5F * height / kTrunkHeightTiles);
    const float bend = lean * height + 0.25F * std::sin(height * 0.35F + phase);
    return foot + Point{bend + across * half, -height};
  }

  /// The part between two lines up the trunk, within `area`. The right one wanders by `grain`.
  Path strip(Rect area, float left, float right, float grain) const {
    constexpr float kStep = 0.5F;
    const int first = std::max(floor_to_int((foot.y - area.bottom()) / kStep), -6);
    const int last = floor_to_int(std::min(foot.y - area.y, kTrunkHeightTiles) / kStep) + 1;
    std::vector<Point> corners;
    for (int step = first; step <= last; ++step) corners.push_back(at(step * kStep, left));
    for (int step = last; step >= first; --step) {
      const float wander = std::sin(step * 0.7F + phase + right * 9) + std::sin(step * 0.23F);
      corners.push_back(at(step * kStep, right + grain * wander));
    }
    return Path().polygon(corners);
  }
};

void paint_bough(Painter& painter, const Trunks& trunks, const Trunk& trunk, float height,
                 float side, Dice& dice, Stamps& stamps) {
  const Point fork = trunk.at(height, 0);
  const float reach = (1.4F + trunk.width) * dice.between(0.8F, 1.3F);
  const Point tip = fork + Point{side * reach, -reach * dice.between(0.6F, 0.9F)};
  const Stamp crown{dice.pick(trunks.crowns).get(), tip, trunks.crown_size(), dice.chance(0.5F)};
  if (!Rect{fork.x, fork.y}.grown(reach + 4 * crown.size).overlaps(painter.area())) return;
  const auto bough = curve(fork, {mix(fork, tip, 0.75F).x, mix(fork, tip, 0.3F).y}, tip);
  painter.fill(Path().stroke(bough, trunk.width * 0.42F, trunk.width * 0.12F), trunks.bark.shade);
  stamps.press(painter, crown);
}

}  // namespace

void paint_trunks(Painter& painter, const Trunks& trunks, float level, Luck luck, Stamps& stamps) {
  if (trunks.spacing == 0) return;
  for_each_stretch(painter.area(), kTrunkReachTiles, trunks.spacing, [&](int index) {
    Dice dice(luck, index);
    const Trunk trunk{{(index + dice.between(0.15F, 0.85F)) * trunks.spacing, level},
                      trunks.width.at(dice.share()),
                      dice.between(-0.06F, 0.06F),
                      dice.between(0, 6)};
    float side = dice.chance(0.5F) ? 1 : -1;
    float height = dice.between(6, 9);
    while (height < kTrunkHeightTiles) {
      paint_bough(painter, trunks, trunk, height, side, dice, stamps);
      side = -side;
      height += dice.between(2.2F, 4.5F);
    }
    const Rect area = painter.area();
    const float middle = trunk.at(level - area.centre().y, 0).x;
    if (std::abs(middle - area.centre().x) > area.width + 2 * trunk.width + 1) return;
    painter.fill(trunk.strip(area, -1, 1, 0), trunks.bark.shade);
    painter.fill(trunk.strip(area, -1, 0.3F, 0.1F), trunks.bark.body);
    painter.fill(trunk.strip(area, -1, -0.6F, 0.08F), trunks.bark.light);
    painter.fill(trunk.strip(area, -0.2F, -0.17F, 0.05F), trunks.bark.shade);
  });
}

}  // namespace hollowrun::render::scenery
