#include "arc.hpp"

#include <algorithm>
#include <limits>

#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {

Arc::Arc(const physics::Tuning& tuning, int top_speed)
    : top_speed_(top_speed),
      fall_speed_(tuning.moves.glide ? physics::kGlideSink : tuning.fall_speed),
      rises_{0},
      ticks_{0},
      drops_{0} {
  // Gravity is lighter near the apex, so a slower body may end a tick faster: allow for the best.
  int next = 0;
  for (int speed = 1; speed <= physics::kTopSpeed; ++speed) {
    next = std::max(next, -slowest_fall(-speed, tuning));
    rises_.push_back(speed + rises_[next]);
    ticks_.push_back(1 + ticks_[next]);
  }
  for (int speed = 0; speed < fall_speed_; speed = slowest_fall(speed, tuning)) {
    drops_.push_back(drops_.back() + speed);
  }
}

int Arc::earliest_with(int rise) const {
  // Only a second throw gives so much, and that may come at any point.
  if (rise > rises_.back()) return std::numeric_limits<int>::min() / 2;
  const auto too_fast = std::ranges::upper_bound(rises_, std::max(rise, 0));
  return start_from(static_cast<int>(too_fast - rises_.begin()) - 1) - top_speed_;
}

int Arc::spare_rise(int point) const {
  if (point > 0) return drop_at(point + 2 * top_speed_) - drop_at(point + top_speed_);
  const auto too_fast = std::ranges::upper_bound(ticks_, 1 - point / top_speed_);
  return rises_[too_fast - ticks_.begin() - 1];
}

int Arc::drop_at(int point) const {
  const auto after = [&](int ticks) {
    const int tabled = std::clamp(ticks, 0, static_cast<int>(drops_.size()) - 1);
    return drops_[tabled] + std::max(0, ticks - tabled) * fall_speed_;
  };
  if (point <= 0) return 0;
  const int ticks = point / top_speed_;
  return after(ticks - 1) + (after(ticks) - after(ticks - 1)) * (point % top_speed_) / top_speed_;
}

}  // namespace hollowrun::proof
