#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

// The few file operations that Windows and POSIX spell differently. Failures set errno.
namespace hollowrun::formats {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using SystemFile = std::unique_ptr<std::FILE, CloseFile>;

enum class Access : std::uint8_t { read, write };

SystemFile open_file(const std::filesystem::path& file, Access access);
bool flush_to_disk(const SystemFile& file);

/// Differs from every other that a running program has been given.
std::string unique_tag();

}  // namespace hollowrun::formats
