#include "trials/venue.hpp"

#include <algorithm>

#include "hollowrun/formats/assets.hpp"

namespace hollowrun::trials {

const gen::Zones& zones() {
  static const gen::Zones all = formats::load_zones(support::assets_dir());
  return all;
}

gen::Recipe recipe_for(std::string_view seed, int index) {
  return {.seed = std::string(seed) + "-" + std::to_string(index),
          .zone = zones()[index % zones().size()].name};
}

level::Level level_for(const gen::Recipe& recipe) {
  return generate(recipe, zones(), support::bestiary()).level;
}

std::string describe(const level::Level& level, Vec at) {
  const TilePos tile = tile_of_feet(at);
  return level.zone + " " + level.seed + " at " + std::to_string(tile.x) + "," +
         std::to_string(tile.y);
}

bool is_in_trial(const level::Level& level, TilePos at) {
  return std::ranges::any_of(level.trials,
                             [&](const level::Trial& trial) { return trial.area.contains(at); });
}

bool is_firm_ground(const nav::Place& place, const physics::Layout& layout) {
  const TilePos at = place.tile();
  const bool hovers = place.footing == nav::Footing::air && !layout.square(at).near_clockwork;
  return (place.footing == nav::Footing::ground || hovers) && !layout.square(at).near_door &&
         layout.square({at.x, at.y + 1}).tile != level::Tile::crumbling;
}

nav::PlaceId random_ground(const nav::Places& places, const physics::Layout& layout,
                           Random& random) {
  for (;;) {
    const nav::PlaceId place = random.below(places.size());
    if (is_firm_ground(places[place], layout)) return place;
  }
}

}  // namespace hollowrun::trials
