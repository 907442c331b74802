// measure_variety SEED RUNS
// Plays nothing: it makes RUNS runs of quick levels, and says how much each repeats itself.

#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <stdexcept>

#include "trials/variety.hpp"

int main(int argc, char** argv) try {
  using namespace hollowrun;
  if (argc != 3) throw std::invalid_argument("usage: measure_variety SEED RUNS");
  fmt::print(
      "| Run | Most of one piece | Goals twice running | Levels with something new | CPU a level "
      "|\n|---|---|---|---|---|\n");
  for (int run = 0; run < std::atoi(argv[2]); ++run) {
    const std::clock_t start = std::clock();
    const trials::Variety variety = trials::measure_variety(fmt::format("{}-{}", argv[1], run));
    fmt::print("| {} | {} | {} | {} of {} | {} ms |\n", run, variety.most_of_one_piece,
               variety.goals_twice_running, variety.novel_levels, variety.levels,
               (std::clock() - start) * 1000 / CLOCKS_PER_SEC / variety.levels);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
