#include <fmt/format.h>
#include <zlib.h>

#include "hollowrun/formats/save.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::string_view kBodyOpening = R"({"version":)";

std::string seal_of(std::string_view body) {
  return fmt::format("hollowrun save {:08x}\n",
                     crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// Undoes what editors do to the ends of lines and of files. `map_end` closes each line of a map.
std::string with_line_ends_restored(std::string_view body, std::string_view map_end) {
  std::string restored;
  while (!body.empty()) {
    std::string_view line = take_line(body);
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (line.empty()) continue;
    const bool is_map = !restored.empty();
    restored.append(is_map ? "\n" : "").append(line).append(is_map ? map_end : "");
  }
  return restored;
}

/// Every release writes the version first, so it can be told without parsing the rest.
void refuse_if_later(std::string_view body) {
  if (!body.starts_with(kBodyOpening)) return;
  body.remove_prefix(kBodyOpening.size());
  if (whole_number(take_word(body)) > kSaveVersion) throw NewerSave();
}

}  // namespace

std::string seal_save(std::string_view body) { return seal_of(body).append(body); }

std::optional<std::string> unseal_save(std::string_view text) {
  const std::string plain = with_plain_line_ends(text);
  std::string_view rest = plain;
  const std::string seal = with_line_ends_restored(take_line(rest), "") + '\n';
  if (text.size() > kLargestSaveBytes) {
    refuse_if_later(rest);
    return std::nullopt;
  }
  std::string body(rest);
  if (seal != seal_of(body)) body = with_line_ends_restored(rest, " ");
  if (seal != seal_of(body)) body = with_line_ends_restored(rest, "") + '\n';  // Version 1.
  if (seal != seal_of(body)) return std::nullopt;
  refuse_if_later(body);
  return body;
}

}  // namespace hollowrun::formats
