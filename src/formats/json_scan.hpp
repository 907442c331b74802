#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::formats {

/// What one quick pass makes of JSON text, so that the library has little of it to parse.
struct JsonScan {
  /// The text with every array or object below the top emptied.
  std::string outline;
  /// The text with each `"data": [WHOLE, NUMBERS]` as `"data": [ITS PLACE IN tile_lists]`.
  std::string lean_text;
  std::vector<std::vector<std::uint32_t>> tile_lists;
};

/// Throws InputError if the text is past a limit. It need not be valid JSON.
JsonScan scan_json(std::string_view text, std::string_view name);

}  // namespace hollowrun::formats
