#pragma once

#include <map>
#include <string>
#include <string_view>

namespace hollowrun::formats {

/// The fewest ticks in which each day's level was won, by its date, such as "2027-01-31".
using BestTimes = std::map<std::string, int>;

inline constexpr std::string_view kBestTimesFileName = "best-times.toml";

/// Throws InputError if the text is damaged.
BestTimes parse_best_times(std::string_view text);
std::string best_times_text(const BestTimes& times);

}  // namespace hollowrun::formats
