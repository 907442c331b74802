#include "toml_outline.hpp"

#include <algorithm>

#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

/// Of the string that `text` starts with. One that is not closed ends with its line.
std::size_t toml_string_bytes(std::string_view text) {
  const char quote = text.front();
  const bool is_long = text.starts_with(std::string(3, quote));
  const std::string_view closer = text.substr(0, is_long ? 3 : 1);
  if (!is_long) text = take_line(text);
  for (std::size_t at = closer.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(closer)) {
      return std::min(text.find_first_not_of(quote, at), text.size());
    }
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return text.size();
}

}  // namespace

std::string toml_outline(std::string_view text) {
  std::string outline;
  while (outline.size() < text.size()) {
    std::string_view rest = text.substr(outline.size());
    if (rest.front() == '#') {
      outline.append(take_line(rest).size(), '#');
    } else if (rest.front() == '"' || rest.front() == '\'') {
      outline.append(toml_string_bytes(rest), '"');
    } else if (rest.starts_with(kNoBreakSpace)) {
      outline.append(kNoBreakSpace.size(), ' ');
    } else {
      outline += rest.front();
    }
  }
  return outline;
}

std::string plain_toml(std::string_view text) {
  std::string code = toml_outline(text);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '#') code[at] = ' ';
    if (code[at] == '"') code[at] = text[at];
  }
  std::string plain;
  for (std::string_view rest = code; !rest.empty();) plain.append(take_line(rest)) += '\n';
  return plain;
}

}  // namespace hollowrun::formats
