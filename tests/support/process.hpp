#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace hollowrun::support {

/// Polls until the condition holds. False only after far longer than a loaded machine needs.
bool eventually(const std::function<bool()>& condition);

/// A program running beside the test, which is stopped when this is destroyed. POSIX only.
class Process {
 public:
  /// To set or unset variables, begin the command with `env`.
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // What it has written so far.
  std::string output() const;
  std::string errors() const;

  bool has_ended();
  /// Waits for its exit status. Nothing if it hangs or is killed.
  std::optional<int> status();

 private:
  ScratchFolder folder_;
  int id_ = 0;
  std::optional<int> wait_status_;
};

}  // namespace hollowrun::support
