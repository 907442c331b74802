#pragma once

#include <vector>

#include "hollowrun/island/map.hpp"
#include "island/patch.hpp"

namespace hollowrun::render {

/// A map's rivers, roads and bridges, eased from steps between tiles into curves.
class Ways {
 public:
  struct Reach {
    Point from;
    Point to;
    TilePos from_tile;
    TilePos to_tile;
    float width = 0;
    float flow = 0;  // A river's tiles from its mouth, at `from`; one less at `to`.
  };

  explicit Ways(const island::Map& map);

  void paint(Patch& patch) const;

 private:
  std::vector<Reach> rivers_;
  std::vector<Reach> roads_;
  std::vector<Reach> bridges_;
};

}  // namespace hollowrun::render
