#include "scenery/motion/moment.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kRadiusStepPixels = 8;
/// A GPU stretches a small beam for nothing. In software it is made at its full size.
constexpr int kGpuBeamRadius = 128;

Texture make_beam(Canvas& canvas, int radius) {
  Image image(2 * radius, 2 * radius);
  const float per_pixel = 1.0F / (radius * radius);
  for (int y = 0; y < image.height(); ++y) {
    Pixel* row = image.row(y);
    for (int x = 0; x < 2 * radius; ++x) {
      const int squared = (x - radius) * (x - radius) + (y - radius) * (y - radius);
      const float rest = std::max(radius * radius - squared, 0) * per_pixel;
      row[x] = kBlack.argb() | static_cast<int>(255 * rest * rest) * 0x010101U;
    }
  }
  return canvas.upload(std::move(image), Point{1, 1} * radius);
}

}  // namespace

void draw_light(const Moment& now, const Light& light) {
  Canvas& canvas = now.textures.canvas();
  const float dark = ramp(now.scene.land.around(light.at).gloom, 0.3F, 1) * light.colour.a / 255;
  const int radius =
      round_to_int(light.radius_tiles * now.view.scale() / kRadiusStepPixels) * kRadiusStepPixels;
  if (dark == 0 || radius <= 0) return;
  const int size = canvas.is_software() ? radius : kGpuBeamRadius;
  const Texture& beam =
      now.textures.get(hash_of(for_the("beam"), size), [&] { return make_beam(canvas, size); });
  canvas.draw(beam, now.view.to_screen(light.at),
              Pose{.scale = Point{1, 1} * (1.0F * radius / size),
                   .tint = mix(kBlack, light.colour, dark),
                   .blend = Blend::brighten});
}

}  // namespace hollowrun::render::scenery
