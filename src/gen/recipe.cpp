#include "hollowrun/gen/recipe.hpp"

#include "hollowrun/gen/zone.hpp"

namespace hollowrun::gen {

void introduce(Recipe& recipe, const Zone& zone, int count) {
  for (int index = count; index < std::ssize(zone.novelties); ++index) {
    const std::string& name = zone.novelties[index];
    if (const auto trap = level::trap_named(name)) {
      recipe.traps[*trap] = 0;
    } else {
      recipe.enemies[name] = 0;
    }
  }
}

}  // namespace hollowrun::gen
