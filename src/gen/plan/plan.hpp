#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hollowrun/core/flood.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/level/maze.hpp"
#include "order.hpp"

// The stages that work on cells, before there are any tiles. A cell is named by a TilePos.
namespace hollowrun::gen {

inline constexpr TilePos kLeft{-1, 0};
inline constexpr TilePos kRight{1, 0};
inline constexpr TilePos kUp{0, -1};
inline constexpr TilePos kDown{0, 1};

/// Cells in a row that lead only to a key, from the side of the cell `mouth`.
struct Hall {
  TilePos mouth;
  int heading = 1;
  int length = 0;

  TilePos way() const { return {heading, 0}; }
  TilePos end() const { return {mouth.x + heading * length, mouth.y}; }
  TileRect cells() const { return {heading > 0 ? mouth.x + 1 : end().x, mouth.y, length, 1}; }
};

/// Where a key or an objective is kept.
struct Cache {
  int colour = 0;
  TilePos key;
  std::optional<Hall> hall;  // A cramped section has none.
  bool takes_hall = true;

  /// The last cell on the way to the key where there is any choice.
  TilePos approach() const { return hall ? hall->mouth : key; }
};

/// A door across a level passage, and its key.
struct Lock : Cache {
  TilePos before;
  TilePos beyond;
};

/// What a cell's loop asks of it: harm where it is dangerous, and none where it is safe.
enum class Stake : std::uint8_t { usual, safe, dangerous };

enum class LoopPattern : std::uint8_t {
  two_ways,  // The short one is dangerous, and the long one safe.
  glimpse,   // A key or a treasure is seen through a wall, long before it is reached.
  patrol,    // A hunter lives on it.
  gamble,    // The other side has harm and a treasure.
  refuge,    // The other side is safe, and has a heart.
};
inline constexpr std::array<std::string_view, 5> kLoopPatternNames{"two_ways", "glimpse", "patrol",
                                                                   "gamble", "refuge"};

/// The loop that gives a section its meaning. A wall breaks a glimpse's.
struct Loop {
  LoopPattern pattern{};
  std::vector<TilePos> taken;  // The side that the shortest route takes, without the fork or join.
  std::vector<TilePos> other;  // The same, if the route takes all of the loop, or none.
  TilePos focus;               // Where its prize or its hunter goes.
};

/// A level as cells and passages. Its top row is the surface.
class Plan {
 public:
  explicit Plan(Size size)
      : sections(size.width, size.height),
        stakes(size.width, size.height),
        array_(2 * size.width + 1, 2 * size.height + 1) {}

  int width() const { return sections.width(); }
  int height() const { return sections.height(); }
  TileRect bounds() const { return sections.bounds(); }

  /// `way` is one of kFourWays for a passage, or diagonal for the corner between four cells.
  bool is_open(TilePos cell, TilePos way) const { return array_.value_or(slot(cell, way), 0) != 0; }
  void open(TilePos cell, TilePos way) { array_[slot(cell, way)] = 1; }
  void close(TilePos cell, TilePos way) { array_[slot(cell, way)] = 0; }

  int passages(TilePos cell) const;
  bool in_open_space(TilePos cell) const;
  bool in_arena(TilePos cell) const { return arena && arena->contains(cell); }
  bool in_hall(TilePos cell) const;
  /// The start and the exit are not dead ends: there is a reason to be there.
  bool is_dead_end(TilePos cell) const;
  /// Or an objective.
  bool holds_key(TilePos cell) const;
  /// Those of the locks and of the objectives, in the order in which they are come to.
  std::vector<const Cache*> caches() const;
  /// The locks' and then the objectives'.
  Cache& cache(std::size_t index) {
    return index < locks.size() ? locks[index] : objectives[index - locks.size()];
  }
  /// Whether a passage may be made here: the start keeps its floor, and the arena and halls their
  /// walls.
  bool may_open(TilePos cell, TilePos way) const;

  TilePos start;
  TilePos exit;
  std::optional<TileRect> arena;
  /// In the order of opening: lock N leads into section N + 1.
  std::vector<Lock> locks;
  std::vector<Cache> objectives;
  Grid<int> sections;
  Grid<Stake> stakes;
  std::vector<Loop> loops;  // At most one for each section, in their order.

 private:
  static TilePos slot(TilePos cell, TilePos way) { return cell + cell + way + TilePos{1, 1}; }

  /// Every second index both ways is a cell's centre; between them lie walls and corners.
  Grid<std::uint8_t> array_;
};

/// How many passages lie between `from` and each cell, with every door open.
Grid<int> steps_from(const Plan& plan, TilePos from);

/// The way out of `cell` that leads toward the cell that `steps` counts from; zero if it is there.
TilePos way_toward(const Plan& plan, const Grid<int>& steps, TilePos cell);

/// Those that are no more than so many passages away.
std::vector<TilePos> cells_near(const Plan& plan, TilePos from, int steps);

/// The cells of a shortest way from the start, by each key and objective in turn, to the exit.
std::vector<TilePos> route_of(const Plan& plan);

/// The cells of a shortest way from the first objective to the exit.
std::vector<TilePos> way_back(const Plan& plan);

std::vector<TilePos> shuffled_cells(const Plan& plan, Random& random);

level::Maze maze_of(const Plan& plan);

/// Joins all cells in a tree, and picks the start on the surface and a distant exit.
Plan grow_maze(const Order& order);

/// Adds doors and keys. Every key is needed, and lies before its door.
Plan add_locks(const Plan& maze, const Order& order);

/// Adds what the goal asks for. One that is fetched from the far end moves the exit to the start.
Plan add_objectives(Plan plan, const Order& order);

/// Moves each key into a hall nearby in its section, and mends the maze round that.
Plan add_halls(Plan plan);

/// Cuts walls to make shortcuts, never between sections.
Plan add_loops(Plan plan, const Order& order);

/// Merges cells of one section into open spaces, and joins up the sky.
Plan add_air(Plan plan, const Order& order);

/// Gives each section a pattern that its shape will bear, if there is one, and sets the stakes.
Plan name_loops(Plan plan, const Order& order);

/// A plan drawn in tiles as plain boxes and corridors, to be looked at and not played.
level::Level diagram_of(const Plan& plan, const Order& order);

}  // namespace hollowrun::gen
