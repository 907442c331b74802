#pragma once

namespace hollowrun::app {

class LevelScreen;

/// All that has been explored.
void open_map(LevelScreen& level);

/// The run again, fast, on the level's map, with where each hunter thought the player was.
void open_review(LevelScreen& level);

}  // namespace hollowrun::app
