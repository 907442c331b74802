#pragma once

#include <algorithm>
#include <vector>

#include "hollowrun/level/level.hpp"

// What the tests and measure_levels find out about a level, from the level alone.
namespace hollowrun::facts {

inline bool has_passage(const level::Maze& maze, TilePos cell, TilePos way) {
  const level::Cell first = maze.value_or(way.x + way.y > 0 ? cell : cell + way, {});
  return way.x != 0 ? first.passage_right : first.passage_down;
}

inline int passages_of(const level::Maze& maze, TilePos cell) {
  return static_cast<int>(
      std::ranges::count_if(kFourWays, [&](TilePos way) { return has_passage(maze, cell, way); }));
}

inline int percent_of_cells(const level::Maze& maze, bool level::Cell::*flag) {
  return static_cast<int>(100 * std::ranges::count(maze.values(), true, flag) /
                          std::ssize(maze.values()));
}

struct Section {
  int cells = 0;
  int passages = 0;

  bool has_loop() const { return passages >= cells; }
};

inline std::vector<Section> sections_of(const level::Level& level) {
  std::vector<Section> sections(level.doors.size() + 1);
  for_each_tile(level.maze.bounds(), [&](TilePos cell) {
    const int index = level.maze[cell].section;
    ++sections.at(index).cells;
    for (const TilePos way : {TilePos{1, 0}, TilePos{0, 1}}) {
      if (has_passage(level.maze, cell, way) && level.maze[cell + way].section == index)
        ++sections[index].passages;
    }
  });
  return sections;
}

/// Cells with one passage, other than the start's and the exit's.
inline std::vector<TileRect> dead_ends_of(const level::Level& level) {
  std::vector<TileRect> areas;
  for_each_tile(level.maze.bounds(), [&](TilePos cell) {
    const TileRect area = level.maze[cell].area;
    if (passages_of(level.maze, cell) == 1 && !area.contains(level.start) &&
        !area.contains({level.exit.x, level.exit.y})) {
      areas.push_back(area);
    }
  });
  return areas;
}

inline bool holds_reward(const level::Level& level, TileRect area) {
  const auto is_inside = [&](TilePos at) { return area.contains(at); };
  return std::ranges::any_of(level.gems, is_inside) ||
         std::ranges::any_of(level.keys, is_inside, &level::Key::at) ||
         std::ranges::any_of(level.items, is_inside, &level::Item::at);
}

/// The share of a path's length that runs within two tiles of where it had been before.
inline double retraced_share(const level::Level& level, const std::vector<Vec>& path) {
  constexpr int kNearTiles = 2;
  constexpr int kJustNow = tiles(10);  // Of travel: a jump on the spot is not a second walk.
  Grid<std::int64_t> first_near(level.tiles.width(), level.tiles.height(), -1);
  std::int64_t travelled = 0;
  std::int64_t retraced = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const int step = distance(path[index - 1], path[index]);
    const TilePos here = tile_of_feet(path[index]);
    for_each_tile(TileRect{here.x, here.y}.grown(kNearTiles), [&](TilePos at) {
      if (first_near.value_or(at, 0) < 0) first_near[at] = travelled;
    });
    if (travelled - first_near[here] > kJustNow) retraced += step;
    travelled += step;
  }
  return static_cast<double>(retraced) / static_cast<double>(travelled);
}

inline int count_of(const level::Level& level, level::Tile tile) {
  return static_cast<int>(std::ranges::count(level.tiles.values(), tile));
}

}  // namespace hollowrun::facts
