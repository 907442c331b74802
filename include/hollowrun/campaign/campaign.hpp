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

/// What an islander does, and opens again on coming home.
enum class Trade : std::uint8_t { ferrier, teacher, mapmaker, smith };

/// An islander, and the cave that holds them until it is cleared.
struct Captive {
  Trade trade = Trade::ferrier;
  int cave = 0;

  friend bool operator==(const Captive&, const Captive&) = default;
};

/// A relic that a city's elder misses, and the cave in whose secret it lies.
struct Request {
  int city = 0;
  int cave = 0;
  std::string relic;
  bool is_heard = false;
  bool is_found = false;
  bool is_thanked = false;

  friend bool operator==(const Request&, const Request&) = default;
};

/// Something off the road, with a gift for whoever comes to it.
struct Curio {
  enum class Kind : std::uint8_t { wreck, nest, stones, camp };
  Kind kind = Kind::wreck;
  TilePos at;
  bool is_found = false;

  friend bool operator==(const Curio&, const Curio&) = default;
};

/// A scene of the story.
enum class Episode : std::uint8_t {
  opening,
  turn,
  ending,
  ferrier_home,
  teacher_home,
  mapmaker_home,
  smith_home,
};

/// A kind of hunter that has been met.
struct Acquaintance {
  std::string kind;
  bool has_chased = false;
  bool was_beaten = false;

  friend bool operator==(const Acquaintance&, const Acquaintance&) = default;
};

/// The whole run's, over every island.
struct Journal {
  std::vector<Acquaintance> hunters;
  std::vector<std::string> relics;
  int best_lap_ticks = 0;  // Of the practice yard; 0 before the first.

  friend bool operator==(const Journal&, const Journal&) = default;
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

  std::vector<Captive> captives;
  std::vector<Request> requests;
  std::vector<Curio> curios;
  std::vector<Episode> episodes_due;  // The next first.
  Journal journal;
};

/// In the port of the seed's first island, with the first caves marked.
Campaign begin_campaign(std::string seed);

/// The same on the next island, keeping gear, gems and figures.
void sail_on(Campaign& campaign);

}  // namespace hollowrun::campaign
