#include "play/coach.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/move_lessons.hpp"

namespace hollowrun::app {
namespace {

constexpr int kLessonTicks = seconds(4.5);
constexpr int kRestBetweenLessonsTicks = seconds(2);
constexpr int kBossFightRange = tiles(40);
constexpr int kLessonSlideTicks = 12;

bool has_worded_prompts(const level::Level& level) {
  return std::ranges::any_of(level.decor.prompts, [](const level::Prompt& prompt) {
    return move_lesson_on(prompt.topic) == nullptr;
  });
}

}  // namespace

const Lesson* Coach::placed_lesson(const sim::State& state) const {
  for (const level::Prompt& prompt : world_->level().decor.prompts) {
    if (!prompt.area.contains(tile_of_feet(state.players.front().body.feet))) continue;
    const auto lesson = std::ranges::find(lessons(), prompt.topic, &Lesson::topic);
    if (lesson != lessons().end()) return &*lesson;
  }
  return nullptr;
}

const Lesson* Coach::volunteered_lesson(const Moment& now) {
  if (!taught_.empty() && ++ticks_since_taught_ < kLessonTicks + kRestBetweenLessonsTicks) {
    return ticks_since_taught_ < kLessonTicks ? taught_.back() : nullptr;
  }
  for (const Lesson& lesson : lessons()) {
    const bool covered = coaching_ == Coaching::everything || lesson.is_about_a_hunter;
    if (!covered || std::ranges::count(taught_, &lesson) > 0 || !lesson.is_timely(now)) continue;
    ticks_since_taught_ = 0;
    return taught_.emplace_back(&lesson);
  }
  return nullptr;
}

void Coach::tick(const sim::State& state, const sim::Events& events) {
  const sim::Player& player = state.players.front();
  const bool in_boss_fight =
      boss_near(state, *world_, player.body.feet, kBossFightRange).has_value();
  const bool volunteers =
      !in_boss_fight && coaching_ != Coaching::none && !has_worded_prompts(world_->level());
  const Lesson* wanted =
      volunteers ? volunteered_lesson({*world_, state, player, events}) : placed_lesson(state);
  // A boss's banner says all that is needed then.
  if (in_boss_fight) wanted = nullptr;
  if (slide_ticks_ == 0) shown_ = wanted;
  const int goal = shown_ != nullptr && shown_ == wanted ? kLessonSlideTicks : 0;
  slide_way_ = sign(goal - slide_ticks_);
  slide_ticks_ += slide_way_;
}

render::Rect Coach::draw(Game& game, float between) const {
  if (shown_ == nullptr) return {};
  render::Hints hints;
  for (const Lesson::Phrase& phrase : shown_->phrases) {
    if (phrase.words.english == nullptr) continue;
    hints.push_back({.text = tr(phrase.words)});
    for (const input::Action action : formats::kEveryAction) {
      if (phrase.keys.has(action)) hints.back().keys.push_back(game.prompt(action));
    }
  }
  const float slid =
      static_cast<float>(slide_ticks_) - static_cast<float>(slide_way_) * (1 - between);
  return game.widgets().prompt(hints, slid / kLessonSlideTicks);
}

}  // namespace hollowrun::app
