#pragma once

#include <span>
#include <vector>

#include "hollowrun/render/image.hpp"
#include "hollowrun/render/path.hpp"

namespace hollowrun::render {

/// Fills paths into an image, anti-aliased. The image is a window on a larger picture: a point
/// `p` falls on the pixel `p * scale - corner`, so neighbouring windows join without a seam.
class Painter {
 public:
  explicit Painter(Image& image, float scale = 1, TilePos corner = {})
      : image_(&image), scale_(scale), corner_(corner) {}

  Image& image() const { return *image_; }
  float scale() const { return scale_; }
  TilePos corner() const { return corner_; }
  /// What the image shows, in the paths' units.
  Rect area() const {
    return {corner_.x / scale_, corner_.y / scale_, image_->width() / scale_,
            image_->height() / scale_};
  }
  Point point_at(int x, int y) const {
    return {(x + corner_.x + 0.5F) / scale_, (y + corner_.y + 0.5F) / scale_};
  }
  /// A painter of the same window on another image.
  Painter on(Image& other) const { return Painter(other, scale_, corner_); }

  void fill(const Path& path, Colour colour);
  /// With the same pixels of `source`, which is opaque and as large as the image.
  void fill(const Path& path, const Image& source);
  /// With the Pixel that `shade(x, y)` gives for each of the image's pixels.
  template <typename Shade>
  void shade(const Path& path, Shade shade) {
    for (const Run& run : runs_of(path)) {
      Pixel* row = image_->row(run.y);
      for (int x = run.x; x < run.x + run.length; ++x) {
        row[x] = over(scaled(shade(x, run.y), run.weight), row[x]);
      }
    }
  }

 private:
  /// Pixels of one row that a path covers equally; a weight of 256 is wholly.
  struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
    std::uint32_t weight = 0;
  };

  /// Valid until the next call on this thread.
  std::span<const Run> runs_of(const Path& path) const;

  Image* image_;
  float scale_;
  TilePos corner_;
};

}  // namespace hollowrun::render
