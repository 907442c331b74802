#include "hollowrun/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace hollowrun {

int core_count() {
  static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return count;
}

void parallel_for(int count, int most_threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  const auto take_turns = [&] {
    for (int index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::future<void>> others(std::max(0, std::min(most_threads, count) - 1));
  for (std::future<void>& other : others) other = std::async(std::launch::async, take_turns);
  take_turns();
  for (std::future<void>& other : others) other.get();
}

}  // namespace hollowrun
