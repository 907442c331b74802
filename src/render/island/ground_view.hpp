#pragma once

#include <map>
#include <utility>
#include <vector>

#include "hollowrun/render/canvas.hpp"
#include "island/atlas.hpp"

namespace hollowrun::render {

/// Fills a canvas from an atlas, keeping only the patches in view, and keeps their water moving.
class GroundView {
 public:
  GroundView(Canvas& canvas, Atlas atlas)
      : canvas_(&canvas), atlas_(std::move(atlas)), epoch_(canvas.epoch()) {}

  const Atlas& atlas() const { return atlas_; }
  /// False once the canvas has lost its textures, or another scale is wanted.
  bool suits(float tile_px) const {
    return epoch_ == canvas_->epoch() && tile_px == atlas_.tile_px();
  }

  /// `corner` is the atlas's pixel that goes in the canvas's upper left.
  void draw(TilePos corner, double seconds);

 private:
  struct Held {
    Patch patch;  // Without its image, if it has no water to move.
    Texture texture;
    int stirred = 0;
  };

  void forget_all_but(TileRect seen);
  void paint_missing(TileRect seen, double seconds);

  Canvas* canvas_;
  Atlas atlas_;
  int epoch_;
  std::map<std::pair<int, int>, Held> held_;
  std::vector<Texture> spare_;  // Of patches that have left the view, for those that come into it.
};

}  // namespace hollowrun::render
