#include "play/tutor.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/render/widgets.hpp"

namespace hollowrun::app {
namespace {

constexpr int kTimesToLearn = 2;
constexpr int kDemonstrationPercent = 60;  // Of full speed, so that each press can be followed.
constexpr int kArrivalTicks = 14;
constexpr int kLessonLingerTicks = seconds(1.5);  // A run-up may well leave the area.
// In units of layout.
constexpr float kVignetteTileSize = 21;
constexpr float kVignetteMargin = 18;
constexpr float kVignettePadding = 6;
constexpr float kKeyRowHeight = 46;
constexpr float kKeySize = 19;
constexpr float kKeyGap = 12;

}  // namespace

bool Tutor::is_needed(const MoveLesson& lesson) const {
  return (lesson.grant == nullptr || world_->level().moves.*lesson.grant) &&
         practice_->times[lesson.topic] < kTimesToLearn;
}

/// Where areas overlap, the lesson that is showing goes on.
const MoveLesson* Tutor::lesson_at(TilePos at) const {
  const MoveLesson* found = nullptr;
  for (const level::Prompt& prompt : world_->level().decor.prompts) {
    const MoveLesson* lesson = prompt.area.contains(at) ? move_lesson_on(prompt.topic) : nullptr;
    if (lesson != nullptr && is_needed(*lesson) && (found == nullptr || lesson == shown()))
      found = lesson;
  }
  return found;
}

void Tutor::play_on() {
  owed_percent_ += kDemonstrationPercent;
  if (owed_percent_ < 100) return;
  owed_percent_ -= 100;
  demonstration_->step();
  if (vignette_)
    vignette_->observe(demonstration_->body(), demonstration_->held(), demonstration_->terrain());
}

void Tutor::tick(const sim::State& state, const sim::Events& events) {
  const sim::Player& player = state.players.front();
  for (const MoveLesson& lesson : move_lessons()) {
    if (lesson.is_made({*world_, state, player, events})) ++practice_->times[lesson.topic];
  }
  const MoveLesson* wanted = lesson_at(tile_of_feet(player.body.feet));
  if (arrival_ticks_ == 0) {
    vignette_.reset();
    demonstration_.reset();
    if (wanted == nullptr) return;
    demonstration_.emplace(*wanted);
    is_on_right_ = player.body.facing < 0;
  }
  away_ticks_ = wanted == shown() ? 0 : away_ticks_ + 1;
  const bool lingers = wanted == nullptr && away_ticks_ < kLessonLingerTicks && is_needed(*shown());
  arrival_way_ = sign((wanted == shown() || lingers ? kArrivalTicks : 0) - arrival_ticks_);
  arrival_ticks_ += arrival_way_;
  play_on();
}

void Tutor::draw_keys(Game& game, render::Point centre) const {
  render::Widgets& widgets = game.widgets();
  const float size_px = kKeySize * widgets.unit();
  const float gap = kKeyGap * widgets.unit();
  std::vector<input::Action> keys;
  float width = -gap;
  for (const input::Action action : formats::kEveryAction) {
    if (!shown()->keys.has(action)) continue;
    keys.push_back(action);
    width += widgets.cap_width(game.prompt(action), size_px) + gap;
  }
  render::Point at{centre.x - width / 2, centre.y};
  for (const input::Action action : keys) {
    const std::string key = game.prompt(action);
    widgets.cap(key, at, size_px, input::Actions(demonstration_->held()).has(action));
    at.x += widgets.cap_width(key, size_px) + gap;
  }
}

render::Rect Tutor::draw(Game& game, float between, render::Rect taken) {
  if (!demonstration_) return {};
  const level::Level& stage = demonstration_->level();
  if (!vignette_) {
    vignette_.emplace(game.canvas(), game.art(), stage);
    vignette_->observe(demonstration_->body(), demonstration_->held(), demonstration_->terrain());
  }
  render::Widgets& widgets = game.widgets();
  const float unit = widgets.unit();
  const int tile_px = std::max(1, render::round_to_int(kVignetteTileSize * unit));
  const render::Point size =
      render::corner_of({stage.tiles.width() * tile_px, stage.tiles.height() * tile_px});
  const float padding = std::round(kVignettePadding * unit);
  const float margin = kVignetteMargin * unit + padding;
  const float away = 1 - (arrival_ticks_ - arrival_way_ * (1 - between)) / kArrivalTicks;
  const float height = size.y + kKeyRowHeight * unit;
  const float bottom = taken.width > 0 ? std::min(taken.y + margin / 2, widgets.screen().height)
                                       : widgets.screen().height;
  const float inset = margin - away * away * (size.x + 2 * margin);
  const float left = is_on_right_ ? widgets.screen().width - size.x - inset : inset;
  const TilePos corner = render::tile_at({left, bottom - margin - height});
  const render::Point place = render::corner_of(corner);
  const render::Rect plate = render::Rect{place.x, place.y, size.x, height}.grown(padding);
  widgets.panel(plate, 2 * padding);
  vignette_->draw(corner, tile_px,
                  std::min(1.0F, (owed_percent_ + between * kDemonstrationPercent) / 100));
  draw_keys(game, {plate.centre().x, (place.y + size.y + plate.bottom()) / 2});
  return plate.grown(4 * unit);
}

}  // namespace hollowrun::app
