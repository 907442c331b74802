#include "play/gaze.hpp"

#include "hollowrun/core/hash.hpp"
#include "hollowrun/physics/contact.hpp"

namespace hollowrun::render {
namespace {

constexpr int kGazeShownPercent = 38;  // Of its range.
constexpr float kGazeSpread = 0.27F;   // Half its height over its length.
constexpr float kGazeOpacity = 0.5F;
constexpr int kGazeSlicesPerTile = 6;

Texture gaze_beam(Canvas& canvas, int length_px, int facing, Colour colour) {
  const int half = round_to_int(length_px * kGazeSpread) + 1;
  std::vector<std::uint32_t> argb;
  argb.reserve(2 * half * length_px);
  for_each_tile({0, -half, length_px, 2 * half}, [&](TilePos at) {
    const float ahead = (facing > 0 ? at.x : length_px - 1 - at.x) + 0.5F;
    const float aside = std::abs(at.y + 0.5F);
    const float edge = std::clamp((ahead * kGazeSpread - aside) / (1 + ahead * 0.04F), 0.0F, 1.0F);
    const float left = std::max(0.0F, 1 - length({ahead, aside}) / length_px);
    argb.push_back(colour.faded(kGazeOpacity * edge * left).argb());
  });
  return canvas.upload(argb, length_px,
                       {facing > 0 ? 0 : static_cast<float>(length_px), static_cast<float>(half)});
}

/// How far the air goes on up (-1) or down (1) from a point, to at most `limit`.
int air_beyond(Vec from, int way, int limit, const physics::Terrain& terrain) {
  constexpr int kStep = tiles(0.125);
  int clear = 0;
  while (clear < limit &&
         !physics::in_rock({from.x, from.y + way * (clear + kStep / 2)}, terrain)) {
    clear += kStep;
  }
  return clear;
}

}  // namespace

void draw_gaze(const Scene& scene, TextureCache& beams, Point eye, const sense::Eye& gaze,
               Colour colour) {
  const int length_tiles =
      std::min(kLongestGazeTiles, to_tile(gaze.range * kGazeShownPercent / 100));
  if (length_tiles == 0) return;
  const int scale = scene.view.pixels_per_tile;
  const int length_px = std::min(length_tiles * scale, 2048);
  const Texture& beam = beams.get(hash_of(0, length_px, gaze.facing, colour.argb()), [&] {
    return gaze_beam(scene.canvas, length_px, gaze.facing, colour);
  });
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const Point corner = scene.view.to_screen(eye) - beam.pivot;
  const Vec origin = in_units(eye);
  const int half = beam.height / 2;
  const int slice = std::max(1, scale / kGazeSlicesPerTile);
  for (int start = 0; start < length_px; start += slice) {
    const int width = std::min(slice, length_px - start);
    const Vec axis = origin + Vec{gaze.facing * to_units(start + width / 2) / scale, 0};
    if (physics::in_rock(axis, terrain)) return;
    const int spread = round_to_int(to_units(start + width) * kGazeSpread / scale);
    const int up = std::min(half, to_tile(air_beyond(axis, -1, spread, terrain) * scale));
    const int down = std::min(half, to_tile(air_beyond(axis, 1, spread, terrain) * scale));
    const int x = gaze.facing > 0 ? start : length_px - start - width;
    scene.canvas.draw_part(beam, {x, half - up, width, up + down}, round_to_int(corner.x) + x,
                           round_to_int(corner.y) + half - up);
  }
}

}  // namespace hollowrun::render
