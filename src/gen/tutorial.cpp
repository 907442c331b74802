#include <algorithm>

#include "hollowrun/gen/generate.hpp"
#include "hollowrun/level/sketch.hpp"
#include "lessons.hpp"
#include "stages.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kTutorialRows = 40;
constexpr int kFirstFloorRow = 21;

std::vector<std::string_view> rows_of(std::string_view sketch) {
  std::vector<std::string_view> rows;
  for (std::size_t start = 0; start != std::string_view::npos;) {
    start = sketch.find_first_not_of(" \n", start);
    const std::size_t end = sketch.find('\n', start);
    rows.push_back(sketch.substr(start, end - start));
    start = end;
  }
  return rows;
}

/// The row of the lowest floor in a column.
int floor_row(const std::vector<std::string_view>& rows, std::size_t column) {
  int row = static_cast<int>(rows.size()) - 1;
  while (row > 0 && rows[row - 1][column] == '#') --row;
  return row;
}

void post_guard(level::Level& level, TileRect area, int patrol_tiles) {
  const auto is_inside = [&](TilePos at) { return area.contains(at); };
  level::Spawn& guard = *std::ranges::find_if(level.enemies, is_inside, &level::Spawn::at);
  guard.patrol_tiles = patrol_tiles;
  const auto key = std::ranges::find_if(level.keys, is_inside, &level::Key::at);
  if (key != level.keys.end()) guard.carries = key->colour;
}

}  // namespace

level::Level tutorial_level(const Order& order) {
  std::vector<std::string> lines(kTutorialRows);
  std::vector<Lesson> lessons(kLessons.begin(), kLessons.end());
  std::erase_if(lessons, [&](const Lesson& lesson) {
    return lesson.needs != nullptr && !(order.moves.*lesson.needs);
  });
  std::vector<TileRect> areas;
  int floor = kFirstFloorRow;
  for (const Lesson& lesson : lessons) {
    const std::vector<std::string_view> rows = rows_of(lesson.sketch);
    const int width = static_cast<int>(rows.front().size());
    // The first is a cliff, which has a floor only at its right.
    const int top = floor - floor_row(rows, areas.empty() ? width - 1 : 0);
    areas.push_back({static_cast<int>(lines.front().size()), 0, width, kTutorialRows});
    for (int y = 0; y < kTutorialRows; ++y) {
      lines[y] += rows[std::clamp(y - top, 0, static_cast<int>(rows.size()) - 1)];
    }
    floor = top + floor_row(rows, width - 1);
  }
  std::string sketch;
  for (const std::string& line : lines) sketch += line + '\n';

  level::Level level = level::read_sketch(sketch);
  level.seed = order.seed;
  level.moves = order.moves;
  level.zone = order.zone->name;
  level.exit = {level.exit.x, level.exit.y - 1, 1, 2};
  for (level::Spawn& enemy : level.enemies) enemy.facing = 1;
  for (std::size_t index = 0; index < lessons.size(); ++index) {
    const Lesson& lesson = lessons[index];
    level.underground.fill(areas[index], static_cast<std::uint8_t>(lesson.underground));
    if (lesson.patrol_tiles != 0) post_guard(level, areas[index], lesson.patrol_tiles);
    if (!lesson.topic.empty())
      level.decor.prompts.push_back({std::string(lesson.topic), areas[index]});
  }
  level.decor.landmarks.push_back({"camp", {level.start.x - 3, level.start.y - 2, 6, 3}});
  level.decor.props = prop_spots(level);
  return level;
}

}  // namespace hollowrun::gen
