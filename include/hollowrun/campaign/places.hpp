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

/// Goes there at once, if it has been visited.
bool travel_to(Campaign& campaign, Place place);

/// Where to go next: the cave left unfinished, the nearest marked cave that is open, or else the
/// nearest city, for a rumour.
Place goal_of(const Campaign& campaign);

/// Marks the nearest open cave that is not yet known, and gives what is said of it. When all are
/// known, it tells of the nearest again.
std::string hear_rumour(Campaign& campaign);

}  // namespace hollowrun::campaign
