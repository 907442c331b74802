#include "scenery/motion/lamps.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kStrengthSteps = 12;
constexpr int kRadiusStepPixels = 8;
constexpr int kBeamBands = 16;
/// A GPU stretches a small beam for nothing.
constexpr int kGpuBeamRadius = 128;

Texture make_beam(Canvas& canvas, int radius, Colour colour) {
  const int side = 2 * radius;
  std::vector<std::uint32_t> argb(static_cast<std::size_t>(side) * side);
  const float per_pixel = 1.0F / (radius * radius);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int squared = (x - radius) * (x - radius) + (y - radius) * (y - radius);
      const float rest = std::max(radius * radius - squared, 0) * per_pixel;
      // With no alpha, Blend::multiply gives under x (1 + colour).
      argb[y * side + x] = scaled(colour.argb() & 0xffffffU, static_cast<int>(256 * rest * rest));
    }
  }
  return canvas.upload(argb, side, Point{1, 1} * radius);
}

/// In bands that leave out the corners, where it does nothing.
void draw_disc(Canvas& canvas, const Texture& beam, Point centre) {
  const int radius = beam.width / 2;
  const int height = beam.height / kBeamBands;
  for (int top = 0; top < beam.height; top += height) {
    const float out = std::abs(top + height / 2.0F - radius) / radius;
    const int half = round_to_int(radius * std::sqrt(std::max(0.0F, 0.92F - out * out)));
    canvas.draw_part(beam, {radius - half, top, 2 * half, height}, round_to_int(centre.x) - half,
                     round_to_int(centre.y) - radius + top, Blend::multiply);
  }
}

}  // namespace

void Lamps::draw(Canvas& canvas, const View& view, const Landscape& land,
                 std::span<const Light> lights) {
  beams_.resize(lights.size());
  for (std::size_t index = 0; index < lights.size(); ++index) {
    const Light& light = lights[index];
    const float dark = ramp(land.around(light.at).gloom, 0.3F, 1) * light.colour.a / 255;
    const int strength = round_to_int(dark * kStrengthSteps);
    const int radius =
        round_to_int(light.radius_tiles * view.scale() / kRadiusStepPixels) * kRadiusStepPixels;
    if (strength == 0 || radius <= 0 ||
        !view.visible().grown(light.radius_tiles).contains(light.at))
      continue;

    Beam& beam = beams_[index];
    const int size = canvas.is_software() ? radius : kGpuBeamRadius;
    const Colour colour = mix(kBlack, light.colour, static_cast<float>(strength) / kStrengthSteps);
    if (beam.radius != size || beam.colour != colour)
      beam = {size, colour, make_beam(canvas, size, colour)};
    if (canvas.is_software()) {
      draw_disc(canvas, beam.texture, view.to_screen(light.at));
    } else {
      canvas.draw(beam.texture, view.to_screen(light.at),
                  Pose{.scale = Point{1, 1} * (1.0F * radius / size), .blend = Blend::multiply});
    }
  }
}

}  // namespace hollowrun::render::scenery
