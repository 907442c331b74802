#pragma once

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "hollowrun/gen/recipe.hpp"

namespace hollowrun::formats {

/// One day's level. Each generator makes another of the same date.
struct DailyLevel {
  std::string date;  // Such as "2027-01-31".
  int generator = gen::kGenerator;

  friend bool operator==(const DailyLevel&, const DailyLevel&) = default;
  friend bool operator<(const DailyLevel& one, const DailyLevel& other) {
    return std::tie(one.date, one.generator) < std::tie(other.date, other.generator);
  }
};

/// The fewest ticks in which each was won.
using BestTimes = std::map<DailyLevel, int>;

inline constexpr std::string_view kBestTimesFileName = "best-times.toml";

struct BestTimesReading {
  BestTimes times;
  std::vector<std::string> complaints;  // A line for each part that could not be read.
};

/// Keeps every good record, whatever else the text holds. Throws InputError only for a later
/// release's file, which must not be replaced.
BestTimesReading parse_best_times(std::string_view text);
std::string best_times_text(const BestTimes& times);

}  // namespace hollowrun::formats
