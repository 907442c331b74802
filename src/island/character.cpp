#include <algorithm>
#include <array>

#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

/// Twelve directions, clockwise from north, each 100 long.
constexpr std::array<TilePos, 12> kClock{{{0, -100},
                                          {50, -87},
                                          {87, -50},
                                          {100, 0},
                                          {87, 50},
                                          {50, 87},
                                          {0, 100},
                                          {-50, 87},
                                          {-87, 50},
                                          {-100, 0},
                                          {-87, -50},
                                          {-50, -87}}};
constexpr int kOpenSeaTiles = 9;

TilePos toward(TilePos from, int hour, int tiles) {
  const TilePos way = kClock[hour % kClock.size()];
  return {from.x + way.x * tiles / 100, from.y + way.y * tiles / 100};
}

Blob kept_inside(TilePos centre, int radius) {
  const int low = radius + kOpenSeaTiles;
  const int high = kIslandTiles - low;
  return {{std::clamp(centre.x, low, high), std::clamp(centre.y, low, high)}, radius};
}

/// A neck of land to the top of the block, and a broad cape there to hold the snow.
void add_northern_cape(Character& character, Random& random) {
  const TilePos cape{random.between(58, 142), 18};
  const TilePos summit = character.summit;
  for (const int quarter : {1, 2}) {
    const int bend = random.between(-16, 16);
    const TilePos neck{cape.x + (summit.x - cape.x) * quarter / 4 + bend,
                       cape.y + (summit.y - cape.y) * quarter / 4};
    character.lands.push_back({neck, random.between(22, 34)});
  }
  const int spread = random.between(24, 32);
  for (const int side : {-spread, 0, spread}) {
    const int radius = random.between(13, 17);
    character.lands.push_back({{cape.x + side, radius + 1}, radius});
    character.lands.push_back({{cape.x + side * 2 / 3, 2 * radius + 3}, radius - 1});
  }
  character.taiga = {{cape.x + spread * random.either_way(), 8}, 26};
}

/// Lobes of land, bays and islets round the clock, leaving the north to the cape.
void add_coast(Character& character, Random& random) {
  std::vector<int> hours{2, 3, 4, 5, 6, 7, 8, 9, 10};
  random.shuffle(hours);
  const int lobes = random.between(4, 6);
  const int bays = random.between(1, 2);
  for (int index = 0; index < static_cast<int>(hours.size()); ++index) {
    const auto out = [&](int tiles) { return toward(character.summit, hours[index], tiles); };
    if (index < lobes) {
      const int reach = random.between(42, 58);
      const Blob lobe = kept_inside(out(reach), random.between(27, 38));
      character.lands.push_back(lobe);
      if (index == 0) character.marsh = lobe;
      character.lands.push_back(kept_inside(out(reach + 32), random.between(13, 22)));
    } else if (index < lobes + bays) {
      const int radius = random.between(14, 26);
      character.bays.push_back({out(radius + random.between(36, 46)), radius});
    } else {
      character.lands.push_back(kept_inside(out(110), random.between(6, 11)));
    }
  }
}

}  // namespace

Character choose_character(Random& random) {
  Character character;
  character.summit.x = random.between(82, 118);
  character.summit.y = random.between(88, 118);
  character.lands.push_back({character.summit, random.between(48, 58)});
  add_northern_cape(character, random);
  add_coast(character, random);
  character.wind = random.pick(kClock);
  character.raggedness = random.between(8, 18);
  character.mountain_percent = random.between(11, 16);
  character.forest_percent = random.between(30, 50);
  character.swamp_percent = random.between(9, 14);
  character.rivers = random.between(5, 9);
  character.snow_rows = random.between(14, 16);
  return character;
}

}  // namespace hollowrun::island
