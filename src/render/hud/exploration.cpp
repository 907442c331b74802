#include "hud/exploration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::render {

TileRect stretched_to(TileRect area, TilePos at) {
  const int x = std::min(area.x, at.x);
  const int y = std::min(area.y, at.y);
  return {x, y, std::max(area.right(), at.x + 1) - x, std::max(area.bottom(), at.y + 1) - y};
}

void Exploration::reveal(TilePos at) {
  if (!seen_.contains(at) || std::exchange(seen_[at], 1) != 0) return;
  extent_ = stretched_to(extent_.value_or(TileRect{at.x, at.y}), at);
}

void Exploration::look_at(TileRect view) {
  if (std::exchange(last_view_, view) == view) return;
  for_each_tile(view, [&](TilePos at) { reveal(at); });
}

void Exploration::restore(const Grid<std::uint8_t>& seen) {
  if (seen.bounds() != seen_.bounds()) {
    throw InputError(fmt::format("The explored map is {}x{} tiles, but its level is {}x{}.",
                                 seen.width(), seen.height(), seen_.width(), seen_.height()));
  }
  for_each_tile(seen.bounds(), [&](TilePos at) {
    if (seen[at] != 0) reveal(at);
  });
}

bool Exploration::has_seen_any(TileRect area) const {
  bool any = false;
  for_each_tile(area, [&](TilePos at) { any = any || has_seen(at); });
  return any;
}

}  // namespace hollowrun::render
