#pragma once

#include <memory>
#include <vector>

#include "hollowrun/campaign/places.hpp"

// Getting about the island on foot.
namespace hollowrun::campaign {

/// Where a walker is one tick later, heading `way` (each of x and y is -1, 0 or 1). Roads are the
/// quickest. One who meets an obstacle head on sidles toward a gap nearby, such as a bridge.
Vec walk(const island::Map& map, Vec feet, TilePos way);

/// A tick of the player's walk. It counts as time played unless they stay where they are. Gives the
/// places that came into sight.
std::vector<Place> take_step(Campaign& campaign, TilePos way);

/// Where to go next, and how.
struct Directions {
  Place goal;
  /// The tiles of the quickest walk, from the player's own to the goal's entrance.
  std::vector<TilePos> route;
  /// Which way to go now, of any length. Beside an obstacle it is one that keys can give exactly.
  Vec heading;
  /// The goal is a short walk away, in a straight line.
  bool is_close = false;
};

/// Finds the way to the goal: the cave left unfinished; a marked, open cave that holds an islander,
/// or else is of the latest chapter; or else a city, for a rumour. Of several it takes the nearest
/// on foot, so the goal stays put on the way there.
class Wayfinder {
 public:
  /// Cheap while the goals stay the same.
  Directions directions(const Campaign& campaign);

 private:
  void survey(const Campaign& campaign);

  std::shared_ptr<const island::Map> island_;
  std::vector<Place> goals_;
  Grid<TilePos> onward_;  // The step to take from each tile; none at a goal or where cut off.
};

inline Place goal_of(const Campaign& campaign) { return Wayfinder().directions(campaign).goal; }

}  // namespace hollowrun::campaign
