#pragma once

#include <filesystem>

namespace hollowrun::formats {

/// An exclusive lock that the system lets go of when the program ends, however it ends.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// Neither is true where no lock can be made, as in a read-only folder.
  bool held() const { return held_; }
  bool taken_by_another() const { return taken_; }

 private:
  int descriptor_ = -1;
  bool held_ = false;
  bool taken_ = false;
};

}  // namespace hollowrun::formats
