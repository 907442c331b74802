#include <algorithm>
#include <array>

#include "secrets/ways_in.hpp"

// An eyrie is dug in a far cliff, or else in a crag that is hung in the air for it.
namespace hollowrun::gen {
namespace {

using level::Tile;

// clang-format off
constexpr std::array kEyries{
    Chamber{"..##....#|"
            ".........|"
            ".........|"
            "......*..", 3, 1},
    Chamber{".....#|"
            "......|"
            "....*.", 2, 1},
    Chamber{"....|"
            "....|"
            "...*", 2, 1}};
/// From the column before its face. The second eyrie fits in it.
constexpr auto kHungCrag = std::to_array<std::string_view>({
    "...####...",
    ".########.",
    ".#########",
    ".#########",
    ".########.",
    "#########.",
    ".######...",
    "...##....."});
// clang-format on
constexpr int kHungCragSillRow = 4;
constexpr int kAirRoundCragTiles = 2;
constexpr int kAirUnderCragTiles = 4;
constexpr int kClearOfRoofTiles = 5;  // So that it is not simply jumped on to from behind.

constexpr Range kGlideTiles{12, 22};
// With room to spare, a jump and a glide keep their height this far, and then sink at this slope.
constexpr int kLevelGlideTiles = 11;
constexpr int kGlideSinkPercent = 45;
constexpr Range kSpareHeightTiles{0, 6};
constexpr int kJumpRoomTiles = 5;
constexpr Range kEyrieHeightTiles{7, 22};  // Too high to jump to, and not too far to drop from.
constexpr int kClearOfFootingsTiles = 7;

int glide_sink_tiles(int across) {
  return (std::max(0, across - kLevelGlideTiles) * kGlideSinkPercent + 99) / 100;
}

/// Room for a jump, for the glide, and for dropping from that to `fall` tiles below the edge.
bool is_clear_flight(const Land& land, Face edge, int gap, int fall) {
  for (int across = 0; across <= gap; ++across) {
    const int top = std::min(glide_sink_tiles(across + 2), fall + 2) - kJumpRoomTiles;
    const int bottom = across == 0 ? 0 : fall * across / gap + 1;
    if (!land.is_air(edge.span(across, across, top, bottom - top + 1))) return false;
  }
  return true;
}

/// No footing is near it, and whoever steps off it lands safely.
bool is_lofty(const Dig& dig, Face face) {
  const Land& land = dig.land;
  const TilePos ground = land.ground_below(face.ahead(-1));
  const int height = ground.y - face.before.y;
  const auto gives_no_way = [&](TilePos at) {
    return !land.mark(at).is_footing() && (is_rock(land.tile(at)) || land.tile(at) == Tile::air);
  };
  return height >= kEyrieHeightTiles.least && height <= kEyrieHeightTiles.most &&
         land.mark(ground).is_footing() &&
         land.all(face.span(-kClearOfFootingsTiles, 0, -3, kEyrieHeightTiles.least + 1),
                  gives_no_way) &&
         dig.is_quiet(face.before);
}

TileRect hung_crag_at(Face face) {
  return face.span(0, static_cast<int>(kHungCrag.front().size()) - 1, -kHungCragSillRow,
                   static_cast<int>(kHungCrag.size()));
}

bool has_room_for_crag(const Land& land, Face face) {
  const TileRect crag = hung_crag_at(face);
  TileRect air = crag.grown(kAirRoundCragTiles);
  air.height += kAirUnderCragTiles - kAirRoundCragTiles;
  const auto is_idle = [&](TilePos at) { return !land.mark(at).filled && !land.mark(at).in_jump; };
  const auto is_behind = [&](TileRect area) { return box_of(area).overlaps(box_of(air)); };
  const auto is_no_footing = [&](TilePos at) { return !land.mark(at).is_footing(); };
  const TileRect by_roof =
      face.span(0, crag.width + kClearOfRoofTiles, -kHungCragSillRow - kClearOfRoofTiles,
                kHungCragSillRow + kClearOfRoofTiles + 1);
  return land.is_air(air) && land.all(crag.grown(1), is_idle) && land.all(by_roof, is_no_footing) &&
         std::ranges::none_of(land.level.decor.landmarks, is_behind, &level::Landmark::area) &&
         std::ranges::none_of(land.pieces, is_behind, &PlacedPiece::area) &&
         std::ranges::none_of(land.hazards, is_behind, &Hazard::area) &&
         std::ranges::none_of(land.level.darks, is_behind);
}

void hang_crag(Land& land, Face face) {
  const TileRect area = hung_crag_at(face);
  for_each_tile({0, 0, area.width, area.height}, [&](TilePos at) {
    if (kHungCrag.at(at.y)[at.x] == '#')
      land.level.tiles[face.ahead(at.x, at.y - kHungCragSillRow)] = Tile::solid;
  });
  land.fill(area);
}

}  // namespace

std::optional<level::Secret> dig_glide(const Dig& dig, Face edge) {
  Land& land = dig.land;
  if (!land.is_air(edge.span(1, 2, -1, 4)) || land.tile(edge.before) != Tile::air ||
      !dig.is_quiet(edge.before))
    return std::nullopt;
  for (int gap = kGlideTiles.most; gap >= kGlideTiles.least; --gap) {
    for (int spare = kSpareHeightTiles.most; spare >= kSpareHeightTiles.least; --spare) {
      const int fall = glide_sink_tiles(gap) + spare;
      const Face face{edge.ahead(gap, fall), edge.way};
      const bool is_cliff = land.tile(face.ahead(1)) == Tile::solid;
      if (land.tile(face.before) != Tile::air || (!is_cliff && !has_room_for_crag(land, face)) ||
          !is_lofty(dig, face) || !is_clear_flight(land, edge, gap, fall))
        continue;
      if (!is_cliff) hang_crag(land, face);
      std::optional<level::Secret> secret = dig_chamber(land, face, kEyries);
      if (!secret) continue;
      secret->take_off = edge.before;
      return secret;
    }
  }
  return std::nullopt;
}

}  // namespace hollowrun::gen
