#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace hollowrun::app {

/// Saves on a thread of its own, so that no frame waits for the disk.
class Autosaver {
 public:
  Autosaver();
  /// Finishes what was asked for.
  ~Autosaver();

  /// Takes the place of any earlier save that still waits its turn. `write` throws if it fails.
  void save(std::function<void()> write);
  bool is_busy() const;
  void wait();
  /// Why the latest save failed; empty if it did not.
  std::string fault() const;

 private:
  void run();

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> waiting_;
  bool writing_ = false;
  bool stopping_ = false;
  std::string fault_;
  std::thread thread_;
};

}  // namespace hollowrun::app
