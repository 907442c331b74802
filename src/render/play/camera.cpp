#include "play/camera.hpp"

namespace hollowrun::render {
namespace {

// Attacks start within 14 by 8 tiles of the player; these two keep that much on screen.
constexpr float kLeadTiles = 2;
constexpr float kEyeLevelTiles = 1;

constexpr float kLeadPerTileRun = 0.7F;
constexpr float kIgnoredHopTiles = 4;
constexpr float kLookTiles = 5;
constexpr int kLookDelayTicks = seconds(0.35);
constexpr float kCameraEaseAcross = 0.14F;  // The share of the gap closed each tick.
constexpr float kCameraEaseUpright = 0.09F;
constexpr float kFallForesightTicks = 16;
constexpr float kCameraCutTiles = 12;
/// The view goes this far past the map, so that a player against its edge is seen whole.
constexpr float kBorderTiles = 1;
constexpr float kShakeTiles = 0.3F;
constexpr float kShakeFadePerTick = 0.045F;

}  // namespace

Point centre_within(Rect area, Point wanted, Point view_size) {
  const Point middle = area.centre();
  const Point play{std::max(0.0F, area.width - view_size.x) / 2,
                   std::max(0.0F, area.height - view_size.y) / 2};
  return {std::clamp(wanted.x, middle.x - play.x, middle.x + play.x),
          std::clamp(wanted.y, middle.y - play.y, middle.y + play.y)};
}

Camera::Camera(Point level_size, const physics::Body& body) : level_size_(level_size) {
  cut_to(body);
}

void Camera::cut_to(const physics::Body& body) {
  feet_ = in_tiles(body.feet);
  lead_ = kLeadTiles * body.facing;
  floor_ = feet_.y;
  before_ = now_ = feet_ + Point{lead_, -kEyeLevelTiles};
}

void Camera::choose_height(const physics::Body& body) {
  floor_ = body.stance == physics::Stance::airborne
               ? std::clamp(floor_, feet_.y, feet_.y + kIgnoredHopTiles)
               : feet_.y;
}

void Camera::follow(const physics::Body& body, physics::Buttons held, Point view_size) {
  ++ticks_;
  shaking_ = std::max(0.0F, shaking_ - kShakeFadePerTick);
  if (length(in_tiles(body.feet) - feet_) > kCameraCutTiles) cut_to(body);
  feet_ = in_tiles(body.feet);
  const Point velocity = in_tiles(body.velocity);
  const bool airborne = body.stance == physics::Stance::airborne;
  const bool drops = airborne && feet_.y > floor_;
  choose_height(body);
  lead_ = std::clamp(lead_ + velocity.x * kLeadPerTileRun, -kLeadTiles, kLeadTiles);

  const bool at_rest = body.stance == physics::Stance::grounded && body.velocity.x == 0;
  look_ticks_ = at_rest && held.upright() != 0 ? look_ticks_ + 1 : 0;
  const float look = look_ticks_ > kLookDelayTicks ? kLookTiles * held.upright() : 0;

  // Easing alone would trail a running player by as much as the lead gains.
  const Point foresight{velocity.x * (1 / kCameraEaseAcross - 1),
                        drops ? velocity.y * kFallForesightTicks : 0};
  const Point aim = Point{feet_.x + lead_, floor_ - kEyeLevelTiles + look} + foresight;
  before_ = kept_inside(now_, view_size);
  const Point gap = kept_inside(aim, view_size) - before_;
  now_ = before_ + Point{gap.x * kCameraEaseAcross, gap.y * kCameraEaseUpright};
}

Point Camera::kept_inside(Point centre, Point view_size) const {
  return centre_within(Rect{0, 0, level_size_.x, level_size_.y}.grown(kBorderTiles), centre,
                       view_size);
}

Point Camera::centre(float blend, Point view_size, float shake_strength) const {
  const float time = static_cast<float>(ticks_ % 1024) + blend;
  const Point shake = Point{std::sin(time * 1.7F), std::cos(time * 2.3F)} *
                      (kShakeTiles * shaking_ * shaking_ * shake_strength);
  return kept_inside(kept_inside(mix(before_, now_, blend), view_size) + shake, view_size);
}

}  // namespace hollowrun::render
