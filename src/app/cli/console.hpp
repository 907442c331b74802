#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <string>
#include <string_view>

namespace hollowrun::app::cli {

/// Writes to standard output. Both throw InputError if it cannot be written.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error.
void say(std::string_view message);

/// Whether the program was started from an icon, so that nobody would read standard error.
bool is_started_from_icon(int argument_count);

/// On Windows, closes the console that a double click opened.
void leave_own_console();

/// Shows on standard error how far a long job has got, until it is destroyed: a bar on a terminal,
/// and a line now and then in a log. A quick job shows nothing.
class Progress {
 public:
  Progress(std::string label, std::int64_t steps);
  ~Progress();

  /// Any thread may call it.
  void advance() { done_.fetch_add(1, std::memory_order_relaxed); }

 private:
  void keep_showing(std::future<void> stopped) const;
  std::string line(std::chrono::seconds elapsed) const;

  std::string label_;
  std::int64_t steps_;
  std::atomic<std::int64_t> done_ = 0;
  std::promise<void> stop_;
  std::future<void> shower_;
};

}  // namespace hollowrun::app::cli
