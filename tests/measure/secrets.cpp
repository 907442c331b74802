// measure_secrets SEED [COUNT [WIDTH HEIGHT]]
// Prints how secrets fall over COUNT levels (200 unless given), of each zone by turns.

#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <map>
#include <stdexcept>
#include <string>

#include "trials/venue.hpp"

namespace hollowrun {
namespace {

std::string reward_of(const level::Secret& secret) {
  if (secret.prize == nullptr) return "shortcut";
  return secret.prize->is_relic() ? "relic" : "charm " + std::string(secret.prize->name);
}

void measure(const std::string& seed, int count, std::optional<gen::Size> size) {
  std::map<std::string, int> tallies;
  std::clock_t spent = 0;
  for (int index = 0; index < count; ++index) {
    gen::Recipe recipe = trials::recipe_for(seed, index);
    recipe.size = size;
    const std::clock_t start = std::clock();
    const gen::Generated made = gen::generate(recipe, trials::zones(), support::bestiary());
    spent += std::clock() - start;
    ++tallies[fmt::format("levels with {}", made.level.secrets.size())];
    tallies["levels repaired"] += int{made.repairs > 0};
    tallies["levels started again"] += int{made.restarts > 0};
    for (const level::Secret& secret : made.level.secrets) {
      ++tallies["secrets"];
      ++tallies[fmt::format("secrets by {}", name_of(secret.kind))];
      ++tallies["secrets with " + reward_of(secret)];
    }
  }
  for (const auto& [what, tally] : tallies) fmt::print("{}: {}\n", what, tally);
  fmt::print("processor ms for each level: {:.1f}\n",
             1000.0 * static_cast<double>(spent) / CLOCKS_PER_SEC / count);
}

}  // namespace
}  // namespace hollowrun

int main(int argc, char** argv) try {
  const int count = argc > 2 ? std::atoi(argv[2]) : 200;
  if (argc < 2 || count < 1)
    throw std::invalid_argument("usage: measure_secrets SEED [COUNT [WIDTH HEIGHT]]");
  std::optional<hollowrun::gen::Size> size;
  if (argc > 4) size = {std::atoi(argv[3]), std::atoi(argv[4])};
  hollowrun::measure(argv[1], count, size);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
