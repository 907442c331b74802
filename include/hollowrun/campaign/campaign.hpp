#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/island/map.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/sim/bookmark.hpp"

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

/// A cave that has been entered and not yet cleared.
struct Visit {
  int cave = 0;
  std::shared_ptr<const level::Level> level;
  sim::Bookmark bookmark;
  Grid<std::uint8_t> explored;
  bool inside = true;  // False while the player is back out on the island.
};

/// All that a save holds. A copy shares the island and the level, and so is cheap.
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
  Figures figures;
  std::optional<Visit> visit;
};

/// In the port of the seed's first island, with the first cave marked.
Campaign begin_campaign(std::string seed);

/// The same on the next island, keeping gear, gems and figures.
void sail_on(Campaign& campaign);

}  // namespace hollowrun::campaign
