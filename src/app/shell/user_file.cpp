#include "shell/user_file.hpp"

#include <fmt/format.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {

std::optional<std::string> read_user_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return std::nullopt;
  return formats::read_file(file, formats::kMebibyte);
}

void write_user_file(const std::filesystem::path& file, std::string_view text) {
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  if (error) {
    throw InputError(
        tr("cannot make {}: {}", formats::text_of(file.parent_path()), error.message()));
  }
  formats::write_file(file, text);
}

std::string keep_copy_of(const std::filesystem::path& file) {
  for (int number = 1;; ++number) {
    std::filesystem::path copy = file;
    copy += fmt::format(".old-{}", number);
    std::error_code error;
    if (std::filesystem::exists(copy, error)) continue;
    if (std::filesystem::copy_file(file, copy, error)) return formats::text_of(copy.filename());
    throw InputError(tr("cannot copy {}: {}", formats::text_of(file), error.message()));
  }
}

}  // namespace hollowrun::app
