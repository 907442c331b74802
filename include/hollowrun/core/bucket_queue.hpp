#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace hollowrun {

/// A priority queue for priorities that are close together and never fall below the last one taken.
/// Ties leave in the order in which they came, so, unlike a heap's, on every standard library
/// alike.
template <typename Item>
class BucketQueue {
 public:
  bool empty() const { return waiting_ == 0; }

  void push(int priority, const Item& item) {
    const auto slot = std::max(static_cast<std::size_t>(priority), lowest_);
    if (slot - lowest_ >= ring_.size()) widen(slot - lowest_ + 1);
    bucket(slot).push_back(item);
    ++waiting_;
  }

  Item pop() {
    while (taken_ == bucket(lowest_).size()) {
      bucket(lowest_++).clear();
      taken_ = 0;
    }
    --waiting_;
    return bucket(lowest_)[taken_++];
  }

 private:
  std::vector<Item>& bucket(std::size_t priority) { return ring_[priority & (ring_.size() - 1)]; }

  void widen(std::size_t span) {
    std::vector<std::vector<Item>> wider(std::bit_ceil(span));
    for (std::size_t priority = lowest_; priority < lowest_ + ring_.size(); ++priority) {
      wider[priority & (wider.size() - 1)] = std::move(bucket(priority));
    }
    ring_ = std::move(wider);
  }

  std::vector<std::vector<Item>> ring_;  // Its size is a power of two.
  std::size_t lowest_ = 0;
  std::size_t taken_ = 0;  // From the lowest bucket.
  int waiting_ = 0;
};

}  // namespace hollowrun
