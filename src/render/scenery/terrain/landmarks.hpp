#pragma once

#include <string_view>

#include "scenery/terrain/scene.hpp"

namespace hollowrun::render::scenery {

// These two stretch to any area, so they are painted in code. Every other landmark is a drawing.
inline constexpr std::string_view kWaterfall = "waterfall";
inline constexpr std::string_view kBridge = "bridge";

/// A fall is dimmer in a cave.
Tones fall_tones(const Scene& scene, Rect area);
/// The falling part of a waterfall's area.
Rect stream_of(Rect area);

/// Its drawing, if it has one: as large as fits, and repeated along a much wider area.
std::vector<Stamp> stamps_of(const level::Landmark& landmark, const Scene& scene);

}  // namespace hollowrun::render::scenery
