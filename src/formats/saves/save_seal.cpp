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
  std::string_view body = std::string_view(plain).substr(plain.find('\n') + 1);
  if (text.size() > kLargestSaveBytes) {
    refuse_if_later(body);
    return std::nullopt;
  }
  const auto matches = [&] { return plain.starts_with(seal_of(body)); };
  // Editors end the last line, which a save leaves open.
  if (body.ends_with('\n') && !matches()) body.remove_suffix(1);
  if (!matches()) return std::nullopt;
  refuse_if_later(body);
  return std::string(body);
}

}  // namespace hollowrun::formats
