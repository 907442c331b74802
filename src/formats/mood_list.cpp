#include "hollowrun/formats/mood_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::string_view kNoMoodsName = "none";

}  // namespace

std::string mood_list_form() {
  return fmt::format("{} or {}", listed_names<level::Mood>(0, level::kMoodKinds), kNoMoodsName);
}

std::vector<std::string_view> mood_names(level::Moods moods) {
  std::vector<std::string_view> names;
  moods.for_each([&](level::Mood mood) { names.push_back(name_of(mood)); });
  return names;
}

std::string mood_list(level::Moods moods) {
  if (!moods.any()) return std::string(kNoMoodsName);
  return fmt::format("{}", fmt::join(mood_names(moods), ","));
}

std::optional<level::Moods> parse_mood_list(std::string_view list) {
  const std::string tidy = folded(list);
  if (tidy == kNoMoodsName) return level::Moods{};
  std::optional<level::Moods> moods;
  std::string_view rest = tidy;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const std::optional<level::Mood> mood = level::mood_named(word);
    if (!mood) return std::nullopt;
    moods = moods.value_or(level::Moods{}).with(*mood);
  }
  return moods;
}

}  // namespace hollowrun::formats
