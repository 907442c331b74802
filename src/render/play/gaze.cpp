#include "play/gaze.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {
namespace {

constexpr int kSamplesPerTile = 8;
constexpr int kUnitsPerSample = kUnitsPerTile / kSamplesPerTile;
/// Sight is asked this many samples apart, and between only where the answers differ. No shadow or
/// gap of a map made of tiles is narrower.
constexpr int kCoarseSamples = 4;

// A beam never fades below its outskirts: where it ends, sight ends.
constexpr float kOutskirtsOpacity = 0.15F;
constexpr float kCoreOpacity = 0.46F;
constexpr float kCoreTiles = 10;

constexpr int kEdgeReachSamples = 2;

/// More saturated, so that a thin wash shows against a sky of much the same hue.
Colour deepened(Colour colour) {
  const auto squared = [](int value) { return static_cast<std::uint8_t>(value * value / 255); };
  return {squared(colour.r), squared(colour.g), squared(colour.b), colour.a};
}

/// A blurred dot. A row of them makes a line in which the steps between samples do not show.
void dab(Image& image, TilePos centre, Colour colour) {
  constexpr std::array<Pixel, 2 * kEdgeReachSamples + 1> kWeights{1, 4, 6, 4, 1};
  const Pixel opaque = pixel_of(rgb(colour.argb()));
  for_each_tile({0, 0, kWeights.size(), kWeights.size()}, [&](TilePos at) {
    Pixel& pixel =
        image.row(centre.y + at.y - kEdgeReachSamples)[centre.x + at.x - kEdgeReachSamples];
    pixel = over(scaled(opaque, kWeights[at.x] * kWeights[at.y]), pixel);
  });
}

/// The light of one frame's beams over a piece of the level.
class LightMap {
 public:
  LightMap(const Scene& scene, TileRect area)
      : terrain_(sim::terrain_of(scene.state, scene.world)),
        underground_(scene.level().underground),
        height_(scene.world.player_tuning().height),
        origin_{to_units(area.x) + kUnitsPerSample / 2, to_units(area.y) + kUnitsPerSample / 2},
        image_(area.width * kSamplesPerTile, area.height * kSamplesPerTile) {}

  void add(const Gaze& gaze) {
    const bool is_in_cave = underground_.value_or(tile_of(gaze.eye.at), 0) != 0;
    gaze_ = {gaze.eye, is_in_cave ? gaze.colour : deepened(gaze.colour)};
    outskirts_ = pixel_of(gaze_.colour.faded(kOutskirtsOpacity));
    answers_ = {image_.width() + 1, image_.height() + 1};
    const Box reach = box_round(gaze.eye.at - origin_, gaze.eye.range + kUnitsPerTile);
    constexpr int kUnitsPerCell = kCoarseSamples * kUnitsPerSample;
    const TileRect cells = overlap_of(
        {0, 0, image_.width() / kCoarseSamples, image_.height() / kCoarseSamples},
        {reach.left / kUnitsPerCell, reach.top / kUnitsPerCell,
         (reach.right - reach.left) / kUnitsPerCell, (reach.bottom - reach.top) / kUnitsPerCell});
    for_each_tile(cells, [&](TilePos cell) {
      const TilePos corner{cell.x * kCoarseSamples, cell.y * kCoarseSamples};
      if (is_near_core(corner) || !is_outshone(corner)) light(corner, kCoarseSamples);
    });
  }

  /// All of the beams, with a soft line where they end in the air.
  Image outlined() const {
    Image result = image_;
    for_each_tile(image_.bounds().grown(-kEdgeReachSamples), [&](TilePos sample) {
      const Pixel pixel = image_.row(sample.y)[sample.x];
      if (pixel != 0 && is_on_edge(sample)) dab(result, sample, colour_of(pixel));
    });
    return result;
  }

 private:
  enum class Answer : std::uint8_t { unasked, unseen, seen };

  Vec point_of(TilePos sample) const {
    return origin_ + Vec{sample.x * kUnitsPerSample, sample.y * kUnitsPerSample};
  }

  bool is_seen(TilePos sample) {
    Answer& answer = answers_[sample];
    if (answer == Answer::unasked) {
      const Vec head = point_of(sample);
      const bool seen = !physics::in_rock(head, terrain_) &&
                        sees(gaze_.eye, head + Vec{0, sense::head_height(height_)}, height_,
                             terrain_, underground_);
      answer = seen ? Answer::seen : Answer::unseen;
    }
    return answer == Answer::seen;
  }

  bool is_on_edge(TilePos sample) const {
    return std::ranges::any_of(kFourWays, [&](TilePos way) {
      const TilePos beside = sample + way;
      return image_.row(beside.y)[beside.x] == 0 && !physics::in_rock(point_of(beside), terrain_);
    });
  }

  /// Whether a coarse square may hold more than this beam's outskirts.
  bool is_near_core(TilePos corner) const {
    const Point offset = in_tiles(point_of(corner) - gaze_.eye.at);
    const float ahead = offset.x * static_cast<float>(gaze_.eye.facing);
    return ahead < kCoreTiles + 1 && std::abs(offset.y) < ahead + 2;
  }

  /// Whether earlier beams light all of a coarse square, so that outskirts would add nothing.
  bool is_outshone(TilePos corner) const {
    for (int y = corner.y; y < corner.y + kCoarseSamples; ++y) {
      const std::span row(image_.row(y) + corner.x, kCoarseSamples);
      if (std::ranges::min(row) < outskirts_) return false;
    }
    return true;
  }

  /// Strongest near the eye and straight ahead of it.
  Pixel shade_at(TilePos sample) const {
    const Point offset = in_tiles(point_of(sample) - gaze_.eye.at);
    const float ahead = std::max(0.0F, offset.x * static_cast<float>(gaze_.eye.facing));
    const float aim = ahead * ahead / (ahead * ahead + 6 * offset.y * offset.y + 0.01F);
    const float nearness = std::max(0.0F, 1 - ahead / kCoreTiles);
    return pixel_of(gaze_.colour.faded(kOutskirtsOpacity +
                                       (kCoreOpacity - kOutskirtsOpacity) * aim * aim * nearness));
  }

  /// A square of samples, split in four wherever the beam's edge crosses it. Alpha is a pixel's
  /// highest byte, so the greater pixel is the stronger light.
  void light(TilePos corner, int side) {
    const bool seen = is_seen(corner);
    if (side > 1 &&
        (is_seen(corner + TilePos{side, 0}) != seen || is_seen(corner + TilePos{0, side}) != seen ||
         is_seen(corner + TilePos{side, side}) != seen)) {
      const int half = side / 2;
      return for_each_tile({0, 0, 2, 2}, [&](TilePos quarter) {
        light(corner + TilePos{quarter.x * half, quarter.y * half}, half);
      });
    }
    if (!seen) return;
    const bool is_shaded = is_near_core(corner);
    for_each_tile({corner.x, corner.y, side, side}, [&](TilePos sample) {
      Pixel& pixel = image_.row(sample.y)[sample.x];
      pixel = std::max(pixel, is_shaded ? shade_at(sample) : outskirts_);
    });
  }

  physics::Terrain terrain_;
  const Grid<std::uint8_t>& underground_;
  int height_;
  Vec origin_;  // Of the first sample.
  Image image_;
  // Of the beam being added.
  Gaze gaze_;
  Pixel outskirts_ = 0;
  Grid<Answer> answers_;
};

}  // namespace

void Beams::draw(const Scene& scene, std::span<const Gaze> gazes) {
  if (gazes.empty()) return;
  // Of one size wherever the camera is, so that the texture can be kept.
  const int tile_px = scene.view.pixels_per_tile;
  const TileRect shown = tiles_shown(scene.view);
  const TileRect area{shown.x, shown.y, scene.view.width / tile_px + 2,
                      scene.view.height / tile_px + 2};
  LightMap map(scene, area);
  for (const Gaze& gaze : gazes) map.add(gaze);
  scene.canvas.update(light_, map.outlined());
  scene.canvas.draw_enlarged(light_, pixels_of(scene.view, area));
}

}  // namespace hollowrun::render
