#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hollowrun::support {

/// Compiles entries of a .po file to where `text::use_language` looks for them, under Russian's
/// rule for plurals: form 0 for 1 and 21, form 1 for 2 and 22, and form 2 for 0, 5 and 11.
void add_language(const std::filesystem::path& folder, const std::string& language,
                  std::string_view entries);

}  // namespace hollowrun::support
