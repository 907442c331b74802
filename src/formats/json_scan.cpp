#include "json_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kDeepestNesting = 64;
constexpr int kMostValues = 16'000'000;
constexpr int kMostTextsAndLists = 3'000'000;
constexpr int kMostObjectsInAList = 100'000;

/// The place of the quote that closes the string that opens `at`, or the text's end.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  while (++at < text.size() && text[at] != '"') at += static_cast<int>(text[at] == '\\');
  return at;
}

/// Removes blanks and then `mark` from the text. False if the mark is not there.
bool take_mark(std::string_view& text, std::string_view mark) {
  const auto is_blank = [](char one) {
    return one == ' ' || one == '\n' || one == '\r' || one == '\t';
  };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}

/// Takes `: [1, 2, 3]` from the text. Empty if it starts with anything else.
std::vector<std::uint32_t> take_tile_list(std::string_view& text) {
  std::vector<std::uint32_t> tiles;
  if (!take_mark(text, ":") || !take_mark(text, "[")) return {};
  do {
    take_mark(text, "");
    const auto read = std::from_chars(text.data(), text.data() + text.size(), tiles.emplace_back());
    const std::size_t digits = read.ptr - text.data();
    if (read.ec != std::errc{} || (digits > 1 && text.front() == '0')) return {};
    text.remove_prefix(digits);
  } while (take_mark(text, ","));
  if (!take_mark(text, "]")) return {};
  return tiles;
}

/// Refuses text that is past a limit, and gives its outline.
std::string checked_outline(std::string_view text, std::string_view name) {
  std::vector<int> objects_at_depth{0};
  int values = 0;
  int allocations = 0;
  const auto limit = [&](std::ptrdiff_t count, int most, std::string_view what) {
    if (count <= most) return;
    throw InputError(fmt::format("{}: past the limit of {} {}", name, most, what));
  };
  std::string outline;
  std::size_t kept_from = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case ',': limit(++values, kMostValues, "JSON values"); continue;
      case ']':
      case '}':
        if (objects_at_depth.size() == 3) kept_from = at;
        if (objects_at_depth.size() > 1) objects_at_depth.pop_back();
        continue;
      case '{': limit(++objects_at_depth.back(), kMostObjectsInAList, "objects"); [[fallthrough]];
      case '[':
        limit(std::ssize(objects_at_depth), kDeepestNesting, "levels of nesting");
        objects_at_depth.push_back(0);
        if (objects_at_depth.size() == 3) outline += text.substr(kept_from, at + 1 - kept_from);
        break;
      case '"': at = end_of_string(text, at); break;
      default: continue;
    }
    limit(++allocations, kMostTextsAndLists, "JSON strings, arrays and objects");
  }
  return outline += text.substr(kept_from);
}

}  // namespace

JsonScan scan_json(std::string_view text, std::string_view name) {
  JsonScan scan{.outline = checked_outline(text, name)};
  for (std::size_t at = text.find('"'); at < text.size(); at = text.find('"', at)) {
    const std::size_t start = std::exchange(at, std::min(end_of_string(text, at) + 1, text.size()));
    if (text.substr(start, at - start) != R"("data")") continue;
    std::string_view rest = text.substr(at);
    std::vector<std::uint32_t> tiles = take_tile_list(rest);
    if (tiles.empty()) continue;
    scan.lean_text.append(text.substr(0, at)) += fmt::format(":[{}]", scan.tile_lists.size());
    scan.tile_lists.push_back(std::move(tiles));
    text = rest;
    at = 0;
  }
  scan.lean_text += text;
  return scan;
}

}  // namespace hollowrun::formats
