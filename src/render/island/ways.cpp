#include "island/ways.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "island/survey.hpp"

namespace hollowrun::render {
namespace {

using island::Biome;
using island::Road;
using Reach = Ways::Reach;

constexpr int kEasingRounds = 3;
constexpr float kHighwayTiles = 0.85F;
constexpr float kTrailTiles = 0.5F;
constexpr float kSquareTiles = 2.8F;
constexpr float kSpringTiles = 0.45F;
constexpr float kRiverMouthTiles = 1.05F;
constexpr float kThinnestPx = 1.6F;
constexpr float kFlowTilesPerTileOfWidth = 90;

constexpr Colour kRoadVerge = rgb(0x6a4a2c, 130);
constexpr Colour kRoadDust = rgb(0xdfbd7e);
constexpr Colour kRoadCrown = rgb(0xecd39a);
constexpr Colour kRiverMeadow = rgb(0x1f5a48, 50);
constexpr Colour kRiverBank = rgb(0x2c6a78);
constexpr Colour kRiverChannel = rgb(0x48b2d2);
constexpr Colour kBridgeRail = rgb(0x53342c);
constexpr Colour kBridgeDeck = rgb(0xc48c50);
constexpr Colour kBridgeSeam = rgb(0x8a5a38);

/// Pulls each joint toward its neighbours. Loose ends stay where they are.
void ease(std::vector<Reach>& reaches) {
  struct Joint {
    Point neighbours;
    float count = 0;
  };
  for (Reach& reach : reaches) {
    reach.from = middle_of(reach.from_tile);
    reach.to = middle_of(reach.to_tile);
  }
  for (int round = 0; round < kEasingRounds; ++round) {
    std::map<std::pair<int, int>, Joint> joints;
    const auto join = [&](TilePos at, Point neighbour) {
      Joint& joint = joints[{at.x, at.y}];
      joint = {joint.neighbours + neighbour, joint.count + 1};
    };
    const auto pull = [&](TilePos at, Point& end) {
      const Joint& joint = joints[{at.x, at.y}];
      if (joint.count > 1) end = mix(end, joint.neighbours * (1 / joint.count), 0.5F);
    };
    for (const Reach& reach : reaches) {
      join(reach.from_tile, reach.to);
      join(reach.to_tile, reach.from);
    }
    for (Reach& reach : reaches) {
      pull(reach.from_tile, reach.from);
      pull(reach.to_tile, reach.to);
    }
  }
}

/// Upstream from the sea and the lakes, and from where a window's edge cuts a river.
std::vector<Reach> trace_rivers(const island::Map& map) {
  std::vector<Reach> reaches;
  Grid<std::uint8_t> traced(map.biomes.width(), map.biomes.height());
  const auto rise = [&](TilePos to, TilePos from, float flow) {
    if (traced.value_or(from, 1) != 0 || map.biomes[from] != Biome::river) return;
    traced[from] = 1;
    reaches.push_back(
        {.from_tile = from,
         .to_tile = to,
         .width = std::max(kSpringTiles, kRiverMouthTiles - flow / kFlowTilesPerTileOfWidth),
         .flow = flow});
  };
  std::size_t next = 0;
  for (const Biome beyond_edge : {Biome::mountain, Biome::water}) {
    for_each_tile(map.biomes.bounds(), [&](TilePos at) {
      if (map.biomes[at] != Biome::river) return;
      for (const TilePos way : kFourWays) {
        if (map.biomes.value_or(at + way, beyond_edge) == Biome::water) rise(at + way, at, 1);
      }
    });
    for (; next < reaches.size(); ++next) {
      const Reach below = reaches[next];
      for (const TilePos way : kFourWays)
        rise(below.from_tile, below.from_tile + way, below.flow + 1);
    }
  }
  ease(reaches);
  // The shore is rounded off, and may lie beyond the first tile of water.
  for (Reach& reach : reaches) {
    const TilePos beyond = reach.to_tile + (reach.to_tile - reach.from_tile);
    if (reach.flow == 1 && map.biomes.value_or(beyond, Biome::water) == Biome::water) {
      reach.to = middle_of(beyond);
    }
  }
  return reaches;
}

std::vector<Reach> trace_roads(const island::Map& map) {
  std::vector<Reach> reaches;
  for_each_tile(map.roads.bounds(), [&](TilePos at) {
    for (const TilePos way : {TilePos{1, 0}, TilePos{0, 1}}) {
      const Road road = std::min(map.roads[at], map.roads.value_or(at + way, Road::none));
      if (road == Road::none) continue;
      reaches.push_back({.from_tile = at,
                         .to_tile = at + way,
                         .width = road == Road::highway ? kHighwayTiles : kTrailTiles});
    }
  });
  ease(reaches);
  return reaches;
}

std::vector<Reach> reaches_in(const std::vector<Reach>& reaches, const Painter& painter) {
  const Rect area = painter.area().grown(3 + kThinnestPx / painter.scale());
  std::vector<Reach> near;
  std::copy_if(reaches.begin(), reaches.end(), std::back_inserter(near),
               [&](const Reach& reach) { return area.contains(reach.from); });
  return near;
}

Path band_along(const std::vector<Reach>& reaches, float tile_px, float extra_tiles) {
  Path path;
  for (const Reach& reach : reaches) {
    const float width = std::max(reach.width, kThinnestPx / tile_px) + extra_tiles;
    path.line(reach.from, reach.to, width);
    for (const Point end : {reach.from, reach.to})
      path.ellipse(end, {width / 2, width / 2}, 0, width > 2 ? 32 : 12);
  }
  return path;
}

/// Glints that run downstream.
void add_current(Patch& patch, const Reach& reach) {
  Painter painter = patch.painter();
  const Point along = reach.to - reach.from;
  const float squared_length = std::max(0.01F, along.x * along.x + along.y * along.y);
  const Point aside = Point{along.y, -along.x} * (std::sin(reach.flow * 1.9F) * reach.width / 4);
  painter.shade(Path().line(reach.from + aside, reach.to + aside, 0.11F), [&](int x, int y) {
    const Point from_start = painter.point_at(x, y) - reach.from;
    const float share = (from_start.x * along.x + from_start.y * along.y) / squared_length;
    patch.add_ripple(x, y, (share - reach.flow) / 3.5F, 0.6F);
    return Pixel{0};
  });
}

void paint_bridges(Painter& painter, const std::vector<Reach>& bridges) {
  Path rails;
  Path deck;
  Path gaps;
  for (const Reach& reach : bridges) {
    const Point along = reach.to - reach.from;
    const Point aside = Point{along.y, -along.x} * (0.5F / std::max(0.1F, length(along)));
    const Point overhang = along * 0.22F;
    rails.line(reach.from - overhang, reach.to + overhang, 1.3F);
    deck.line(reach.from - overhang, reach.to + overhang, 1);
    for (const float share : {0.0F, 0.33F, 0.67F}) {
      const Point at = reach.from + along * share;
      gaps.line(at - aside, at + aside, 0.06F);
    }
  }
  painter.fill(rails, kBridgeRail);
  painter.fill(deck, kBridgeDeck);
  painter.fill(gaps, kBridgeSeam);
}

}  // namespace

Ways::Ways(const island::Map& map) : rivers_(trace_rivers(map)), roads_(trace_roads(map)) {
  std::copy_if(roads_.begin(), roads_.end(), std::back_inserter(bridges_), [&](const Reach& reach) {
    return map.biomes[reach.from_tile] == Biome::river || map.biomes[reach.to_tile] == Biome::river;
  });
  // A city's square is a short and very wide road.
  for (const island::City& city : map.cities) {
    const Point middle = middle_of(city.at);
    roads_.push_back(
        {.from = middle - Point{0.7F, 0}, .to = middle + Point{0.7F, 0}, .width = kSquareTiles});
  }
}

void Ways::paint(Patch& patch) const {
  Painter painter = patch.painter();
  const auto on_land = [&](const std::vector<Reach>& reaches, float extra_tiles, Colour colour) {
    painter.shade(band_along(reaches, patch.tile_px, extra_tiles), [&](int x, int y) {
      return scaled(pixel_of(colour), patch.dry[{x, y}] * 256 / 255);
    });
  };
  const std::vector<Reach> roads = reaches_in(roads_, painter);
  on_land(roads, 0.2F, kRoadVerge);
  on_land(roads, 0, kRoadDust);
  on_land(roads, -0.5F, kRoadCrown);

  const std::vector<Reach> rivers = reaches_in(rivers_, painter);
  on_land(rivers, 0.6F, kRiverMeadow);
  on_land(rivers, 0.2F, kRiverBank);
  painter.fill(band_along(rivers, patch.tile_px, 0), kShallows);
  on_land(rivers, -0.35F, kRiverChannel);
  for (const Reach& reach : rivers) add_current(patch, reach);
  paint_bridges(painter, reaches_in(bridges_, painter));
}

}  // namespace hollowrun::render
