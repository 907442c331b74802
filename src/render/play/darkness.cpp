#include "play/darkness.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sense/senses.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {
namespace {

constexpr int kDarkSamplesPerTile = 4;
constexpr Colour kPitch = rgb(0x05061c, 226);
constexpr Colour kNightVision = rgb(0x16205c, 112);
constexpr Colour kNearFlame = rgb(0xffc060, 88);
constexpr Colour kFarFromFlame = rgb(0xb86420, 56);
constexpr float kThinnedByBeacons = 0.45F;
constexpr float kDawnSeconds = 2.5F;
constexpr int kLitRockSamples = 2 * kDarkSamplesPerTile;
/// Rock takes the dark of the nearest air, less and less until this deep.
constexpr int kSoakTiles = 4;
constexpr int kSoakSamples = kSoakTiles * kDarkSamplesPerTile;

struct Flame {
  Point at;
  float radius_tiles = 0;
};

/// `weight` 256ths of the way from one to the other.
Pixel mixed(Pixel from, Pixel to, Pixel weight) {
  return scaled(from, 256 - weight) + scaled(to, weight);
}

std::vector<Flame> flames_round(Rect area, const physics::Terrain& terrain) {
  std::vector<Flame> flames;
  const auto add = [&](Vec at, int radius) {
    const Flame flame{in_tiles(at), in_tiles({radius, 0}).x};
    if (area.grown(flame.radius_tiles).contains(flame.at)) flames.push_back(flame);
  };
  for (const int lamp : terrain.layout->lamps()) {
    if (!terrain.has_changed(lamp))
      add(centre_of(terrain.layout->contraptions()[lamp].at()), level::kLampRadius);
  }
  for (const physics::Haze& haze : terrain.hazes) {
    if (!haze.is_smoke) add(haze.at, haze.light_radius);
  }
  return flames;
}

Pixel light_in_air(Point at, const std::vector<Flame>& flames, const physics::Terrain& terrain) {
  if (!terrain.layout->square(tile_at(at)).dark) return 0;
  // Spikes show wherever they are, as well as all does near the player.
  if (sense::is_pitch_dark(in_units(at), terrain))
    return pixel_of(is_harmful(terrain.tile(tile_at(at))) ? kNightVision : kPitch);
  float share = 1;
  for (const Flame& flame : flames)
    share = std::min(share, length(at - flame.at) / flame.radius_tiles);
  return pixel_of(mix(kNearFlame, kFarFromFlame, share * share));
}

/// Gives each sample of rock the light of the nearest that has a `depth` of 0, in two sweeps.
void soak_rock(Image& image, Grid<int>& depth) {
  const auto take = [&](TilePos at, TilePos from) {
    if (depth.value_or(from, kSoakSamples) + 1 >= depth[at]) return;
    depth[at] = depth[from] + 1;
    image.row(at.y)[at.x] = image.row(from.y)[from.x];
  };
  const TilePos last{image.width() - 1, image.height() - 1};
  for (const int way : {1, -1}) {
    for_each_tile(image.bounds(), [&](TilePos step) {
      const TilePos at = way > 0 ? step : last - step;
      take(at, at - TilePos{way, 0});
      take(at, at - TilePos{0, way});
    });
  }
  for_each_tile(image.bounds(), [&](TilePos at) {
    Pixel& pixel = image.row(at.y)[at.x];
    if (depth[at] == 0 || pixel == 0) return;
    pixel = mixed(pixel, pixel_of(kPitch),
                  std::min(256, 256 * depth[at] * depth[at] / (kLitRockSamples * kLitRockSamples)));
    pixel = scaled(pixel, std::min(256, 512 * (kSoakSamples - depth[at]) / kSoakSamples));
  });
}

/// By weights of 1, 2, 1 along one axis, which leaves the middle of every edge where it was.
void soften(Image& image, TilePos way) {
  const Image sharp = image;
  for_each_tile(image.bounds().grown(-1), [&](TilePos at) {
    const Pixel before = sharp.row(at.y - way.y)[at.x - way.x];
    const Pixel after = sharp.row(at.y + way.y)[at.x + way.x];
    Pixel& pixel = image.row(at.y)[at.x];
    if (before != pixel || after != pixel)
      pixel = scaled(before, 64) + scaled(pixel, 128) + scaled(after, 64);
  });
}

Image survey_dark(TileRect area, const physics::Terrain& terrain, const Scene& scene) {
  Image image(area.width * kDarkSamplesPerTile, area.height * kDarkSamplesPerTile);
  Grid<int> depth(image.width(), image.height(), kSoakSamples);
  const std::vector<Flame> flames = flames_round(rect_of(area), terrain);
  const std::vector<TileRect> veils = scene.veils_in(area);
  const auto is_veiled = [&](TilePos at) {
    return std::ranges::any_of(veils, [&](TileRect veil) { return veil.contains(at); });
  };
  for_each_tile(image.bounds(), [&](TilePos sample) {
    const Point at = corner_of({area.x, area.y}) + middle_of(sample) * (1.0F / kDarkSamplesPerTile);
    if (physics::in_rock(in_units(at), terrain) || is_veiled(tile_at(at))) return;
    depth[sample] = 0;
    image.row(sample.y)[sample.x] = light_in_air(at, flames, terrain);
  });
  soak_rock(image, depth);
  for (const TilePos way : {TilePos{1, 0}, {0, 1}, {1, 0}, {0, 1}}) soften(image, way);
  return image;
}

std::uint64_t hash_of_lighting(TileRect area, const physics::Terrain& terrain) {
  std::uint64_t hash = hash_of(0, area.x, area.y, area.width, area.height, terrain.open_doors);
  for (const physics::Change& change : terrain.changes) hash = hash_of(hash, change.contraption);
  for (const physics::Haze& haze : terrain.hazes) {
    if (box_of(area).overlaps(box_round(haze.at, haze.light_radius)))
      hash = hash_of(hash, haze.at.x, haze.at.y, haze.is_smoke);
  }
  return hash;
}

/// In samples. Only what is darker than night vision changes, and in proportion to how dark it is.
void thin_round(Image& image, Point centre, float radius) {
  const TileRect reach = TileRect{tile_at(centre).x, tile_at(centre).y}.grown(round_to_int(radius));
  for_each_tile(overlap_of(image.bounds(), reach), [&](TilePos at) {
    Pixel& pixel = image.row(at.y)[at.x];
    const float dark = static_cast<float>(static_cast<int>(pixel >> 24) - kNightVision.a) /
                       (kPitch.a - kNightVision.a);
    const float out = length(middle_of(at) - centre) / radius;
    if (dark <= 0 || out >= 1) return;
    const auto weight =
        static_cast<Pixel>(256 * std::min(dark, 1.0F) * std::min(1.0F, 1.6F * (1 - out)));
    pixel = mixed(pixel, pixel_of(kNightVision), weight);
  });
}

/// From 0 to 1. Each lit beacon thins it, and the last brings the dawn.
float depth_of_night(const Scene& scene) {
  const level::Level& level = scene.level();
  if (level.goal != level::Goal::beacons) return 1;
  if (level.is_goal_met(scene.state.keys)) {
    return (1 - kThinnedByBeacons) *
           std::max(0.0F, 1 - scene.recent.since(EventKind::exit_unsealed) / kDawnSeconds);
  }
  const auto lit = std::popcount(static_cast<level::KeySet>(scene.state.keys & level.objectives));
  return 1 - kThinnedByBeacons * static_cast<float>(lit) /
                 static_cast<float>(std::popcount(level.objectives));
}

}  // namespace

float darkness_at(const Scene& scene, Point at) {
  if (scene.level().darks.empty() && !scene.level().is_night()) return 0;
  constexpr std::array kAside{-0.3F, -0.1F, 0.1F, 0.3F};
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const auto dark = std::ranges::count_if(kAside, [&](float aside) {
    return sense::is_pitch_dark(in_units(at + Point{aside, 0}), terrain);
  });
  return depth_of_night(scene) * static_cast<float>(dark) / kAside.size();
}

Colour shade_at(const Scene& scene, Point at, float least_brightness) {
  return mix(kWhite, mix(rgb(0x000430), kWhite, least_brightness), darkness_at(scene, at));
}

void Darkness::draw(const Scene& scene, Point eyes, float sight_tiles) {
  // Of one size wherever the camera is, so that the texture can be kept.
  const int tile_px = scene.view.pixels_per_tile;
  const TileRect shown = tiles_shown(scene.view);
  const TileRect area =
      TileRect{shown.x, shown.y, scene.view.width / tile_px + 2, scene.view.height / tile_px + 2}
          .grown(kSoakTiles);
  const auto is_in_view = [&](TileRect dark) { return rect_of(dark).overlaps(rect_of(area)); };
  const auto depth = static_cast<Pixel>(256 * depth_of_night(scene));
  if (depth == 0 || std::ranges::none_of(darks_of(scene.level()), is_in_view)) return;
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  const std::uint64_t lighting =
      hash_of(hash_of_lighting(area, terrain), sim::secrets_found(scene.state.secrets));
  if (lighting != surveyed_) {
    surveyed_ = lighting;
    survey_ = survey_dark(area, terrain, scene);
  }
  thinned_ = survey_;
  thin_round(thinned_, (eyes - corner_of({area.x, area.y})) * kDarkSamplesPerTile,
             sight_tiles * kDarkSamplesPerTile);
  if (depth < 256) {
    for_each_tile(thinned_.bounds(), [&](TilePos at) {
      thinned_.row(at.y)[at.x] = scaled(thinned_.row(at.y)[at.x], depth);
    });
  }
  scene.canvas.update(texture_, thinned_);
  scene.canvas.draw_enlarged(texture_, pixels_of(scene.view, area));
}

}  // namespace hollowrun::render
