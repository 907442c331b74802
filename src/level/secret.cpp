#include "hollowrun/level/secret.hpp"

#include <algorithm>

namespace hollowrun::level {
namespace {

constexpr int kSpareCharmGems = 8;

constexpr auto kPrizes = std::to_array<Prize>({
    {"golden_acorn", marked("The Golden Acorn"), "relics/golden_acorn", 10},
    {"singing_shell", marked("The Singing Shell"), "relics/singing_shell", 10},
    {"jade_frog", marked("The Jade Frog"), "relics/jade_frog", 12},
    {"amber_moth", marked("The Amber Moth"), "relics/amber_moth", 12},
    {"moon_cup", marked("The Moon Cup"), "relics/moon_cup", 15},
    {"star_compass", marked("The Star Compass"), "relics/star_compass", 15},
    {"sun_mask", marked("The Sun Mask"), "relics/sun_mask", 20},
    {"frost_crown", marked("The Frost Crown"), "relics/frost_crown", 20},
    {"soft_boots", marked("Soft boots"), "wares/boots", kSpareCharmGems, Charm::soft_boots,
     marked("Running and landing are heard half as far.")},
    {"dusk_cloak", marked("Dusk cloak"), "wares/cloak", kSpareCharmGems, Charm::dusk_cloak,
     marked("Hunters must come closer to see you.")},
    {"heavy_pebbles", marked("Heavy pebbles"), "wares/heavy_pebbles", kSpareCharmGems,
     Charm::heavy_pebbles, marked("They stun for half as long again.")},
    {"fox_tail", marked("Fox tail"), "wares/fox_tail", kSpareCharmGems, Charm::fox_tail,
     marked("Sweeps away your footprints.")},
    {"feather", marked("Phoenix feather"), "things/feather", 0, Charm::feather,
     marked("Undoes one fatal hit.")},
});

bool might_be_passed(TilePos at, const Grid<Tile>& tiles) {
  const Tile tile = tiles.value_or(at, Tile::solid);
  return !is_solid(tile) || tile == Tile::solid_cracked;
}

}  // namespace

std::span<const Prize> prizes() { return kPrizes; }

const Prize* prize_named(std::string_view name) {
  const auto* const found = std::ranges::find(kPrizes, name, &Prize::name);
  return found == kPrizes.end() ? nullptr : found;
}

std::vector<Mouth> mouths_of(TileRect area, const Grid<Tile>& tiles) {
  const std::array<Mouth, 4> sides{{{{area.x, area.y, 1, area.height}, {-1, 0}},
                                    {{area.right() - 1, area.y, 1, area.height}, {1, 0}},
                                    {{area.x, area.y, area.width, 1}, {0, -1}},
                                    {{area.x, area.bottom() - 1, area.width, 1}, {0, 1}}}};
  std::vector<Mouth> mouths;
  for (const Mouth& side : sides) {
    bool goes_on = false;
    for_each_tile(side.tiles, [&](TilePos at) {
      const bool opens = might_be_passed(at, tiles) && might_be_passed(at + side.outward, tiles);
      if (opens && goes_on) mouths.back().tiles = stretched_to(mouths.back().tiles, at);
      if (opens && !goes_on) mouths.push_back({{at.x, at.y}, side.outward});
      goes_on = opens;
    });
  }
  return mouths;
}

std::optional<TilePos> middle_of_way(TileRect area, const Grid<Tile>& tiles) {
  const auto remoteness = [&](TilePos at) {
    return magnitude(at.x - area.x - area.width / 2) + area.bottom() - at.y;
  };
  std::optional<TilePos> middle;
  for_each_tile(area, [&](TilePos at) {
    if (might_be_passed(at, tiles) && (!middle || remoteness(at) < remoteness(*middle)))
      middle = at;
  });
  return middle;
}

}  // namespace hollowrun::level
