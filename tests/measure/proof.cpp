// Checks the proof against a search of the simulation, on any number of random maps.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "oracle/oracle.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace hollowrun;
  std::string seed;
  int maps = 0;
  int first = 0;
  int grain = oracle::kCoarseGrain;
  bool plain = false;
  bool contraptions = false;
  std::filesystem::path folder;
  CLI::App app("Checks the proof against a search of the simulation");
  app.add_option("seed", seed, "Any text")->required();
  app.add_option("maps", maps, "How many")->required()->check(CLI::PositiveNumber);
  app.add_option("--first", first, "The number of the first map");
  app.add_option("--grain", grain, "How near two positions count as one, with 1024 to a tile")
      ->check(CLI::Range(128, 1024));
  app.add_flag("--plain", plain, "Leaves out moves, deep water, ropes and trials");
  app.add_flag("--contraptions", contraptions, "Adds contraptions, cracked walls and carried keys")
      ->excludes("--plain");
  app.add_option("--keep", folder, "Writes each map with a fault there")
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);

  oracle::Makings makings = plain ? oracle::Makings::plain : oracle::Makings::any;
  if (contraptions) makings = oracle::Makings::contraptions;
  int faulty = 0;
  int solvable = 0;
  std::int64_t states = 0;
  std::int64_t leaps = 0;
  double open = 0;
  double possible = 0;
  double searched = 0;
  for (int index = first; index < first + maps; ++index) {
    const level::Level level = oracle::random_map(seed, index, makings);
    oracle::Audit audit;
    audit_possible(level, grain, audit);
    audit_easy(level, audit);
    for (const std::string& fault : audit.faults) fmt::print(stderr, "map {}: {}\n", index, fault);
    if (!audit.faults.empty() && !folder.empty()) {
      formats::write_file(folder / fmt::format("{}.tmj", index), formats::write_level(level));
    }
    faulty += static_cast<int>(!audit.faults.empty());
    solvable += static_cast<int>(audit.solvable);
    states += audit.states;
    leaps += audit.easy_leaps;
    open += audit.open_tiles;
    possible += audit.tiles_in_envelope;
    searched += audit.tiles_searched;
  }
  fmt::print(
      "{} of {} maps have a fault; {} are solvable; {} states searched, {} easy leaps taken\n",
      faulty, maps, solvable, states, leaps);
  fmt::print("of the open tiles, the envelope holds {:.1f}% and the search came to {:.1f}%\n",
             100 * possible / open, 100 * searched / open);
  return faulty == 0 ? 0 : 1;
}
