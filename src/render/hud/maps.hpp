#pragma once

#include "hollowrun/render/map_lens.hpp"
#include "hud/automap.hpp"

namespace hollowrun::render {

/// The minimap and the full map, of what has been explored.
class Maps {
 public:
  /// It must not outlive `explored`.
  Maps(Canvas& canvas, const sim::Exploration& explored)
      : explored_(explored), small_(canvas, 12), large_(canvas, 130), frames_(canvas, 1) {}

  /// Call once a tick. The minimap fades while it is in the way.
  void observe(bool is_in_the_way);

  static Rect minimap_area(const View& view);

  /// `player` is in tiles.
  void draw_minimap(const Scene& scene, Point player);
  void draw_full_map(const Scene& scene, Point player, PixelRect area, MapLens& lens);
  /// For other pictures as large as the full map. It is freed soon after its last use.
  Automap& large_automap();

 private:
  AutomapProgress progress_in(const sim::State& state) const;

  const sim::Exploration& explored_;
  Automap small_;
  Automap large_;
  TextureCache frames_;
  int faded_ticks_ = 0;
  int large_idle_ticks_ = 0;
};

}  // namespace hollowrun::render
