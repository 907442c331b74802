#pragma once

#include <string_view>

#include "hollowrun/render/point.hpp"

namespace hollowrun::render::scenery {

// These two stretch to any area, so they are painted in code. Every other landmark is a drawing.
inline constexpr std::string_view kWaterfall = "waterfall";
inline constexpr std::string_view kBridge = "bridge";

/// The falling part of a waterfall's area.
Rect stream_of(Rect area);

}  // namespace hollowrun::render::scenery
