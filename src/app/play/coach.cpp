#include "play/coach.hpp"

#include <algorithm>
#include <string>

#include "hollowrun/app/game.hpp"
#include "hollowrun/render/tip_card.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

constexpr int kLessonTicks = seconds(5);
constexpr int kLongestLessonTicks = seconds(9);  // With any time that it spends giving way.
constexpr int kTicksToRead = seconds(2.5);       // One that is cut short sooner comes again.
constexpr int kRestBetweenLessonsTicks = seconds(2);
constexpr int kBossFightRange = tiles(40);
constexpr float kTipMarginUnits = 20;
constexpr float kUpperTipShare = 0.22F;  // Of the screen's height: under the HUD.

render::Tip tip_of(const Game& game, const Lesson& lesson) {
  render::Tip tip{.title = lesson.title.english != nullptr ? tr(lesson.title) : ""};
  for (const Lesson::Phrase& phrase : lesson.phrases) {
    if (phrase.words.english == nullptr) continue;
    tip.hints.push_back({.text = tr(phrase.words)});
    for (const input::Action action : formats::kEveryAction) {
      if (phrase.keys.has(action)) tip.hints.back().keys.push_back(game.prompt(action));
    }
  }
  return tip;
}

}  // namespace

Coach::Coach(const sim::World& world, Coaching coaching, Practice& practice)
    : world_(&world), practice_(&practice) {
  const std::vector<level::Prompt>& prompts = world.level().decor.prompts;
  const auto take_up = [&](std::span<const Lesson> lessons) {
    for (const Lesson& lesson : lessons) {
      if (std::ranges::count(prompts, lesson.topic, &level::Prompt::topic) == 0)
        syllabus_.push_back(&lesson);
    }
  };
  // A level of keys that has prompts of its own, as the tutorial has, opens with those.
  if (world.level().goal != level::Goal::keys ||
      (prompts.empty() && coaching != Coaching::none && !world.level().keys.empty()))
    announcements_.push_back(&announcement_of(world.level().goal));
  world.level().moods.for_each(
      [&](level::Mood mood) { announcements_.push_back(&announcement_of(mood)); });
  if (coaching != Coaching::none) take_up(novelties());
  if (coaching == Coaching::everything) take_up(basic_lessons());
}

const Lesson* Coach::placed_lesson(const Moment& now) const {
  for (const level::Prompt& prompt : world_->level().decor.prompts) {
    if (!prompt.area.contains(tile_of_feet(now.player.body.feet))) continue;
    const Lesson* lesson = lesson_on(prompt.topic);
    if (lesson != nullptr && !done_.contains(lesson)) return lesson;
  }
  return nullptr;
}

const Lesson* Coach::fresh_lesson(const Moment& now) const {
  if (!announcements_.empty()) return announcements_.front();
  const auto fresh = std::ranges::find_if(syllabus_, [&](const Lesson* lesson) {
    if (practice_->tips_read.contains(lesson->topic)) return false;
    if (lesson->subject != nullptr) return lesson->subject(now).has_value();
    return lesson->is_timely != nullptr && lesson->is_timely(now);
  });
  return fresh == syllabus_.end() ? nullptr : *fresh;
}

const Lesson* Coach::wanted_lesson(const Moment& now, bool has_to_wait) {
  // A boss's banner says all that is needed in its fight.
  const bool is_busy = alarm_of(now.state) == sim::Alarm::chase ||
                       boss_near(now.state, *world_, now.player.body.feet, kBossFightRange);
  const Lesson* placed = is_busy ? nullptr : placed_lesson(now);
  const bool is_over = volunteered_ != nullptr &&
                       (read_ticks_ >= kLessonTicks || ++waited_ticks_ >= kLongestLessonTicks ||
                        done_.contains(volunteered_));
  if (is_busy || placed != nullptr || is_over) {
    volunteered_ = nullptr;
    resting_ticks_ = kRestBetweenLessonsTicks;
    return placed;
  }
  resting_ticks_ = std::max(0, resting_ticks_ - 1);
  if (volunteered_ == nullptr && resting_ticks_ == 0 && (!has_to_wait || !announcements_.empty())) {
    volunteered_ = fresh_lesson(now);
    waited_ticks_ = 0;
  }
  return volunteered_;
}

void Coach::note_learning(const Moment& now) {
  if (berth_.is_in() && ++read_ticks_ == kTicksToRead && std::erase(announcements_, shown_) == 0)
    practice_->tips_read.emplace(shown_->topic);
  for (const Lesson* lesson : met_) {
    if (!lesson->is_done(now)) continue;
    practice_->tips_read.emplace(lesson->topic);
    done_.insert(lesson);
  }
}

void Coach::tick(const sim::State& state, const sim::Events& events, bool has_to_wait) {
  const Moment now{*world_, state, state.players.front(), events};
  note_learning(now);
  const Lesson* wanted = wanted_lesson(now, has_to_wait);
  if (berth_.is_out() && wanted != shown_) {
    shown_ = wanted;
    read_ticks_ = 0;
    berth_ = {};
    if (shown_ != nullptr && shown_->is_done != nullptr) met_.insert(shown_);
  }
  berth_.tick(shown_ != nullptr && shown_ == wanted);
  subject_ = shown_ != nullptr && shown_->subject != nullptr ? shown_->subject(now) : std::nullopt;
}

render::Rect Coach::draw(Game& game, float between, std::span<const render::Rect> actors) {
  if (shown_ == nullptr) return {};
  render::Widgets& widgets = game.widgets();
  const render::Tip tip = tip_of(game, *shown_);
  const render::Point size = size_of(widgets, tip);
  const render::Rect screen = widgets.screen();
  const float margin = kTipMarginUnits * widgets.unit();
  const float left = (screen.width - size.x) / 2;
  const Berth::Places places{{{left, screen.height - margin - size.y, size.x, size.y},
                              {left, kUpperTipShare * screen.height, size.x, size.y}}};
  berth_.look(places, actors);
  if (berth_.is_out()) return {};
  render::Rect plate = places[berth_.place()];
  const float offstage = berth_.place() == 0 ? screen.height + 2 * margin : -size.y - margin;
  plate.y += (offstage - plate.y) * berth_.away(between);
  return draw_tip(widgets, tip, plate);
}

}  // namespace hollowrun::app
