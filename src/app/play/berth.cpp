#include "play/berth.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

constexpr int kBerthSlideTicks = 12;

}  // namespace

void Berth::look(const Places& places, std::span<const render::Rect> actors) {
  for (std::size_t place = 0; place < places.size(); ++place) {
    taken_[place] = std::ranges::any_of(
        actors, [&](const render::Rect& actor) { return actor.overlaps(places[place]); });
  }
}

void Berth::tick(bool wanted) {
  if (is_out()) place_ = taken_[0] ? 1 : 0;
  way_ = sign((wanted && !taken_[place_] ? kBerthSlideTicks : 0) - ticks_);
  ticks_ += way_;
}

bool Berth::is_in() const { return ticks_ == kBerthSlideTicks; }

float Berth::away(float between) const {
  const float slid = static_cast<float>(ticks_) - static_cast<float>(way_) * (1 - between);
  const float to_go = 1 - slid / kBerthSlideTicks;
  return to_go * to_go;
}

}  // namespace hollowrun::app
