#include "play/camera.hpp"

#include "hollowrun/physics/step.hpp"
#include "hollowrun/sense/senses.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {
namespace {

// Attacks start this near to the player. At rest or at a run, all of that is on screen. The camera
// looks further only as far as leaves in view the hunters who are there.
constexpr Point kAttackReachTiles{14, 8};
constexpr float kLeadTiles = 2;
constexpr float kEyeLevelTiles = 1;

constexpr float kLeadPerTileRun = 0.7F;
constexpr float kIgnoredHopTiles = 4;
constexpr float kLookTiles = 5;
constexpr int kLookDelayTicks = seconds(0.35);
constexpr int kLookReturnTicks = seconds(0.6);
constexpr float kCameraEaseAcross = 0.14F;  // The share of the gap closed each tick.
constexpr float kCameraEaseUpright = 0.09F;
constexpr float kMostRushTiles = 4;
constexpr float kGlideRushTiles = 3.5F;
constexpr float kRushEase = 0.06F;
constexpr float kClimbEase = 0.07F;
constexpr float kClimbForesightTicks = 21;
constexpr float kFastestClimb = 0.32F;  // Tiles a tick. More is a step, such as a landing makes.
constexpr float kFallLeadTiles = 3.5F;
constexpr float kDipPerTick = 0.1F;
constexpr int kLandingForesightTicks = seconds(2.5);
constexpr float kCameraCutTiles = 12;
/// The view goes this far past the map, so that a player against its edge is seen whole.
constexpr float kBorderTiles = 1;
constexpr float kShakeTiles = 0.3F;
constexpr float kShakeFadePerTick = 0.045F;

constexpr Point kGuardSightTiles{25, 12};
constexpr Point kMostLeanTiles{11, 4.5F};    // From the player to the middle of the view.
constexpr int kLeavingTicks = seconds(0.6);  // Of running from a guard, before the view lets it go.
constexpr Point kRoundGuardTiles{5, 3.5F};   // Kept in view too: what it guards is near it.
constexpr float kLeanEase = 0.045F;
constexpr int kDetourTiles = 14;

/// A lookout is out of its guard's line, so it is enough that the air joins them, as for a noise.
std::optional<Point> guard_near(const physics::Body& body, const sim::State& state,
                                const sim::World& world) {
  constexpr Vec kUp{0, -kUnitsPerTile / 2};
  std::vector<sense::Ear> guards;
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const level::Spawn& spawn = world.level().enemies[index];
    const Vec feet = state.enemies[index].body.feet;
    const Point off = in_tiles(feet - body.feet);
    const bool is_guard = spawn.carries || spawn.patrol_tiles != 0;
    const bool is_near =
        std::abs(off.x) <= kGuardSightTiles.x && std::abs(off.y) <= kGuardSightTiles.y;
    if (is_guard && is_near && !state.enemies[index].is_finished() &&
        state.enemies[index].brain.mode != ai::Mode::chase)
      guards.push_back({feet + kUp, round_to_int(length(off)) + kDetourTiles});
  }
  if (guards.empty()) return std::nullopt;
  const std::vector<int> joined =
      sense::ears_reached(body.feet + kUp, guards, sim::terrain_of(state, world));
  if (joined.empty()) return std::nullopt;
  const int nearest =
      std::ranges::min(joined, {}, [&](int guard) { return guards[guard].range_tiles; });
  return in_tiles(guards[nearest].at - kUp);
}

}  // namespace

Point centre_within(Rect area, Point wanted, Point view_size) {
  const Point middle = area.centre();
  const Point play{std::max(0.0F, area.width - view_size.x) / 2,
                   std::max(0.0F, area.height - view_size.y) / 2};
  return {std::clamp(wanted.x, middle.x - play.x, middle.x + play.x),
          std::clamp(wanted.y, middle.y - play.y, middle.y + play.y)};
}

Prospect prospect_of(const sim::Player& player, const sim::State& state, const sim::World& world) {
  Prospect prospect;
  for (const sim::Enemy& enemy : state.enemies) {
    if (!enemy.is_finished()) prospect.hunters.push_back(in_tiles(enemy.body.feet));
  }
  prospect.guard = guard_near(player.body, state, world);
  physics::Body body = player.body;
  if (state.outcome != sim::Outcome::playing || body.stance != physics::Stance::airborne ||
      body.velocity.y <= 0) {
    return prospect;
  }
  physics::Terrain terrain = sim::terrain_of(state, world);
  for (int tick = 0; tick < kLandingForesightTicks; ++tick) {
    if (body.stance != physics::Stance::airborne || body.velocity.y < 0) break;
    ++terrain.tick;
    physics::step(body, player.held, world.player_tuning(), terrain);
  }
  prospect.landing = in_tiles(body.feet);
  return prospect;
}

Camera::Camera(Point level_size, const physics::Body& body) : level_size_(level_size) {
  cut_to(body);
}

void Camera::cut_to(const physics::Body& body) {
  feet_ = in_tiles(body.feet);
  lead_ = kLeadTiles * body.facing;
  floor_ = feet_.y;
  rush_ = climb_ = 0;
  lean_ = {};
  before_ = now_ = feet_ + Point{lead_, -kEyeLevelTiles};
}

float Camera::aim_across(const physics::Body& body, float moved) {
  const float speed = in_tiles(body.velocity).x;
  const float run = in_tiles({physics::Tuning{}.run_speed, 0}).x;
  const float haste = (std::abs(speed) - run) / (in_tiles({physics::kFastestSlide, 0}).x - run);
  float rush = kMostRushTiles * std::clamp(1.5F * haste, 0.0F, 1.0F);
  if (body.manoeuvre == physics::Manoeuvre::gliding)
    rush = std::max(rush, kGlideRushTiles * std::min(1.0F, std::abs(speed) / run));
  // From wall to wall, and to and fro on a rope, it holds still while the player stays near.
  const bool zigzags = body.stance == physics::Stance::swinging ||
                       (kicks_ > 0 && body.feet.y <= body.wall.kicked_y &&
                        body.manoeuvre != physics::Manoeuvre::gliding);
  rush_ += ((zigzags ? 0 : std::copysign(rush, speed)) - rush_) * kRushEase;
  lead_ = std::clamp(lead_ + (zigzags ? -moved : speed * kLeadPerTileRun), -kLeadTiles, kLeadTiles);
  // Easing alone would trail a running player by as much as the lead gains.
  return feet_.x + lead_ + rush_ + (zigzags ? 0 : speed * (1 / kCameraEaseAcross - 1));
}

float Camera::aim_upright(const physics::Body& body, const Prospect& prospect) {
  const bool airborne = body.stance == physics::Stance::airborne;
  const bool swings = body.stance == physics::Stance::swinging;
  const bool drops = airborne && feet_.y > floor_;
  const float floor_before = floor_;
  const float ignored = kicks_ > 1 ? 0 : kIgnoredHopTiles;
  floor_ = airborne || swings ? std::clamp(floor_, feet_.y, feet_.y + ignored) : feet_.y;
  const float climb = std::clamp(floor_ - floor_before, -kFastestClimb, kFastestClimb);
  climb_ += ((drops || swings ? 0 : climb) - climb_) * kClimbEase;
  const float level = floor_ - kEyeLevelTiles + climb_ * kClimbForesightTicks;
  const bool glides = body.manoeuvre == physics::Manoeuvre::gliding;
  const bool dips = prospect.landing && (drops || glides) && prospect.landing->y > floor_;
  dip_ = dips ? std::min(1.0F, dip_ + kDipPerTick) : 0;
  if (!dips) return level;
  const float lag = in_tiles(body.velocity).y * (1 / kCameraEaseUpright - 1);
  return std::lerp(
      level, std::min(prospect.landing->y - kEyeLevelTiles, feet_.y + kFallLeadTiles + lag), dip_);
}

/// Only as far as brings the guard well into view.
Point Camera::lean_toward(std::optional<Point> guard, Point aim, Point view_size) {
  const auto nearest = [](float wanted, float to, float play) {
    return std::clamp(wanted, to - std::abs(play), to + std::abs(play));
  };
  const Point play = view_size * 0.5F - kRoundGuardTiles;
  const Point wanted =
      guard ? Point{nearest(nearest(aim.x, guard->x, play.x), feet_.x, kMostLeanTiles.x),
                    nearest(nearest(aim.y, guard->y, play.y), feet_.y, kMostLeanTiles.y)}
            : aim;
  lean_ = mix(lean_, wanted - aim, kLeanEase);
  return aim + lean_;
}

/// A hunter's hold on the view slackens as it gets further off, so that the view never jumps.
Point Camera::kept_on(const std::vector<Point>& hunters, Point centre, Point view_size) const {
  for (const Point hunter : hunters) {
    const float slack = 2 * (std::max(0.0F, std::abs(hunter.x - feet_.x) - kAttackReachTiles.x) +
                             std::max(0.0F, std::abs(hunter.y - feet_.y) - kAttackReachTiles.y));
    const Point play = view_size * 0.5F + Point{slack, slack};
    centre = {std::clamp(centre.x, hunter.x - play.x, hunter.x + play.x),
              std::clamp(centre.y, hunter.y - play.y, hunter.y + play.y)};
  }
  return centre;
}

void Camera::follow(const physics::Body& body, physics::Buttons held, Point view_size,
                    const Prospect& prospect) {
  ++ticks_;
  shaking_ = std::max(0.0F, shaking_ - kShakeFadePerTick);
  if (length(in_tiles(body.feet) - feet_) > kCameraCutTiles) cut_to(body);
  const float moved = in_tiles(body.feet).x - feet_.x;
  feet_ = in_tiles(body.feet);
  kicks_ = body.wall.kicked_side == 0 ? 0 : kicks_ + int{body.wall.kicked_side != kicked_side_};
  kicked_side_ = body.wall.kicked_side;

  const bool at_rest = body.stance == physics::Stance::grounded && body.velocity.x == 0;
  look_ticks_ = at_rest && held.upright() != 0 ? look_ticks_ + 1 : 0;
  const float look = look_ticks_ > kLookDelayTicks ? kLookTiles * held.upright() : 0;

  const Point ahead{aim_across(body, moved), aim_upright(body, prospect) + look};
  const bool leaves = prospect.guard && (prospect.guard->x - feet_.x) * body.velocity.x < 0 &&
                      2 * magnitude(body.velocity.x) > physics::Tuning{}.run_speed;
  leaving_ticks_ = leaves ? leaving_ticks_ + 1 : 0;
  const bool watches = look == 0 && dip_ == 0 && leaving_ticks_ < kLeavingTicks;
  const Point aim = lean_toward(watches ? prospect.guard : std::nullopt, ahead, view_size);
  before_ = kept_inside(now_, view_size);
  const Point gap = kept_inside(aim, view_size) - before_;
  now_ = before_ + Point{gap.x * kCameraEaseAcross, gap.y * kCameraEaseUpright};
  // Whoever looks up or down has chosen what to see, and the view comes back at its own pace.
  looked_ticks_ = look != 0 ? kLookReturnTicks : std::max(0, looked_ticks_ - 1);
  if (looked_ticks_ == 0) now_ = kept_on(prospect.hunters, now_, view_size);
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
