#pragma once

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/nav/router.hpp"

namespace hollowrun::ai {

/// What a hunter knows from living in a level. None of it changes during play.
struct Habitat {
  const Kind& kind;
  const physics::Layout& layout;
  const Grid<std::uint8_t>& underground;
  const nav::Router& router;           // For its own legs.
  const nav::MoveGraph& player_graph;  // To reckon how far the player can have gone.

  int player_height() const { return player_graph.tuning().height; }
};

}  // namespace hollowrun::ai
