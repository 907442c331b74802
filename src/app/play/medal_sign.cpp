#include "play/medal_sign.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/medal_cards.hpp"

namespace hollowrun::app {
namespace {

constexpr int kMedalSignTicks = seconds(3);
constexpr float kMedalSignSlideTicks = 12;
constexpr float kMedalSignMarginUnits = 12;
constexpr float kMedalSignHiddenUnits = 50;  // Above the screen's edge.

}  // namespace

MedalSign::MedalSign(const sim::State& state, const sim::World& world)
    : chases_(state.tally.chases), trapped_(trapped_count(state, world)) {}

void MedalSign::tick(Game& game, const sim::Run& run, const sim::World& world,
                     const MedalSearch& search) {
  if (shown_ && ++shown_ticks_ == kMedalSignTicks) shown_.reset();
  const std::optional<bots::Targets> targets = search.targets();
  const auto show = [&](bots::Medal medal, std::string words, audio::Cue cue) {
    shown_ = card_of(medal, run, world, targets, MedalSearch::Offer::proven);
    shown_->verdict = std::move(words);
    shown_ticks_ = 0;
    game.sound().play(cue);
  };

  const bool was_unseen = std::exchange(chases_, run.state.tally.chases) == 0;
  if (was_unseen && chases_ > 0 && search.offer(bots::Medal::unseen) != MedalSearch::Offer::none)
    show(bots::Medal::unseen, tr("No longer unseen"), audio::Cue::medal_lost);
  if (!targets) return;
  const int trapped_before = std::exchange(trapped_, trapped_count(run.state, world));
  if (trapped_before < targets->trapped && trapped_ >= targets->trapped)
    show(bots::Medal::trapper, tr("Trapper: now reach the exit"), audio::Cue::medal_reached);
}

render::Rect MedalSign::draw(Game& game, float between, render::Rect taken) const {
  if (!shown_) return {};
  render::Widgets& widgets = game.widgets();
  const float ticks = static_cast<float>(shown_ticks_) + between;
  const float away =
      std::max(0.0F, 1 - std::min(ticks, kMedalSignTicks - ticks) / kMedalSignSlideTicks);
  const float rest = taken.bottom() + kMedalSignMarginUnits * widgets.unit();
  const float top = rest - away * away * (rest + kMedalSignHiddenUnits * widgets.unit());
  return draw_medal_sign(widgets, game.art(), *shown_, {widgets.screen().centre().x, top});
}

}  // namespace hollowrun::app
