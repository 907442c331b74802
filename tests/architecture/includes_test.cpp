#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

namespace fs = std::filesystem;
using Words = std::set<std::string>;

/// All that each module may use: other modules, besides core and level, and then whatever could
/// make play differ between machines or tie it to one.
const std::map<std::string, std::string_view> may_use{
    {"core", "fmt threads maths"},
    {"level", ""},
    {"physics", ""},
    {"sense", "physics"},
    {"nav", "physics"},
    {"ai", "physics sense nav"},
    {"sim", "physics sense nav ai"},
    {"replay", "sim"},
    {"proof", "physics nav ai sim"},
    {"bots", "physics sense nav ai proof sim"},
    {"gen", "physics nav ai proof fmt"},
    {"island", "fmt"},
    {"campaign", "physics sim gen island fmt"},
    {"text", "fmt gettext files"},
    {"formats", "physics ai sim replay gen island campaign text fmt parsers files maths"},
    {"render",
     "physics sense ai sim replay proof gen island campaign text formats SDL fmt parsers files "
     "threads maths unordered"},
    {"audio", "sim formats SDL fmt files maths"},
    {"input", "physics text formats SDL"},
    {"app",
     "physics ai sim replay proof bots gen island campaign text formats render audio input SDL fmt "
     "CLI files threads clocks random"},
};

/// What a header from outside the project counts as, by how its name starts.
const std::map<std::string_view, std::string_view> outside{
    {"SDL", "SDL"},           {"fmt/", "fmt"},
    {"CLI/", "CLI"},          {"libintl", "gettext"},
    {"nlohmann/", "parsers"}, {"toml++/", "parsers"},
    {"tinyxml2", "parsers"},  {"utf8", "parsers"},
    {"zlib", "parsers"},      {"zstd", "parsers"},
    {"filesystem", "files"},  {"fstream", "files"},
    {"cstdio", "files"},      {"iostream", "files"},
    {"unistd", "files"},      {"thread", "threads"},
    {"future", "threads"},    {"chrono", "clocks"},
    {"ctime", "clocks"},      {"random", "random"},
    {"cmath", "maths"},       {"unordered_", "unordered"},
};

std::vector<std::string> words_of(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<std::string>(words), {}};
}

/// What a line makes its file use, if anything.
std::string use_in(const std::string& line) {
  if (!line.starts_with("#include")) return "";
  const std::string header = line.substr(line.find_first_of("<\"") + 1);
  if (header.find("../") != std::string::npos) return "another folder's private header";
  constexpr std::string_view kOurs = "hollowrun/";
  if (header.starts_with(kOurs))
    return header.substr(kOurs.size(), header.find('/', kOurs.size()) - kOurs.size());
  for (const auto& [start, use] : outside) {
    if (line.find('<') != std::string::npos && header.starts_with(start)) return std::string(use);
  }
  return "";
}

template <typename Visit>
void for_each_line(const std::string& module, Visit visit) {
  for (const char* tree : {"include/hollowrun", "src"}) {
    for (const auto& entry :
         fs::recursive_directory_iterator(support::source_dir() / tree / module)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
      std::ifstream source(entry.path());
      for (std::string line; std::getline(source, line);) visit(entry.path(), line);
    }
  }
}

TEST(Modules, EachKindOfUseIsRecognised) {
  EXPECT_EQ(use_in("#include \"hollowrun/sim/state.hpp\""), "sim");
  EXPECT_EQ(use_in("#include \"../sim/turn.hpp\""), "another folder's private header");
  EXPECT_EQ(use_in("#include <SDL_rect.h>"), "SDL");
  EXPECT_EQ(use_in("#include <unordered_map>"), "unordered");
  EXPECT_EQ(use_in("#include <vector>"), "");
}

TEST(Modules, EachUsesOnlyWhatItMay) {
  for (const std::string& module : words_of(HOLLOWRUN_MODULES)) {
    const std::vector<std::string> allowed = words_of(may_use.at(module));
    Words used;
    for_each_line(module,
                  [&](const fs::path&, const std::string& line) { used.insert(use_in(line)); });
    std::erase_if(used, [&](const std::string& use) {
      return use.empty() || use == module || use == "core" || use == "level";
    });
    EXPECT_THAT(used, testing::IsSubsetOf(allowed)) << module;
  }
}

TEST(Modules, DependOneWay) {
  const std::vector<std::string> order = words_of(HOLLOWRUN_MODULES);
  for (auto module = order.begin(); module != order.end(); ++module) {
    for_each_line(*module, [&](const fs::path& file, const std::string& line) {
      EXPECT_EQ(std::find(module + 1, order.end(), use_in(line)), order.end())
          << file << ": " << line;
    });
  }
}

TEST(Modules, EveryPublicFolderIsOne) {
  for (const auto& folder : fs::directory_iterator(support::source_dir() / "include/hollowrun")) {
    EXPECT_THAT(words_of(HOLLOWRUN_MODULES), testing::Contains(folder.path().filename().string()));
  }
}

TEST(Modules, WhatShowsARunCannotReachItsRules) {
  // With only a constant run or state in hand, it can change nothing.
  const std::regex takes_hold(R"((^|[^t] |[(<])sim::(State|Run)[&*]|const_cast)");
  EXPECT_TRUE(std::regex_search("void cheat(sim::State& state);", takes_hold));
  EXPECT_FALSE(std::regex_search("void show(const sim::State& state);", takes_hold));
  for (const char* module : {"render", "audio", "input", "app"}) {
    for_each_line(module, [&](const fs::path& file, const std::string& line) {
      const bool may_matter =
          line.find("sim::") != std::string::npos || line.find("_cast") != std::string::npos;
      EXPECT_FALSE(may_matter && std::regex_search(line, takes_hold)) << file << ": " << line;
    });
  }
}

}  // namespace
}  // namespace hollowrun
