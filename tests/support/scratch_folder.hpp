#pragma once

#include <filesystem>
#include <string_view>

namespace hollowrun::support {

/// An empty folder that is removed with this object. Its name has a space and letters beyond ASCII,
/// so that every test of files also tests awkward paths.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace hollowrun::support
