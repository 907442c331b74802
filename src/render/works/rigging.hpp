#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "play/scene.hpp"

namespace hollowrun::render {

/// The chains that join controls to what they work, and whatever holds up the things that hang.
class Rigging {
 public:
  explicit Rigging(const physics::Layout& layout);

  void draw(const Scene& scene) const;
  /// Lights run along the chain of a control that is at hand, or has just been worked.
  void draw_pulls(const Scene& scene) const;

 private:
  /// Level or upright.
  struct Stretch {
    std::string_view clip;  // Of works/rigging.
    Point from;
    Point to;
  };
  struct Pull {
    int control = 0;
    std::array<Point, 4> line;
  };

  void hang(TilePos at, const physics::Terrain& terrain);
  void join(int control, Point foot, Point anchor);
  static void lay(const Scene& scene, const Stretch& stretch, int variant);

  std::vector<Stretch> timbers_;
  std::vector<Stretch> chains_;
  std::vector<Point> pulleys_;
  std::vector<Pull> pulls_;
};

}  // namespace hollowrun::render
