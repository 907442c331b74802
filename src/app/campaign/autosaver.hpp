#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "hollowrun/formats/save_slot.hpp"

namespace hollowrun::app {

/// Saves on a thread of its own, so that no frame waits for the disk.
class Autosaver {
 public:
  explicit Autosaver(formats::SaveSlot slot);
  /// Finishes what was asked for.
  ~Autosaver();

  /// Takes the place of any earlier campaign that still waits its turn.
  void save(campaign::Campaign campaign);
  void wait();
  /// Why the latest save failed; empty if it did not.
  std::string fault() const;

 private:
  void run();

  formats::SaveSlot slot_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<campaign::Campaign> waiting_;
  bool writing_ = false;
  bool stopping_ = false;
  std::string fault_;
  std::thread thread_;
};

}  // namespace hollowrun::app
