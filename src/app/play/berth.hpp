#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "hollowrun/render/point.hpp"

namespace hollowrun::app {

/// Slides a card in at the first of its two places that nobody is in, and out again when it is no
/// longer wanted or somebody comes there.
class Berth {
 public:
  using Places = std::array<render::Rect, 2>;

  /// Call whenever the card is drawn, with the areas that actors take on the screen.
  void look(const Places& places, std::span<const render::Rect> actors);
  void tick(bool wanted);

  std::size_t place() const { return place_; }
  bool is_in() const;
  bool is_out() const { return ticks_ == 0; }
  /// From 0, in its place, to 1, off the screen.
  float away(float between) const;

 private:
  std::array<bool, 2> taken_{};
  std::size_t place_ = 0;
  int ticks_ = 0;  // How far it has slid in.
  int way_ = 0;
};

}  // namespace hollowrun::app
