#include "hollowrun/formats/move_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::string_view kNoMovesName = "none";

}  // namespace

std::vector<std::string_view> move_names(level::Moves moves) {
  std::vector<std::string_view> names;
  for (const auto& [name, granted] : level::kMoveNames) {
    if (moves.*granted) names.push_back(name);
  }
  return names;
}

std::string move_list(level::Moves moves) {
  if (moves == level::Moves{}) return std::string(kNoMovesName);
  return fmt::format("{}", fmt::join(move_names(moves), ","));
}

std::optional<level::Moves> parse_move_list(std::string_view list) {
  const std::string tidy = folded(list);
  if (tidy == kNoMovesName) return level::Moves{};
  std::optional<level::Moves> moves;
  std::string_view rest = tidy;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const auto named = std::ranges::find_if(level::kMoveNames,
                                            [&](const auto& move) { return move.first == word; });
    if (named == level::kMoveNames.end()) return std::nullopt;
    level::Moves more = moves.value_or(level::Moves{});
    more.*named->second = true;
    moves = more;
  }
  return moves;
}

}  // namespace hollowrun::formats
