#include <numbers>

#include "scenery/motion/moment.hpp"
#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

using level::Tile;

constexpr int kWaveTiles = 5;

/// A strip of liquid that scrolls: its surface in the first row of tiles, its body in the second.
struct Wave {
  Colour crest;
  Colour top;
  Colour bottom;
  Colour fleck;
  float level = 0;  // Below the top of the tile.
  float tiles_per_second = 0;
  float swell = 1;
};

Image paint_wave(const Wave& wave, int pixels_per_tile) {
  Image image(kWaveTiles * pixels_per_tile, 2 * pixels_per_tile);
  Painter painter(image, pixels_per_tile);
  const auto under_surface = [&](float depth) {
    constexpr int kSteps = kWaveTiles * 10;
    std::vector<Point> corners{{kWaveTiles, 2}, {0, 2}};
    for (int step = 0; step <= kSteps; ++step) {
      const float angle = 2 * std::numbers::pi_v<float> * step / kSteps;
      const float ripple = 0.04F * std::sin(3 * angle) + 0.022F * std::sin(5 * angle + depth * 20);
      corners.push_back(
          {1.0F * kWaveTiles * step / kSteps, wave.level + depth + wave.swell * ripple});
    }
    return corners;
  };
  painter.shade(Path().polygon(under_surface(0.03F)), [&](int x, int y) {
    return pixel_of(mix(wave.top, wave.bottom, ramp(painter.point_at(x, y).y, wave.level, 1)));
  });
  Path crest;
  std::vector<Point> lower = under_surface(0.075F);
  std::reverse(lower.begin(), lower.end());
  painter.fill(crest.polygon(under_surface(0)).polygon(lower), wave.crest);
  Path flecks;
  for (int index = 0; index < 4 * kWaveTiles; ++index) {
    Dice dice(Luck(wave.top.argb()), index);
    const Point at{0.3F + index * (kWaveTiles - 0.6F) / (4 * kWaveTiles - 1),
                   index % 2 + dice.between(0.45F, 0.9F)};
    flecks.ellipse(at, {dice.between(0.08F, 0.28F), dice.between(0.02F, 0.045F)});
  }
  painter.fill(flecks, wave.fleck);
  return image;
}

void draw_wave(const Moment& now, const Wave& wave, TilePos at, float shown_share = 1,
               int rise_px = 0) {
  Canvas& canvas = now.textures.canvas();
  const int tile = now.view.pixels_per_tile;
  const Texture& strip =
      now.textures.get(hash_of(for_the("wave"), wave.top.argb(), wave.crest.argb()),
                       [&] { return canvas.upload(paint_wave(wave, tile)); });
  const bool submerged = now.scene.land.tile(at - TilePos{0, 1}) == now.scene.land.tile(at);
  if (submerged && shown_share < 1) return;
  const int from = floor_to_int(now.phase(wave.tiles_per_second / kWaveTiles) * strip.width +
                                at.x % kWaveTiles * tile) %
                   strip.width;
  const int first = std::min(tile, strip.width - from);
  const TilePos corner{at.x * tile - now.view.left, at.y * tile - now.view.top - rise_px};
  const int top = submerged ? tile : 0;
  const int height = round_to_int(tile * shown_share);
  canvas.draw_part(strip, {from, top, first, height}, corner.x, corner.y);
  canvas.draw_part(strip, {0, top, tile - first, height}, corner.x + first, corner.y);
}

/// Something that rises from a tile and fades, again and again.
struct Riser {
  Point size;
  Colour colour;
  float height = 1;
  float per_second = 1;
  float halo = 0;
};

void draw_riser(const Moment& now, const Riser& riser, Point from, Dice dice) {
  const float age = now.phase(riser.per_second * dice.between(0.8F, 1.2F), dice.share());
  const float fade = std::round(4 * std::min({1.0F, 5 * age, 2.5F * (1 - age)})) / 4;
  const Point at =
      from + Point{dice.between(0.15F, 0.85F) + 0.06F * std::sin(age * 7), -riser.height * age};
  now.draw(now.speck(riser.size, riser.colour.faded(fade), 0, riser.halo), at);
}

/// An outlined arrowhead with curled tips, which fades in and out as it rises.
void draw_gust(const Moment& now, TilePos at) {
  constexpr float kRiseTiles = 2;
  constexpr int kFadeSteps = 4;
  const float age = now.phase(1.6, Dice(now.scene.luck, at.x).share());
  const int strength = round_to_int(kFadeSteps * std::min({1.0F, 6 * age, 6 * (1 - age)}));
  const auto paint = [&] {
    const std::vector<Point> line{{0.27F, 0.66F}, {0.17F, 0.62F}, {0.17F, 0.52F},
                                  {0.36F, 0.38F}, {0.5F, 0.18F},  {0.64F, 0.38F},
                                  {0.83F, 0.52F}, {0.83F, 0.62F}, {0.73F, 0.66F}};
    const float opacity = 1.0F * strength / kFadeSteps;
    Image image(now.view.pixels_per_tile, now.view.pixels_per_tile);
    Painter painter(image, now.view.scale());
    painter.fill(Path().stroke(line, 0.19F, 0.19F), kDraught.shade.faded(opacity));
    painter.fill(Path().stroke(line, 0.09F, 0.09F), kWhite.faded(opacity));
    return now.textures.canvas().upload(std::move(image));
  };
  now.draw(now.textures.get(hash_of(for_the("gust"), strength), paint),
           corner_of(at) + Point{0, 0.5F - kRiseTiles * age});
}

void draw_steam(const Moment& now, TilePos at) {
  const Colour steam = now.scene.look.steam;
  if (steam.a == 0) return;
  Dice dice(now.scene.luck / for_the("steam"), at.x, at.y);
  for (const Point size : {Point{0.75F, 0.5F}, Point{0.4F, 0.3F}}) {
    draw_riser(now, {size, steam, dice.between(1.1F, 1.9F), 0.3F}, corner_of(at), dice);
  }
}

template <typename Visit>
void for_each_visible_tile(const Moment& now, Visit visit) {
  const Grid<Tile>& tiles = now.scene.level.tiles;
  for_each_tile(overlap_of(cells_under(now.view.visible()).grown(1), tiles.bounds()),
                [&](TilePos at) { visit(at, tiles[at]); });
}

bool is_open_water(const Landscape& land, TilePos at) {
  const TilePos above = at - TilePos{0, 1};
  return land.waters().holds(at) && !land.waters().holds(above) && !land.is_solid(above);
}

Colour deep_tint(const Tones& water) { return mix(water.body, water.shade, 0.6F).faded(0.24F); }

/// The water between the viewer and whoever is in it, over the open part of a slope's tile.
void tint_slope(const Moment& now, TilePos at) {
  Canvas& canvas = now.textures.canvas();
  const Tile tile = now.scene.land.tile(at);
  const float top = is_open_water(now.scene.land, at) ? 0.15F : 0;
  const auto paint = [&] {
    const auto ground = [&](int halves) { return std::max(top, 1 - halves / 2.0F); };
    const level::Profile profile = profile_of(tile);
    Image image(now.view.pixels_per_tile, now.view.pixels_per_tile);
    Painter(image, now.view.scale())
        .fill(Path().polygon({{0, top},
                              {1, top},
                              {1, ground(profile.right_halves)},
                              {0, ground(profile.left_halves)}}),
              deep_tint(now.scene.look.palette.water));
    return canvas.upload(std::move(image));
  };
  now.draw(now.textures.get(hash_of(for_the("shore"), static_cast<int>(tile), top > 0), paint),
           corner_of(at));
}

int sea_rise_px(const Moment& now) { return round_to_int(now.sea_rise_tiles * now.view.scale()); }

void draw_deep_water(const Moment& now, TilePos at) {
  const Landscape& land = now.scene.land;
  const Tones& water = now.scene.look.palette.water;
  const Colour tint = deep_tint(water);
  if (is_slope(land.tile(at))) return tint_slope(now, at);
  Dice dice(now.scene.luck / for_the("depths"), at.x, at.y);
  const int size = now.view.pixels_per_tile;
  const auto tint_down_from = [&](int top_px) {
    now.textures.canvas().fill(
        {at.x * size - now.view.left, at.y * size - now.view.top + top_px, size, size - top_px},
        tint);
  };
  if (is_open_water(land, at)) {
    tint_down_from(size - sea_rise_px(now));
    draw_wave(now,
              {water.light, mix(water.body, water.light, 0.2F).faded(0.6F), tint, kClear, 0.1F,
               0.9F, 1.45F},
              at, 1, sea_rise_px(now));
    draw_riser(now, {{0.07F, 0.07F}, kWhite, 0.05F, 0.6F, 0.14F}, corner_of(at) + Point{0, 0.22F},
               dice);
    return;
  }
  tint_down_from(0);
  if (land.waters().holds(at - TilePos{0, 1}) && dice.chance(0.22F)) {
    draw_riser(now, {{0.09F, 0.09F}, water.light.faded(0.55F), 1.6F, 0.3F},
               corner_of(at) + Point{0, 0.9F}, dice);
  }
}

void draw_waterfall(const Moment& now, Rect area) {
  const Rect stream = stream_of(area);
  const Tones fall = fall_tones(now.scene, area);
  const float speed = now.scene.look.fall_tiles_per_second;
  const Luck luck = now.scene.luck / for_the("fall");
  const float drop = std::max(stream.height - 1.2F, 0.1F);
  for (int index = round_to_int(stream.width * stream.height * 1.1F); index > 0; --index) {
    Dice dice(luck, index);
    const float age = now.phase(speed / drop * dice.between(0.8F, 1.2F), dice.share());
    const Point at{stream.x + dice.between(0.1F, stream.width - 0.1F),
                   stream.y + 0.7F + age * drop};
    if (now.scene.land.tile(tile_at(at)) != Tile::air) continue;
    now.draw(now.speck({0.07F, index % 2 == 0 ? 1.1F : 0.6F}, fall.light.faded(0.6F)), at);
  }
  for (int index = round_to_int(stream.width * 6); index > 0; --index) {
    const float size = 0.3F + index % 3 * 0.14F;
    const Point from{stream.x - 0.5F + stream.width * Dice(luck, index, 1).share(),
                     stream.bottom() - 0.1F};
    draw_riser(now, {{size, size}, fall.light.faded(0.7F), 0.6F, speed / 7}, from,
               Dice(luck, index, 2));
  }
}

}  // namespace

void draw_waterfalls(const Moment& now) {
  if (now.scene.look.fall_tiles_per_second == 0) return;
  for (const level::Landmark& landmark : now.scene.level.decor.landmarks) {
    const Rect area = rect_of(overlap_of(landmark.area, now.scene.level.tiles.bounds()));
    if (landmark.name == kWaterfall && area.grown(1).overlaps(now.view.visible())) {
      draw_waterfall(now, area);
    }
  }
}

void draw_currents_behind(const Moment& now) {
  const Tones& water = now.scene.look.palette.water;
  const Wave far_water{water.body, water.shade, water.shade, kClear, 0.13F, -0.45F};
  const Wave far_lava{kLava.body, kLava.shade, kLava.shade, kClear, 0.08F, -0.25F};
  const Wave far_swell{
      mix(water.body, water.light, 0.5F), water.body, water.body, kClear, 0.09F, -0.6F, 1.4F};
  for_each_visible_tile(now, [&](TilePos at, Tile tile) {
    if (is_open_water(now.scene.land, at) && !is_slope(tile)) {
      draw_steam(now, at);
      draw_wave(now, far_swell, at, 0.25F, sea_rise_px(now));
    }
    if (tile == Tile::water) draw_wave(now, far_water, at, 0.42F);
    if (tile == Tile::lava) draw_wave(now, far_lava, at, 0.42F);
    if (tile != Tile::updraught) return;
    const Point foot = corner_of(at) + Point{0, 1};
    draw_riser(now, {{0.06F, 0.9F}, kWhite.faded(0.75F), 1.8F, 2.2F}, foot,
               Dice(now.scene.luck, at.x, at.y));
    if ((at.x + at.y) % 2 == 0) draw_gust(now, at);
  });
}

void draw_currents_in_front(const Moment& now) {
  const Tones& water = now.scene.look.palette.water;
  const Wave near_water{water.light,
                        water.body.faded(0.62F),
                        water.shade.faded(0.7F),
                        water.light.faded(0.25F),
                        0.22F,
                        0.6F};
  const Wave near_lava{kLava.light,
                       mix(kLava.light, kLava.body, 0.6F),
                       mix(kLava.body, kLava.shade, 0.6F),
                       kLava.light.faded(0.6F),
                       0.18F,
                       0.35F};
  for_each_visible_tile(now, [&](TilePos at, Tile tile) {
    if (now.scene.land.waters().holds(at)) draw_deep_water(now, at);
    if (tile == Tile::water) draw_wave(now, near_water, at);
    if (tile != Tile::lava) return;
    draw_wave(now, near_lava, at);
    if (now.scene.land.tile(at - TilePos{0, 1}) == Tile::lava) return;
    draw_riser(now, {{0.09F, 0.09F}, kLava.light, 1.6F, 0.45F, 0.2F},
               corner_of(at) + Point{0, 0.2F}, Dice(now.scene.luck, at.x, at.y));
  });
}

}  // namespace hollowrun::render::scenery
