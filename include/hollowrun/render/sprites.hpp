#pragma once

#include <map>
#include <string>
#include <string_view>

#include "hollowrun/render/svg.hpp"
#include "hollowrun/render/texture_cache.hpp"

namespace hollowrun::render {

/// The drawings in one folder, rasterised when first needed at each size.
class Sprites {
 public:
  /// `folder` is UTF-8.
  Sprites(Canvas& canvas, std::string folder) : folder_(std::move(folder)), textures_(canvas) {}

  /// The drawing in FOLDER/NAME.svg.
  const Svg& svg(std::string_view name);
  const Texture& get(std::string_view name, float pixels_per_tile, bool mirrored = false,
                     std::span<const Recolour> recolours = {});

 private:
  std::string folder_;
  std::map<std::string, Svg, std::less<>> drawings_;
  TextureCache textures_;
};

}  // namespace hollowrun::render
