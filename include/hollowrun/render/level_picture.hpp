#pragma once

#include <span>
#include <string>

#include "hollowrun/level/level.hpp"

namespace hollowrun::render {

/// The bytes of a PNG map of a level, or of any stage of one, with a red ring round each of
/// `faults`. It needs no display.
std::string level_png(const level::Level& level, std::span<const TilePos> faults = {});

}  // namespace hollowrun::render
