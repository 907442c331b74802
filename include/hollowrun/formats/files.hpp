#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hollowrun::formats {

inline constexpr std::size_t kKibibyte = 1024;
inline constexpr std::size_t kMebibyte = 1024 * kKibibyte;

/// The program's text is UTF-8 everywhere. `path::string()` is not on Windows, so use these.
std::filesystem::path path_of(std::string_view utf8);
std::string text_of(const std::filesystem::path& path);

/// Throws InputError if the file cannot be read, or is larger than the limit.
std::string read_file(const std::filesystem::path& file, std::size_t limit_bytes);
/// The same, but a longer file is cut short.
std::string read_start_of(const std::filesystem::path& file, std::size_t most_bytes);

/// Writes a temporary file, flushes it to the disk and renames it, so that a crash, a full disk or
/// a second writer leaves the old file or a new one, whole. The folder must exist.
/// Throws InputError, with the system's reason, if nothing was written.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace hollowrun::formats
