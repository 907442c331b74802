#pragma once

#include <string>
#include <string_view>

namespace hollowrun::formats {

/// The text, byte for byte, with each string as a run of `"`, each comment as a run of `#`, and
/// no-break spaces between them as plain ones. The text need not be valid TOML.
std::string toml_outline(std::string_view text);

/// The text without what TOML forbids but editors save: lines that end in CR, no-break spaces for
/// spaces, and comments that are not UTF-8. Every line keeps its number.
std::string plain_toml(std::string_view text);

}  // namespace hollowrun::formats
