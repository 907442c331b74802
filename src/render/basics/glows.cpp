#include "hollowrun/render/glows.hpp"

#include <bit>

#include "hollowrun/core/hash.hpp"

namespace hollowrun::render {
namespace {

constexpr int kLargestGlowRadius = 1024;
constexpr int kGlowStrengthStep = 15;

/// Keeps the four leading bits.
int rounded_glow_radius(float radius) {
  const auto whole = static_cast<unsigned>(std::clamp(round_to_int(radius), 1, kLargestGlowRadius));
  const int dropped = std::max(0, static_cast<int>(std::bit_width(whole)) - 4);
  return static_cast<int>(whole >> dropped << dropped);
}

std::vector<std::uint32_t> glow_pixels(int radius, Colour colour) {
  std::vector<std::uint32_t> argb;
  argb.reserve(4 * radius * radius);
  for_each_tile({-radius, -radius, 2 * radius, 2 * radius}, [&](TilePos at) {
    const Point out = Point{at.x + 0.5F, at.y + 0.5F} * (1.0F / radius);
    argb.push_back(colour.faded(glow_falloff(out.x * out.x + out.y * out.y)).argb());
  });
  return argb;
}

}  // namespace

void Glows::draw(Point centre, float radius, Colour colour) {
  Canvas& canvas = textures_.canvas();
  const Rect screen{0, 0, static_cast<float>(canvas.width()), static_cast<float>(canvas.height())};
  colour.a = (colour.a + kGlowStrengthStep / 2) / kGlowStrengthStep * kGlowStrengthStep;
  if (colour.a == 0 || !screen.grown(radius).contains(centre)) return;
  const int size = rounded_glow_radius(radius);
  const auto make = [&] {
    return canvas.upload(glow_pixels(size, colour), 2 * size, Point{1, 1} * size);
  };
  canvas.draw(textures_.get(hash_of(0, size, colour.argb()), make), centre);
}

}  // namespace hollowrun::render
