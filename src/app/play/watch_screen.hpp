#pragma once

#include <functional>
#include <memory>

#include "hollowrun/replay/recording.hpp"

namespace hollowrun::app {

class Game;

/// Pushes the screen "watch", which plays a recording by the rules if they still give the same run,
/// and otherwise by its poses. `on_end`, if given, is called a moment after its end.
void open_watch(Game& game, const std::shared_ptr<const sim::World>& world,
                const std::shared_ptr<const replay::Recording>& recording,
                std::function<void()> on_end = {});

}  // namespace hollowrun::app
