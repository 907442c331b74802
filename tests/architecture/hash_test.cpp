#include <gmock/gmock.h>

#include <sstream>

#include "hollowrun/formats/files.hpp"
#include "support/source_tree.hpp"

namespace hollowrun {
namespace {

std::string source_of(const std::string& file) {
  return formats::read_file(support::source_dir() / file, formats::kMebibyte);
}

/// The data members of a struct or a class, as clang-format lays them out.
std::vector<std::string> members_of(const std::string& type, const std::string& header) {
  std::istringstream lines(source_of("include/hollowrun/" + header));
  std::string line;
  const auto opens = [&](const char* word) {
    return line.find(word + type + " ") != std::string::npos;
  };
  while (std::getline(lines, line) && !opens("struct ") && !opens("class ")) {
  }
  const std::size_t indent = line.find_first_not_of(' ');
  std::vector<std::string> members;
  while (std::getline(lines, line) && line != std::string(indent, ' ') + "};") {
    const std::size_t end = line.find_first_of("={;/");
    const bool is_member =
        line.find_first_not_of(' ') == indent + 2 && end != std::string::npos &&
        line.find(';') < line.find('/') && line.find('(') > end && line.find('}') != indent + 2 &&
        line.find("static ") == std::string::npos && line.find("enum ") == std::string::npos &&
        line.find("operator") == std::string::npos;
    if (!is_member) continue;
    const std::size_t last = line.find_last_not_of(' ', end - 1);
    const std::size_t first = line.rfind(' ', last) + 1;
    members.push_back(line.substr(first, last - first + 1));
  }
  return members;
}

/// What follows `start`, up to the end of its statement, with a blank for each mark between names.
std::string list_after(const std::string& text, const std::string& start) {
  const std::size_t at = text.find(start);
  if (at == std::string::npos) return "";
  std::string list = text.substr(at, text.find(';', at) - at);
  std::ranges::replace_if(
      list, [](char mark) { return std::string_view(".,()\n").find(mark) != std::string::npos; },
      ' ');
  return list;
}

void expect_all_listed(const std::string& type, const std::string& header,
                       const std::string& list) {
  const std::vector<std::string> members = members_of(type, header);
  EXPECT_FALSE(members.empty()) << type;
  for (const std::string& member : members)
    EXPECT_THAT(list, testing::HasSubstr(" " + member + " ")) << type;
}

TEST(RunHash, LeavesOutNoField) {
  const std::string hashing = source_of("src/sim/hash.cpp");
  const std::vector<std::pair<std::string, std::vector<std::string>>> structs{
      {"physics/body.hpp", {"Body"}},
      {"physics/terrain.hpp", {"Crumble", "Change", "Haze"}},
      {"nav/move.hpp", {"Move"}},
      {"nav/edge.hpp", {"Edge"}},
      {"ai/percepts.hpp", {"Noise", "Footprint", "Lead", "Call"}},
      {"ai/belief.hpp", {"Spot"}},
      {"ai/thoughts.hpp", {"Lesson", "Errand"}},
      {"ai/brain.hpp", {"Claim", "Brain"}},
      {"sim/actor.hpp", {"Actor", "Gear", "Player", "Enemy"}},
      {"sim/state.hpp",
       {"Stone", "Decoy", "LooseGem", "Working", "LooseThing", "StrayKey", "Mishap", "Tally",
        "State"}},
      {"sim/hunt_record.hpp", {"HuntSample", "Hunter"}},
      {"sim/run.hpp", {"Run", "Seat"}},
  };
  for (const auto& [header, types] : structs) {
    for (const std::string& type : types)
      expect_all_listed(type, header, list_after(hashing, type + "& v)"));
  }
  for (const auto& [header, type] : {std::pair{"ai/belief.hpp", "Belief"},
                                     {"nav/follower.hpp", "Follower"},
                                     {"nav/move.hpp", "Pilot"}}) {
    expect_all_listed(
        type, header,
        list_after(source_of(std::string("include/hollowrun/") + header), "auto fields()"));
  }
}

}  // namespace
}  // namespace hollowrun
