#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/moods.hpp"

// Moods as maps and the command line spell them: "fog,feud", or "none".
namespace hollowrun::formats {

/// What a list may hold, for an error's message.
std::string mood_list_form();

std::vector<std::string_view> mood_names(level::Moods moods);
std::string mood_list(level::Moods moods);

/// Ignores capitals, blanks and order. Nothing if it is empty or holds any other word.
std::optional<level::Moods> parse_mood_list(std::string_view list);

}  // namespace hollowrun::formats
