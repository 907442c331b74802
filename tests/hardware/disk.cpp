// A disk that fills up, and a kill at any step of writing a file.

#include <linux/capability.h>
#include <sys/syscall.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "hardware/preload.hpp"

namespace hollowrun::hardware {
namespace {

/// Without this, a folder would never be read-only to tests that are run as root.
[[gnu::constructor]] void obey_permissions() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> powers{};
  if (syscall(SYS_capget, &header, powers.data()) != 0) std::abort();
  powers[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
  if (syscall(SYS_capset, &header, powers.data()) != 0) std::abort();
}

void take_step() {
  if (panel().steps_before_kill > 0 && --panel().steps_before_kill == 0) raise(SIGKILL);
}

}  // namespace

extern "C" FILE* fopen(const char* path, const char* mode) {
  FILE* file = REAL(fopen)(path, mode);
  if (file == nullptr || mode[0] != 'w') return file;
  if (panel().is_disk_full) {
    const int full = open("/dev/full", O_WRONLY);
    dup2(full, fileno(file));
    close(full);
  }
  take_step();
  return file;
}

extern "C" std::size_t fwrite(const void* bytes, std::size_t size, std::size_t count, FILE* file) {
  if (file == stderr) return REAL(fwrite)(bytes, size, count, file);
  if (panel().steps_before_kill == 1) {
    REAL(fwrite)(bytes, size * count * panel().torn_percent / 100, 1, file);
    std::fflush(file);
  }
  take_step();
  return REAL(fwrite)(bytes, size, count, file);
}

extern "C" int fsync(int descriptor) {
  if (gettid() == getpid()) ++panel().main_thread_syncs;
  return REAL(fsync)(descriptor);
}

extern "C" int rename(const char* from, const char* to) noexcept {
  take_step();
  const int result = REAL(rename)(from, to);
  if (result == 0 && std::string_view(to).ends_with("current.save")) ++panel().saves_replaced;
  take_step();
  return result;
}

}  // namespace hollowrun::hardware
