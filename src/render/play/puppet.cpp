#include "play/puppet.hpp"

#include <numbers>

#include "hollowrun/physics/contact.hpp"

namespace hollowrun::render {
namespace {

constexpr float kTeleportTiles = 1.5F;
constexpr int kLeanStepDegrees = 13;  // Each step is another set of frames to rasterise.
constexpr float kTiltEase = 0.35F;

float slope_degrees(const physics::Body& body, const physics::Terrain& terrain) {
  if (body.stance != physics::Stance::grounded) return 0;
  constexpr int kReach = tiles(0.3);
  const auto ground_at = [&](int x) {
    return physics::ground_between(x, x + 1, body.feet.y - kReach, body.feet.y + 3 * kReach,
                                   body.feet.y, terrain);
  };
  const auto left = ground_at(body.feet.x - kReach);
  const auto right = ground_at(body.feet.x + kReach);
  if (!left || !right) return 0;
  return std::atan2(static_cast<float>(*right - *left), 2.0F * kReach) * 180 /
         std::numbers::pi_v<float>;
}

}  // namespace

Puppet::Puppet(Art& art, std::string figure, const physics::Tuning& tuning, int offset_ticks)
    : figure_(std::move(figure)),
      build_(art.build_of(figure_)),
      tuning_(tuning),
      offset_ticks_(offset_ticks) {}

void Puppet::follow(const physics::Body& body, const Gait& gait, const physics::Terrain& terrain) {
  const Point soles = in_tiles(body.feet + Vec{0, physics::sole_gap(body, tuning_, terrain)});
  before_ = length(soles - now_) > kTeleportTiles ? soles : now_;
  now_ = soles;
  facing_ = body.facing < 0 ? -1 : 1;
  gait_ticks_ = gait.clip == gait_.clip ? gait_ticks_ + 1 : 0;
  gait_ = gait;
  if (gait.strides > 0) {
    steps_ += length(in_tiles(body.velocity)) / (build_.stride_tiles * gait.strides);
    steps_ -= std::floor(steps_);
  }
  const float slope = build_.leans || gait.hugs_ground ? slope_degrees(body, terrain) : 0;
  lean_degrees_ += (slope + gait.tilt_degrees - lean_degrees_) * kTiltEase;
  // In mid-air it rights itself about the point that it last turned on.
  if (body.stance != physics::Stance::airborne) lean_height_tiles_ = gait.tilt_height_tiles;
}

int Puppet::lean_step_degrees() const {
  return round_to_int(lean_degrees_ / kLeanStepDegrees) * kLeanStepDegrees;
}

Point Puppet::origin(float blend) const {
  const float radians = lean_step_degrees() * std::numbers::pi_v<float> / 180;
  return soles(blend) + Point{-std::sin(radians), std::cos(radians) - 1} * lean_height_tiles_;
}

Rect Puppet::area_on(const Scene& scene) const {
  constexpr float kMarginTiles = 1;
  const Point centre = scene.view.to_screen(middle(scene.blend));
  return Rect{centre.x, centre.y, 0, 0}.grown((height_tiles() / 2 + kMarginTiles) *
                                              scene.view.scale());
}

Posture Puppet::posture(Art& art) const {
  const int ticks =
      gait_ticks_ + (gait_.clip == "idle" || gait_.clip == "disguised" ? offset_ticks_ : 0);
  const double elapsed = static_cast<double>(ticks) / kTicksPerSecond;
  Posture result = art.timed(figure_, gait_.clip, elapsed);
  result.phase = gait_.phase.value_or(gait_.strides > 0 ? steps_ : result.phase);
  if (!gait_.opening.empty()) {
    const Posture opening = art.timed(figure_, gait_.opening, elapsed);
    if (opening.phase < 1) result = opening;
  }
  result.facing = facing_;
  result.lean_degrees = lean_step_degrees();
  return result;
}

}  // namespace hollowrun::render
