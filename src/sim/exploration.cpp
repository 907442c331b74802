#include "hollowrun/sim/exploration.hpp"

#include <utility>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/message.hpp"

namespace hollowrun::sim {

void Exploration::reveal(TileRect area) {
  for_each_tile(area, [&](TilePos at) {
    if (!seen_.contains(at) || std::exchange(seen_[at], 1) != 0) return;
    extent_ = stretched_to(extent_.value_or(TileRect{at.x, at.y}), at);
    hash_ += hash_of(0, at.x, at.y);
  });
}

void Exploration::restore(const Grid<std::uint8_t>& seen) {
  if (seen.bounds() != seen_.bounds())
    throw Refusal(marked("the explored map does not fit its level"));
  for_each_tile(seen.bounds(), [&](TilePos at) {
    if (seen[at] != 0) reveal({at.x, at.y});
  });
}

bool Exploration::has_seen_any(TileRect area) const {
  bool any = false;
  for_each_tile(area, [&](TilePos at) { any = any || has_seen(at); });
  return any;
}

}  // namespace hollowrun::sim
