#pragma once

#include <memory>

#include "hardware/panel.hpp"
#include "support/process.hpp"

namespace hollowrun {

using Words = std::vector<std::string>;
using Picture = std::vector<std::uint32_t>;

/// One copy of the real program, on fake hardware. Every wait is for a condition, and throws if
/// that never comes.
class RunningGame {
 public:
  RunningGame();
  RunningGame(const RunningGame&) = delete;
  RunningGame& operator=(const RunningGame&) = delete;
  ~RunningGame();

  /// `command` is for `env`: variables, the program and its arguments. Nothing is inherited.
  void start(const Words& command);
  support::Process& process() { return *process_; }
  /// It may be set before the start.
  hardware::Panel& panel() { return *panel_; }

  /// Whether the line that the program last logged starts with these words.
  bool is_showing(std::string_view sight) const;
  void await(std::string_view sight);
  void await_text(std::string_view words);
  /// Every text that it has drawn so far, a line each.
  std::string_view lettered() const;
  Picture picture();

  // These two give up quietly if the program ends.
  void let_turns_pass(int turns);
  /// Taps parts of the pad, named as in the settings file.
  void tap(const Words& parts);

 private:
  bool while_it_runs(const std::function<bool()>& condition);
  void require(const std::function<bool()>& condition, std::string_view what);

  support::ScratchFolder folder_;
  hardware::Panel* panel_;
  std::unique_ptr<support::Process> process_;
};

}  // namespace hollowrun
