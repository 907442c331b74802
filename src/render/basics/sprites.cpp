#include "hollowrun/render/sprites.hpp"

#include "hollowrun/core/hash.hpp"

namespace hollowrun::render {

const Svg& Sprites::svg(std::string_view name) {
  const auto known = drawings_.find(name);
  if (known != drawings_.end()) return known->second;
  return drawings_.emplace(name, Svg(folder_ + "/" + std::string(name) + ".svg")).first->second;
}

const Texture& Sprites::get(std::string_view name, float pixels_per_tile, bool mirrored,
                            std::span<const Recolour> recolours) {
  std::uint64_t key = hash_of(hash_text(name), round_to_int(pixels_per_tile * 4), mirrored);
  for (const Recolour& each : recolours) key = hash_of(key, each.from.argb(), each.to.argb());
  return textures_.get(key, [&] {
    Sprite sprite = svg(name).rasterise(pixels_per_tile, recolours);
    if (mirrored) sprite = sprite.mirrored();
    return textures_.canvas().upload(sprite.image, sprite.pivot);
  });
}

}  // namespace hollowrun::render
