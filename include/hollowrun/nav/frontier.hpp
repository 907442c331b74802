#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <new>
#include <utility>
#include <vector>

namespace hollowrun::nav {

/// The bookkeeping of a best-first search over numbered nodes. Starting again costs nothing, so a
/// short search on a huge level stays short.
class Frontier {
 public:
  static constexpr int kNone = -1;

  void restart(int node_count) {
    if (capacity_ < node_count) reserve(node_count);
    ++search_;
    heap_.clear();
    best_ = kEmpty;
  }

  bool improves(int node, int cost) const {
    const Mark& mark = marks_[node];
    return mark.search != search_ || (!mark.closed && cost < mark.cost);
  }

  /// `via` is whatever the caller needs to retrace its steps.
  void open(int node, int cost, int via, int estimate = 0) {
    marks_[node] = {search_, cost, via, false};
    // The node's number breaks ties, so every standard library pops in the same order.
    Key key = static_cast<Key>(cost + estimate) << 32 | static_cast<unsigned>(node);
    if (key < best_ && (heap_.empty() || key < heap_.front())) std::swap(key, best_);
    if (key == kEmpty) return;
    heap_.push_back(key);
    std::push_heap(heap_.begin(), heap_.end(), std::greater{});
  }

  /// The most promising open node, or kNone.
  int close_next() {
    while (best_ != kEmpty || !heap_.empty()) {
      if (best_ == kEmpty) {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        best_ = heap_.back();
        heap_.pop_back();
      }
      const auto node = static_cast<int>(std::exchange(best_, kEmpty) & 0xffffffffU);
      if (marks_[node].closed) continue;
      marks_[node].closed = true;
      return node;
    }
    return kNone;
  }

  bool reached(int node) const { return marks_[node].search == search_; }
  int cost(int node) const { return marks_[node].cost; }
  int via(int node) const { return marks_[node].via; }

 private:
  using Key = std::uint64_t;
  static constexpr Key kEmpty = ~Key{0};

  struct Mark {
    std::uint32_t search;
    int cost;
    int via;
    bool closed;
  };

  struct Free {
    void operator()(Mark* marks) const { std::free(marks); }
  };

  /// The system gives calloc's pages only as they are touched, and a flier's search touches few.
  void reserve(int node_count) {
    marks_.reset(static_cast<Mark*>(std::calloc(node_count, sizeof(Mark))));
    capacity_ = marks_ ? node_count : 0;
    if (!marks_) throw std::bad_alloc();
  }

  std::unique_ptr<Mark[], Free> marks_;
  int capacity_ = 0;
  std::vector<Key> heap_;
  /// Less than all of the heap. A search that is going well takes most of its nodes from here.
  Key best_ = kEmpty;
  std::uint32_t search_ = 0;
};

}  // namespace hollowrun::nav
