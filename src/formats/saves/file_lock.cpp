#include "saves/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace hollowrun::formats {

FileLock::FileLock(const std::filesystem::path& file) {
#ifdef _WIN32
  descriptor_ = _wsopen(file.c_str(), _O_CREAT | _O_RDONLY, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  held_ = descriptor_ >= 0;
  const bool denied = !held_ && errno == EACCES;
  std::error_code unknown;
  taken_ = denied && std::filesystem::exists(file, unknown);
#else
  descriptor_ = ::open(file.c_str(), O_CREAT | O_RDONLY | O_CLOEXEC, 0666);
  if (descriptor_ < 0) return;
  held_ = ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
  taken_ = !held_ && errno == EWOULDBLOCK;
#endif
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace hollowrun::formats
