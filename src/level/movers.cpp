#include <algorithm>

#include "hollowrun/level/clockwork.hpp"

namespace hollowrun::level {

Vec deck_at(const Mover& mover, int tick) {
  const int half = mover.timing.period_ticks / 2;
  const int rest = half * 3 / 8;
  const int moment = mover.timing.moment(tick);
  const std::int64_t trip = half - rest;
  const std::int64_t moved = std::max(0, moment % half - rest);
  const std::int64_t t = moment < half ? moved : trip - moved;
  const auto eased = [&](int span_tiles) {
    return static_cast<int>(to_units(span_tiles) * t * t * (3 * trip - 2 * t) /
                            (trip * trip * trip));
  };
  return {to_units(mover.at.x) + to_units(mover.width_tiles) / 2 + eased(mover.travel.x),
          to_units(mover.at.y) + eased(mover.travel.y)};
}

TileRect track_of(const Mover& mover) {
  return {mover.at.x + std::min(mover.travel.x, 0), mover.at.y + std::min(mover.travel.y, 0),
          mover.width_tiles + magnitude(mover.travel.x), 1 + magnitude(mover.travel.y)};
}

}  // namespace hollowrun::level
