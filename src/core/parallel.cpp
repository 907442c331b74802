#include "hollowrun/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace hollowrun {
namespace {

/// How many more threads may work for the outermost loop that this thread is in.
thread_local std::atomic<int>* spare_threads = nullptr;

/// Makes this thread draw on `spare`, for the length of a scope.
class Membership {
 public:
  explicit Membership(std::atomic<int>& spare) : before_(std::exchange(spare_threads, &spare)) {}
  Membership(const Membership&) = delete;
  ~Membership() { spare_threads = before_; }

 private:
  std::atomic<int>* before_;
};

bool take_one(std::atomic<int>& spare) {
  int count = spare;
  return count > 0 && spare.compare_exchange_strong(count, count - 1);
}

}  // namespace

int core_count() {
  static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return count;
}

void parallel_for(int count, int most_threads, const std::function<void(int)>& work) {
  std::atomic<int> own_spare = most_threads - 1;
  std::atomic<int>& spare = spare_threads != nullptr ? *spare_threads : own_spare;
  const Membership membership(spare);
  std::atomic<int> next = 0;
  const auto help = [&] {
    const Membership helping(spare);
    for (int index = next++; index < count; index = next++) work(index);
    ++spare;
  };
  std::vector<std::future<void>> helpers;
  for (int index = next++; index < count; index = next++) {
    while (std::ssize(helpers) + 1 < std::min(most_threads, count - index) && take_one(spare)) {
      helpers.push_back(std::async(std::launch::async, help));
    }
    work(index);
  }
  // While it only waits, a loop inside a helper's work may start a thread in its stead.
  ++spare;
  for (std::future<void>& helper : helpers) helper.get();
  --spare;
}

}  // namespace hollowrun
