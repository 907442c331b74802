#include "works/work_sight.hpp"

#include <algorithm>
#include <cmath>

#include "play/darkness.hpp"

namespace hollowrun::render {

WorkSight::WorkSight(const Scene& in, int its_index)
    : scene(in),
      index(its_index),
      contraption(in.world.layout().contraptions()[index]),
      working(in.state.workings[index]),
      area(rect_of(contraption.area)),
      seconds_(is(Phase::ready) && working.since_tick == 0 ? INFINITY
                                                           : in.seconds_since(working.since_tick)),
      shade_(shade_at(in, middle(), kUsableBrightness)) {}

float WorkSight::progress() const {
  const level::ContraptionDesign& design = design_of(contraption.kind);
  const int ticks = is(Phase::warning) ? design.warning_ticks : design.lasts_ticks;
  return ticks <= 0 ? 1 : std::min(1.0F, seconds_ * kTicksPerSecond / ticks);
}

float WorkSight::mending(float span_seconds) const {
  const float lasts = static_cast<float>(design_of(contraption.kind).lasts_ticks) / kTicksPerSecond;
  return is(Phase::sprung) ? std::clamp(1 - (lasts - seconds_) / span_seconds, 0.0F, 1.0F) : 0;
}

Point WorkSight::moving_foot() const { return scene.between_ticks(working.feet, working.velocity); }

void WorkSight::put(std::string_view figure, Posture posture, Point at) const {
  if (!scene.shows(at, 2)) return;
  posture.variant = scene.art.variant_named(figure, scene.level().zone);
  scene.put(figure, posture, at, shade_);
}

}  // namespace hollowrun::render
