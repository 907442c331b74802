#pragma once

#include <chrono>

namespace hollowrun::app {

/// Paces frames, and tells how much time each one shows. Times count from any fixed moment.
class FrameClock {
 public:
  using Time = std::chrono::nanoseconds;

  /// The longest that one frame may show: after a stall, play does not race to catch up.
  static constexpr Time kLongestFrame = std::chrono::milliseconds(100);

  explicit FrameClock(Time now) : last_(now), due_(now) {}

  /// With `waits_itself`, the display is meant to hold each frame back, and the clock steps in
  /// only if it does not.
  void set_display(int refresh_hertz, bool waits_itself);

  /// A display shows frames at even intervals, however unevenly the program wakes. So this gives
  /// close to a whole number of refreshes, and repays the difference bit by bit.
  Time begin_frame(Time now);

  /// How long to sleep before the next frame.
  Time end_frame(Time now);

 private:
  Time refresh_ = Time(std::nano::den / 60);
  Time shortest_ = refresh_;
  Time last_;
  Time due_;
  Time unshown_{};
};

}  // namespace hollowrun::app
