#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/moves.hpp"

// Granted moves as maps and the command line spell them: "slide,kick", or "none".
namespace hollowrun::formats {

/// What a list may hold, for an error's message.
inline constexpr std::string_view kMoveListForm = "slide, kick and glide, with commas, or none";

std::vector<std::string_view> move_names(level::Moves moves);
std::string move_list(level::Moves moves);

/// Ignores capitals, blanks and order. Nothing if it is empty or holds any other word.
std::optional<level::Moves> parse_move_list(std::string_view list);

}  // namespace hollowrun::formats
