#pragma once

#include <map>
#include <string_view>

namespace hollowrun::app {

/// How often the player has made each move since the game was started, by its lesson's topic.
struct Practice {
  std::map<std::string_view, int> times;
};

}  // namespace hollowrun::app
