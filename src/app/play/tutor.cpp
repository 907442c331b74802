#include "play/tutor.hpp"

#include <algorithm>
#include <string>

#include "hollowrun/app/game.hpp"
#include "hollowrun/render/tip_card.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

constexpr int kTimesToLearn = 2;
constexpr int kDemonstrationPercent = 60;  // Of full speed, so that each press can be followed.
constexpr int kLessonLingerTicks = seconds(1.5);  // A run-up may well leave the area.
constexpr int kRunUpTiles = 8;
// In units of layout.
constexpr float kVignetteTileSize = 21;
constexpr float kVignetteMargin = 18;
constexpr float kVignettePadding = 6;
constexpr float kKeyRowHeight = 46;
constexpr float kKeySize = 19;
constexpr float kKeyGap = 12;

float whole_px(float pixels) { return static_cast<float>(render::round_to_int(pixels)); }

}  // namespace

bool Tutor::is_needed(const MoveLesson& lesson) const {
  return (lesson.grant == nullptr || world_->level().moves.*lesson.grant) &&
         practice_->times[lesson.topic] < kTimesToLearn;
}

/// Where areas overlap, the lesson that is showing goes on.
const MoveLesson* Tutor::lesson_at(TilePos at) const {
  const MoveLesson* found = nullptr;
  for (const level::Prompt& prompt : world_->level().decor.prompts) {
    if (!prompt.area.contains(at) || std::ranges::count(answered_, &prompt) > 0) continue;
    const MoveLesson* lesson = move_lesson_on(prompt.topic);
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

void Tutor::note_moves(const Moment& now) {
  for (const MoveLesson& lesson : move_lessons()) {
    if (!lesson.is_made(now)) continue;
    ++practice_->times[lesson.topic];
    if (&lesson == shown()) away_ticks_ = kLessonLingerTicks;
    const TilePos at = tile_of_feet(now.player.body.feet);
    for (const level::Prompt& prompt : world_->level().decor.prompts) {
      if (prompt.topic == lesson.topic && prompt.area.grown(kRunUpTiles).contains(at))
        answered_.push_back(&prompt);
    }
  }
}

void Tutor::tick(const sim::State& state, const sim::Events& events) {
  const sim::Player& player = state.players.front();
  note_moves({*world_, state, player, events});
  const bool is_chased = alarm_of(state) == sim::Alarm::chase;
  const MoveLesson* wanted = is_chased ? nullptr : lesson_at(tile_of_feet(player.body.feet));
  if (berth_.is_out() && wanted != shown()) {
    vignette_.reset();
    demonstration_.reset();
    if (wanted != nullptr) demonstration_.emplace(*wanted);
    is_on_right_ = player.body.facing < 0;
    berth_ = {};
  }
  if (!demonstration_) return;
  away_ticks_ = wanted == shown() ? 0 : away_ticks_ + 1;
  const bool lingers = wanted == nullptr && !is_chased && away_ticks_ < kLessonLingerTicks;
  berth_.tick(wanted == shown() || lingers);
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

render::Rect Tutor::draw(Game& game, float between, render::Rect taken,
                         std::span<const render::Rect> actors) {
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
  const float padding = whole_px(kVignettePadding * unit);
  const float margin = whole_px(kVignetteMargin * unit);
  const render::Rect screen = widgets.screen();
  render::Rect plate{margin, 0, size.x + 2 * padding, size.y + kKeyRowHeight * unit + 2 * padding};
  const bool shares_foot = taken.width > 0 && taken.y > screen.centre().y;
  const float foot = std::min(screen.height, shares_foot ? taken.y + margin / 2 : screen.height);
  plate.y = whole_px(foot - margin - plate.height);
  Berth::Places places{plate, plate};
  places[is_on_right_ ? 0 : 1].x = screen.width - margin - plate.width;
  berth_.look(places, actors);
  if (berth_.is_out()) return {};

  plate = places[berth_.place()];
  const float outward = plate.centre().x < screen.centre().x ? -1 : 1;
  plate.x += whole_px(outward * berth_.away(between) * (plate.width + 2 * margin));
  const render::Point place{plate.x + padding, plate.y + padding};
  const TilePos corner = render::tile_at(place);
  const render::Rect covered = draw_card(widgets, tr(shown()->title), plate);
  vignette_->draw(corner, tile_px,
                  std::min(1.0F, (owed_percent_ + between * kDemonstrationPercent) / 100));
  draw_keys(game, {plate.centre().x, (place.y + size.y + plate.bottom()) / 2});
  return covered;
}

}  // namespace hollowrun::app
