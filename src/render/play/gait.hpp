#pragma once

#include <optional>
#include <string_view>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/sim/state.hpp"

// Which clip shows what a character is doing.
namespace hollowrun::render {

struct Gait {
  std::string_view clip = "idle";
  /// If set, a cycle of the clip covers this share of the rig's stride, so that feet do not slide.
  float strides = 0;
  /// If set, this is how far through the clip it is. With neither, the clip keeps its own pace.
  std::optional<float> phase;
};

/// `just_landed` is true for a moment after a hard landing.
Gait gait_of(const sim::Player& player, const physics::Tuning& tuning, sim::Outcome outcome,
             bool just_landed);
Gait gait_of(const sim::Enemy& enemy, const ai::Kind& kind, bool just_landed);

}  // namespace hollowrun::render
