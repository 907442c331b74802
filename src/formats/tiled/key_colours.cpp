#include <fmt/format.h>

#include <map>
#include <set>

#include "hollowrun/core/names.hpp"
#include "tiled/level_reader.hpp"

namespace hollowrun::formats {

void assign_colours(const SourceMap& map, const std::vector<std::string>& door_names,
                    const std::vector<std::string>& key_names, level::Level& level) {
  std::set<std::string> names(door_names.begin(), door_names.end());
  names.insert(key_names.begin(), key_names.end());
  if (names.size() > level::kKeyColours) {
    map.refuse(fmt::format("past the limit of {} names for doors and keys", level::kKeyColours));
  }
  std::map<std::string, int> colours;
  int spare = 0;
  for (const std::string& name : names) {
    if (const auto known = enum_named<int>(level::kColourNames, name)) {
      colours[name] = *known;
      continue;
    }
    while (names.contains(std::string(level::kColourNames.at(spare)))) ++spare;
    level.colour_aliases.at(spare) = name;
    colours[name] = spare++;
  }
  for (std::size_t index = 0; index < door_names.size(); ++index) {
    level.doors[index].colour = colours.at(door_names[index]);
  }
  for (std::size_t index = 0; index < key_names.size(); ++index) {
    level.keys[index].colour = colours.at(key_names[index]);
  }
}

}  // namespace hollowrun::formats
