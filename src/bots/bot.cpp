#include "hollowrun/bots/bot.hpp"

#include <utility>

#include "hollowrun/proof/guide.hpp"
#include "hollowrun/sim/queries.hpp"
#include "tactics.hpp"

namespace hollowrun::bots {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kThinkEveryTicks = 3;
constexpr int kDetourTicks = 15;
constexpr int kThrowEveryTicks = seconds(0.6);
constexpr int kHeldUpTicks = seconds(8);  // Then it takes the risk.
constexpr int kBoldTicks = seconds(1.5);
constexpr int kHeadway = tiles(14);
constexpr int kWhistleEveryTicks = seconds(4);

}  // namespace

struct Bot::Mind {
  const sim::World& world;
  Style style;
  int seat;
  proof::Wayfarer wayfarer;
  nav::Follower follower;
  Lookout lookout;
  std::optional<Threat> boss;  // As last seen.
  int detour_until_tick = 0;
  int bold_until_tick = 0;
  int next_throw_tick = 0;
  Vec landmark;  // Where it last made headway,
  int landmark_tick = 0;
  Vec last_feet;

  const sim::Player& player_in(const sim::State& state) const { return state.players[seat]; }

  void choose_goal(const sim::State& state, const Forecast& forecast) {
    for (const Threat& threat : forecast.threats) {
      if (threat.kind->is_boss() && (boss || threat.chasing)) boss = threat;
    }
    if (state.tick < detour_until_tick) return;
    if (!exit_sealed(state, world)) boss.reset();
    if (!boss) return wayfarer.direct(follower, player_in(state).body, state);
    const auto spawn =
        std::ranges::find(world.level().enemies, boss->kind->name, &level::Spawn::kind);
    follower.head_for(
        world.player_router().places().near(bait_for(*boss, spawn->at, world.level())));
  }

  void keep_patience(const sim::State& state) {
    const Vec feet = player_in(state).body.feet;
    const bool held_up = state.tick - landmark_tick > kHeldUpTicks;
    if (held_up && !boss) bold_until_tick = state.tick + kBoldTicks;
    if (!held_up && within(feet, landmark, kHeadway)) return;
    landmark = feet;
    landmark_tick = state.tick;
  }

  Buttons with_tools(Buttons buttons, const sim::State& state, const Forecast& forecast,
                     const nav::Bearings& bearings) {
    if (boss && !boss->chasing && state.tick % kWhistleEveryTicks == 0)
      return buttons.with(Button::whistle);
    if (player_in(state).pebbles == 0 || state.tick < next_throw_tick || buttons.upright() != 0)
      return buttons;
    const int direction =
        pebble_direction(player_in(state), world, forecast, bearings, !follower.leaping());
    if (direction == 0) return buttons;
    next_throw_tick = state.tick + kThrowEveryTicks;
    const bool as_it_goes =
        direction == (buttons.across() != 0 ? buttons.across() : player_in(state).body.facing);
    if (!as_it_goes && follower.leaping()) return buttons;
    return (as_it_goes ? buttons : Buttons::toward(direction)).with(Button::toss);
  }

  Buttons play_warily(const sim::State& state, const nav::Bearings& bearings) {
    lookout.watch(player_in(state), state, world);
    const Forecast forecast = lookout.present(state, world);
    choose_goal(state, forecast);
    keep_patience(state);
    const bool threatened = !forecast.threats.empty() || !forecast.shots.empty();
    if (threatened && state.tick % kThinkEveryTicks == 0 && state.tick >= bold_until_tick) {
      if (std::optional<nav::Follower> plan =
              evade(follower, player_in(state), forecast, bearings)) {
        follower = std::move(*plan);
        detour_until_tick = state.tick + kDetourTicks;
      }
    }
    return with_tools(follower.follow(player_in(state).body, bearings), state, forecast, bearings);
  }
};

Bot::Bot(const sim::World& world, Style style, int seat)
    : mind_(new Mind{world, style, seat, proof::Wayfarer(world)}) {}

Bot::~Bot() = default;

Buttons Bot::play(const sim::State& state) {
  Mind& mind = *mind_;
  const sim::Player& player = mind.player_in(state);
  // A blow, a pit or a death has made its plan worthless.
  const bool moved =
      !within(std::exchange(mind.last_feet, player.body.feet), player.body.feet, tiles(2));
  if (moved || !player.is_up()) mind.follower = {};
  if (moved) mind.boss.reset();
  const nav::Bearings bearings = mind.wayfarer.bearings(state);
  if (mind.style == Style::wary) return mind.play_warily(state, bearings);
  mind.wayfarer.direct(mind.follower, player.body, state);
  return mind.follower.follow(player.body, bearings);
}

}  // namespace hollowrun::bots
