#include "support/scratch_folder.hpp"

#include <random>
#include <string>

namespace hollowrun::support {

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = std::filesystem::temp_directory_path() / u8"hollowrun тест é ";
    path_ += std::to_string(entropy());
  } while (!create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace hollowrun::support
