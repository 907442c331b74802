// measure_levels SEED [COUNT [ZONE]]
// Prints the figures of docs/generation.md, from COUNT standard levels (1,000 unless given). The
// zone "all" is each by turns.

#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <string>

#include "gen/level_facts.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/gen/piece.hpp"
#include "hollowrun/proof/proof.hpp"
#include "trials/venue.hpp"

namespace hollowrun::facts {
namespace {

constexpr int kRoomySectionCells = 8;

struct Tally {
  int yes = 0;
  int all = 0;

  void add(bool holds) {
    yes += int{holds};
    ++all;
  }
  std::string text() const {
    return fmt::format("{} of {} ({:.1f}%)", yes, all, 100.0 * yes / all);
  }
};

struct Spread {
  std::vector<double> values;

  std::string text() {
    if (values.empty()) return "none";
    std::ranges::sort(values);
    return fmt::format("median {:.0f}, from {:.0f} to {:.0f}", values[values.size() / 2],
                       values.front(), values.back());
  }
};

struct Figures {
  Spread open_percent, underground_percent, retraced_percent, run_seconds;
  Tally like_neighbours, looped_sections, paid_dead_ends, restarted, repaired, solved;
  Spread pieces;
  std::map<std::string, int> levels_with_piece;
  std::map<std::string, int> levels_with_moods;
  std::map<std::string_view, int> levels_with_goal;

  void add_pieces(const gen::Generated& made) {
    pieces.values.push_back(static_cast<double>(made.pieces.size()));
    for (const auto& piece : gen::zone_named(trials::zones(), made.level.zone).pieces) {
      levels_with_piece[piece->name] +=
          static_cast<int>(std::ranges::count(made.pieces, piece->name, &gen::PlacedPiece::name));
    }
  }

  void print_pieces() {
    fmt::print("set pieces in a level: {}\n", pieces.text());
    for (const auto& piece : levels_with_piece)
      fmt::print("levels with {}: {}\n", piece.first, Tally{piece.second, solved.all}.text());
  }

  void add_maze(const level::Level& level) {
    const level::Maze& maze = level.maze;
    open_percent.values.push_back(percent_of_cells(maze, &level::Cell::open_space));
    underground_percent.values.push_back(percent_of_cells(maze, &level::Cell::underground));
    for_each_tile(maze.bounds(), [&](TilePos cell) {
      for (const TilePos way : {TilePos{1, 0}, TilePos{0, 1}}) {
        if (has_passage(maze, cell, way))
          like_neighbours.add(maze[cell].underground == maze[cell + way].underground);
      }
    });
    for (const Section& section : sections_of(level)) {
      if (section.cells >= kRoomySectionCells) looped_sections.add(section.has_loop());
    }
    for (const TileRect area : dead_ends_of(level)) paid_dead_ends.add(holds_reward(level, area));
  }

  void add(const gen::Generated& made) {
    add_maze(made.level);
    add_pieces(made);
    ++levels_with_goal[name_of(made.level.goal)];
    ++levels_with_moods[formats::mood_list(made.level.moods)];
    restarted.add(made.restarts > 0);
    repaired.add(made.repairs > 0);
    const std::optional<proof::Solution> solution = proof::solve(made.level);
    solved.add(solution.has_value());
    if (!solution) return fmt::print("the bot did not finish {}\n", made.level.seed);
    retraced_percent.values.push_back(100 * retraced_share(made.level, solution->path));
    run_seconds.values.push_back(static_cast<double>(solution->path.size()) / kTicksPerSecond);
  }

  void print() {
    fmt::print("% of cells in open spaces: {}\n", open_percent.text());
    fmt::print("% of cells underground: {}\n", underground_percent.text());
    fmt::print("passages with sky at both ends, or cave: {}\n", like_neighbours.text());
    fmt::print("sections of {}+ cells with a loop: {}\n", kRoomySectionCells,
               looped_sections.text());
    fmt::print("dead ends with a reward: {}\n", paid_dead_ends.text());
    fmt::print("% of the bot's route walked twice: {}\n", retraced_percent.text());
    fmt::print("seconds that the bot takes: {}\n", run_seconds.text());
    fmt::print("repaired: {}\nstarted again: {}\nfinished by the bot: {}\n", repaired.text(),
               restarted.text(), solved.text());
    for (const auto& moods : levels_with_moods)
      fmt::print("levels of mood {}: {}\n", moods.first, Tally{moods.second, solved.all}.text());
    for (const auto& goal : levels_with_goal)
      fmt::print("levels of goal {}: {}\n", goal.first, Tally{goal.second, solved.all}.text());
    print_pieces();
  }
};

}  // namespace
}  // namespace hollowrun::facts

int main(int argc, char** argv) try {
  using namespace hollowrun;
  const int count = argc > 2 ? std::atoi(argv[2]) : 1000;
  if (argc < 2 || count < 1)
    throw std::invalid_argument("usage: measure_levels SEED [COUNT [ZONE]]");
  facts::Figures figures;
  const std::string zone = argc > 3 ? argv[3] : gen::Recipe{}.zone;
  for (int index = 0; index < count; ++index) {
    gen::Recipe recipe = trials::recipe_for(argv[1], index);
    if (zone != "all") recipe.zone = zone;
    figures.add(gen::generate(recipe, trials::zones(), support::bestiary()));
  }
  figures.print();
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
