#include "play/atmosphere.hpp"

#include <cmath>

#include "basics/mood_looks.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/level/sea.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/render/painter.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"

namespace hollowrun::render {
namespace {

using level::Mood;

/// Motes repeat this far apart, which is further than a standard view reaches.
constexpr Point kMoteField{37, 23};
constexpr int kMoteLeanSteps = 4;
constexpr float kQuakeJolt = 0.42F;
constexpr Colour kFloodwater = rgb(0x3fa8f0, 165);
constexpr Colour kFloodCrest = rgb(0xe4f8ff, 220);
constexpr float kFloodTiles = 0.34F;
constexpr float kHighWaterTiles = 0.55F;
constexpr float kFreeboardTiles = 0.1F;  // Of a bank, at low water.
constexpr double kStreakHertz = 1.5;
constexpr float kStreakRunTiles = 3;
constexpr float kStreakTiles = 0.7F;
constexpr int kFloodSlices = 8;  // To a tile.
constexpr Colour kFog = rgb(0xb4bfcc);
constexpr float kClearOfFogTiles = 3.5F;
constexpr float kLostInFogTiles = 12;
constexpr int kFogWispTiles = 6;

Texture paint_mote(Canvas& canvas, const Motes& motes, float radians, float tile_px) {
  const auto reach = [&](float along, float across) {
    return floor_to_int((motes.size.x * std::abs(along) + motes.size.y * std::abs(across)) *
                        tile_px / 2) +
           2;
  };
  const TilePos middle{reach(std::cos(radians), std::sin(radians)),
                       reach(std::sin(radians), std::cos(radians))};
  Image image(2 * middle.x, 2 * middle.y);
  Painter(image, tile_px, TilePos{} - middle)
      .fill(Path().ellipse({}, motes.size * 0.5F, radians), motes.colour);
  return canvas.upload(image, corner_of(middle));
}

/// What a mood's motes are doing at this moment.
struct Flow {
  double seconds = 0;  // Of their travel. It runs backward when the wind does.
  float share = 1;     // Of them, that show.
};

Flow flow_of(const Scene& scene, Mood mood) {
  const level::Moods moods = scene.level().moods;
  if (mood == Mood::tremors)
    return {scene.seconds() * 3, is_quaking(moods, scene.state.tick) ? 1 : 0.1F};
  if (mood != Mood::wind) return {scene.seconds()};
  const int wind = wind_percent(moods, scene.state.tick);
  return {wind < 0 ? -scene.seconds() : scene.seconds(), static_cast<float>(magnitude(wind)) / 100};
}

void draw_motes(const Scene& scene, const Motes& motes, Flow flow, TextureCache& textures) {
  const Rect visible = scene.view.visible().grown(motes.size.x);
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const float heading = std::atan2(motes.velocity.y, motes.velocity.x);
  const bool tumbles = motes.sway_tiles > 0 && motes.size.x < 3 * motes.size.y;
  Random random(motes.colour.argb());
  const auto share = [&] { return static_cast<float>(random.below(1024)) / 1024; };
  for (int index = 0; index < round_to_int(motes.count * flow.share); ++index) {
    const Point start{share(), share()};
    const float pace = 0.75F + share() / 2;
    const float swing = scene.wave(0.4F * pace, share());
    const bool gets_in = random.percent(motes.underground_percent);
    const auto first_from = [&](float edge, float from, float speed, float field) {
      const double turns = from + (flow.seconds * speed * pace - edge) / field;
      return edge + field * static_cast<float>(turns - std::floor(turns));
    };
    const Point first{first_from(visible.x, start.x, motes.velocity.x, kMoteField.x),
                      first_from(visible.y, start.y, motes.velocity.y, kMoteField.y)};
    const int lean = tumbles ? round_to_int(swing * kMoteLeanSteps) : 0;
    const Point sway = Point{-std::sin(heading), std::cos(heading)} * (swing * motes.sway_tiles);
    const TilePos copies{floor_to_int((visible.right() - first.x) / kMoteField.x) + 1,
                         floor_to_int((visible.bottom() - first.y) / kMoteField.y) + 1};
    for_each_tile({0, 0, copies.x, copies.y}, [&](TilePos copy) {
      const Point at = first + Point{copy.x * kMoteField.x, copy.y * kMoteField.y} + sway;
      if (physics::in_rock(in_units(at), terrain) || terrain.layout->square(tile_at(at)).wet ||
          (!gets_in && scene.level().underground.value_or(tile_at(at), 0) != 0))
        return;
      const Texture& mote =
          textures.get(hash_of(motes.colour.argb(), lean, scene.view.pixels_per_tile), [&] {
            return paint_mote(scene.canvas, motes, heading + lean * 0.3F, scene.view.scale());
          });
      scene.canvas.draw(mote, scene.view.to_screen(at));
    });
  }
}

/// Streaks that run the way that it would carry a diver.
void draw_current(const Scene& scene) {
  const View& view = scene.view;
  const float flow =
      static_cast<float>(current_at(scene.level(), scene.state.tick)) / level::kFastestCurrent;
  const physics::Layout& layout = scene.world.layout();
  for_each_tile(tiles_shown(view), [&](TilePos at) {
    const std::uint64_t luck = hash_of(0, at.x, at.y);
    if (luck % 3 != 0 || !layout.square(at - TilePos{0, 1}).wet || !layout.square(at).wet) return;
    const auto age =
        static_cast<float>(std::fmod(scene.seconds() * kStreakHertz + luck / 3 % 16 / 16.0, 1));
    const Point from = middle_of(at) + Point{std::copysign(kStreakRunTiles, flow) * (age - 0.5F),
                                             luck / 48 % 7 / 10.0F - 0.3F};
    if (scene.level().tile(tile_at(from)) != level::Tile::deep_water || scene.veils(tile_at(from)))
      return;
    const Point corner = view.to_screen(from - Point{kStreakTiles / 2, 0});
    scene.canvas.fill(
        {round_to_int(corner.x), round_to_int(corner.y), round_to_int(kStreakTiles * view.scale()),
         std::max(1, view.pixels_per_tile / 14)},
        kFloodCrest.faded(std::abs(flow) * 4 * age * (1 - age)));
  });
}

void draw_floodwater(const Scene& scene) {
  const View& view = scene.view;
  const int line_px = std::max(1, view.pixels_per_tile / 20);
  const float depth_tiles = scene.level().moods.has(Mood::flood)
                                ? kFloodTiles
                                : std::max(0.0F, sea_rise_tiles(scene) - kFreeboardTiles);
  for_each_tile(tiles_shown(view), [&](TilePos at) {
    // The scenery has the sea itself.
    if (!is_solid(scene.level().tile(at + TilePos{0, 1})) ||
        !is_awash(scene.level(), at, scene.state.tick))
      return;
    const PixelRect tile = pixels_of(view, {at.x, at.y});
    const auto spills = [&](int side) {
      const TilePos next = at + TilePos{side, 0};
      return !is_awash(scene.level(), next, scene.state.tick) && !is_rock(scene.level().tile(next));
    };
    const Colour shade = shade_at(scene, middle_of(at));
    for (int slice = 0; slice < kFloodSlices; ++slice) {
      const float across = (slice + 0.5F) / kFloodSlices;
      // It thins to nothing where it runs over an edge.
      const float fullness =
          std::sqrt(std::min(spills(-1) ? across : 1, spills(1) ? 1 - across : 1));
      const int depth_px =
          round_to_int((depth_tiles + 0.035F * scene.wave(0.7F, (at.x + across) * 0.45F)) *
                       fullness * view.scale());
      const int left = tile.x + tile.width * slice / kFloodSlices;
      PixelRect water{left, tile.bottom() - depth_px,
                      tile.x + tile.width * (slice + 1) / kFloodSlices - left, depth_px + line_px};
      scene.canvas.fill(water, kFloodwater.faded(shade.g / 255.0F));
      water.height = line_px;
      scene.canvas.fill(water, kFloodCrest.faded(shade.g / 255.0F));
    }
  });
}

}  // namespace

float sea_rise_tiles(const Scene& scene) {
  return scene.level().tidal ? kHighWaterTiles * level::sea_height_percent(scene.state.tick) / 100
                             : 0;
}

void Atmosphere::observe(const Scene& scene, Camera& camera) {
  const level::Level& level = scene.level();
  const bool is_unsound = level.moods.has(Mood::tremors) ||
                          (level.goal == level::Goal::heist && is_at_climax(scene.state, level));
  if (scene.state.outcome == sim::Outcome::playing && is_unsound &&
      level::is_quake_due(scene.state.tick))
    camera.jolt(kQuakeJolt);
}

void Atmosphere::draw(const Scene& scene, Point eyes) {
  if (scene.level().tidal) draw_current(scene);
  if (scene.level().moods.has(Mood::flood) || scene.level().tidal) draw_floodwater(scene);
  if (scene.level().moods.has(Mood::fog)) draw_fog(scene, eyes);
  scene.level().moods.for_each([&](Mood mood) {
    for (const Motes& motes : look_of(mood).motes)
      draw_motes(scene, motes, flow_of(scene, mood), textures_);
  });
}

void Atmosphere::draw_fog(const Scene& scene, Point eyes) {
  constexpr int kStepsPerTile = 64;  // Of the noise, so that it drifts smoothly.
  const int tile_px = scene.view.pixels_per_tile;
  const TileRect shown = tiles_shown(scene.view);
  const TileRect area =
      TileRect{shown.x, shown.y, scene.view.width / tile_px + 2, scene.view.height / tile_px + 2}
          .grown(1);
  const int drift = scene.recent.clock() % (1 << 24);
  fog_ = Image(area.width, area.height);
  for_each_tile(fog_.bounds(), [&](TilePos sample) {
    const TilePos at = sample + TilePos{area.x, area.y};
    const float wisp =
        static_cast<float>(layered_noise(1, at.x * kStepsPerTile + drift, at.y * kStepsPerTile * 3,
                                         kFogWispTiles * kStepsPerTile, 2)) /
        kNoiseAmplitude;
    const float out = std::clamp(
        (length(middle_of(at) - eyes) - kClearOfFogTiles) / (kLostInFogTiles - kClearOfFogTiles),
        0.0F, 1.0F);
    const float depth = is_solid(scene.level().tile(at)) ? 0.8F : 1;
    fog_.row(sample.y)[sample.x] =
        pixel_of(kFog.faded(depth * (0.1F + 0.66F * out + 0.14F * wisp)));
  });
  scene.canvas.update(fog_texture_, fog_);
  scene.canvas.draw_enlarged(fog_texture_, pixels_of(scene.view, area));
}

}  // namespace hollowrun::render
