#include "settings/statements.hpp"

#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "toml_outline.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::string_view kOutlineBlanks = " \t\r\n#";
constexpr std::size_t kNowhere = std::string::npos;

/// Takes a line, and the following ones too if they close a list that it opens.
std::string_view take_statement(std::string_view& text) {
  const std::string_view first = take_line(text);
  const std::string opening = toml_outline(first);
  if (opening.find('[', opening.find('=')) == kNowhere || opening.find(']') != kNowhere) {
    return first;
  }
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    const std::string outline = toml_outline(line);
    if (outline.find_first_of("=[") != kNowhere) break;
    if (outline.find(']') == kNowhere) continue;
    text = rest;
    return {first.begin(), line.end()};
  }
  return first;
}

int line_ends_in(std::string_view text) {
  int ends = 0;
  for (; !text.empty(); ++ends) take_line(text);
  return ends;
}

std::string bare_key(std::string_view spelling) {
  std::string key = plain_toml(spelling);
  std::erase_if(key,
                [](char letter) { return std::string_view("[]\"'").find(letter) != kNowhere; });
  return folded(key);
}

}  // namespace

std::vector<Statement> statements_of(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::vector<Statement> statements;
  std::optional<Device> table;
  for (int line = 1; !text.empty();) {
    const std::string_view before = text;
    Statement next{.text = take_statement(text), .line = line};
    line += line_ends_in(before.substr(0, before.size() - text.size()));

    const std::string outline = toml_outline(next.text);
    const std::size_t start = outline.find_first_not_of(kOutlineBlanks);
    if (start == kNowhere) continue;
    const std::size_t end = outline.find_last_not_of(kOutlineBlanks) + 1;
    const std::size_t equals = std::min(outline.find('='), end);
    const std::size_t value = std::min(outline.find_first_not_of(kOutlineBlanks, equals + 1), end);
    next.value = next.text.substr(value, end - value);
    next.key = bare_key(next.text.substr(0, equals));
    next.is_heading = outline[start] == '[';
    if (next.is_heading) table = enum_named<Device>(kDeviceTables, next.key);
    next.table = table;
    statements.push_back(std::move(next));
  }
  return statements;
}

}  // namespace hollowrun::formats
