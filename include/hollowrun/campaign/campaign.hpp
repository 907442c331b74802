#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "hollowrun/island/map.hpp"
#include "hollowrun/level/moves.hpp"
#include "hollowrun/sim/bookmark.hpp"
#include "hollowrun/sim/hunt_record.hpp"

namespace hollowrun::campaign {

/// How well the player knows a place. It only ever rises.
enum class Standing : std::uint8_t { unknown, marked, visited, cleared };

/// The whole run's, over every island.
struct Figures {
  int ticks = 0;
  int caves = 0;
  int gems = 0;
  sim::Tally tally;

  friend bool operator==(const Figures&, const Figures&) = default;
};

/// A cave that has been entered, as the player left it.
struct Visit {
  int cave = 0;
  /// Its level, as the text of a Tiled map. Only the cave being entered is worth reading.
  std::shared_ptr<const std::string> map;
  sim::Bookmark bookmark;
  Grid<std::uint8_t> explored;
  sim::HuntRecord hunt;
  bool inside = true;               // False while the player is back out on the island.
  std::vector<std::string> medals;  // The names of those won in it.
  std::vector<std::string> sights;  // As gen::Sights, so that later caves show others.
};

/// All that a save holds. A copy shares the island and the maps, and so is cheap.
struct Campaign {
  std::string seed;
  int voyage = 0;  // How many islands were won before this one.
  std::shared_ptr<const island::Map> island;
  // In the order of the island's lists.
  std::vector<Standing> caves;
  std::vector<Standing> cities;

  Vec feet;  // On the island.
  sim::Gear gear;
  int hearts = 0;
  int gems = 0;
  level::Moves moves_learnt;  // Some cave has granted them.
  Figures figures;
  std::vector<Visit> visits;  // On this island, one a cave, the latest last.
};

/// In the port of the seed's first island, with the first caves marked.
Campaign begin_campaign(std::string seed);

/// The same on the next island, keeping gear, gems and figures.
void sail_on(Campaign& campaign);

}  // namespace hollowrun::campaign
