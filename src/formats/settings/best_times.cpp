#include "hollowrun/formats/best_times.hpp"

#include <fmt/format.h>

#include "hollowrun/formats/toml.hpp"

namespace hollowrun::formats {
namespace {
constexpr int kBestTimesVersion = 1;
}

BestTimes parse_best_times(std::string_view text) {
  const Toml file = Toml::parse(text, kBestTimesFileName);
  file["version"].integer(1, kBestTimesVersion);
  const Toml ticks = file["ticks"];
  BestTimes times;
  for (const std::string& date : ticks.keys()) times[date] = ticks[date].integer(1);
  return times;
}

std::string best_times_text(const BestTimes& times) {
  std::string text = fmt::format("version = {}\n\n[ticks]\n", kBestTimesVersion);
  for (const auto& [date, ticks] : times)
    text += fmt::format("{} = {}\n", toml_quoted(date), ticks);
  return text;
}

}  // namespace hollowrun::formats
