#include "hollowrun/campaign/places.hpp"

#include <algorithm>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

constexpr int kSightRange = tiles(15);
constexpr int kCaveReach = tiles(2.2);
constexpr int kCityReach = tiles(3.2);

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

TilePos compass_point(Vec way) {
  return {magnitude(way.y) > 2 * magnitude(way.x) ? 0 : (way.x < 0 ? -1 : 1),
          magnitude(way.x) > 2 * magnitude(way.y) ? 0 : (way.y < 0 ? -1 : 1)};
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

void mark_cave(Campaign& campaign, int cave) {
  raise_standing(campaign, {Place::Kind::cave, cave}, Standing::marked);
}

bool can_travel_to(const Campaign& campaign, Place place) {
  return standing_of(campaign, place) >= Standing::visited ||
         (!is_cave(place) && is_home(campaign, Trade::ferrier));
}

bool travel_to(Campaign& campaign, Place place) {
  if (!can_travel_to(campaign, place)) return false;
  campaign.feet = centre_of(entrance_of(campaign, place));
  look_around(campaign);
  return true;
}

std::optional<Rumour> hear_rumour(Campaign& campaign) {
  const std::optional<Place> news = nearest_open_cave(campaign, false);
  const std::optional<Place> cave = news ? news : nearest_open_cave(campaign, true);
  if (!cave) return std::nullopt;
  raise_standing(campaign, *cave, Standing::marked);
  return Rumour{cave->index, compass_point(offset_of(campaign, *cave)), news.has_value()};
}

void mark_choices(Campaign& campaign) {
  int latest = 0;
  for (const int cave : open_caves(campaign)) latest = std::max(latest, chapter_of(campaign, cave));
  const auto is_open_cave = [&](Place place) {
    return is_cave(place) && is_open(campaign, place.index);
  };
  const std::optional<Place> onward = nearest(campaign, [&](Place place) {
    return is_open_cave(place) && chapter_of(campaign, place.index) == latest;
  });
  const std::optional<Place> other =
      nearest(campaign, [&](Place place) { return is_open_cave(place) && place != onward; });
  for (const std::optional<Place>& choice : {onward, other}) {
    if (choice) raise_standing(campaign, *choice, Standing::marked);
  }
  for (const int cave : open_caves(campaign)) {
    if (captive_in(campaign, cave) || is_home(campaign, Trade::mapmaker)) mark_cave(campaign, cave);
  }
}

std::optional<int> cave_under(const Campaign& campaign, int city) {
  const island::Map& map = *campaign.island;
  for (int cave = 0; cave < std::ssize(map.caves); ++cave) {
    if (map.caves[cave].setting == island::Setting::city &&
        within(centre_of(map.caves[cave].at), centre_of(map.cities[city].at),
               to_units(island::kUnderCityTiles)))
      return cave;
  }
  return std::nullopt;
}

Welcome enter_city(Campaign& campaign, int city) {
  travel_to(campaign, {Place::Kind::city, city});
  const bool healed = heal(campaign);
  return {healed, hear_rumour(campaign)};
}

}  // namespace hollowrun::campaign
