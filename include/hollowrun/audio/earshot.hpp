#pragma once

#include <optional>

#include "hollowrun/audio/shot.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::audio {

/// How a sound made at `source` reaches `ear`: panned, fainter with distance, dulled by rock and
/// ringing in caves. Nothing if it is out of the recipe's range.
std::optional<Shot> shot_from(const Recipe& recipe, Vec source, Vec ear, const level::Level& level);

}  // namespace hollowrun::audio
