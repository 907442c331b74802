#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {

Runs measure_runs(std::string_view seed, const std::string& zone, int difficulty, int levels,
                  bots::Bot::Style style) {
  constexpr int kLongestRunTicks = seconds(15 * 60);
  Runs runs{.levels = levels};
  for (int index = 0; index < levels; ++index) {
    gen::Recipe recipe = recipe_for(seed, index);
    recipe.zone = zone;
    recipe.difficulty = difficulty;
    const sim::World world(level_for(recipe), support::bestiary());
    sim::State state = begin(world);
    sim::Events events;
    bots::Bot bot(world, style);
    while (state.outcome != sim::Outcome::won && state.tick < kLongestRunTicks) {
      if (state.outcome == sim::Outcome::dead) revive(state, world);
      step(state, world, bot.play(state), events);
    }
    const bool won = state.outcome == sim::Outcome::won;
    if (!won) runs.unfinished.push_back(describe(world.level(), state.players.front().body.feet));
    runs.finished += static_cast<int>(won);
    runs.deathless += static_cast<int>(won && state.tally.deaths == 0);
    runs.damage += state.tally.damage;
    runs.ticks += state.tick;
    runs.hunted_ticks += state.tally.hunted_ticks;
  }
  return runs;
}

}  // namespace hollowrun::trials
