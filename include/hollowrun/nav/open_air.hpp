#pragma once

#include <vector>

#include "hollowrun/core/tile_set.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::nav {

/// The tiles where a flier can hover unhurt. That is most of a level, so each takes under a byte.
class OpenAir {
 public:
  OpenAir(const physics::Layout& layout, const physics::Tuning& tuning);

  const TileSet& tiles() const { return tiles_; }
  Vec feet_in(TilePos at) const { return centre_of(at) + Vec{0, hover_offset_}; }
  TilePos tile_of_feet(Vec feet) const { return tile_of(feet - Vec{0, hover_offset_}); }

  /// A run is open tiles side by side. Each tile of a door is a run by itself.
  bool starts_run(TilePos at) const { return run_starts_.contains(at); }
  /// Runs are numbered row by row.
  int run_of(TilePos at) const { return run_starts_.rank(at) - int{!starts_run(at)}; }

  level::DoorSet door_in(TilePos at) const {
    return doorways_.contains(at) ? doors_[doorways_.rank(at)] : 0;
  }

 private:
  int hover_offset_;  // From the feet up to the middle.
  TileSet tiles_;
  TileSet run_starts_;
  TileSet doorways_;
  std::vector<level::DoorSet> doors_;  // By rank in `doorways_`.
};

}  // namespace hollowrun::nav
