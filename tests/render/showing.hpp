#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "hollowrun/render/art.hpp"
#include "hollowrun/render/map_lens.hpp"
#include "hollowrun/render/play_view.hpp"
#include "play/gaze.hpp"
#include "support/playground.hpp"

namespace hollowrun::render {

/// A level in play, shown on a small canvas.
struct Showing {
  explicit Showing(std::string_view sketch, const sim::Gear& gear = {}) : play(sketch, gear) {}
  explicit Showing(level::Level level) : play(std::move(level)) {}

  void hold(std::string_view buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      play.history.clear();
      play.hold(buttons);
      view.observe(play.history);
    }
  }
  Image frame(float blend = 1) {
    view.draw(blend);
    return canvas.snapshot();
  }
  Image map() {
    MapLens lens;
    view.draw_map({0, 0, canvas.width(), canvas.height()}, lens);
    return canvas.snapshot();
  }
  /// For drawing one part of a frame alone.
  Scene scene(Point centre) {
    return {canvas,        art,
            glows,         text,
            play.world,    play.state,
            play.player(), recent,
            options,       view_of(canvas.width(), canvas.height(), centre)};
  }
  std::array<Gaze, 1> first_gaze() {
    return {{{eye_on(play.player(), play.enemy(), play.state, play.world), kWhite}}};
  }

  support::Playground play;
  Canvas canvas{512, 288};
  Text text{canvas, support::font_file()};
  Art art{canvas, support::assets_dir()};
  PlayView view{canvas, text, art, support::assets_dir(), play.world, play.run};
  Glows glows{canvas};
  Recent recent{play.state};
  PlayOptions options;
};

}  // namespace hollowrun::render
