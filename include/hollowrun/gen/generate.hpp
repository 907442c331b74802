#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/gen/zone.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::nav {
class MoveGraph;
}

namespace hollowrun::gen {

enum class Stage : std::uint8_t { maze, locks, loops, air, cells, ground, things, proof, tiles };

/// In the order of Stage; `enum_named<Stage>(kStageNames, text)` reads one.
inline constexpr std::array<std::string_view, 9> kStageNames{
    "maze", "locks", "loops", "air", "cells", "ground", "things", "proof", "tiles"};

/// A key's place: a guard, cover, a contraption and a way out, in one hall.
struct Encounter {
  std::string_view pattern;
  int colour = 0;  // Of its key.
  TileRect area;
  TilePos lookout;  // By the way in. Whoever stands here sees the guard, and is not seen.
  TilePos key;      // Where the key lies unless it is carried.
};

/// A set piece, as it stands in a level.
struct PlacedPiece {
  std::string name;
  TileRect area;
  TilePos way_in;  // Where its map has the start.
  int variant = 0;
  int heading = 1;  // With -1, it is mirrored.
  bool is_cave = false;
};

struct Generated {
  level::Level level;
  int restarts = 0;                     // How often the pipeline had to start again.
  int repairs = 0;                      // Faults that were mended where they lay.
  std::vector<std::string_view> loops;  // The patterns of those sections that have one.
  std::vector<Encounter> encounters;    // In the order of their keys.
  std::vector<PlacedPiece> pieces;
  /// What the level was proven on, for sim::World. None for the tutorial, or before the proof.
  std::shared_ptr<const nav::MoveGraph> player_graph;
};

/// Told as each stage starts. It may throw, to give up.
using OnStage = std::function<void(Stage)>;

/// Makes a proven level; any number of threads may call it at once. Throws InputError, with the
/// reason, for a recipe that cannot be met. An earlier `last` stage gives the same level as it
/// stood then, for pictures: before `cells`, its tiles are a diagram of the maze.
Generated generate(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary,
                   Stage last = Stage::tiles, const OnStage& on_stage = {});

/// Throws what `generate` would for a recipe that is plainly impossible, without making anything.
void check_recipe(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary);

/// Scatters spots for props over any level, generated or hand-made, clear of its objects.
std::vector<level::PropSpot> prop_spots(const level::Level& level);

}  // namespace hollowrun::gen
