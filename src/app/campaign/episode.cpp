#include <optional>

#include "campaign/expedition.hpp"
#include "campaign/script.hpp"
#include "campaign/street.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr int kBeatTicks = seconds(6);
constexpr int kEpisodeFadeTicks = seconds(0.5);
constexpr int kCaptionFadeTicks = seconds(0.3);
constexpr int kHeroMarkTiles = -3;
constexpr float kCaptionBarUnits = 132;
constexpr int kMostCaptionLines = 2;

class EpisodeScreen : public Screen {
 public:
  EpisodeScreen(Expedition& expedition, campaign::Episode episode)
      : expedition_(expedition),
        game_(expedition.game()),
        beats_(script_of(episode)),
        returner_(campaign::returner_in(episode)),
        stroll_(expedition.campaign(),
                returner_ ? home_of(expedition.campaign(), *returner_) : campaign::kPort.index) {
    const std::vector<campaign::Lot>& lots = stroll_.town().lots;
    const auto is_the_place = [&](const campaign::Lot& lot) {
      return returner_ ? trade_at(lot.premises) == returner_
                       : lot.premises == campaign::Premises::beacon;
    };
    lot_ = static_cast<int>(std::ranges::find_if(lots, is_the_place) - lots.begin());
    stroll_.stand_at(lots[lot_].door + TilePos{kHeroMarkTiles, 0});
    game_.sound().play(beats_.front().theme);
  }

  std::string_view name() const override { return "story"; }

  void tick(const input::Intent& intent) override {
    ++ticks_;
    stroll_.step({});
    if (view_) view_->observe({}, beats_.front().is_joyful);
    if (intent.pressed.has(Action::back) || intent.pressed.has(Action::pause)) return close();
    if (++beat_ticks_ < kBeatTicks && !intent.pressed.has(Action::confirm) &&
        !intent.pointer.clicked)
      return;
    if (beats_.size() == 1) return close();
    beats_ = beats_.subspan(1);
    beat_ticks_ = 0;
    game_.sound().play(beats_.front().theme);
  }

  void draw(float between) override {
    if (!view_) view_.emplace(game_.canvas(), game_.art(), game_.folders().assets, stroll_);
    render::CityScene scene =
        street_scene(expedition_.campaign(), stroll_, (ticks_ + double{between}) / kTicksPerSecond);
    const float middle = render::middle_of(stroll_.town().lots[lot_].door).x;
    const float beat_ticks = static_cast<float>(beat_ticks_) + between;
    scene.extras.clear();
    scene.focus_x_tiles = middle;
    beats_.front().stage(
        {scene, lot_, middle, beat_ticks / kTicksPerSecond, returner_ ? look_of(*returner_) : ""});
    view_->draw(scene, between);
    draw_caption(beat_ticks / kCaptionFadeTicks);
    game_.widgets().veil(1 - (static_cast<float>(ticks_) + between) / kEpisodeFadeTicks);
  }

 private:
  void close() {
    close_episode(expedition_.campaign());
    expedition_.save();
    game_.pop();
  }

  std::string returners_name() const {
    return returner_ ? name_of(expedition_.campaign(), *returner_) : "";
  }

  std::string speaker() const {
    switch (beats_.front().voice) {
      case Beat::Voice::elder: return tr("The elder");
      case Beat::Voice::warden: return tr("The Warden");
      case Beat::Voice::returner: return returners_name();
      case Beat::Voice::narrator: break;
    }
    return {};
  }

  std::string words() const {
    const Message& line = beats_.front().words;
    if (line.english == nullptr && returner_) return greeting_of(*returner_);
    const std::string who = returners_name();
    return tr(line, fmt::arg("island", expedition_.campaign().island->name), fmt::arg("name", who));
  }

  void draw_caption(float opacity) const {
    render::Widgets& widgets = game_.widgets();
    render::Canvas& canvas = game_.canvas();
    const float unit = widgets.unit();
    const int bar_px = render::round_to_int(kCaptionBarUnits * unit);
    canvas.fill({0, canvas.height() - bar_px, canvas.width(), bar_px}, render::kInk);
    const render::Point top{widgets.screen().width / 2,
                            static_cast<float>(canvas.height() - bar_px)};
    const render::TextStyle style{render::round_to_int(23 * unit),
                                  render::kCream.faded(opacity),
                                  render::Align::centre,
                                  false,
                                  render::round_to_int(widgets.plate_room()),
                                  kMostCaptionLines};
    const std::string line = words();
    game_.text().draw(
        line, top + render::Point{0, 62 * unit - game_.text().measure(line, style).y / 2}, style);
    if (const std::string who = speaker(); !who.empty())
      widgets.line(who, top + render::Point{0, 22 * unit},
                   {render::round_to_int(16 * unit), render::kGold, render::Align::centre, false},
                   widgets.plate_room());
    const render::Hints hints{{{game_.prompt(Action::confirm)}, tr_in("story", "Next")},
                              {{game_.prompt(Action::back)}, tr_in("story", "Skip")}};
    widgets.hints(hints, top + render::Point{0, 110 * unit}, 13 * unit, render::kMutedColour);
  }

  Expedition& expedition_;
  Game& game_;
  std::span<const Beat> beats_;  // That are left, this one first.
  std::optional<campaign::Trade> returner_;
  campaign::Stroll stroll_;
  std::optional<render::CityView> view_;
  int lot_ = 0;
  int ticks_ = 0;
  int beat_ticks_ = 0;
};

}  // namespace

void open_episode(Expedition& expedition, campaign::Episode episode) {
  expedition.game().push(std::make_unique<EpisodeScreen>(expedition, episode));
}

}  // namespace hollowrun::app
