#include "hollowrun/proof/proof.hpp"

#include "hollowrun/proof/guide.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::proof {
namespace {

// No errand needs to visit a place twice, nor takes longer than this over one, on average.
constexpr int kMostTicksPerPlace = 60;
constexpr int kSpareTicks = seconds(120);

}  // namespace

std::optional<Solution> solve(const level::Level& level,
                              std::shared_ptr<const nav::MoveGraph> player_graph) {
  return solve(sim::World(level, std::move(player_graph)));
}

std::optional<Solution> solve(const sim::World& world) {
  Wayfarer wayfarer(world);
  nav::Follower follower;
  sim::State state = begin(world);
  const physics::Body& body = state.players.front().body;
  sim::Events events;
  Solution solution;
  const int errand_ticks = kSpareTicks + kMostTicksPerPlace * world.player_router().places().size();
  for (int deadline = errand_ticks; state.outcome == sim::Outcome::playing;) {
    const level::KeySet keys = state.keys;
    const Changes made = lasting(state.changes, world.layout());
    const physics::Buttons buttons = wayfarer.play(follower, state);
    step(state, world, buttons, events);
    solution.buttons.push_back(buttons);
    solution.path.push_back(body.feet);
    if (state.keys != keys || lasting(state.changes, world.layout()) != made)
      deadline = state.tick + errand_ticks;
    const bool has_no_errand = follower.goal() == nav::kNowhere && state.tick > kSpareTicks;
    if (state.tally.damage > 0 || state.tick > deadline || has_no_errand) return std::nullopt;
  }
  return solution;
}

}  // namespace hollowrun::proof
