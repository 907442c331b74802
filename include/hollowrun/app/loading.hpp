#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <string>

namespace hollowrun::app {

class Game;

/// Takes how much is done, from 0 to 100. It throws once the player has cancelled the work.
using ReportProgress = std::function<void(int percent)>;

/// Work on another thread, which is cancelled when this is destroyed.
class Job {
 public:
  Job(Game& game, std::function<void(const ReportProgress&)> work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  /// Waits up to `patience`. Once the work has ended, throws whatever it threw.
  bool is_done(std::chrono::milliseconds patience = {}) const;
  int percent() const { return progress_->percent; }

 private:
  struct Progress {
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
  };

  std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
  std::shared_future<void> ended_;
};

/// Runs `work` on another thread under the screen "loading", which shows itself only if the wait
/// is long enough to notice. Then it closes and calls `then`. If `work` throws InputError, the
/// player is told instead. Cancelled work runs on until it next reports, so it must own its data
/// (the game's zones and bestiary outlive it).
void load(Game& game, std::string caption, std::function<void(const ReportProgress&)> work,
          std::function<void()> then);
/// The same for work that has already begun.
void await(Game& game, std::string caption, std::shared_ptr<Job> job, std::function<void()> then);

}  // namespace hollowrun::app
