#pragma once

#include "hollowrun/render/art.hpp"
#include "hollowrun/render/widgets.hpp"

namespace hollowrun::render {

struct LoadingView {
  std::string_view caption;
  float share = 0;  // Done, from 0 to 1.
  float seconds = 0;
  Hints hints;
};

/// A panel with a progress bar, along which the player runs.
void draw_loading(Widgets& widgets, Art& art, const LoadingView& view);

}  // namespace hollowrun::render
