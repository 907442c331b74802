#include "scenery/stamps.hpp"

#include "basics/pixel_rows.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kKeptSquareTiles = 600;

}  // namespace

Rect Stamp::bounds() const {
  const Rect box = art->bounds();
  return {at.x + (mirrored ? -box.right() : box.x) * size, at.y + box.y * size, box.width * size,
          box.height * size};
}

const Sprite& Stamps::sprite_of(const Stamp& stamp, float pixels_per_tile) {
  const float scale = pixels_per_tile * stamp.size;
  Kept& kept = kept_[{stamp.art, scale}];
  kept.last_use = ++uses_;
  if (kept.sprite.image.width() > 0) return kept.sprite;

  kept.sprite = stamp.art->rasterise(scale, look_->recolours);
  kept_pixels_ += kept.sprite.image.pixels().size();
  while (kept_pixels_ > kKeptSquareTiles * pixels_per_tile * pixels_per_tile && kept_.size() > 1) {
    const auto oldest = std::min_element(kept_.begin(), kept_.end(), [](auto& a, auto& b) {
      return a.second.last_use < b.second.last_use;
    });
    kept_pixels_ -= oldest->second.sprite.image.pixels().size();
    kept_.erase(oldest);
  }
  return kept.sprite;
}

void Stamps::press(Painter& painter, const Stamp& stamp, std::optional<Rect> only_within) {
  const float scale = painter.scale();
  if (!stamp.bounds().grown(2 / scale).overlaps(painter.area())) return;
  const auto pixel_at = [&](Point at, Point nudge = {}) {
    return TilePos{round_to_int(at.x * scale - nudge.x), round_to_int(at.y * scale - nudge.y)} -
           painter.corner();
  };
  PixelRect window = painter.image().bounds();
  if (only_within) {
    const TilePos first = pixel_at({only_within->x, only_within->y});
    const TilePos last = pixel_at({only_within->right(), only_within->bottom()});
    window = overlap_of(window, {first.x, first.y, last.x - first.x, last.y - first.y});
  }
  const Sprite& sprite = sprite_of(stamp, scale);
  const int width = sprite.image.width();
  const TilePos corner = pixel_at(
      stamp.at, {stamp.mirrored ? width - sprite.pivot.x : sprite.pivot.x, sprite.pivot.y});
  window = overlap_of(window, {corner.x, corner.y, width, sprite.image.height()});

  if (window.width == 0) return;
  const Pixel tint = pixel_of(kWhite.faded(stamp.opacity));
  std::vector<Pixel> reversed(stamp.mirrored ? window.width : 0);
  for (int y = window.y; y < window.bottom(); ++y) {
    const Pixel* from = sprite.image.row(y - corner.y);
    if (stamp.mirrored)
      std::reverse_copy(from + (corner.x + width - window.right()),
                        from + (corner.x + width - window.x), reversed.begin());
    blend_row(painter.image().row(y) + window.x,
              stamp.mirrored ? reversed.data() : from + (window.x - corner.x), window.width, tint);
  }
}

}  // namespace hollowrun::render::scenery
