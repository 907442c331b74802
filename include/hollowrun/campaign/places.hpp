#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hollowrun/campaign/campaign.hpp"

namespace hollowrun::campaign {

struct Place {
  enum class Kind : std::uint8_t { city, cave };
  Kind kind = Kind::city;
  int index = 0;

  friend bool operator==(Place, Place) = default;
};

inline constexpr Place kPort{Place::Kind::city, 0};

/// Cities, then caves.
std::vector<Place> places_of(const Campaign& campaign);
const std::string& name_of(const Campaign& campaign, Place place);
Standing standing_of(const Campaign& campaign, Place place);
/// Where one stands to go in.
TilePos entrance_of(const Campaign& campaign, Place place);

/// The place that the player is near enough to enter.
std::optional<Place> place_at_hand(const Campaign& campaign);

/// Marks the places in sight, and counts the one at hand as visited. Gives those newly marked.
std::vector<Place> look_around(Campaign& campaign);

void mark_cave(Campaign& campaign, int cave);

/// It has been visited, or it is a city and the ferry runs.
bool can_travel_to(const Campaign& campaign, Place place);
/// Goes there at once, if it can.
bool travel_to(Campaign& campaign, Place place);

struct Rumour {
  int cave = 0;
  TilePos way;           // The point of the compass where it lies: x and y are -1, 0 or 1.
  bool is_news = false;  // The cave was not known before.
};

/// Marks the nearest open cave that is not yet known. When all are known it tells of the nearest
/// again, and when none is open, of nothing.
std::optional<Rumour> hear_rumour(Campaign& campaign);

/// Marks the nearest open cave of the latest chapter, and another, so that there is a choice.
/// Marks too any open cave that holds an islander, and once the map-maker is home, every open cave.
void mark_choices(Campaign& campaign);

/// The cave that lies under a city, if it has one.
std::optional<int> cave_under(const Campaign& campaign, int city);

struct Welcome {
  bool healed = false;
  std::optional<Rumour> rumour;
};

/// Goes into the middle of a city, where the inn heals the player and has a rumour.
Welcome enter_city(Campaign& campaign, int city);

}  // namespace hollowrun::campaign
