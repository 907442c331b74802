#include <benchmark/benchmark.h>

#include <ctime>

#include "hollowrun/bots/bot.hpp"
#include "trials/venue.hpp"

namespace hollowrun {
namespace {

constexpr int kLevels = 10;

void build_move_graph(benchmark::State& bench) {
  std::vector<physics::Layout> layouts;
  layouts.reserve(kLevels);
  for (int index = 0; index < kLevels; ++index)
    layouts.emplace_back(trials::level_for(trials::recipe_for("bench", index)));
  std::size_t next = 0;
  for ([[maybe_unused]] auto round : bench) {
    benchmark::DoNotOptimize(nav::MoveGraph(layouts[next++ % layouts.size()], physics::Tuning{}));
  }
}
BENCHMARK(build_move_graph)->Unit(benchmark::kMillisecond);

level::Level with_hunters(level::Level level, int count) {
  const sim::World empty(level);
  const nav::Places& places = empty.player_router().places();
  const std::array kinds{"hound", "hopper", "hound", "bat", "slinger", "hound", "brute", "tracker"};
  Random random(level.seed, "crowd");
  level.enemies.clear();
  for (int index = 0; index < count; ++index) {
    level.enemies.push_back({kinds.at(index % kinds.size()),
                             places[trials::random_ground(places, empty.layout(), random)].tile()});
  }
  return level;
}

/// Replays bot runs, so that only the simulation is timed.
void simulate(benchmark::State& bench) {
  constexpr int kLongestRunTicks = seconds(120);
  constexpr sim::Gear kUnhurt{.invulnerable = true};
  std::vector<sim::World> worlds;
  std::vector<std::vector<physics::Buttons>> scripts(kLevels);
  sim::Events events;
  for (int index = 0; index < kLevels; ++index) {
    const sim::World& world =
        worlds.emplace_back(with_hunters(trials::level_for(trials::recipe_for("bench", index)),
                                         static_cast<int>(bench.range())),
                            support::bestiary());
    bots::Bot bot(world, bots::Bot::Style::heedless);
    for (sim::State state = begin(world, kUnhurt);
         state.outcome == sim::Outcome::playing && state.tick < kLongestRunTicks;) {
      step(state, world, scripts[index].emplace_back(bot.play(state)), events);
    }
  }
  std::int64_t ticks = 0;
  for ([[maybe_unused]] auto round : bench) {
    for (int index = 0; index < kLevels; ++index) {
      sim::State state = begin(worlds[index], kUnhurt);
      for (const physics::Buttons buttons : scripts[index])
        step(state, worlds[index], buttons, events);
      ticks += state.tick;
    }
  }
  bench.counters["ticks"] =
      benchmark::Counter(static_cast<double>(ticks), benchmark::Counter::kIsRate);
}
BENCHMARK(simulate)->ArgName("hunters")->Arg(0)->Arg(10)->Unit(benchmark::kMillisecond);

/// Hounds packed into one hall, all in earshot of one another and of a whistle.
void crowded_hall(benchmark::State& bench) {
  constexpr int kHallTiles = 100;
  level::Level level{.tiles = Grid<level::Tile>(kHallTiles, 20),
                     .underground = {kHallTiles, 20},
                     .start = {1, 19}};
  for (int index = 0; index < bench.range(); ++index)
    level.enemies.push_back({"hound", {12 + index % (kHallTiles - 12), 19}});
  const sim::World world(level, support::bestiary());
  sim::State state = begin(world, {.invulnerable = true});
  sim::Events events;
  for ([[maybe_unused]] auto round : bench) {
    step(state, world, physics::Buttons{}.with(physics::Button::whistle, state.tick == 0), events);
  }
}
BENCHMARK(crowded_hall)
    ->ArgName("hounds")
    ->Arg(20)
    ->Arg(200)
    ->Arg(2000)
    ->Iterations(seconds(20))
    ->Unit(benchmark::kMicrosecond);

/// A level with no doors, and a whistle every few seconds, keeps all of them busy.
void two_hundred_hunters(benchmark::State& bench) {
  constexpr int kWhistleEveryTicks = seconds(4);
  gen::Recipe recipe = trials::recipe_for("bench", static_cast<int>(bench.range()));
  recipe.doors = 0;
  recipe.size = gen::Size{10, 6};
  const sim::World world(with_hunters(trials::level_for(recipe), 200), support::bestiary());
  const nav::Places& places = world.player_router().places();
  sim::State state = begin(world, {.invulnerable = true});
  sim::Events events;
  nav::Follower runner;
  Random random(recipe.seed, "runner");
  std::clock_t worst = 0;
  double active = 0;
  for ([[maybe_unused]] auto round : bench) {
    const bool whistles = state.tick % kWhistleEveryTicks == 0;
    if (whistles) runner.head_for(trials::random_ground(places, world.layout(), random));
    const physics::Buttons buttons = runner.follow(
        state.players.front().body, {world.player_router(), terrain_of(state, world)});
    const std::clock_t before = std::clock();
    step(state, world, buttons.with(physics::Button::whistle, whistles), events);
    worst = std::max(worst, std::clock() - before);
    state.outcome = sim::Outcome::playing;
    active += static_cast<double>(std::ranges::count_if(state.enemies, [](const sim::Enemy& enemy) {
      return enemy.brain.mode != ai::Mode::patrol;
    }));
  }
  bench.counters["worst_ms"] = 1000.0 * static_cast<double>(worst) / CLOCKS_PER_SEC;
  bench.counters["hunting"] = benchmark::Counter(active, benchmark::Counter::kAvgIterations);
}
BENCHMARK(two_hundred_hunters)
    ->ArgName("zone")
    ->DenseRange(0, 4)
    ->Iterations(seconds(60))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
