#include "hollowrun/formats/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

using physics::Button;
using physics::Buttons;

constexpr std::size_t kLargestScriptBytes = 16 * kMebibyte;
constexpr int kMostScriptTicks = 10'000'000;

void add_script_line(std::vector<Buttons>& ticks, std::string_view line) {
  const std::string_view first = take_word(line);
  if (first.empty()) return;
  if (first.find_first_not_of("0123456789") != std::string_view::npos) {
    throw InputError(
        fmt::format("a line starts with a whole number of ticks, not {}; a comment "
                    "starts with #",
                    excerpt(first)));
  }
  const std::optional<int> count = whole_number(first);
  if (!count || *count > kMostScriptTicks - std::ssize(ticks)) {
    throw InputError(fmt::format("the script is past the limit of {} ticks", kMostScriptTicks));
  }
  Buttons held;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const auto button = enum_named<Button>(physics::kButtonNames, folded(word));
    if (!button) {
      throw InputError(fmt::format("{} is not a button; the buttons are {}", excerpt(word),
                                   fmt::join(physics::kButtonNames, " ")));
    }
    held = held.with(*button);
  }
  ticks.insert(ticks.end(), *count, held);
}

}  // namespace

std::vector<Buttons> parse_script(std::string_view text, std::string_view name) {
  require_plain_text(text, name);
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::vector<Buttons> ticks;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    try {
      add_script_line(ticks, line.substr(0, line.find('#')));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
  return ticks;
}

std::vector<Buttons> load_script(const std::filesystem::path& file) {
  return parse_script(read_file(file, kLargestScriptBytes), text_of(file));
}

std::string write_script(std::span<const Buttons> ticks) {
  std::string text;
  for (auto run = ticks.begin(); run != ticks.end();) {
    const auto end = std::find_if(run, ticks.end(), [&](Buttons held) { return held != *run; });
    text += std::to_string(end - run);
    for (std::size_t index = 0; index < physics::kButtonNames.size(); ++index) {
      if (run->has(static_cast<Button>(index))) text.append(" ") += physics::kButtonNames[index];
    }
    text += '\n';
    run = end;
  }
  return text;
}

}  // namespace hollowrun::formats
