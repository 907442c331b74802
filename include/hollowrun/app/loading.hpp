#pragma once

#include <functional>
#include <string>

namespace hollowrun::app {

class Game;

/// Takes how much is done, from 0 to 100. It throws once the player has cancelled the work.
using ReportProgress = std::function<void(int percent)>;

/// Runs `work` on another thread under the screen "loading", which shows itself only if the wait
/// is long enough to notice. Then it closes and calls `then`. If `work` throws InputError, the
/// player is told instead. Cancelled work runs on until it next reports, so it must own its data
/// (the game's zones and bestiary outlive it).
void load(Game& game, std::string caption, std::function<void(const ReportProgress&)> work,
          std::function<void()> then);

}  // namespace hollowrun::app
