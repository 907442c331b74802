#include "hollowrun/formats/best_times.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "hollowrun/formats/text.hpp"
#include "hollowrun/text/translate.hpp"
#include "settings/statements.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kBestTimesVersion = 2;
constexpr std::string_view kGeneratorHeading = "generator-";
constexpr std::string_view kVersionOneHeading = "ticks";

std::optional<int> generator_under(std::string_view heading) {
  if (heading == kVersionOneHeading) return 1;
  if (!heading.starts_with(kGeneratorHeading)) return std::nullopt;
  return whole_number(heading.substr(kGeneratorHeading.size()));
}

void read_record(const std::string& heading, const std::string& date, const Toml& value,
                 BestTimes& times) {
  if (date == "version") return;
  const std::optional<int> generator = generator_under(heading);
  if (!generator)
    value.refuse_as(tr("{} is not under a heading such as [{}1]", value.key(), kGeneratorHeading));
  const int ticks = value.integer(1);
  int& best = times.try_emplace({date, *generator}, ticks).first->second;
  best = std::min(best, ticks);
}

}  // namespace

BestTimesReading parse_best_times(std::string_view text) {
  refuse_later_version(text, kBestTimesFileName, kBestTimesVersion);
  BestTimesReading reading;
  reading.complaints = read_entries(
      text, {kBestTimesFileName, kLargestTomlBytes, "2027-01-31 = 5210",
             [&](const std::string& heading, const std::string& date, const Toml& value) {
               read_record(heading, date, value, reading.times);
             }});
  return reading;
}

std::string best_times_text(const BestTimes& times) {
  std::map<int, std::string> tables;
  for (const auto& [level, ticks] : times) {
    tables[level.generator] += fmt::format("{} = {}\n", toml_quoted(level.date), ticks);
  }
  std::string text = fmt::format(
      "# The fewest ticks in which each day's level was won.\nversion = {}\n", kBestTimesVersion);
  for (const auto& [generator, records] : tables) {
    text += fmt::format("\n[{}{}]\n{}", kGeneratorHeading, generator, records);
  }
  return text;
}

}  // namespace hollowrun::formats
