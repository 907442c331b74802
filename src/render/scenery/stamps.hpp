#pragma once

#include <future>
#include <map>
#include <mutex>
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
  Colour tint = kWhite;
  std::optional<Rect> only_within;

  Rect bounds() const;
};

/// Things come in only a few sizes, so that few need rasterising.
inline constexpr int kSizeSteps = 3;
inline float stepped_size(Range sizes, int step) { return sizes.at(step / (kSizeSteps - 1.0F)); }

/// Presses drawings into images, in a zone's palette. It keeps the latest of them rasterised.
class Stamps {
 public:
  explicit Stamps(const Look& look) : look_(&look) {}

  /// Several threads may press at once, though not during `prepare`.
  void press(Painter& painter, const Stamp& stamp);

  /// Rasterises them on another thread, so that the first press of a large one holds up no frame.
  /// It does nothing while the last lot is under way.
  void prepare(std::span<const Stamp> stamps, float pixels_per_tile);

 private:
  struct Kept {
    std::shared_future<Sprite> sprite;  // Made by whichever thread asks first.
    float square_tiles = 0;
    std::uint64_t last_use = 0;
  };

  std::shared_future<Sprite> sprite_for(const Stamp& stamp, float pixels_per_tile);
  void forget_oldest();

  const Look* look_;
  std::mutex keeping_;
  std::map<std::pair<const Svg*, float>, Kept> kept_;
  float kept_square_tiles_ = 0;
  std::uint64_t uses_ = 0;
  std::uint64_t uses_when_prepared_ = 0;
  std::future<void> preparing_;
};

}  // namespace hollowrun::render::scenery
