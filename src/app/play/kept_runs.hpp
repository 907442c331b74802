#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "hollowrun/replay/recording.hpp"

// The .run files in the player's folder: the best on each level, and those saved by hand.
namespace hollowrun::app {

class Game;

std::filesystem::path saved_runs_folder(const std::filesystem::path& user_folder);
std::filesystem::path best_run_file(const Game& game, const sim::World& world);

/// A win's recording. It takes the place of the level's best, on another thread, if it is better.
class WonRun {
 public:
  struct Standing {
    std::shared_ptr<const replay::Recording> best;  // This run, or the earlier one.
    std::optional<replay::Result> earlier;
    std::string fault;  // Why the best is not on the disk, if it is not.
  };

  WonRun(Game& game, std::shared_ptr<const sim::World> world, replay::Recording recording);

  const std::shared_ptr<const replay::Recording>& recording() const { return recording_; }
  /// Waits for the disk, if it must.
  const Standing& standing() const;

 private:
  std::shared_ptr<const replay::Recording> recording_;
  std::shared_ptr<Standing> standing_ = std::make_shared<Standing>();
  std::shared_future<void> ranked_;
};

/// Writes it under a name that is not taken, and gives that. Throws InputError.
std::filesystem::path save_run(const std::filesystem::path& user_folder, const level::Level& level,
                               const replay::Recording& recording);

}  // namespace hollowrun::app
