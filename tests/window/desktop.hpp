#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "support/process.hpp"

namespace hollowrun {

/// A display, a home folder with an awkward name, and the real program. Every wait is for a
/// condition, and throws if it never comes.
class Desktop : public testing::Test {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override;

  /// `variables` are given to `env`, after the display and the home folder.
  void launch(const Words& arguments = {}, const Words& variables = {});
  /// Launches, waits for the screen, and gives the window the focus.
  void open(std::string_view screen, const Words& arguments = {}, const Words& variables = {});
  /// Until the line that the program last logged starts with these words.
  void await(std::string_view sight);
  /// Runs a program on the display, and gives its output.
  std::string run_tool(Words command);
  void keys(const Words& names);
  /// Writes a level drawn in letters to a file, and gives its path.
  std::string map_of(std::string_view drawing) const;
  std::filesystem::path settings_file() const;

  support::ScratchFolder home;
  std::filesystem::path program = HOLLOWRUN_PROGRAM;
  std::unique_ptr<support::Process> server;
  std::string display;
  std::unique_ptr<support::Process> game;
  std::string window;
};

}  // namespace hollowrun
