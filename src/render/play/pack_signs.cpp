#include "play/pack.hpp"
#include "play/puppet.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kMarkOverCrown{0, -0.14F};
constexpr float kMarkPopSeconds = 0.22F;
constexpr int kDizzyStars = 3;
constexpr int kWakingTicks = seconds(0.7);
constexpr float kApproachRangeTiles = 12;  // Beyond the screen's edge.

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
    draw_pointer_to(scene, member.puppet, 0, scene.mode_colour(member.mode), hud);
  }
}

}  // namespace hollowrun::render
