#pragma once

#include <vector>

#include "play/cord.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// A level's ropes. Any number may swing on one at once, so each holder after the first is given
/// a cord of their own for as long as they hold it.
class Ropes {
 public:
  explicit Ropes(const level::Level& level);

  /// `ghost` is null if there is none.
  void observe(const Scene& scene, const physics::Body* ghost);
  void draw(const Scene& scene);

 private:
  struct Hanging {
    TileRect column;
    std::vector<Cord> cords;
  };

  std::vector<Hanging> ropes_;
};

}  // namespace hollowrun::render
