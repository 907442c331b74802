#include <algorithm>
#include <optional>

#include "play/minds.hpp"
#include "play/pack.hpp"
#include "play/puppet.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kMarkOverCrown{0, -0.14F};
constexpr float kMarkPopSeconds = 0.22F;
constexpr float kHacklesTiles = 0.45F;
constexpr Point kLessonFromMark{0.84F, -0.42F};  // One to each side.
constexpr float kLessonSize = 1.1F;
constexpr int kLessonFadeTicks = seconds(3);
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

/// A hunter on patrol hums. What notices nothing has no mode to show, and the dreadful keep silent.
bool hums(const ai::Kind& kind) {
  return has_a_mind(kind) && !kind.is_boss() && !kind.roams && !kind.tuning.flies &&
         !kind.lies_in_wait();
}

bool is_hunting(ai::Mode mode) { return mode != ai::Mode::patrol && mode != ai::Mode::go_home; }

/// The variant of effects/mark, if it shows one.
std::optional<int> mark_of(const Scene& scene, const sim::Enemy& enemy, const ai::Kind& kind) {
  const auto named = [&](std::string_view name) {
    return scene.art.variant_named("effects/mark", name);
  };
  if (enemy.action == sim::Action::asleep) return named("asleep");
  if (enemy.action == sim::Action::petrified) return std::nullopt;
  if (enemy.action == sim::Action::feeding) return named("feeding");
  if (is_fleeing(enemy.brain)) return named("fleeing");
  if (enemy.brain.mode == ai::Mode::patrol && !hums(kind)) return std::nullopt;
  return static_cast<int>(enemy.brain.mode);
}

/// It pops up, and then its rim runs down as it is forgotten.
void draw_lesson(const Scene& scene, const ai::Lesson& lesson, Point at) {
  const int ticks_left = lesson.until_tick - scene.state.tick;
  const int age_ticks = ai::Lesson::kLastsTicks - ticks_left;
  Posture posture =
      scene.art.timed(kThoughtFigure, "learn", static_cast<double>(age_ticks) / kTicksPerSecond);
  if (posture.phase >= 1)
    posture = {"forget", static_cast<float>(age_ticks) / ai::Lesson::kLastsTicks};
  posture.variant = scene.art.variant_named(kThoughtFigure, picture_of(lesson));
  scene.put(kThoughtFigure, posture, at,
            kWhite.faded(static_cast<float>(ticks_left) / kLessonFadeTicks), kLessonSize);
}

}  // namespace

void Pack::draw_mark(const Scene& scene, const Member& member, int index) {
  const sim::Enemy& enemy = scene.state.enemies[index];
  const ai::Kind& kind = scene.world.kind_of(index);
  const Point at = member.puppet.crown(scene.blend) + kMarkOverCrown -
                   Point{0, has_hackles_up(enemy) ? kHacklesTiles : 0};
  if (enemy.action == sim::Action::stunned) {
    draw_dizzy_stars(scene, at + Point{0, member.snared ? 0 : member.puppet.height_tiles() * 0.25F},
                     enemy.action_ticks);
  } else if (enemy.action == sim::Action::petrified && member.mode != ai::Mode::patrol) {
    const float held = static_cast<float>(enemy.action_ticks) / sim::kHeldByLightTicks;
    scene.put("effects/suspicion", {"fill", 1 - held}, at);
  } else if (enemy.is_up() && enemy.brain.suspicion > 0 && member.mode != ai::Mode::chase) {
    const float sure = static_cast<float>(enemy.brain.suspicion) / ai::kFullSuspicion;
    scene.put("effects/suspicion", {"fill", sure}, at);
  } else if (const std::optional<int> mark = mark_of(scene, enemy, kind)) {
    const float seconds = static_cast<float>(member.mode_ticks) / kTicksPerSecond;
    Posture posture =
        scene.art.timed("effects/mark", seconds < kMarkPopSeconds ? "pop" : "idle", seconds);
    posture.variant = *mark;
    scene.put("effects/mark", posture, at);
  }
  float side = -1;
  for (const ai::Lesson& lesson : enemy.brain.lessons) {
    draw_lesson(scene, lesson, at + Point{kLessonFromMark.x * side, kLessonFromMark.y});
    side = -side;
  }
  if (scene.options.show_minds && has_a_mind(kind)) draw_thought(scene, enemy, at);
}

void Pack::draw_marks(const Scene& scene) const {
  for (int index = 0; index < std::ssize(members_); ++index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    if (!enemy.is_finished() && enemy.downfall == sim::Downfall::none &&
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
