#include "play/gait.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hollowrun/render/point.hpp"
#include "play/send_offs.hpp"

namespace hollowrun::render {
namespace {

constexpr int kStandstillSpeed = tiles_per_second(0.3);
constexpr int kRunningPercent = 62;  // Of a body's top speed.
constexpr float kWalkStrides = 0.5F;
constexpr float kGallopStrides = 1.25F;
constexpr int kBriskSpeed = tiles_per_second(3.2);     // Any slower is a stroll or a shuffle.
constexpr int kTreadingSpeed = tiles_per_second(2.2);  // Any slower, a swimmer is upright.
constexpr float kMostSwingDegrees = 52;
constexpr float kMostDiveDegrees = 78;

float share_of(int part, int whole) { return static_cast<float>(part) / std::max(1, whole); }

bool is_moving(const physics::Body& body) { return magnitude(body.velocity.x) > kStandstillSpeed; }

float degrees_toward(int along, int aside, float most) {
  const float radians = std::atan2(static_cast<float>(aside), static_cast<float>(along));
  return std::clamp(radians * 180 / std::numbers::pi_v<float>, -most, most);
}

Gait gait_in_water(const physics::Body& body, const physics::Tuning& tuning, bool submerged) {
  if (within(body.velocity, {}, kTreadingSpeed)) return {"tread"};
  if (!tuning.nimble) return {"paddle"};
  const bool strokes = body.stroke_ticks > 0;
  if (!submerged && !strokes) return {is_moving(body) ? "paddle" : "tread"};
  const float dive = degrees_toward(magnitude(body.velocity.x), body.velocity.y, kMostDiveDegrees);
  return {.clip = strokes ? "stroke" : "swim",
          .tilt_degrees = dive * body.facing,
          .tilt_height_tiles = in_tiles({0, tuning.height / 2}).y};
}

/// Its legs trail as it swings back, and lead as it swings on.
Gait gait_on_rope(const physics::Body& body, const physics::Tuning& tuning) {
  const Vec hands = hands_of(body, tuning);
  const Vec out = hands - body.rope.anchor;
  return {.clip = "swing",
          .phase = 0.5F + share_of(body.velocity.x * body.facing, physics::kFastestSwing) * 0.7F,
          .tilt_degrees = -degrees_toward(out.y, out.x, kMostSwingDegrees),
          .tilt_height_tiles = in_tiles(body.feet - hands).y};
}

std::optional<Gait> gait_in_manoeuvre(const physics::Body& body) {
  switch (body.manoeuvre) {
    case physics::Manoeuvre::sliding:
      return Gait{.clip = "slide", .opening = "drop", .hugs_ground = true};
    case physics::Manoeuvre::crawling:
      return Gait{.clip = "crawl", .strides = kWalkStrides, .hugs_ground = true};
    case physics::Manoeuvre::clinging: return Gait{"cling"};
    case physics::Manoeuvre::gliding: return Gait{.clip = "glide", .opening = "unfurl"};
    case physics::Manoeuvre::none: break;
  }
  return std::nullopt;
}

Gait gait_on_foot(const physics::Body& body, const physics::Tuning& tuning, Plight plight) {
  if (const std::optional<Gait> gait = gait_in_manoeuvre(body);
      gait && body.stance != physics::Stance::swimming) {
    return *gait;
  }
  switch (body.stance) {
    case physics::Stance::swimming: return gait_in_water(body, tuning, plight.submerged);
    case physics::Stance::swinging: return gait_on_rope(body, tuning);
    case physics::Stance::hanging:
    case physics::Stance::mantling: return {"hang"};
    case physics::Stance::climbing: return {"climb", kWalkStrides};
    case physics::Stance::airborne:
      if (body.velocity.y >= 0) return {"fall", 0, share_of(body.velocity.y, tuning.fall_speed)};
      if (tuning.nimble && body.wall.kicked_side != 0)
        return {"kick", 0, 1 + share_of(body.velocity.y, physics::kKickSpeed)};
      return {"jump", 0, 1 + share_of(body.velocity.y, tuning.jump_speed)};
    case physics::Stance::grounded: break;
  }
  if (plight.just_landed) return {"land"};
  if (!is_moving(body)) return {"idle"};
  const bool runs = magnitude(body.velocity.x) * 100 > tuning.run_speed * kRunningPercent;
  return runs ? Gait{"run", 1} : Gait{"walk", kWalkStrides};
}

Gait gait_on_wing(const sim::Enemy& enemy) {
  if (enemy.brain.mode == ai::Mode::chase) return {"run"};
  return {is_moving(enemy.body) ? "walk" : "idle"};
}

bool outpaces_stroll(const physics::Body& body) { return magnitude(body.velocity.x) > kBriskSpeed; }

bool is_curious(const ai::Brain& brain) {
  return brain.mode == ai::Mode::search || brain.mode == ai::Mode::investigate;
}

/// How a hunter stands.
Gait stance_of(const ai::Brain& brain, Plight plight) {
  if (plight.just_worked) return {"pull"};
  if (is_fleeing(brain) && is_winded(brain)) return {"recover"};
  if (is_at_bush(brain)) return {"rummage"};
  if (brain.suspicion > 0 && brain.mode != ai::Mode::chase) return {"alert"};
  return {is_curious(brain) ? "peer" : "idle"};
}

/// How a hunter goes, given the plain walk or run of its speed.
Gait pace_of(const sim::Enemy& enemy, const ai::Kind& kind, Gait plain) {
  if (is_fleeing(enemy.brain)) return {"flee", plain.strides};
  if (kind.tuning.flies) return is_curious(enemy.brain) ? Gait{"prowl"} : plain;
  if (enemy.gallop_ticks > 0 && magnitude(enemy.body.velocity.x) > kind.tuning.run_speed)
    return {"gallop", kGallopStrides};
  if (plain.clip == "run" && outpaces_stroll(enemy.body)) return plain;
  return {is_curious(enemy.brain) ? "prowl" : "walk", kWalkStrides};
}

/// What the player does on the ground that no hunter does.
std::optional<Gait> footwork_of(const sim::Player& player) {
  const physics::Body& body = player.body;
  if (player.sneaking) return is_moving(body) ? Gait{"sneak", kWalkStrides} : Gait{"crouch"};
  if (is_moving(body)) {
    return body.velocity.x * body.facing < 0 ? std::optional(Gait{"skid"}) : std::nullopt;
  }
  if (player.whistle_ticks > 0) return Gait{"whistle"};
  if (player.held.upright() != 0) return Gait{player.held.upright() < 0 ? "look_up" : "look_down"};
  return std::nullopt;
}

}  // namespace

Gait gait_of(const sim::Player& player, const physics::Tuning& tuning, sim::Outcome outcome,
             Plight plight) {
  if (outcome != sim::Outcome::playing) return {outcome == sim::Outcome::won ? "cheer" : "faint"};
  // Whatever else befalls it, a body in a low gap must be seen to fit.
  if (is_low(player.body)) return gait_on_foot(player.body, tuning, plight);
  if (player.action == sim::Action::stunned) return {"hurt"};
  if (player.body.stance == physics::Stance::mantling) return {"mantle"};
  const bool has_hands_full = player.body.stance == physics::Stance::swinging ||
                              player.body.manoeuvre == physics::Manoeuvre::gliding;
  if (player.throw_ticks > 0 && !has_hands_full) return {"throw"};
  if (player.body.stance == physics::Stance::grounded) {
    if (const std::optional<Gait> footwork = footwork_of(player)) return *footwork;
  }
  return gait_on_foot(player.body, tuning, plight);
}

Gait gait_of(const sim::Enemy& enemy, const ai::Kind& kind, Plight plight) {
  const physics::Body& body = enemy.body;
  if (enemy.is_finished()) return {send_off_of(enemy).clip};
  if (is_low(body)) return gait_on_foot(body, kind.tuning, plight);
  if (enemy.downfall != sim::Downfall::none && body.stance == physics::Stance::airborne)
    return {"flail"};
  switch (enemy.action) {
    case sim::Action::winding_up:
      return {enemy.gallop_ticks > 0 ? "snap" : "wind_up", 0, wound_share(enemy, kind)};
    case sim::Action::attacking:
    case sim::Action::recovering: return {"attack"};
    case sim::Action::stunned: return {plight.snared ? "snared" : "stunned"};
    case sim::Action::asleep: return {"asleep"};
    case sim::Action::feeding: return {"feed"};
    case sim::Action::petrified: return {plight.just_worked ? "knock" : "stone"};
    case sim::Action::finished:
    case sim::Action::moving: break;
  }
  if (is_disguised(enemy.brain, kind)) return {"disguised"};
  if (enemy.brain.errand && enemy.brain.errand->aim == ai::Errand::Aim::snare) return {"rummage"};
  if (plight.just_woke && (kind.tuning.flies || !outpaces_stroll(body))) return {"wake"};
  const Gait gait =
      kind.tuning.flies ? gait_on_wing(enemy) : gait_on_foot(body, kind.tuning, plight);
  if (gait.clip == "idle") return stance_of(enemy.brain, plight);
  return gait.clip == "walk" || gait.clip == "run" ? pace_of(enemy, kind, gait) : gait;
}

/// It has the player's moves, but not their style.
Gait gait_of(const sim::Captive& captive, physics::Tuning tuning, sim::Outcome outcome) {
  if (outcome == sim::Outcome::won) return {"cheer"};
  if (captive.hidden) return {"hide"};
  physics::Body body = captive.body;
  if (body.manoeuvre == physics::Manoeuvre::sliding) body.manoeuvre = physics::Manoeuvre::crawling;
  if (body.manoeuvre == physics::Manoeuvre::gliding) body.manoeuvre = physics::Manoeuvre::none;
  tuning.nimble = false;
  return gait_on_foot(body, tuning, {});
}

float wound_share(const sim::Enemy& enemy, const ai::Kind& kind) {
  return 1 - share_of(enemy.action_ticks, kind.wind_up_ticks);
}

bool has_hackles_up(const sim::Enemy& enemy) {
  return has_learned(enemy.brain, ai::Lesson::Topic::stomps);
}

bool is_at_bush(const ai::Brain& brain) { return brain.rummage_ticks > 0 || is_rummaging(brain); }

}  // namespace hollowrun::render
