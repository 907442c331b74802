#pragma once

#include <memory>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/render/art.hpp"

namespace hollowrun::render {

/// A tiny level, shown whole, with a ghost of the player in it. It must not outlive the canvas or
/// the art.
class Vignette {
 public:
  Vignette(Canvas& canvas, Art& art, const level::Level& level);
  ~Vignette();

  /// Call once for each step of the body.
  void observe(const physics::Body& body, physics::Buttons held, const physics::Terrain& terrain);
  /// As it was `blend` of the way through the last step.
  void draw(TilePos corner_px, int tile_px, float blend);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::render
