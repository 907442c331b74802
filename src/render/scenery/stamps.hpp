#pragma once

#include <map>
#include <optional>

#include "hollowrun/render/painter.hpp"
#include "scenery/look.hpp"

namespace hollowrun::render::scenery {

/// A drawing at a place.
struct Stamp {
  const Svg* art = nullptr;
  Point at;
  float size = 1;
  bool mirrored = false;
  float opacity = 1;

  Rect bounds() const;
};

/// One of a few sizes in the range, so that few need rasterising.
inline float stepped_size(Range sizes, int roll) { return sizes.at(roll % 3 / 2.0F); }

/// Presses drawings into images, in a zone's palette. It keeps the latest of them rasterised.
class Stamps {
 public:
  explicit Stamps(const Look& look) : look_(&look) {}

  void press(Painter& painter, const Stamp& stamp, std::optional<Rect> only_within = {});

 private:
  struct Kept {
    Sprite sprite;
    std::uint64_t last_use = 0;
  };

  const Sprite& sprite_of(const Stamp& stamp, float pixels_per_tile);

  const Look* look_;
  std::map<std::pair<const Svg*, float>, Kept> kept_;
  std::size_t kept_pixels_ = 0;
  std::uint64_t uses_ = 0;
};

}  // namespace hollowrun::render::scenery
