#pragma once

#include <gmock/gmock.h>

#include <memory>

#include "hollowrun/formats/settings.hpp"
#include "running_game.hpp"

namespace hollowrun {

inline constexpr std::string_view kExitToTheLeft = R"(
    ##############
    #............#
    #............#
    #............#
    #.X.......S..#
    ##############)";

/// Whoever runs right gets hurt once on the way, and wins.
inline constexpr std::string_view kPastAHound = R"(
    ############
    #..........#
    #S...h...X.#
    ############)";

/// A display, a home folder with an awkward name, no audio device, and the real program.
class Desktop : public testing::Test {
 protected:
  void SetUp() override;
  void start_window_manager();

  void launch(const Words& arguments = {});
  /// Launches, waits for the screen, and gives the window the focus.
  void open(std::string_view screen, const Words& arguments = {});
  /// Opens a level that is drawn in letters.
  void play(std::string_view drawing);
  /// Ends the program, and makes `game` ready for another launch.
  void close();
  /// Clicks the window's close button, as a window manager reports it.
  void ask_to_close();
  /// The same, and waits for the program to end well.
  void quit();
  void await(std::string_view sight) { game->await(sight); }

  /// Runs a program on the display, and gives its output.
  std::string run_tool(Words command);
  void keys(const Words& names);
  /// Holds a key until the level is won.
  void win_by_holding(const std::string& key);

  /// Writes a level that is drawn in letters to a file, and gives its path.
  std::string map_of(std::string_view drawing) const;
  std::filesystem::path user_folder() const { return home / ".local/share/hollowrun"; }
  void write_settings(std::string_view text) const;
  std::string settings_text() const;
  formats::Settings saved_settings() const;

  support::ScratchFolder home;
  std::filesystem::path program = HOLLOWRUN_PROGRAM;
  std::unique_ptr<support::Process> server;
  std::unique_ptr<support::Process> window_manager;
  std::string display;
  bool logs_sights = true;  // `await` needs it.
  std::unique_ptr<RunningGame> game = std::make_unique<RunningGame>();
  std::string window;
};

}  // namespace hollowrun
