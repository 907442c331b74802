#include "hollowrun/app/frame_clock.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

constexpr int kRepaymentFrames = 32;
constexpr int kVsyncLeewayPercent = 3;

}  // namespace

void FrameClock::set_display(int refresh_hertz, bool waits_itself) {
  refresh_ = Time(std::nano::den / refresh_hertz);
  shortest_ = waits_itself ? refresh_ * (100 - kVsyncLeewayPercent) / 100 : refresh_;
}

FrameClock::Time FrameClock::begin_frame(Time now) {
  const Time elapsed = std::min(now - last_, kLongestFrame);
  last_ = now;
  unshown_ += elapsed;
  const Time whole = refresh_ * std::max<Time::rep>(1, (unshown_ + refresh_ / 4) / refresh_);
  const Time shown = std::max(Time{}, whole + (unshown_ - whole) / kRepaymentFrames);
  unshown_ -= shown;
  return shown;
}

FrameClock::Time FrameClock::end_frame(Time now) {
  due_ = std::max(due_ + shortest_, now);
  return due_ - now;
}

}  // namespace hollowrun::app
