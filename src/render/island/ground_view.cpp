#include "island/ground_view.hpp"

namespace hollowrun::render {
namespace {

constexpr int kPatchPx = 128;
/// A huge window fills in over a few frames rather than holding one up.
constexpr int kMostPatchesAFrame = 88;
constexpr double kStirsPerSecond = 20;

int patch_holding(int pixel) { return floor_to_int(static_cast<float>(pixel) / kPatchPx); }

}  // namespace

void GroundView::forget_all_but(TileRect seen) {
  for (auto entry = held_.begin(); entry != held_.end();) {
    if (seen.contains({entry->first.first, entry->first.second})) {
      ++entry;
    } else {
      spare_.push_back(std::move(entry->second.texture));
      entry = held_.erase(entry);
    }
  }
}

void GroundView::paint_missing(TileRect seen, double seconds) {
  std::vector<PixelRect> areas;
  for_each_tile(seen, [&](TilePos cell) {
    if (std::ssize(areas) == kMostPatchesAFrame || held_.contains({cell.x, cell.y})) return;
    areas.push_back({cell.x * kPatchPx, cell.y * kPatchPx, kPatchPx, kPatchPx});
  });
  for (Patch& patch : atlas_.paint(areas)) {
    patch.stir(seconds);
    Held& held = held_[{patch_holding(patch.corner.x), patch_holding(patch.corner.y)}];
    if (!spare_.empty()) {
      held.texture = std::move(spare_.back());
      spare_.pop_back();
    }
    canvas_->update(held.texture, patch.image);
    if (patch.ripples.empty()) patch.image = {};
    held.patch = std::move(patch);
  }
}

void GroundView::draw(TilePos corner, double seconds) {
  const TilePos first{patch_holding(corner.x), patch_holding(corner.y)};
  const TileRect seen{first.x, first.y,
                      patch_holding(corner.x + canvas_->width() - 1) - first.x + 1,
                      patch_holding(corner.y + canvas_->height() - 1) - first.y + 1};
  forget_all_but(seen);
  paint_missing(seen, seconds);
  for_each_tile(seen, [&](TilePos cell) {
    const PixelRect area{cell.x * kPatchPx - corner.x, cell.y * kPatchPx - corner.y, kPatchPx,
                         kPatchPx};
    const auto found = held_.find({cell.x, cell.y});
    if (found == held_.end()) return canvas_->fill(area, kDeepSea);
    Held& held = found->second;
    const auto beat = static_cast<int>(seconds * kStirsPerSecond);
    if (!held.patch.ripples.empty() && std::exchange(held.stirred, beat) != beat) {
      held.patch.stir(seconds);
      canvas_->update(held.texture, held.patch.image);
    }
    canvas_->draw_part(held.texture, {0, 0, kPatchPx, kPatchPx}, area.x, area.y, Blend::copy);
  });
}

}  // namespace hollowrun::render
