#pragma once

#include <string>
#include <string_view>

#include "hollowrun/campaign/quick_run.hpp"

namespace hollowrun::formats {

inline constexpr std::string_view kQuickRunFileName = "quick-play.toml";

std::string quick_run_text(const campaign::QuickRun& run);
/// Throws InputError, with the line, if the text is not such a file.
campaign::QuickRun parse_quick_run(std::string_view text);

}  // namespace hollowrun::formats
