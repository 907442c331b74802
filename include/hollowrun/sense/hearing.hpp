#pragma once

#include <vector>

#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::sense {

struct Ear {
  Vec at;
  int range_tiles = 0;  // How far this noise carries for this listener.
};

/// The indices of the ears that a noise reaches, in order. It travels only along open air, so it
/// goes round corners and never through rock or a shut door.
std::vector<int> ears_reached(Vec source, const std::vector<Ear>& ears,
                              const physics::Terrain& terrain);

}  // namespace hollowrun::sense
