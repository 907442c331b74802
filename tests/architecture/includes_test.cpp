#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>

#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> modules_in_order() {
  std::istringstream names(HOLLOWRUN_MODULES);
  return {std::istream_iterator<std::string>(names), {}};
}

/// A module's place in the order; after all of them if it is not one.
std::ptrdiff_t rank_of(std::string_view module) {
  static const std::vector<std::string> modules = modules_in_order();
  return std::ranges::find(modules, module) - modules.begin();
}

/// Why `module` may not have this line; empty if it may.
std::string_view objection_to(std::string_view line, std::string_view module) {
  if (!line.starts_with("#include")) return "";
  const std::string_view header = line.substr(line.find_first_of("<\"") + 1);
  if (header.find("../") != std::string_view::npos) return "reaches out of its folder";
  if (header.starts_with("SDL") && rank_of(module) < rank_of("render")) return "uses SDL";
  constexpr std::string_view kOurs = "hollowrun/";
  if (!header.starts_with(kOurs)) return "";
  const std::string_view path = header.substr(kOurs.size());
  return rank_of(path.substr(0, path.find('/'))) > rank_of(module) ? "looks ahead" : "";
}

TEST(Includes, TheRuleCatchesEachKindOfBreach) {
  EXPECT_EQ(objection_to("#include \"hollowrun/sim/state.hpp\"", "ai"), "looks ahead");
  EXPECT_EQ(objection_to("#include \"../sim/traps.hpp\"", "ai"), "reaches out of its folder");
  EXPECT_EQ(objection_to("#include <SDL_rect.h>", "formats"), "uses SDL");
  EXPECT_EQ(objection_to("#include \"hollowrun/ai/brain.hpp\"", "sim"), "");
  EXPECT_EQ(objection_to("#include <SDL.h>", "render"), "");
}

/// Gives the number of files read.
int check_folder(const fs::path& folder, const std::string& module) {
  int files = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    ++files;
    std::ifstream source(entry.path());
    for (std::string line; std::getline(source, line);) {
      EXPECT_EQ(objection_to(line, module), "") << entry.path() << ": " << line;
    }
  }
  return files;
}

TEST(Includes, EachModuleUsesOnlyThoseBeforeIt) {
  for (const std::string& module : modules_in_order()) {
    for (const char* tree : {"include/hollowrun", "src"}) {
      EXPECT_GT(check_folder(support::source_dir() / tree / module, module), 0) << module;
    }
  }
}

TEST(Includes, EveryPublicFolderIsAModule) {
  for (const auto& folder : fs::directory_iterator(support::source_dir() / "include/hollowrun")) {
    EXPECT_THAT(modules_in_order(), testing::Contains(folder.path().filename().string()));
  }
}

}  // namespace
}  // namespace hollowrun
