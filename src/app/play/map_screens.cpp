#include "play/overlays.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/render/map_lens.hpp"
#include "hollowrun/render/review_reel.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/level_screen.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr float kSecondsPerTick = 1.0F / kTicksPerSecond;
constexpr float kWindingSpeed = 3;
constexpr float kPanUnitsPerTick = 11;

/// A map over the whole window, between a heading and a line of hints.
class ChartScreen : public Screen {
 public:
  explicit ChartScreen(LevelScreen& level) : level_(level) {
    game().sound().play(audio::Cue::map_open);
  }

  bool is_overlay() const override { return true; }

 protected:
  Game& game() const { return level_.game(); }
  LevelScreen& level() const { return level_; }

  void close() const {
    game().sound().play(audio::Cue::map_close);
    game().pop();
  }

  /// Gives the room that is left for the map.
  render::PixelRect draw_frame(std::string_view heading, const render::Hints& hints) const {
    render::Widgets& widgets = game().widgets();
    const float unit = widgets.unit();
    const render::Rect panel = widgets.screen().grown(-18 * unit);
    widgets.veil(0.5F);
    widgets.panel(panel, 22 * unit);
    widgets.line(heading, {panel.centre().x, panel.y + 32 * unit},
                 {render::round_to_int(26 * unit), render::kGold, render::Align::centre},
                 panel.width);
    widgets.hints(hints, {panel.centre().x, panel.bottom() - 26 * unit}, 14 * unit,
                  render::kMutedColour);
    return {render::round_to_int(panel.x + 18 * unit), render::round_to_int(panel.y + 62 * unit),
            render::round_to_int(panel.width - 36 * unit),
            render::round_to_int(panel.height - 114 * unit)};
  }

 private:
  LevelScreen& level_;
};

class MapScreen final : public ChartScreen {
 public:
  using ChartScreen::ChartScreen;

  std::string_view name() const override { return "map"; }

  void tick(const input::Intent& intent) override {
    if (intent.pressed.has(Action::map) || intent.pressed.has(Action::back)) return close();
    if (intent.pressed.has(Action::confirm)) {
      lens_.is_closest() ? lens_.show_all() : lens_.zoom(1);
    }
    if (intent.pointer.wheel != 0) lens_.zoom(-intent.pointer.wheel);
    const physics::Buttons held = intent.held.buttons();
    lens_.pan(render::Point{static_cast<float>(held.across()), static_cast<float>(held.upright())} *
              (kPanUnitsPerTick * game().widgets().unit()));
    drag(intent.pointer);
  }

  void draw(float /*between*/) override {
    render::Hints hints{
        {{game().prompt(Action::confirm)}, lens_.is_closest() ? tr("Show all") : tr("Zoom in")},
        {{game().prompt(Action::back)}, tr("Back")}};
    if (!lens_.shows_all()) {
      hints.insert(hints.begin(), {{game().prompt(Action::left), game().prompt(Action::right),
                                    game().prompt(Action::up), game().prompt(Action::down)},
                                   tr("Move")});
    }
    level().view().draw_map(draw_frame(level().setup().title, hints), lens_);
  }

 private:
  void drag(const input::Pointer& pointer) {
    const render::Rect screen = game().widgets().screen();
    const render::Point at{pointer.x * screen.width, pointer.y * screen.height};
    if (grip_ && pointer.held) lens_.pan(*grip_ - at);
    grip_ = pointer.held ? std::optional(at) : std::nullopt;
  }

  render::MapLens lens_;
  std::optional<render::Point> grip_;  // Where the mouse holds the map.
};

class ReviewScreen final : public ChartScreen {
 public:
  using ChartScreen::ChartScreen;

  std::string_view name() const override { return "review"; }

  void tick(const input::Intent& intent) override {
    if (intent.pressed.has(Action::back)) return close();
    if (intent.pressed.has(Action::confirm) || intent.pointer.clicked) {
      playing_ = is_over() || !playing_;
      if (is_over()) seconds_ = 0;
    }
    const auto winding = static_cast<float>(intent.held.buttons().across());
    const float speed = winding != 0 ? winding * kWindingSpeed : static_cast<float>(playing_);
    seconds_before_ = seconds_;
    seconds_ = std::clamp(seconds_ + speed * kSecondsPerTick, 0.0F, reel_.seconds());
  }

  void draw(float between) override {
    const std::string confirm_does =
        playing_ ? tr_in("playback", "Pause") : tr_in("playback", "Play");
    const render::Hints hints{
        {{game().prompt(Action::left), game().prompt(Action::right)}, tr_in("playback", "Wind")},
        {{game().prompt(Action::confirm)}, is_over() ? tr_in("playback", "Again") : confirm_does},
        {{game().prompt(Action::back)}, tr("Back")}};
    level().view().draw_review(draw_frame(tr("Hunt review"), hints), reel_,
                               std::lerp(seconds_before_, seconds_, between));
  }

 private:
  bool is_over() const { return seconds_ >= reel_.seconds(); }

  render::ReviewReel reel_{level().hunt()};
  float seconds_ = 0;
  float seconds_before_ = 0;
  bool playing_ = true;
};

}  // namespace

void open_map(LevelScreen& level) { level.game().push(std::make_unique<MapScreen>(level)); }
void open_review(LevelScreen& level) { level.game().push(std::make_unique<ReviewScreen>(level)); }

}  // namespace hollowrun::app
