#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

std::ifstream catalogue_file(const char* name) {
  return std::ifstream(support::source_dir() / "tests/catalogue" / name);
}

/// Of each recipe and its level's hash. How levels are written and played may change freely.
std::uint64_t fingerprint_of_levels() {
  std::ifstream seeds = catalogue_file("seeds.txt");
  std::string levels;
  for (std::string line; std::getline(seeds, line);) {
    if (line.starts_with("level")) levels += line.substr(0, line.find("| file"));
  }
  return hash_text(levels);
}

TEST(Generator, ItsNumberGoesUpWhenTheCataloguesLevelsChange) {
  std::ostringstream wanted;
  wanted << gen::kGenerator << ' ' << std::hex << fingerprint_of_levels();

  std::ifstream generators = catalogue_file("generators.txt");
  std::string last;
  int count = 0;
  for (std::string line; std::getline(generators, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    EXPECT_EQ(std::stoi(line), ++count) << "generators.txt has one line for each generator";
    last = line;
  }
  EXPECT_EQ(last, wanted.str())
      << "Recipes now make other levels, so share codes and daily records would mislead. Raise "
         "gen::kGenerator, and add its line to tests/catalogue/generators.txt.";
}

}  // namespace
}  // namespace hollowrun
