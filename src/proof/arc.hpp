#pragma once

#include <vector>

#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::proof {

/// The slowest that a body can rise and fall in open air while it goes sideways at its top speed.
/// A point on the arc is how far across it lies from the apex, so rising ones are negative. One
/// that can glide always does.
class Arc {
 public:
  Arc(const physics::Tuning& tuning, int top_speed);

  int top_speed() const { return top_speed_; }
  /// Of a body that is thrown up at this speed.
  int rise_from(int speed) const { return rises_[speed]; }
  int start_from(int speed) const { return -ticks_[speed] * top_speed_; }

  /// The earliest point of any body that has no more than this left to rise.
  int earliest_with(int rise) const;
  /// The most that a body at this point can yet rise. Past the apex it is one tick's fall, since
  /// a body moves across before it moves down.
  int spare_rise(int point) const;
  /// How far below the apex a body surely is.
  int drop_at(int point) const;
  /// From here on the fall is at its full speed, and every point is alike.
  int last_point() const { return static_cast<int>(drops_.size()) * top_speed_; }

 private:
  int top_speed_;
  int fall_speed_;
  std::vector<int> rises_;  // By upward speed.
  std::vector<int> ticks_;  // By upward speed: how many it rises for.
  std::vector<int> drops_;  // By ticks since the apex.
};

}  // namespace hollowrun::proof
