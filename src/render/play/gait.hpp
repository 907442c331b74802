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
  std::string_view opening;  // A clip that is played once, first.
  /// The figure turns clockwise by this much, about a point so far above its feet.
  float tilt_degrees = 0;
  float tilt_height_tiles = 0;
  bool hugs_ground = false;  // It leans with a slope, even if the figure usually does not.
};

/// What a gait depends on, besides the character.
struct Plight {
  bool just_landed = false;  // For a moment after a hard landing.
  bool submerged = false;
  // Only of a hunter.
  bool snared = false;
  bool just_woke = false;
  bool just_worked = false;  // A lever or a lamp.
};

Gait gait_of(const sim::Player& player, const physics::Tuning& tuning, sim::Outcome outcome,
             Plight plight);
Gait gait_of(const sim::Enemy& enemy, const ai::Kind& kind, Plight plight);
Gait gait_of(const sim::Captive& captive, physics::Tuning tuning, sim::Outcome outcome);

/// How far through its wind-up it is, from 0 to 1.
float wound_share(const sim::Enemy& enemy, const ai::Kind& kind);
bool has_hackles_up(const sim::Enemy& enemy);
/// Whether it is poking about in cover, or about to.
bool is_at_bush(const ai::Brain& brain);

}  // namespace hollowrun::render
