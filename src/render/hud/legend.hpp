#pragma once

#include "hollowrun/core/message.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

struct LegendEntry {
  Message label;
  std::string_view figure;
  Posture posture;
  float size = 1;
  float drop = 0;  // How far below the line's middle its origin goes, as a share of its tile.
  Colour tint = kWhite;
};

/// One centred line of icons with their meanings, shrunk if the strip is narrow.
void draw_legend(const Scene& scene, std::span<const LegendEntry> entries, PixelRect strip);

}  // namespace hollowrun::render
