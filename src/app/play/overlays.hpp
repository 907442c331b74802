#pragma once

#include <functional>
#include <memory>
#include <string>

#include "hollowrun/app/menu.hpp"
#include "hollowrun/replay/recording.hpp"

// The screens that open over a level.
namespace hollowrun::app {

class Game;
class LevelScreen;

void open_pause(LevelScreen& level);
void open_results(LevelScreen& level, Facts more_facts);

/// Offers to show the run that proves each medal.
void open_medals(LevelScreen& level);

/// All that has been explored.
void open_map(LevelScreen& level);

/// The run again, fast, on the level's map, with where each hunter thought the player was.
void open_review(LevelScreen& level);

struct Showing {
  std::shared_ptr<const sim::World> world;
  std::shared_ptr<const replay::Recording> recording;
  std::shared_ptr<const replay::Recording> rival;  // Null unless it was a race.
  std::function<void()> on_end;                    // If given, called a moment after the end.
  std::string title;                               // If given, shown at the start.
};

/// Pushes the screen "watch", which plays a recording by the rules if they still give the same run,
/// and otherwise by its poses.
void open_watch(Game& game, const Showing& showing);

}  // namespace hollowrun::app
