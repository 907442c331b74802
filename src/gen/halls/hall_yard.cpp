#include "halls/hall_yard.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

using level::ContraptionKind;
using level::Tile;

constexpr int kNearAlong = 12;  // A throw from the lookout is aimed this far.
constexpr int kShortHallTiles = 28;
constexpr Range kBackTiles{3, 6};
constexpr int kVaultHeightTiles = 5;

}  // namespace

HallYard::HallYard(Land& land, const HallSite& its_site, int floor_row, const Order& its_order,
                   Random& its_random)
    : site(its_site),
      order(its_order),
      random(its_random),
      near(kNearAlong),
      land_(land),
      feet_row_(floor_row - 1 + approach.sink),
      ground_(length()),
      uses_(length()) {
  far = back() - 1 - (site.guards.size() > 1 ? kSecondBeatTiles : 0);
  for (int along = 0; along < length(); ++along) {
    for (int height = 0; height < approach.sink; ++height) put(along, height, Tile::air);
    pile_rock(along, approach.sink, 0);
  }
}

int HallYard::back() const {
  return length() - (length() < kShortHallTiles ? kBackTiles.least : kBackTiles.most);
}

TilePos HallYard::tile_at(int along, int height) const {
  return {site.x_at(along), feet_row_ - height};
}

TileRect HallYard::area_between(TilePos one, TilePos other) const {
  const TilePos corner = tile_at(one.x, one.y);
  return stretched_to({corner.x, corner.y}, tile_at(other.x, other.y));
}

TileRect HallYard::area() const {
  return area_between(
      {0, kHallHeightTiles - 1},
      {length() - 1, std::min(approach.sink, site.design->has_pit() ? -kHallPitTiles : 0)});
}

void HallYard::put(int along, int height, Tile tile) {
  land_.level.tiles[tile_at(along, height)] = tile;
}

void HallYard::pile_rock(int along, int from_height, int to_height) {
  for (int height = from_height; height < to_height; ++height) put(along, height, Tile::solid);
}

void HallYard::raise(int from, int to, int height) {
  for (int along = from; along < to; ++along) {
    pile_rock(along, 0, height);
    for (int dug = height; dug < 0; ++dug) put(along, dug, Tile::air);
    ground_.at(along) = height;
  }
}

int HallYard::slope(int along, int from_height, int to_height, bool gentle) {
  const int rise = sign(to_height - from_height);
  const int columns = gentle ? 2 : 1;
  for (int height = from_height; height != to_height; height += rise) {
    const int foot = std::min(height, height + rise);
    for (int part = 0; part < columns; ++part, ++along) {
      Column column;
      lay_floor(column, 2 * (feet_row_ + 1 - height) - part * rise, -2 * rise / columns,
                site.heading);
      raise(along, along + 1, foot);
      put(along, foot, column.slope);
      keep_floor(along, along + 1);
    }
  }
  return along;
}

void HallYard::lower_roof(int along, int height) {
  if (!site.is_roofed() || along < 0 || along >= length()) return;
  for (; !is_solid(land_.tile(tile_at(along, height))); ++height) put(along, height, Tile::solid);
}

bool HallYard::lacks(Use use, int from, int to) const {
  return from >= 0 && to <= length() &&
         std::none_of(uses_.begin() + from, uses_.begin() + to,
                      [&](std::uint8_t uses) { return (uses & use) != 0; });
}

void HallYard::keep(Use use, int from, int to) {
  for (int along = std::max(from, 0); along < std::min(to, length()); ++along) uses_[along] |= use;
}

bool HallYard::is_bare(int from, int to) const { return lacks(floor_kept, from, to); }
bool HallYard::is_airy(int from, int to) const { return lacks(air_kept, from, to); }
bool HallYard::is_vacant(int along) const {
  const level::Level& level = land_.level;
  return std::ranges::count(level.contraptions, on_ground(along), &level::Contraption::at) == 0 &&
         std::ranges::count(level.things, on_ground(along), &level::Thing::at) == 0;
}

void HallYard::keep_floor(int from, int to) { keep(floor_kept, from, to); }
void HallYard::keep_air(int from, int to) { keep(air_kept, from, to); }

void HallYard::add(ContraptionKind kind, TileRect where, bool wired, int facing) {
  const bool is_named = wired || design_of(kind).controls;
  land_.level.contraptions.push_back(
      {kind, where, is_named ? site.name_for(circuit) : "", facing * site.heading});
}

void HallYard::stand(ContraptionKind kind, int along, bool wired, int facing) {
  const TilePos at = on_ground(along);
  add(kind, {at.x, at.y}, wired, facing);
  keep_floor(along, along + 1);
}

void HallYard::hang(ContraptionKind kind, int along, int height, bool wired) {
  const TilePos at = tile_at(along, height);
  add(kind, {at.x, at.y}, wired);
  lower_roof(along, height + 1);
  lower_roof(along + 1, height + 2);
  lower_roof(along - 1, height + 3);
  keep_air(along - 1, along + 2);
  keep_floor(along - 1, along + 2);
}

void HallYard::cover_pit(ContraptionKind cover, int from, int to) {
  const TileRect bottom = area_between({from, -kHallPitTiles}, {to - 1, -kHallPitTiles});
  land_.level.tiles.fill(area_between({from, -1}, {to - 1, -kHallPitTiles}), Tile::air);
  land_.level.tiles.fill(bottom, order.zone->pit_tile);
  land_.level.pits.push_back(bottom);
  add(cover, area_between({from, -1}, {to - 1, -1}), true);
  keep_floor(from, to);
  past_pit = to;
}

void HallYard::leave(level::ThingKind kind, TilePos at) {
  land_.level.things.push_back({kind, at});
}

void HallYard::leave(level::ItemKind kind, TilePos at) { land_.level.items.push_back({kind, at}); }

void HallYard::darken(int from) {
  land_.level.darks.push_back(area_between({from, kHallHeightTiles - 1}, {length() - 1, 0}));
}

void HallYard::add_vault(int from, int to) {
  land_.add_landmark(SetPiece::vault, area_between({from, kVaultHeightTiles - 1}, {to - 1, 0}));
}

/// Each starts at the far end of its beat, unless it stays where it is.
void HallYard::post_guards() {
  Range beat{near, far};
  for (std::size_t index = 0; index < site.guards.size(); ++index, beat = second_beat()) {
    const int post = site.guards[index]->roaming == ai::Roaming::stays ? beat.least : beat.most;
    land_.level.enemies.push_back(
        site.guard_at(index, on_ground(post), site.x_at(std::min(beat.least, post - 1))));
  }
}

}  // namespace hollowrun::gen
