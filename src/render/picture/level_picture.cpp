#include "hollowrun/render/pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/render/painter.hpp"
#include "works/links.hpp"

namespace hollowrun::render {
namespace {

using level::Tile;

constexpr int kMapWidestPixels = 3100;
constexpr int kMapMostPixelsPerTile = 8;

constexpr Colour kMapSky = rgb(0xbfe3f2);
constexpr Colour kMapCave = rgb(0x66739c);
constexpr Colour kMapRock = rgb(0x33242f);
constexpr Colour kMapWood = rgb(0xc98a45);
constexpr Colour kMapDanger = rgb(0xff3b30);
constexpr Colour kMapProp = rgb(0x4c9a52);
constexpr Colour kMapGem = rgb(0xff4fd8);
constexpr Colour kMapItem = rgb(0xffb3b3);
constexpr Colour kMapLantern = rgb(0xfff3b0);
constexpr Colour kMapEnemy = rgb(0x7b2fbf);
constexpr Colour kMapStart = rgb(0x4cd964);
constexpr Colour kMapDeepWater = rgb(0x1670e0);
constexpr Colour kMapRope = rgb(0xffc23d);
constexpr Colour kMapSecret = rgb(0xfff6d0);
constexpr Colour kMapTrial = rgb(0xff2fb0);
constexpr Colour kMapLandmark = rgb(0xffffff, 60);
constexpr Colour kMapDark = rgb(0x05031a, 130);
constexpr Colour kMapLamplight = rgb(0xffe14d, 110);
constexpr Colour kMapStone = rgb(0xc4c4cc);
constexpr Colour kMapControl = rgb(0x00ffd0);
constexpr Colour kMapThing = rgb(0xb6ff3d);
/// In the order of level::kColourNames.
constexpr std::array<Colour, level::kKeyColours> kMapKeys{
    rgb(0xf0443c), rgb(0x2f7bff), rgb(0xffd21f), rgb(0x2fc755),
    rgb(0xa65cf0), rgb(0xff8c1a), rgb(0xffffff), rgb(0xff8ac8)};

/// What is not rock is a band across its tile, from `top` to `bottom`.
struct MapBand {
  Colour colour = kClear;
  float top = 0;
  float bottom = 1;
};

constexpr MapBand map_band(Tile tile) {
  switch (tile) {
    case Tile::platform: return {kMapWood, 0, 0.5F};
    case Tile::crumbling: return {rgb(0xe8dcc0), 0, 0.35F};
    case Tile::spikes: return {kMapDanger, 0.3F};
    case Tile::lava: return {rgb(0xff7a1a), 0.15F};
    case Tile::water: return {rgb(0x2fb8c9), 0.2F};
    case Tile::spring: return {rgb(0xffe14d), 0.4F};
    case Tile::mushroom: return {rgb(0xff6f91), 0.3F};
    case Tile::vine: return {rgb(0x2f9e44, 200)};
    case Tile::updraught: return {rgb(0xffffff, 120)};
    case Tile::bush: return {rgb(0x37a04a), 0.1F};
    case Tile::solid_ice: return {rgb(0x8ff0ff), 0, 0.6F};
    case Tile::solid_cracked: return {rgb(0xb8946a), 0.15F, 0.85F};
    default: return {};
  }
}

void paint_map_tile(Image& image, const level::Level& level, TilePos at, bool is_wet, int size) {
  const Colour air = level.underground[at] != 0 ? kMapCave : kMapSky;
  const Pixel back = pixel_of(is_wet ? kMapDeepWater : air);
  const level::Profile profile = profile_of(level.tiles[at]);
  const MapBand band = map_band(level.tiles[at]);
  for (int y = 0; y < size; ++y) {
    const float down = (y + 0.5F) / size;
    const Pixel front = down >= band.top && down < band.bottom ? pixel_of(band.colour) : 0;
    Pixel* row = image.row(at.y * size + y) + at.x * size;
    for (int x = 0; x < size; ++x) {
      const int ground = height_at(profile, (2 * x + 1) * kUnitsPerTile / (2 * size));
      row[x] = over(front, ground >= (1 - down) * kUnitsPerTile ? pixel_of(kMapRock) : back);
    }
  }
}

class MapPainter {
 public:
  MapPainter(Image& image, int tile_pixels) : painter_(image, static_cast<float>(tile_pixels)) {}

  void box(TileRect area, Colour colour) { painter_.fill(Path().box(rect_of(area)), colour); }

  void outline(TileRect area, Colour colour) {
    const Rect box = rect_of(area);
    const std::array<Point, 4> corners{
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
    painter_.fill(Path().ring(corners, 0.35F), colour);
  }

  void upright(TilePos at, float width, Colour colour) {
    painter_.fill(Path().box({at.x + (1 - width) / 2, static_cast<float>(at.y), width, 1}), colour);
  }

  void dot(TilePos at, float radius, Colour colour) {
    painter_.fill(Path().disc(middle_of(at), radius + 0.18F), kInk);
    painter_.fill(Path().disc(middle_of(at), radius), colour);
  }

  void diamond(TilePos at, float radius, Colour colour) {
    painter_.fill(Path().ellipse(middle_of(at), {radius, radius}, 0, 4), colour);
  }

  void line(Point from, Point to, float width, Colour colour) {
    if (from != to) painter_.fill(Path().line(from, to, width), colour);
  }

  /// A regular shape with an outline, and with a corner `degrees` clockwise from the right.
  void badge(TilePos at, int sides, float radius, int degrees, Colour colour) {
    const float radians = std::numbers::pi_v<float> * degrees / 180;
    for (const auto& [size, paint] : {std::pair{radius + 0.3F, kInk}, {radius, colour}})
      painter_.fill(Path().ellipse(middle_of(at), {size, size}, radians, sides), paint);
  }

  void ring(TilePos at, float radius, Colour colour, float width = 0.4F) {
    constexpr int kSides = 32;
    std::vector<Point> corners;
    for (int side = 0; side < kSides; ++side) {
      const float angle = 2 * std::numbers::pi_v<float> * side / kSides;
      corners.push_back(middle_of(at) + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    painter_.fill(Path().ring(corners, width), colour);
  }

 private:
  Painter painter_;
};

void paint_map_decor(MapPainter& map, const level::Decor& decor) {
  for (const level::Landmark& landmark : decor.landmarks) map.box(landmark.area, kMapLandmark);
  for (const level::PropSpot& prop : decor.props) map.diamond(prop.at, 0.3F, kMapProp);
  for (const level::Signpost& signpost : decor.signposts) map.dot(signpost.at, 0.35F, kMapWood);
}

void paint_map_ropes(MapPainter& map, const level::Level& level) {
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    if (level.tiles[at] != Tile::rope) return;
    map.upright(at, 0.75F, kInk);
    map.upright(at, 0.4F, kMapRope);
    if (level.tile(at + TilePos{0, 1}) != Tile::rope) map.dot(at, 0.4F, kMapRope);
  });
}

/// With no sides, it fills its area.
struct MapBadge {
  Colour colour;
  int sides = 0;
  float radius = 0;
  int degrees = 0;
};

/// In the order of level::ContraptionKind.
constexpr std::array<MapBadge, level::kPlacedContraptionKinds> kMapBadges{{
    {kMapStone, 3, 1.1F, 90},       // rock
    {rgb(0xff8c1a)},                // trapdoor
    {rgb(0xe4e4f0, 190)},           // gate
    {kMapRope},                     // rope_bridge
    {kMapStone, 16, 0.9F},          // boulder
    {kMapControl.faded(0.45F)},     // drawbridge
    {rgb(0xffff66), 6, 0.7F},       // lamp
    {rgb(0xe0a030), 3, 0.9F, -90},  // bell
    {rgb(0xff5a1e), 5, 0.7F, -90},  // pod
    {kMapControl, 3, 0.7F, -90},    // lever
    {kMapControl},                  // plate
    {kMapControl, 4, 0.6F},         // post
    {kMapControl, 16, 0.5F},        // switch
}};

void paint_map_darks(MapPainter& map, const level::Level& level, const physics::Layout& layout) {
  for (const TileRect dark : level.darks) map.box(dark, kMapDark);
  for (const int lamp : layout.lamps())
    map.ring(layout.contraptions()[lamp].at(), in_tiles({level::kLampRadius, 0}).x, kMapLamplight,
             0.15F);
}

void paint_map_contraptions(MapPainter& map, const level::Level& level,
                            const physics::Layout& layout) {
  const std::vector<level::Contraption>& all = layout.contraptions();
  for (const auto [control, worked] : links_among(all))
    map.line(middle_of(all[control].at()), rect_of(all[worked].area).centre(), 0.2F, kMapControl);
  for (const level::Contraption& each : level.contraptions) {
    const MapBadge& badge = kMapBadges.at(static_cast<std::size_t>(each.kind));
    if (badge.sides == 0) {
      map.box(each.area, badge.colour);
    } else {
      map.badge(each.at(), badge.sides, badge.radius, badge.degrees, badge.colour);
    }
    if (each.kind == level::ContraptionKind::boulder)
      map.badge(each.at(), 3, 0.3F, each.facing > 0 ? 0 : 180, kInk);
  }
  for (const level::Thing& thing : level.things) map.badge(thing.at, 4, 0.6F, 45, kMapThing);
}

void paint_map_enemies(MapPainter& map, const level::Level& level) {
  for (const level::Spawn& enemy : level.enemies) {
    map.line(middle_of(enemy.at), middle_of(enemy.at + TilePos{enemy.patrol_tiles, 0}), 0.35F,
             kMapEnemy);
    if (enemy.patrol_tiles != 0)
      map.upright(enemy.at + TilePos{enemy.patrol_tiles, 0}, 0.4F, kMapEnemy);
    map.dot(enemy.at, 0.7F, enemy.asleep ? mix(kMapEnemy, kWhite, 0.6F) : kMapEnemy);
    if (enemy.carries) map.ring(enemy.at, 1.1F, kMapKeys.at(*enemy.carries));
  }
}

void paint_map_things(MapPainter& map, const level::Level& level) {
  for (const level::Trial& trial : level.trials) {
    map.box(trial.area, kMapTrial.faded(0.15F));
    map.outline(trial.area, kMapTrial);
    map.dot(trial.start, 0.7F, kMapTrial);
  }
  for (const level::Secret& secret : level.secrets) {
    map.outline(secret.area, kMapSecret);
    map.badge(secret.heart, 6, 0.8F, 0, kMapSecret);
    if (secret.kind == level::SecretKind::glide)
      map.line(middle_of(secret.take_off), rect_of(secret.area).centre(), 0.25F, kMapSecret);
  }
  for (const level::Mover& mover : level.movers) {
    map.box(track_of(mover), kMapWood.faded(0.3F));
    map.box({mover.at.x, mover.at.y, mover.width_tiles, 1}, kMapWood);
  }
  for (const level::Trap& trap : level.traps) {
    map.box(lane_of(trap), kMapDanger.faded(0.4F));
    map.diamond(trap.at, 0.5F, kMapDanger);
  }
  for (const TileRect pit : level.pits) map.box(pit, kMapDanger.faded(0.3F));
  for (const TilePos gem : level.gems) map.diamond(gem, 0.45F, kMapGem);
  for (const level::Item& item : level.items) map.dot(item.at, 0.4F, kMapItem);
  for (const TilePos lantern : level.lanterns) map.dot(lantern, 0.5F, kMapLantern);
  for (const level::Door& door : level.doors) map.box(door.area, kMapKeys.at(door.colour));
  for (const level::Key& key : level.keys) {
    map.diamond(key.at, 1.9F, kInk);
    map.diamond(key.at, 1.5F, level.is_objective(key.colour) ? kWhite : kMapKeys.at(key.colour));
  }
  if (level.start == TilePos{}) return;  // This stage has not placed it yet.
  map.dot(level.start, 1.1F, kMapStart);
  map.dot({level.exit.x + level.exit.width / 2, level.exit.y + level.exit.height / 2}, 1.1F,
          kWhite);
}

}  // namespace

std::string level_png(const level::Level& level, std::span<const TilePos> faults) {
  const int longest = std::max({level.tiles.width(), level.tiles.height(), 1});
  const int size = std::clamp(kMapWidestPixels / longest, 1, kMapMostPixelsPerTile);
  Image image(level.tiles.width() * size, level.tiles.height() * size);
  const physics::Layout layout(level);
  for_each_tile(level.tiles.bounds(),
                [&](TilePos at) { paint_map_tile(image, level, at, layout.square(at).wet, size); });
  MapPainter map(image, size);
  paint_map_darks(map, level, layout);
  paint_map_decor(map, level.decor);
  paint_map_ropes(map, level);
  paint_map_things(map, level);
  paint_map_contraptions(map, level, layout);
  paint_map_enemies(map, level);
  for (const TilePos fault : faults) map.ring(fault, 1.6F, kMapDanger);
  return image.png();
}

}  // namespace hollowrun::render
