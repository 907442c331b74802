#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::formats {

/// In the order of Device.
inline constexpr std::array<std::string_view, 2> kDeviceTables{"keyboard", "pad"};

/// A heading or a `key = value` of a settings file, however badly typed. Its views are of the file.
struct Statement {
  std::string_view text;   // One line, or all the lines of a list.
  std::string_view value;  // Without the blanks and the comment around it.
  std::string key;         // Folded.
  int line = 1;
  bool is_heading = false;
  std::optional<Device> table;  // By the latest heading.
};

/// Blank lines and comments are left out.
std::vector<Statement> statements_of(std::string_view text);

}  // namespace hollowrun::formats
