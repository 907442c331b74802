#include "scenery/chunks/sheet.hpp"

#include <utility>

#include "hollowrun/core/parallel.hpp"
#include "scenery/dice.hpp"
#include "scenery/fields.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr int kHiddenFramesKept = 75;
constexpr int kFramesBetweenSweeps = 8;
/// So a whole new view is shared among the cores, and the few chunks that scroll in are not.
constexpr int kChunksWorthAThread = 8;

/// The colour of each row, or nothing if a row has more than one.
std::vector<Pixel> stripes_of(const Image& image) {
  std::vector<Pixel> stripes;
  for (int y = 0; y < image.height(); ++y) {
    const Pixel* row = image.row(y);
    if (!std::equal(row + 1, row + image.width(), row)) return {};
    stripes.push_back(*row);
  }
  return stripes;
}

}  // namespace

int block_pixels_at(int pixels_per_tile) {
  return kWashStepPixels * std::clamp(pixels_per_tile / 50 + 1, 1, 4);
}

Sheet::Sheet(Canvas& canvas, int pixels_per_tile, Paint paint)
    : canvas_(&canvas),
      scale_(static_cast<float>(pixels_per_tile)),
      chunk_pixels_(block_pixels_at(pixels_per_tile) * kBlocksPerChunk),
      paint_(std::move(paint)) {}

TileRect Sheet::chunks_under(PixelRect pixels) const {
  return cells_under(rect_of(pixels).grown(-0.5F), Point{1, 1} * chunk_pixels_);
}

std::shared_ptr<const Chunk> Sheet::make_chunk(Image image) {
  const std::vector<Pixel> stripes = stripes_of(image);
  if (stripes.empty()) return std::make_shared<const Chunk>(*canvas_, std::move(image));
  std::erase_if(striped_, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const Chunk> chunk = striped_[stripes].lock();
  if (!chunk) striped_[stripes] = chunk = std::make_shared<const Chunk>(*canvas_, std::move(image));
  return chunk;
}

void Sheet::paint_chunks(const std::vector<TilePos>& places) {
  const auto count = static_cast<int>(places.size());
  std::vector<Image> images;
  images.reserve(count);
  while (std::ssize(images) < count) images.emplace_back(chunk_pixels_, chunk_pixels_);
  parallel_for(count, std::min(core_count(), count / kChunksWorthAThread), [&](int index) {
    const TilePos at = places[index];
    Painter painter(images[index], scale_, {at.x * chunk_pixels_, at.y * chunk_pixels_});
    paint_(painter);
  });
  for (int index = 0; index < count; ++index) {
    chunks_[{places[index].x, places[index].y}] = {make_chunk(std::move(images[index])), frame_};
  }
}

void Sheet::forget_unwanted() {
  // A little is kept behind too, so that hopping on the spot paints nothing twice.
  const TileRect near = chunks_under(window_.grown(chunk_pixels_ / 4));
  std::erase_if(chunks_, [&](const auto& entry) {
    const TilePos at{entry.first.first, entry.first.second};
    const bool long_hidden = frame_ - entry.second.last_frame > kHiddenFramesKept;
    return (long_hidden || !near.contains(at)) && !ahead_.contains(at);
  });
}

void Sheet::plan(PixelRect window, Cover& cover) {
  if (window.x != window_.x) heading_.x = sign(window.x - window_.x);
  if (window.y != window_.y) heading_.y = sign(window.y - window_.y);
  window_ = window;
  ++frame_;
  const TileRect under = chunks_under(window);
  if (under != std::exchange(under_, under) || frame_ % kFramesBetweenSweeps == 0)
    forget_unwanted();

  planned_.clear();
  if (cover.hides_all()) return;
  std::vector<TilePos> missing;
  for_each_tile(under, [&](TilePos at) {
    const TilePos corner{at.x * chunk_pixels_ - window.x, at.y * chunk_pixels_ - window.y};
    const Blocks showing = cover.showing(corner);
    if (showing == Blocks{}) return;
    planned_.push_back({at, corner, showing});
    if (!chunks_.contains({at.x, at.y})) missing.push_back(at);
  });
  paint_chunks(missing);
  for (Planned& each : planned_) {
    Kept& kept = chunks_.at({each.at.x, each.at.y});
    kept.last_frame = frame_;
    each.chunk = kept.chunk.get();
    cover.add(each.corner, each.chunk->opaque());
  }
  cover.finish_layer();
}

void Sheet::forget_all() {
  planned_.clear();
  chunks_.clear();
}

void Sheet::add_blits(std::vector<Blit>& blits) const {
  for (const Planned& each : planned_) each.chunk->add_blits(blits, each.corner, each.showing);
}

void Sheet::paint_ahead() {
  constexpr int kFramesForARow = 6;
  const int lead = chunk_pixels_ * 3 / 4;
  ahead_ = chunks_under({window_.x + std::min(heading_.x, 0) * lead,
                         window_.y + std::min(heading_.y, 0) * lead,
                         window_.width + magnitude(heading_.x) * lead,
                         window_.height + magnitude(heading_.y) * lead});
  const int allowance = std::max(1, ahead_.width / kFramesForARow);
  std::vector<TilePos> places;
  for_each_tile(ahead_, [&](TilePos at) {
    if (std::ssize(places) < allowance && !chunks_.contains({at.x, at.y})) places.push_back(at);
  });
  paint_chunks(places);
}

}  // namespace hollowrun::render::scenery
