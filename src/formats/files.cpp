#include "hollowrun/formats/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/text/translate.hpp"
#include "system_file.hpp"

namespace hollowrun::formats {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse_unreadable(const fs::path& file, std::error_code why) {
  throw InputError(tr("cannot read {}: {}", text_of(file), why.message()));
}

std::error_code fill(const SystemFile& file, std::string_view bytes) {
  if (!file) return last_error();
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) {
    return last_error();
  }
  return std::fflush(file.get()) == 0 ? std::error_code{} : last_error();
}

std::error_code replace_whole(const fs::path& file, std::string_view bytes) {
  const fs::path draft = file.parent_path() / fmt::format(".hollowrun-{}.tmp", unique_tag());
  std::error_code failure;
  {
    const SystemFile out = open_file(draft, Access::write);
    failure = fill(out, bytes);
    if (!failure && !flush_to_disk(out)) failure = last_error();
  }
  std::error_code ignored;
  if (const fs::file_status old = fs::status(file, ignored); exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  if (!failure) fs::rename(draft, file, failure);
  if (failure) fs::remove(draft, ignored);
  return failure;
}

}  // namespace

fs::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string utf8 = path.u8string();
  return {utf8.begin(), utf8.end()};
}

std::string read_start_of(const fs::path& file, std::size_t most_bytes) {
  const SystemFile in = open_file(file, Access::read);
  if (!in) refuse_unreadable(file, last_error());
  std::string bytes;
  std::array<char, 64 * kKibibyte> block{};
  const auto wanted = [&] { return std::min(block.size(), most_bytes - bytes.size()); };
  while (const std::size_t count = std::fread(block.data(), 1, wanted(), in.get())) {
    bytes.append(block.data(), count);
  }
  if (std::ferror(in.get()) != 0) refuse_unreadable(file, last_error());
  return bytes;
}

std::string read_file(const fs::path& file, std::size_t limit_bytes) {
  std::string bytes = read_start_of(file, limit_bytes + 1);
  if (bytes.size() <= limit_bytes) return bytes;
  throw InputError(
      limit_bytes >= kMebibyte
          ? tr("{} is larger than the limit of {} MiB", text_of(file), limit_bytes / kMebibyte)
          : tr("{} is larger than the limit of {} KiB", text_of(file), limit_bytes / kKibibyte));
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::error_code failure;
  const fs::file_status status = fs::status(file, failure);
  if (exists(status) && !is_regular_file(status)) {
    // A pipe or a device must be written to, not replaced.
    failure = fill(open_file(file, Access::write), bytes);
  } else if (exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    // Renaming would get round the protection that its owner gave it.
    failure = std::make_error_code(std::errc::permission_denied);
  } else if (std::error_code unknown; exists(status) && fs::is_symlink(file, unknown)) {
    const fs::path target = fs::canonical(file, failure);
    if (!failure) failure = replace_whole(target, bytes);
  } else {
    failure = replace_whole(file, bytes);
  }
  if (failure) throw InputError(tr("cannot write {}: {}", text_of(file), failure.message()));
}

}  // namespace hollowrun::formats
