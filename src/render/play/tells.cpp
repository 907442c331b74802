#include <array>
#include <cmath>
#include <numbers>

#include "hollowrun/core/hash.hpp"
#include "play/secrets.hpp"
#include "play/sprays.hpp"

// Every tell is a function of the time, so it keeps no state.
namespace hollowrun::render {
namespace {

using level::Mouth;
using level::Secret;

constexpr int kTellReachTiles = 8;
constexpr int kDraughtMotes = 9;
constexpr float kDraughtTiles = 3.4F;
constexpr Colour kMoteColour = rgb(0xfff0c8);
constexpr int kGritSpecks = 7;
constexpr int kRisingBubbles = 8;
constexpr int kHighestBubbleTiles = 12;
constexpr float kTilesBetweenSeeds = 1.5F;
constexpr float kSeedTilesPerSecond = 2.2F;
constexpr float kLeapAcrossTiles = 3.7F;  // To the top of a full jump.
constexpr float kLeapUpTiles = 3.2F;

/// One of a stream of specks.
struct Drifter {
  float age = 0;   // From 0 to 1.
  float luck = 0;  // From -1 to 1, and new each time round.

  float presence() const { return std::min({1.0F, 6 * age, 4 * (1 - age)}); }
};

template <typename Draw>
void for_each_drifter(const Scene& scene, int count, float life_seconds, Draw draw) {
  for (int index = 0; index < count; ++index) {
    const double lives = scene.seconds() / life_seconds + static_cast<double>(index) / count;
    const std::uint64_t luck = hash_of(0, index, static_cast<int>(lives));
    draw(Drifter{static_cast<float>(lives - std::floor(lives)),
                 static_cast<float>(luck % 201) / 100 - 1});
  }
}

/// The middle of its outer edge.
Point threshold_of(const Mouth& mouth) {
  return rect_of(mouth.tiles).centre() + corner_of(mouth.outward) * 0.5F;
}

/// From its middle to one end.
Point half_span_of(const Mouth& mouth) {
  return mouth.outward.x != 0 ? Point{0, mouth.tiles.height / 2.0F}
                              : Point{mouth.tiles.width / 2.0F, 0};
}

/// The figure is drawn for a mouth that opens to the left.
void put_on_rock(const Scene& scene, std::string_view figure, const Mouth& mouth, Point at,
                 Colour tint = kWhite) {
  scene.put(figure, {.facing = mouth.outward.x > 0 ? -1 : 1, .lean_degrees = -90 * mouth.outward.y},
            at, tint);
}

void draw_glint(const Scene& scene, Point at) {
  for_each_drifter(scene, 1, 1.7F, [&](Drifter glint) {
    constexpr float kLitShare = 0.4F;
    if (glint.age > kLitShare) return;
    const float age = glint.age / kLitShare;
    scene.glow(at, 1.1F, kSparkGold.faded(0.55F * std::sin(age * std::numbers::pi_v<float>)));
    scene.put("effects/particle", {"spark", age}, at + Point{0, 0.3F * glint.luck}, kSparkGold,
              1.3F);
  });
}

void tell_of_false_wall(const Scene& scene, const Secret& /*secret*/, const Mouth& mouth) {
  put_on_rock(
      scene, "secrets/seam", mouth,
      threshold_of(mouth) + (mouth.outward.x != 0 ? half_span_of(mouth) - Point{0, 1} : Point{}));
  for_each_drifter(scene, kDraughtMotes, 2.6F, [&](Drifter mote) {
    const Point at =
        threshold_of(mouth) + half_span_of(mouth) * (0.75F * mote.luck) +
        corner_of(mouth.outward) * (kDraughtTiles * mote.age * (2 - mote.age) - 0.3F) +
        Point{0, 0.12F * std::sin(9 * mote.age + 5 * mote.luck) - 0.5F * mote.age * mote.age};
    scene.put("secrets/mote", {}, at, kMoteColour.faded(0.85F * mote.presence()));
  });
  // Weather has motes too, but nothing else curls.
  for_each_drifter(scene, 2, 2.6F, [&](Drifter curl) {
    const Point at = threshold_of(mouth) + half_span_of(mouth) * (0.45F * curl.luck) +
                     corner_of(mouth.outward) * (0.2F + 1.7F * curl.age * (2 - curl.age));
    put_on_rock(scene, "secrets/draught", mouth, at,
                kMoteColour.faded(0.75F * std::sin(curl.age * std::numbers::pi_v<float>)));
  });
}

void tell_of_cracked_wall(const Scene& scene, const Secret& /*secret*/, const Mouth& mouth) {
  put_on_rock(scene, "secrets/cracks", mouth, threshold_of(mouth));
  for_each_drifter(scene, kGritSpecks, 2.4F, [&](Drifter grit) {
    constexpr float kFallingShare = 0.35F;
    if (grit.age > kFallingShare) return;
    const float age = grit.age / kFallingShare;
    const Point at = threshold_of(mouth) +
                     corner_of(mouth.outward) * (0.1F + (0.25F + 0.2F * grit.luck) * age) +
                     Point{0, mouth.tiles.height * (age * age * 0.9F - 0.4F)};
    scene.put("effects/particle", {"chip", age * 0.7F}, at, kRubble, 0.55F);
  });
}

void tell_of_dive(const Scene& scene, const Secret& /*secret*/, const Mouth& mouth) {
  const physics::Layout& layout = scene.world.layout();
  const Point source = threshold_of(mouth);
  draw_glint(scene, source + corner_of(mouth.outward) * 0.4F);
  // They come out from under any roof, and rise.
  const auto depth_at = [&](Point at) {
    int depth = 0;
    while (depth < kHighestBubbleTiles && layout.square(tile_at(at) - TilePos{0, depth}).wet)
      ++depth;
    return at.y - static_cast<float>(tile_at(at).y + 1 - depth);
  };
  const Point bend = source + corner_of(mouth.outward) * 1.7F;
  const Point surface = bend - Point{0, std::max(0.0F, depth_at(bend) - 0.15F)};
  for_each_drifter(scene, kRisingBubbles, 2.3F, [&](Drifter bubble) {
    const Point at = mix(mix(source, bend, std::min(1.0F, 2.5F * bubble.age)), surface,
                         bubble.age * bubble.age) +
                     Point{0.3F * bubble.luck * bubble.age + 0.07F * std::sin(14 * bubble.age),
                           0.3F * bubble.luck * (1 - bubble.age)};
    scene.put("effects/particle", {"bubble", bubble.age * 0.8F}, at, kWhite,
              bubble.luck > 0.3F ? 1.7F : 1.15F);
  });
}

/// The seeds fly as a player must: up in a jump, and then down the long slope of a glide.
void tell_of_glide(const Scene& scene, const Secret& secret, const Mouth& mouth) {
  const Point foot = in_tiles(feet_in(secret.take_off));
  const Point end = threshold_of(mouth);
  const int way = end.x < foot.x ? -1 : 1;
  Posture clocks = scene.looping("secrets/seed_heads", "idle");
  clocks.facing = way;
  scene.put("secrets/seed_heads", clocks, foot);
  draw_glint(scene, end + corner_of(mouth.outward) * 0.3F);
  const float length = std::max(2 * kLeapAcrossTiles, std::abs(end.x - foot.x));
  const Point start = foot - Point{0, 0.9F};
  for_each_drifter(
      scene, round_to_int(length / kTilesBetweenSeeds), length / kSeedTilesPerSecond,
      [&](Drifter seed) {
        const float to_top = std::max(0.0F, 1 - seed.age * length / kLeapAcrossTiles);
        const float lift = kLeapUpTiles * (1 - to_top * to_top) * (1 - seed.age);
        const float flutter = 0.16F * std::sin(seed.age * length * 1.4F + 6 * seed.luck);
        const Point at = mix(start, end, seed.age) + Point{0, 0.3F * seed.luck + flutter - lift};
        if (!scene.shows(at)) return;
        scene.put("secrets/seed", {.facing = way, .lean_degrees = 15 * round_to_int(8 * flutter)},
                  at, kWhite.faded(std::min({1.0F, 20 * seed.age, 20 * (1 - seed.age)})));
      });
}

/// In the order of level::SecretKind.
constexpr std::array kTells{tell_of_false_wall, tell_of_cracked_wall, tell_of_dive, tell_of_glide};
static_assert(kTells.size() == level::kSecretKindNames.size());

}  // namespace

void draw_tells(const Scene& scene) {
  const level::Level& level = scene.level();
  for (std::size_t index = 0; index < level.secrets.size(); ++index) {
    const Secret& secret = level.secrets[index];
    const TileRect reach = secret.kind == level::SecretKind::glide
                               ? stretched_to(secret.area, secret.take_off)
                               : secret.area;
    if (scene.state.secrets[index] != sim::Discovery::hidden ||
        !scene.shows(reach.grown(kTellReachTiles)))
      continue;
    for (const Mouth& mouth : mouths_of(secret.area, level.tiles))
      kTells.at(static_cast<std::size_t>(secret.kind))(scene, secret, mouth);
  }
}

}  // namespace hollowrun::render
