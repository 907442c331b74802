#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/level_reader.hpp"

namespace hollowrun::formats {

void assign_colours(const SourceMap& map, const std::vector<std::string>& door_names,
                    const std::vector<std::string>& key_names, level::Level& level) {
  std::set<std::string> names(door_names.begin(), door_names.end());
  names.insert(key_names.begin(), key_names.end());
  if (names.size() > level::kKeyColours) {
    map.refuse(fmt::format("past the limit of {} names for doors, keys and objectives",
                           level::kKeyColours));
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

void hand_out_keys(const SourceMap& map, const std::vector<Carrier>& carriers,
                   level::Level& level) {
  for (const Carrier& carrier : carriers) {
    const auto key = std::ranges::find(level.keys, carrier.colour, [&](const level::Key& any) {
      return colour_name(level, any.colour);
    });
    if (key == level.keys.end()) {
      map.refuse(
          fmt::format("{} carries {}, but no key has that name; add one, where it is to lie "
                      "if it is lost",
                      carrier.label, excerpt(carrier.colour)));
    }
    const Carrier& first = *std::ranges::find(carriers, carrier.colour, &Carrier::colour);
    if (&first != &carrier) {
      map.refuse(fmt::format("{} carries {}, and so does {}; a key has one carrier", carrier.label,
                             excerpt(carrier.colour), first.label));
    }
    level.enemies[carrier.enemy].carries = key->colour;
  }
}

}  // namespace hollowrun::formats
