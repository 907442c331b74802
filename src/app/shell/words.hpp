#pragma once

#include <string>
#include <string_view>

namespace hollowrun::app {

/// Such as "3:07.4", or "1:02:07.4".
std::string clock_text(int ticks);

/// A name from a data file as a label: "gem_room" gives "Gem room".
std::string label_of(std::string_view name);

}  // namespace hollowrun::app
