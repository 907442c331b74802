#include "play/pack.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kMarkOverCrown{0, -0.14F};
constexpr float kMarkPopSeconds = 0.22F;
constexpr int kDizzyStars = 3;
constexpr int kWakingTicks = seconds(0.7);
constexpr float kApproachRangeTiles = 12;  // Beyond the screen's edge.
constexpr float kApproachInsetTiles = 1.15F;
constexpr int kApproachStepDegrees = 10;

/// They go out one by one as the stun wears off.
void draw_dizzy_stars(const Scene& scene, Point centre, int ticks_left) {
  const int stars = std::min(kDizzyStars, 1 + ticks_left / kWakingTicks);
  for (int star = 0; star < stars; ++star) {
    const float turns = static_cast<float>(star) / kDizzyStars;
    const Point out{scene.wave(1.1F, turns) * 0.5F, scene.wave(1.1F, turns + 0.25F) * 0.13F};
    scene.put("effects/star", {}, centre + out);
  }
}

/// A hunter on patrol hums. What notices nothing has no mode to show, and a boss has its dignity.
bool hums(const ai::Kind& kind) { return kind.roaming != ai::Roaming::paces && !kind.is_boss(); }

/// The nearest place to `at` that is on screen and clear of the HUD.
Point pointer_place(const Scene& scene, Point at, std::span<const Rect> hud) {
  const Rect screen = scene.view.visible();
  const Rect inner = screen.grown(-kApproachInsetTiles);
  const float x = std::clamp(at.x, inner.x, inner.right());
  float top = inner.y;
  for (const Rect area : hud) {
    const Rect kept_clear = area.grown(kApproachInsetTiles * scene.view.scale());
    if (kept_clear.contains({scene.view.to_screen({x, 0}).x, kept_clear.y})) {
      top = std::max(top, screen.y + kept_clear.bottom() / scene.view.scale());
    }
  }
  return {x, std::min(std::max(at.y, top), inner.bottom())};
}

bool is_hunting(ai::Mode mode) { return mode != ai::Mode::patrol && mode != ai::Mode::go_home; }

}  // namespace

void Pack::draw_mark(const Scene& scene, const Member& member, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const Point at = member.puppet.crown(scene.blend) + kMarkOverCrown;
  if (enemy.action == sim::Action::stunned) {
    draw_dizzy_stars(scene, at + Point{0, member.puppet.height_tiles() * 0.15F},
                     enemy.action_ticks);
  } else if (enemy.brain.suspicion > 0 && member.mode != ai::Mode::chase) {
    const float sure = static_cast<float>(enemy.brain.suspicion) / ai::kFullSuspicion;
    scene.put("effects/suspicion", {"fill", sure}, at);
  } else if (member.mode != ai::Mode::patrol || hums(scene.world.kind_of(index))) {
    const float seconds = static_cast<float>(member.mode_ticks) / kTicksPerSecond;
    Posture posture =
        scene.art.timed("effects/mark", seconds < kMarkPopSeconds ? "pop" : "idle", seconds);
    posture.variant = static_cast<int>(member.mode);
    scene.put("effects/mark", posture, at);
  }
}

void Pack::draw_marks(const Scene& scene) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    if (scene.state.enemies[index].action != sim::Action::finished &&
        scene.shows(members_[index].puppet.crown(1))) {
      draw_mark(scene, members_[index], index);
    }
  }
}

void Pack::draw_approaches(const Scene& scene, std::span<const Rect> hud) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    const Member& member = members_[index];
    const Point at = member.puppet.middle(scene.blend);
    if (scene.state.enemies[index].action == sim::Action::finished || !is_hunting(member.mode) ||
        member.closing_ticks == 0 || scene.shows(at, 0.3F) ||
        !scene.shows(at, kApproachRangeTiles)) {
      continue;
    }
    const Point edge = pointer_place(scene, at, hud);
    const Point away = at - edge;
    const int lean = degrees_of(away, kApproachStepDegrees);
    const Point centre = edge + away * (0.08F * scene.wave(2.5F) / length(away));
    scene.put("effects/pointer", {.lean_degrees = lean}, centre, scene.mode_colour(member.mode));
    scene.put("effects/pointer", {"face"}, centre);
    const float size = 0.74F / std::max(member.puppet.height_tiles(), 1.1F);
    scene.put(member.puppet.figure(), {.facing = away.x > 0 ? -1 : 1},
              centre + Point{0, member.puppet.height_tiles() * size / 2}, kWhite, size);
  }
}

}  // namespace hollowrun::render
