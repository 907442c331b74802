#include "hollowrun/campaign/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

constexpr int kSightRange = tiles(15);
constexpr int kCaveReach = tiles(2.2);
constexpr int kCityReach = tiles(3.2);

/// In the order of island::Setting.
constexpr std::array<std::string_view, island::kSettingNames.size()> kRumours{
    "A shepherd lost three lambs near {}, in the meadows to the {}.",
    "The woodcutters will not go near {}, in the forest to the {}.",
    "Lights drift round {} at night, in the swamp to the {}.",
    "A trapper heard howling from {}, in the snows to the {}.",
    "The ground is too hot to sit on by {}, under the volcano to the {}."};
constexpr std::string_view kWardenRumour =
    "The Warden waits in {}, to the {}. No pebble will stop it, but its own hall might.";

bool is_cave(Place place) { return place.kind == Place::Kind::cave; }

void raise_standing(Campaign& campaign, Place place, Standing to) {
  Standing& standing = (is_cave(place) ? campaign.caves : campaign.cities)[place.index];
  standing = std::max(standing, to);
}

Vec offset_of(const Campaign& campaign, Place place) {
  return centre_of(entrance_of(campaign, place)) - campaign.feet;
}

template <typename Suits>
std::optional<Place> nearest(const Campaign& campaign, Suits suits) {
  std::optional<Place> best;
  for (const Place place : places_of(campaign)) {
    if (suits(place) && (!best || squared_length(offset_of(campaign, place)) <
                                      squared_length(offset_of(campaign, *best)))) {
      best = place;
    }
  }
  return best;
}

std::optional<Place> nearest_open_cave(const Campaign& campaign, bool known) {
  return nearest(campaign, [&](Place place) {
    return is_cave(place) && is_open(campaign, place.index) &&
           (standing_of(campaign, place) != Standing::unknown) == known;
  });
}

std::string compass_point(Vec way) {
  const std::string north_south = way.y < 0 ? "north" : "south";
  std::string east_west = way.x < 0 ? "west" : "east";
  if (magnitude(way.x) > 2 * magnitude(way.y)) return east_west;
  return magnitude(way.y) > 2 * magnitude(way.x) ? north_south : north_south + "-" + east_west;
}

}  // namespace

std::vector<Place> places_of(const Campaign& campaign) {
  std::vector<Place> places;
  const auto add = [&](Place::Kind kind, std::size_t count) {
    for (int index = 0; index < static_cast<int>(count); ++index) places.push_back({kind, index});
  };
  add(Place::Kind::city, campaign.cities.size());
  add(Place::Kind::cave, campaign.caves.size());
  return places;
}

const std::string& name_of(const Campaign& campaign, Place place) {
  const island::Map& map = *campaign.island;
  return is_cave(place) ? map.caves[place.index].name : map.cities[place.index].name;
}

Standing standing_of(const Campaign& campaign, Place place) {
  return (is_cave(place) ? campaign.caves : campaign.cities)[place.index];
}

TilePos entrance_of(const Campaign& campaign, Place place) {
  const island::Map& map = *campaign.island;
  return is_cave(place) ? island::doorstep_of(map.caves[place.index].at)
                        : map.cities[place.index].at;
}

std::optional<Place> place_at_hand(const Campaign& campaign) {
  return nearest(campaign, [&](Place place) {
    return within(offset_of(campaign, place), {}, is_cave(place) ? kCaveReach : kCityReach);
  });
}

std::vector<Place> look_around(Campaign& campaign) {
  std::vector<Place> found;
  for (const Place place : places_of(campaign)) {
    if (standing_of(campaign, place) == Standing::unknown &&
        within(offset_of(campaign, place), {}, kSightRange)) {
      raise_standing(campaign, place, Standing::marked);
      found.push_back(place);
    }
  }
  if (const auto here = place_at_hand(campaign)) raise_standing(campaign, *here, Standing::visited);
  return found;
}

bool travel_to(Campaign& campaign, Place place) {
  if (standing_of(campaign, place) < Standing::visited) return false;
  campaign.feet = centre_of(entrance_of(campaign, place));
  look_around(campaign);
  return true;
}

Place goal_of(const Campaign& campaign) {
  if (const Visit* visit = unfinished_visit(campaign)) return {Place::Kind::cave, visit->cave};
  if (const auto cave = nearest_open_cave(campaign, true)) return *cave;
  return *nearest(campaign, [](Place place) { return !is_cave(place); });
}

std::string hear_rumour(Campaign& campaign) {
  std::optional<Place> cave = nearest_open_cave(campaign, false);
  if (!cave) cave = nearest_open_cave(campaign, true);
  if (!cave) return "The hollows are quiet at last.";
  raise_standing(campaign, *cave, Standing::marked);
  const auto setting = static_cast<int>(campaign.island->caves[cave->index].setting);
  return fmt::format(fmt::runtime(cave->index == kWardenCave ? kWardenRumour : kRumours[setting]),
                     name_of(campaign, *cave), compass_point(offset_of(campaign, *cave)));
}

}  // namespace hollowrun::campaign
