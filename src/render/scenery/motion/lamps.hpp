#pragma once

#include "hollowrun/render/scenery.hpp"
#include "scenery/terrain/landscape.hpp"

namespace hollowrun::render::scenery {

/// Moving lights. Caves are painted dark, and a lamp multiplies what is near it by up to two.
class Lamps {
 public:
  void draw(Canvas& canvas, const View& view, const Landscape& land, std::span<const Light> lights);

 private:
  /// Tinting and scaling are slow in software, so a beam is made again when its light changes.
  struct Beam {
    int radius = 0;
    Colour colour;
    Texture texture;
  };

  std::vector<Beam> beams_;
};

}  // namespace hollowrun::render::scenery
