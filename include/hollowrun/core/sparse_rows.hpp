#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace hollowrun {

/// Compressed sparse rows: numbered lists in one array, such as a graph's edges by where they
/// start.
template <typename T>
class SparseRows {
 public:
  SparseRows() = default;

  /// A stable counting sort. `list(add)` is called twice, and each time must call `add(row, item)`
  /// for the same items.
  template <typename List>
  SparseRows(int row_count, List list) : first_(row_count + 2) {
    list([&](int row, const T& /*item*/) { ++first_[row + 2]; });
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    items_.resize(first_.back());
    // Filling a row moves its entry from its own start to the next row's.
    list([&](int row, const T& item) { items_[first_[row + 1]++] = item; });
    first_.pop_back();
  }

  SparseRows(int row_count, const std::vector<T>& items, int T::*row)
      : SparseRows(row_count, [&](auto add) {
          for (const T& item : items) add(item.*row, item);
        }) {}

  int row_count() const { return static_cast<int>(first_.size()) - 1; }
  const std::vector<T>& items() const { return items_; }
  std::span<const T> operator[](int row) const { return rows(row, row); }
  std::span<const T> rows(int first, int last) const {
    return {items_.data() + first_[first], items_.data() + first_[last + 1]};
  }

 private:
  std::vector<int> first_{0};
  std::vector<T> items_;
};

}  // namespace hollowrun
