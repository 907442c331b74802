#include <algorithm>
#include <numbers>
#include <vector>

#include "hollowrun/render/glows.hpp"
#include "scenery/motion/moment.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr int kSpinSteps = 10;
constexpr int kFadeSteps = 5;
/// Flakes repeat this far apart, which is further than a standard view reaches.
constexpr Point kFlakeField{41, 27};

float presence_at(const Scene& scene, const Flake& flake, Point at) {
  if (scene.land.waters().holds(tile_at(at))) return 0;
  const auto here = scene.land.around(at);
  const float side = flake.where == Where::cave ? here.cave : 1 - here.cave;
  const float kind = flake.cave ? scene.caves.share_of(*flake.cave, at) : 1;
  return ramp(here.depth, 0.1F, -0.4F) * (flake.where == Where::anywhere ? 1 : side) * kind;
}

void draw_flake(const Moment& now, const Flake& flake, Dice dice) {
  const float pace = dice.between(0.7F, 1.3F);
  const float offset = dice.share();
  const Point start{dice.share(), dice.share()};
  const Point sway{std::sin(kTurn * now.phase(0.23 * pace, offset)),
                   0.5F * std::sin(kTurn * now.phase(0.17 * pace, start.x * 7))};
  const Point in_field =
      Point{kFlakeField.x * now.phase(flake.velocity.x * pace / kFlakeField.x, start.x),
            kFlakeField.y * now.phase(flake.velocity.y * pace / kFlakeField.y, start.y)} +
      sway * flake.sway;
  const float twinkle =
      flake.halo > 0 ? 0.6F + 0.5F * std::sin(kTurn * now.phase(0.4 * pace, offset * 5)) : 1;
  const int spin = floor_to_int(now.phase(flake.turns_per_second * pace, offset) * kSpinSteps);
  const float radians = flake.turns_per_second > 0 ? spin * kTurn / 2 / kSpinSteps
                                                   : std::atan2(flake.velocity.y, flake.velocity.x);
  const Point size = flake.size * (pace > 1 ? 1 : 0.7F);

  const Rect visible = now.view.visible().grown(0.5F);
  const Rect from_flake{visible.x - in_field.x, visible.y - in_field.y, visible.width,
                        visible.height};
  for_each_tile(cells_under(from_flake, kFlakeField), [&](TilePos copy) {
    const Point at = in_field + Point{copy.x * kFlakeField.x, copy.y * kFlakeField.y};
    if (!visible.contains(at)) return;
    const int fade =
        round_to_int(std::min(twinkle, 1.0F) * presence_at(now.scene, flake, at) * kFadeSteps);
    if (fade > 0)
      now.draw(now.speck(size, flake.colour.faded(1.0F * fade / kFadeSteps), radians, flake.halo),
               at);
  });
}

}  // namespace

const Texture& Moment::speck(Point size, Colour colour, float radians, float halo) const {
  const auto key = [](float value) { return round_to_int(value * 256); };
  return textures.get(hash_of(key(size.x), key(size.y), colour.argb(), key(radians), key(halo)),
                      [&] {
                        const float along = std::abs(std::cos(radians));
                        const float across = std::abs(std::sin(radians));
                        const auto reach = [&](float extent) {
                          return floor_to_int(std::max(extent / 2, halo) * view.scale()) + 2;
                        };
                        const TilePos middle{reach(size.x * along + size.y * across),
                                             reach(size.x * across + size.y * along)};
                        Image image(2 * middle.x, 2 * middle.y);
                        Painter painter(image, view.scale(), TilePos{} - middle);
                        painter.shade(Path().disc({}, halo), [&](int x, int y) {
                          const float out = length(painter.point_at(x, y)) / halo;
                          return pixel_of(colour.faded(0.45F * glow_falloff(out * out)));
                        });
                        painter.fill(Path().ellipse({}, size * 0.5F, radians), colour);
                        return textures.canvas().upload(image, corner_of(middle));
                      });
}

void draw_weather(const Moment& now) {
  constexpr float kViewsInField =
      kFlakeField.x * kFlakeField.y / (kViewWidthTiles * kViewHeightTiles);
  const Luck luck = now.scene.luck / for_the("weather");
  const std::vector<int> caves = now.scene.caves.kinds_in(now.view.visible());
  int kind = 0;
  for (const Flake& flake : now.scene.look.weather) {
    const bool is_near = !flake.cave || std::ranges::binary_search(caves, *flake.cave);
    const int count = is_near ? round_to_int(flake.count * kViewsInField) : 0;
    for (int index = 0; index < count; ++index) draw_flake(now, flake, Dice(luck, index, kind));
    ++kind;
  }
}

}  // namespace hollowrun::render::scenery
