#include "play/collar.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hollowrun/sim/queries.hpp"
#include "play/objectives.hpp"

namespace hollowrun::render {
namespace {

constexpr float kKeySize = 1.1F;
constexpr float kKeyBelowRingTiles = 0.52F;  // To its middle.
constexpr float kSwingPull = 0.016F;         // Back toward the middle, each tick.
constexpr float kSwingKept = 0.965F;
constexpr float kSwingDegreesPerJerk = 90;  // For a change in speed of a tile a tick.
constexpr float kSwingDegreesPerSpeed = 3.2F;
constexpr float kMostJerk = 0.06F;  // Any more, and it has turned round.
constexpr float kMostKeySwingDegrees = 60;
constexpr float kRestlessDegrees = 7;
constexpr int kSwingStepDegrees = 6;  // Each step is another frame to rasterise.
constexpr float kGlintSeconds = 1.3F;
constexpr float kCueFromTiles = 5;
constexpr float kCueFullTiles = 2;
constexpr float kCueHeightTiles = 2;

}  // namespace

std::optional<int> key_carried_by(const sim::State& state, const sim::Enemy& enemy) {
  const auto key = std::ranges::find_if(state.stray_keys, [&](const sim::StrayKey& stray) {
    return stray.phase == sim::StrayKey::Phase::carried && stray.carrier == enemy.id;
  });
  return key == state.stray_keys.end() ? std::nullopt : std::optional(key->colour);
}

float nearness_to_key(const sim::Player& player, const sim::Enemy& guard, const ai::Kind& kind) {
  const Point apart = in_tiles(player.body.feet - guard.body.feet);
  if (!is_key_exposed(guard, kind, player) || std::abs(apart.y) > kCueHeightTiles) return 0;
  return std::clamp((kCueFromTiles - length(apart)) / (kCueFromTiles - kCueFullTiles), 0.0F, 1.0F);
}

void Collar::follow(const Scene& scene, const sim::Enemy& guard, const Puppet& puppet) {
  const bool had_key = has_key();
  colour_ = key_carried_by(scene.state, guard);
  if (!has_key()) return;
  const Point ring =
      puppet.origin(1) + scene.art.pivot_of(puppet.figure(), puppet.posture(scene.art), "ring");
  if (!had_key) ring_before_ = ring_ = ring;
  const float jerk = (ring.x - ring_.x) - (ring_.x - ring_before_.x);
  swing_speed_ += std::clamp(jerk, -kMostJerk, kMostJerk) * kSwingDegreesPerJerk +
                  in_tiles(guard.body.velocity).x * kSwingDegreesPerSpeed -
                  swing_degrees_ * kSwingPull;
  swing_speed_ *= kSwingKept;
  swing_degrees_ =
      std::clamp(swing_degrees_ + swing_speed_, -kMostKeySwingDegrees, kMostKeySwingDegrees);
  ring_before_ = ring_;
  ring_ = ring;
}

void Collar::draw(const Scene& scene, const sim::Enemy& guard) const {
  if (!colour_) return;
  const float degrees = swing_degrees_ + kRestlessDegrees * scene.wave(0.8F);
  const int lean = round_to_int(degrees / kSwingStepDegrees) * kSwingStepDegrees;
  const float radians = lean * std::numbers::pi_v<float> / 180;
  const Point key = mix(ring_before_, ring_, scene.blend) +
                    Point{-std::sin(radians), std::cos(radians)} * kKeyBelowRingTiles;
  scene.glow(key, 1.4F, mix(scene.key_colour(*colour_), kWhite, 0.6F).faded(0.7F));
  Icon icon = trinket_of(scene, *colour_);
  icon.posture.lean_degrees = lean;
  scene.put(icon.figure, icon.posture, key, kWhite, kKeySize);
  const Posture glint =
      scene.art.timed("effects/glint", "flash", std::fmod(scene.seconds(), kGlintSeconds));
  if (glint.phase < 1) scene.put("effects/glint", glint, key + Point{-0.16F, -0.3F}, kWhite, 0.6F);
  if (const float nearness =
          nearness_to_key(scene.player, guard, scene.world.kind_of(guard.id.index));
      nearness > 0) {
    const int toward = scene.player.body.feet.x < guard.body.feet.x ? 1 : -1;
    scene.put("effects/reach", {"near", nearness, toward}, key, kWhite.faded(3 * nearness));
  }
}

}  // namespace hollowrun::render
