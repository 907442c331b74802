#include "shell/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "hollowrun/core/units.hpp"

namespace hollowrun::app {

std::string clock_text(int ticks) {
  const int whole = ticks / kTicksPerSecond;
  const int minutes = whole / 60;
  const std::string start = minutes < 60 ? fmt::format("{}", minutes)
                                         : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
  return fmt::format("{}:{:02}.{}", start, whole % 60,
                     ticks % kTicksPerSecond * 10 / kTicksPerSecond);
}

std::string label_of(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '_', ' ');
  label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
  return label;
}

}  // namespace hollowrun::app
