#include "trials/variety.hpp"

#include <map>
#include <set>
#include <utility>

#include "hollowrun/gen/variety.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {

Variety measure_variety(std::string_view seed) {
  Variety variety;
  std::vector<gen::Sights> earlier;
  std::map<std::string, int> pieces;
  std::set<std::string> met;
  std::optional<level::Goal> last_goal;
  for (; variety.levels < 30; ++variety.levels) {
    const gen::Recipe recipe =
        freshened(recipe_for(seed, variety.levels), earlier, zones(), support::bestiary());
    const gen::Generated made = generate(recipe, zones(), support::bestiary());
    earlier.push_back(sights_of(made));
    const std::size_t known = met.size() + pieces.size();
    for (const gen::PlacedPiece& piece : made.pieces)
      variety.most_of_one_piece = std::max(variety.most_of_one_piece, ++pieces[piece.name]);
    for (const level::Spawn& spawn : made.level.enemies) met.insert(spawn.kind);
    met.insert("goal " + std::string(name_of(made.level.goal)));
    variety.goals_twice_running +=
        int{std::exchange(last_goal, made.level.goal) == made.level.goal};
    made.level.moods.for_each([&](level::Mood mood) { met.emplace(name_of(mood)); });
    variety.novel_levels += int{met.size() + pieces.size() > known};
  }
  return variety;
}

}  // namespace hollowrun::trials
