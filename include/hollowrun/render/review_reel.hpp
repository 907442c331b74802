#pragma once

#include <span>
#include <vector>

#include "hollowrun/sim/hunt_record.hpp"

namespace hollowrun::render {

/// A run cut to the length of its review: a calm walk passes quicker than a hunt.
class ReviewReel {
 public:
  /// The record must outlive it, and hold a sample.
  explicit ReviewReel(const sim::HuntRecord& record);

  std::span<const sim::HuntSample> samples() const { return samples_; }
  /// How long the review lasts.
  float seconds() const;
  /// The sample shown `seconds` into the review; its fraction is the way to the next.
  float position_at(float seconds) const;

 private:
  std::span<const sim::HuntSample> samples_;
  std::vector<float> natural_seconds_;  // Of each sample, before the review is fitted to a length.
};

}  // namespace hollowrun::render
