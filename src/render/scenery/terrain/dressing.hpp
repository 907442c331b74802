#pragma once

#include "scenery/terrain/scene.hpp"

namespace hollowrun::render::scenery {

/// A light that never moves, painted into the terrain.
struct Glow {
  Point at;
  float radius = 0;
  Colour colour;  // Its alpha is its strength.

  Rect bounds() const { return Rect{at.x, at.y}.grown(radius); }
};

/// Things with `bounds()`, filed by where they are.
template <typename Thing>
class Pigeonholes {
 public:
  explicit Pigeonholes(TileRect level)
      : holes_(level.width / kSideTiles + 1, level.height / kSideTiles + 1) {}

  void add(const Thing& thing) {
    for_each_tile(holes_under(thing.bounds()),
                  [&](TilePos at) { holes_[at].push_back(static_cast<int>(things_.size())); });
    things_.push_back(thing);
  }

  /// In the order they were added.
  std::vector<Thing> touching(Rect area) const {
    std::vector<int> indices;
    for_each_tile(holes_under(area), [&](TilePos at) {
      std::ranges::copy_if(holes_[at], std::back_inserter(indices),
                           [&](int index) { return things_[index].bounds().overlaps(area); });
    });
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    std::vector<Thing> found;
    found.reserve(indices.size());
    for (const int index : indices) found.push_back(things_[index]);
    return found;
  }

 private:
  static constexpr int kSideTiles = 16;

  /// What lies outside the level is filed at its edge.
  TileRect holes_under(Rect area) const {
    const TileRect cells = cells_under(area, {kSideTiles, kSideTiles});
    const auto across = [&](int x) { return std::clamp(x, 0, holes_.width() - 1); };
    const auto down = [&](int y) { return std::clamp(y, 0, holes_.height() - 1); };
    return {across(cells.x), down(cells.y), across(cells.right() - 1) + 1 - across(cells.x),
            down(cells.bottom() - 1) + 1 - down(cells.y)};
  }

  std::vector<Thing> things_;
  Grid<std::vector<int>> holes_;
};

/// One of the props that suit, as likely as its weight; or null.
template <typename Suits>
const Prop* pick_by_weight(const std::vector<Prop>& props, Dice& dice, Suits suits) {
  const Prop* picked = nullptr;
  int total = 0;
  for (const Prop& prop : props) {
    if (!suits(prop)) continue;
    total += prop.weight;
    if (dice.below(total) < prop.weight) picked = &prop;
  }
  return picked;
}

/// The landmarks and props chosen for a level, and its fixed lights.
struct Dressing {
  Pigeonholes<Stamp> props;
  Pigeonholes<Glow> glows;
};

Dressing dress(const Scene& scene);
/// Adds the props and the light of a secret that has just been found.
void furnish(const Scene& scene, const level::Secret& secret, Dressing& dressing);

/// Paints a window of the level: everything that is neither backdrop nor moving.
void paint_terrain(Painter& painter, const Scene& scene, const Dressing& dressing);

}  // namespace hollowrun::render::scenery
