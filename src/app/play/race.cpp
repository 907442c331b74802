#include "play/race.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kSplitPopTicks = 14;

}  // namespace

std::string gap_text(int gap_ticks) {
  const double gap = static_cast<double>(magnitude(gap_ticks)) / kTicksPerSecond;
  if (gap_ticks == 0) return tr("Dead level");
  return gap_ticks < 0 ? tr("{:.2f} s ahead", gap) : tr("{:.2f} s behind", gap);
}

std::string challenge_of(const Rival& rival) {
  const replay::Result& result = rival.recording->result;
  const std::string time = clock_text(result.timed_ticks());
  if (result.outcome != sim::Outcome::won)
    return tr("The ghost never finished. Move to start the race");
  if (result.assisted) return tr("Beat {}, set with assists. Move to start the race", time);
  return tr("Beat {}. Move to start the race", time);
}

void RaceClock::note(const replay::Recording& rival, const sim::Run& run,
                     const sim::Events& events) {
  for (const sim::Event& event : events) {
    if (event.kind != sim::Event::Kind::took_key) continue;
    if (const std::optional<int> theirs = tick_of_key(rival.track, event.amount)) {
      split_ = {event.amount, run.timed_ticks() - (*theirs - rival.result.idle_ticks),
                run.timed_ticks()};
    }
  }
}

render::Rect RaceClock::draw(Game& game, int timed_ticks) const {
  render::Widgets& widgets = game.widgets();
  const float unit = widgets.unit();
  const float middle = widgets.screen().centre().x;
  const float opened =
      split_ ? std::min(1.0F,
                        static_cast<float>(timed_ticks - split_->timed_ticks + 1) / kSplitPopTicks)
             : 0;
  const float width = (split_ ? 220.0F : 140.0F) * unit;
  const render::Rect plate{middle - width / 2, 10 * unit, width, (split_ ? 80.0F : 46.0F) * unit};
  widgets.rounded(plate, 14 * unit, render::kPanelColour.faded(0.8F));

  // Each digit has a place of its own, so that the clock neither jitters nor makes a new texture.
  const std::string clock = clock_text(timed_ticks);
  const auto advance_of = [&](char letter) {
    return (letter == ':' || letter == '.' ? 9.0F : 18.0F) * unit;
  };
  float x = middle;
  for (const char letter : clock) x -= advance_of(letter) / 2;
  for (const char& letter : clock) {
    widgets.line({&letter, 1}, {x + advance_of(letter) / 2, plate.y + 24 * unit},
                 {render::round_to_int(28 * unit), render::kCream, render::Align::centre}, width);
    x += advance_of(letter);
  }
  if (!split_) return plate;

  const float y = plate.y + 59 * unit;
  game.art().draw("things/key", {.clip = "still", .variant = split_->colour},
                  {plate.x + 28 * unit, y}, 26 * unit);
  const render::Colour colour =
      split_->gap_ticks <= 0 ? render::kAheadColour : render::kBehindColour;
  widgets.line(
      gap_text(split_->gap_ticks), {middle + 16 * unit, y},
      {render::round_to_int(20 * unit), mix(render::kWhite, colour, opened), render::Align::centre},
      width - 60 * unit);
  return plate;
}

}  // namespace hollowrun::app
