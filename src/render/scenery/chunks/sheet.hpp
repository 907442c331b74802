#pragma once

#include <functional>
#include <map>
#include <memory>

#include "hollowrun/render/painter.hpp"
#include "scenery/chunks/cover.hpp"

namespace hollowrun::render::scenery {

/// The side of a block, which keeps the number of chunks on screen about the same at any scale.
int block_pixels_at(int pixels_per_tile);

/// An endless picture, painted a chunk at a time where it shows and forgotten where it has gone.
class Sheet {
 public:
  /// Paints the painter's window, in tiles, on a clear image. Several threads may call it at once.
  using Paint = std::function<void(Painter&)>;

  Sheet(Canvas& canvas, int pixels_per_tile, Paint paint);

  /// Works out what shows when the screen is `window` on the sheet, and adds it to the cover.
  void plan(PixelRect window, Cover& cover);
  void add_blits(std::vector<Blit>& blits) const;
  /// Paints a few of the chunks that the last window is moving toward.
  void paint_ahead();
  /// In place of `plan`, while none of it shows.
  void forget_all();
  /// Paints any window of it, apart from its chunks.
  void paint(Painter& painter) const { paint_(painter); }

 private:
  using Place = std::pair<int, int>;
  struct Kept {
    std::shared_ptr<const Chunk> chunk;
    int last_frame = 0;  // That it was wanted in.
  };
  struct Planned {
    TilePos at;
    TilePos corner;
    Blocks showing;
    const Chunk* chunk = nullptr;
  };

  TileRect chunks_under(PixelRect pixels) const;
  void forget_unwanted();
  void paint_chunks(const std::vector<TilePos>& places);
  std::shared_ptr<const Chunk> make_chunk(Image image);

  Canvas* canvas_;
  float scale_;
  int chunk_pixels_;
  Paint paint_;
  PixelRect window_;
  TileRect under_;  // The chunks under the window.
  PixelRect ahead_{0, 0, 0, 0};
  TilePos heading_;
  int frame_ = 0;
  std::map<Place, Kept> chunks_;
  /// Chunks whose rows are each one colour, such as sky and mist, are shared along the sheet.
  std::map<std::vector<Pixel>, std::weak_ptr<const Chunk>> striped_;
  std::vector<Planned> planned_;
};

}  // namespace hollowrun::render::scenery
