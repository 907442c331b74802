#pragma once

#include <algorithm>
#include <vector>

#include "hollowrun/core/geometry.hpp"

namespace hollowrun::island {

/// A priority queue of tiles for small priorities that never fall below the last one taken. Ties
/// leave in the order in which they came, so, unlike a heap's, on every standard library alike.
class BucketQueue {
 public:
  bool empty() const { return waiting_ == 0; }

  void push(int priority, TilePos at) {
    const auto index = std::max(static_cast<std::size_t>(priority), lowest_);
    if (index >= buckets_.size()) buckets_.resize(index + 1);
    const int added = static_cast<int>(entries_.size());
    entries_.push_back({at, kNone});
    Bucket& bucket = buckets_[index];
    (bucket.first == kNone ? bucket.first : entries_[bucket.last].next) = added;
    bucket.last = added;
    ++waiting_;
  }

  TilePos pop() {
    while (buckets_[lowest_].first == kNone) ++lowest_;
    const Entry& entry = entries_[buckets_[lowest_].first];
    buckets_[lowest_].first = entry.next;
    --waiting_;
    return entry.at;
  }

 private:
  static constexpr int kNone = -1;
  struct Entry {
    TilePos at;
    int next;
  };
  struct Bucket {
    int first = kNone;
    int last = kNone;
  };

  std::vector<Entry> entries_;
  std::vector<Bucket> buckets_;
  std::size_t lowest_ = 0;
  int waiting_ = 0;
};

}  // namespace hollowrun::island
