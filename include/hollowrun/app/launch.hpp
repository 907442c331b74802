#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "hollowrun/app/folders.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/buttons.hpp"

namespace hollowrun::app {

struct AtTitle {};
/// A map from a file. The game proves it, and says so on screen if it fails.
struct InMap {
  level::Level level;
};
struct InReplay {
  level::Level level;
  std::vector<physics::Buttons> script;
  bool enemies = true;
};
struct InRace {
  formats::RecordedRun run;
  std::string name;  // Of its file.
};
struct InWatch {
  std::shared_ptr<const sim::World> world;
  std::shared_ptr<const replay::Recording> recording;
};
using Opening = std::variant<AtTitle, gen::Recipe, InMap, InReplay, InRace, InWatch>;

class Game;

/// Pushes the screen "title".
void open_title(Game& game);

/// Pushes the first screen. Throws InputError if a recipe is plainly impossible.
void open_first_screen(Game& game, Opening opening);

/// Races the recorded run in a file, or tells the player why not.
void open_dropped_file(Game& game, const std::filesystem::path& file);

/// Opens the window and runs the game until the player quits, or a replay ends. Throws InputError
/// if there is no display, an asset is missing or the recipe is refused.
void run_in_window(const Folders& folders, Opening opening);

/// The whole program. Takes `main`'s arguments, in UTF-8, and gives its exit status.
int run_command_line(int count, const char* const* arguments);

}  // namespace hollowrun::app
