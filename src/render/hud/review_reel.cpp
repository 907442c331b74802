#include "hollowrun/render/review_reel.hpp"

#include <algorithm>

namespace hollowrun::render {
namespace {

constexpr float kCalmSpeedUp = 12;
constexpr float kHuntSpeedUp = 4;
constexpr float kShortestReviewSeconds = 2;
constexpr float kLongestReviewSeconds = 40;

}  // namespace

ReviewReel::ReviewReel(const sim::HuntRecord& record) : samples_(record), natural_seconds_{0} {
  for (std::size_t index = 1; index < record.size(); ++index) {
    const float speed_up = record[index].alarm == sim::Alarm::calm ? kCalmSpeedUp : kHuntSpeedUp;
    const auto ticks = static_cast<float>(record[index].tick - record[index - 1].tick);
    natural_seconds_.push_back(natural_seconds_.back() + ticks / speed_up / kTicksPerSecond);
  }
}

float ReviewReel::seconds() const {
  return std::clamp(natural_seconds_.back(), kShortestReviewSeconds, kLongestReviewSeconds);
}

float ReviewReel::position_at(float seconds) const {
  const float time = natural_seconds_.back() * std::clamp(seconds / this->seconds(), 0.0F, 1.0F);
  const auto next = std::ranges::upper_bound(natural_seconds_, time);
  const auto last = next - 1;
  const auto index = static_cast<float>(last - natural_seconds_.begin());
  return next == natural_seconds_.end() ? index : index + (time - *last) / (*next - *last);
}

}  // namespace hollowrun::render
