#include "scenery/stamps.hpp"

#include "basics/pixel_rows.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr float kKeptSquareTiles = 500;

}  // namespace

Rect Stamp::bounds() const {
  const Rect box = art->bounds();
  return {at.x + (mirrored ? -box.right() : box.x) * size, at.y + box.y * size, box.width * size,
          box.height * size};
}

std::shared_future<Sprite> Stamps::sprite_for(const Stamp& stamp, float pixels_per_tile) {
  const float scale = pixels_per_tile * stamp.size;
  const std::lock_guard lock(keeping_);
  Kept& kept = kept_[{stamp.art, scale}];
  kept.last_use = ++uses_;
  if (!kept.sprite.valid()) {
    kept.sprite = std::async(std::launch::deferred, [art = stamp.art, scale, look = look_] {
      return art->rasterise(scale, look->recolours);
    });
    kept.square_tiles = stamp.bounds().width * stamp.bounds().height;
    kept_square_tiles_ += kept.square_tiles;
  }
  return kept.sprite;
}

void Stamps::forget_oldest() {
  while (kept_square_tiles_ > kKeptSquareTiles) {
    const auto oldest = std::ranges::min_element(
        kept_, {}, [](const auto& entry) { return entry.second.last_use; });
    if (oldest->second.last_use > uses_when_prepared_) return;
    kept_square_tiles_ -= oldest->second.square_tiles;
    kept_.erase(oldest);
  }
}

void Stamps::prepare(std::span<const Stamp> stamps, float pixels_per_tile) {
  const auto is_ready = [](const auto& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  };
  if (preparing_.valid() && !is_ready(preparing_)) return;
  uses_when_prepared_ = uses_;
  std::vector<std::shared_future<Sprite>> lot;
  for (const Stamp& stamp : stamps) {
    std::shared_future<Sprite> sprite = sprite_for(stamp, pixels_per_tile);
    if (!is_ready(sprite)) lot.push_back(std::move(sprite));
  }
  forget_oldest();
  if (lot.empty()) return;
  preparing_ = std::async(std::launch::async, [sprites = std::move(lot)] {
    for (const auto& sprite : sprites) sprite.wait();
  });
}

void Stamps::press(Painter& painter, const Stamp& stamp) {
  const float scale = painter.scale();
  if (!stamp.bounds().grown(2 / scale).overlaps(painter.area())) return;
  const auto pixel_at = [&](Point at, Point nudge = {}) {
    return TilePos{round_to_int(at.x * scale - nudge.x), round_to_int(at.y * scale - nudge.y)} -
           painter.corner();
  };
  PixelRect window = painter.image().bounds();
  if (const std::optional<Rect>& only_within = stamp.only_within) {
    const TilePos first = pixel_at({only_within->x, only_within->y});
    const TilePos last = pixel_at({only_within->right(), only_within->bottom()});
    window = overlap_of(window, {first.x, first.y, last.x - first.x, last.y - first.y});
  }
  const std::shared_future<Sprite> promised = sprite_for(stamp, scale);
  const Sprite& sprite = promised.get();
  const int width = sprite.image.width();
  const TilePos corner = pixel_at(
      stamp.at, {stamp.mirrored ? width - sprite.pivot.x : sprite.pivot.x, sprite.pivot.y});
  window = overlap_of(window, {corner.x, corner.y, width, sprite.image.height()});

  if (window.width == 0) return;
  const Pixel tint = pixel_of(stamp.tint);
  std::vector<Pixel> reversed(stamp.mirrored ? window.width : 0);
  for (int y = window.y; y < window.bottom(); ++y) {
    const Pixel* from = sprite.image.row(y - corner.y);
    if (stamp.mirrored)
      std::reverse_copy(from + (corner.x + width - window.right()),
                        from + (corner.x + width - window.x), reversed.begin());
    const Pixel* top = stamp.mirrored ? reversed.data() : from + (window.x - corner.x);
    Pixel* under = painter.image().row(y) + window.x;
    if (stamp.tint == kWhite) {
      blend_row(under, top, window.width);
    } else {
      blend_row(under, top, window.width, tint);
    }
  }
}

}  // namespace hollowrun::render::scenery
