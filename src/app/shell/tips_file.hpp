#pragma once

#include <filesystem>

#include "hollowrun/app/practice.hpp"
#include "shell/autosaver.hpp"

namespace hollowrun::app {

/// Remembers between launches which tips have been read, a topic to a line. If the file cannot be
/// read or written, the tips just come again.
class TipsFile {
 public:
  explicit TipsFile(const std::filesystem::path& folder);

  const Practice::Topics& topics() const { return topics_; }
  /// Saves them in the background, if they have changed.
  void keep(const Practice::Topics& topics);

 private:
  std::filesystem::path file_;
  Practice::Topics topics_;
  Autosaver saver_;
};

}  // namespace hollowrun::app
