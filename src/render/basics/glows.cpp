#include "hollowrun/render/glows.hpp"

#include <bit>

namespace hollowrun::render {
namespace {

constexpr int kLargestGlowRadius = 1024;

/// Keeps the four leading bits.
int rounded_glow_radius(float radius) {
  const auto whole = static_cast<unsigned>(std::clamp(round_to_int(radius), 1, kLargestGlowRadius));
  const int dropped = std::max(0, static_cast<int>(std::bit_width(whole)) - 4);
  return static_cast<int>(whole >> dropped << dropped);
}

Image white_glow(int radius) {
  Image image(2 * radius, 2 * radius);
  for_each_tile(image.bounds(), [&](TilePos at) {
    const Point out = Point{at.x - radius + 0.5F, at.y - radius + 0.5F} * (1.0F / radius);
    image.row(at.y)[at.x] = pixel_of(kWhite.faded(glow_falloff(out.x * out.x + out.y * out.y)));
  });
  return image;
}

}  // namespace

void Glows::draw(Point centre, float radius, Colour colour) {
  Canvas& canvas = textures_.canvas();
  const Rect screen{0, 0, static_cast<float>(canvas.width()), static_cast<float>(canvas.height())};
  if (colour.a == 0 || !screen.grown(radius).contains(centre)) return;
  const int size = rounded_glow_radius(radius);
  const auto make = [&] { return canvas.upload(white_glow(size), Point{1, 1} * size); };
  canvas.draw(textures_.get(size, make), centre, Pose{.tint = colour});
}

}  // namespace hollowrun::render
