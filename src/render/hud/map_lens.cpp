#include "hollowrun/render/map_lens.hpp"

#include <algorithm>

#include "hud/automap.hpp"
#include "play/camera.hpp"

namespace hollowrun::render {
namespace {

// As shares of a tile's size in play.
constexpr float kLegibleMapScale = 0.1F;
constexpr float kFirstMapScale = 0.28F;  // At most.
constexpr float kClosestMapScale = 0.45F;

}  // namespace

void MapLens::fit(Rect explored, Point player, Point sheet, float tile_px) {
  const bool showed_all = shows_all();
  closest_ = even_automap_scale(tile_px * kClosestMapScale);
  furthest_ = even_automap_scale(
      std::min({tile_px * kFirstMapScale, sheet.x / explored.width, sheet.y / explored.height}));
  if (scale_ == 0) {
    wanted_ = player;
    scale_ = tile_px * kLegibleMapScale;
  } else if (showed_all) {
    scale_ = furthest_;
  }
  scale_ = std::clamp(even_automap_scale(scale_), furthest_, closest_);
  centre_ = centre_within(explored, wanted_, sheet * (1 / scale_));
}

void MapLens::pan(Point pixels) {
  if (shows_all() || (pixels.x == 0 && pixels.y == 0)) return;
  wanted_ = centre_ = centre_ + pixels * (1 / scale_);
}

void MapLens::zoom(int way) {
  // A last step too small to notice is taken along.
  if (way > 0) {
    scale_ = scale_ * 3 > closest_ ? closest_ : scale_ * 2;
  } else {
    scale_ = scale_ < furthest_ * 3 ? furthest_ : scale_ / 2;
  }
}

}  // namespace hollowrun::render
