#include "support/source_tree.hpp"

namespace hollowrun::support {

std::filesystem::path source_dir() { return HOLLOWRUN_SOURCE_DIR; }

std::filesystem::path assets_dir() { return source_dir() / "assets"; }

std::filesystem::path font_file() { return HOLLOWRUN_FONT; }

}  // namespace hollowrun::support
