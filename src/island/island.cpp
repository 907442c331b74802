#include <optional>

#include "hollowrun/island/stages.hpp"
#include "hollowrun/island/walking.hpp"
#include "hollowrun/island/world.hpp"

namespace hollowrun::island {
namespace {

bool has_every_biome(const Map& map) {
  unsigned seen = 0;
  for (const Biome biome : map.biomes.values()) seen |= 1U << static_cast<int>(biome);
  return seen == (1U << kBiomeNames.size()) - 1;
}

std::optional<Map> attempt_island(std::uint64_t seed) {
  // Each stage has its own stream, so that a change to one leaves the others as they were.
  Random random;
  const auto stream = [&](std::string_view stage) -> Random& {
    return random = Random(hash_text(stage, seed));
  };
  const Character character = choose_character(stream("character"));
  const Drainage drainage = drain(raise_land(character, stream("relief")));
  const Grid<int> rain = make_rain(character, stream("rain"));
  Map map = cover_land(character, drainage, rain);
  run_rivers(map, drainage, rain, character.rivers, stream("rivers"));
  lay_snow(map, character.snow_rows, stream("snow"));
  raise_crags(map, stream("crags"));
  if (!has_every_biome(map)) return std::nullopt;

  const Grid<std::uint8_t> mainland = find_mainland(map);
  if (!place_caves(map, mainland, stream("caves"))) return std::nullopt;
  if (!place_cities(map, mainland, stream("cities"))) return std::nullopt;
  if (!place_crypts(map, mainland, stream("crypts"))) return std::nullopt;
  build_roads(map, find_mainland(map), stream("roads"));
  if (!all_within_reach(map)) return std::nullopt;
  name_places(map, stream("names"));
  return map;
}

}  // namespace

Map make_island(std::string_view seed, TilePos block) {
  for (int attempt = 0;; ++attempt) {
    if (auto map = attempt_island(hash_of(hash_text(seed), block.x, block.y, attempt))) {
      map->origin = {block.x * kIslandTiles, block.y * kIslandTiles};
      return std::move(*map);
    }
  }
}

}  // namespace hollowrun::island
