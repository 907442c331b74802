#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace hollowrun::app {

/// What the player need not be taught again, by the lessons' topics.
struct Practice {
  using Topics = std::set<std::string, std::less<>>;

  std::map<std::string_view, int> times;  // That each move was made, since the game was started.
  Topics tips_read;                       // Ever.
};

}  // namespace hollowrun::app
