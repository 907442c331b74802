#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>

// Faults of the disk, for the length of a scope. POSIX only.
namespace hollowrun::support {

/// No file of this process can grow past a kibibyte: writes fail part-way, as on a full disk.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit small{1024, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

/// The superuser can write anywhere, so a test run as one becomes nobody meanwhile.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    permissions(folder_, std::filesystem::perms::owner_write,
                std::filesystem::perm_options::remove);
    if (user_ == 0) become(kNobody);
  }
  ReadOnlyFolder(const ReadOnlyFolder&) = delete;
  ~ReadOnlyFolder() {
    become(user_);
    permissions(folder_, std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
  }

 private:
  static constexpr uid_t kNobody = 65534;
  static void become(uid_t user) {
    if (seteuid(user) != 0) std::perror("seteuid");
  }

  std::filesystem::path folder_;
  uid_t user_ = geteuid();
};

}  // namespace hollowrun::support
