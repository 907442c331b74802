#include "system_file.hpp"

#include <atomic>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace hollowrun::formats {

#ifdef _WIN32
SystemFile open_file(const std::filesystem::path& file, Access access) {
  return SystemFile(_wfopen(file.c_str(), access == Access::read ? L"rb" : L"wb"));
}

bool flush_to_disk(const SystemFile& file) { return _commit(_fileno(file.get())) == 0; }
#else
SystemFile open_file(const std::filesystem::path& file, Access access) {
  return SystemFile(std::fopen(file.c_str(), access == Access::read ? "rb" : "wb"));
}

bool flush_to_disk(const SystemFile& file) { return fsync(fileno(file.get())) == 0; }
#endif

std::string unique_tag() {
  static std::atomic<unsigned> count = 0;
  return std::to_string(getpid()) + "-" + std::to_string(count++);
}

}  // namespace hollowrun::formats
