#pragma once

#include "atlas.hpp"
#include "hollowrun/nav/follower.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"
#include "temper.hpp"

namespace hollowrun::bots {

/// What every part of a bot shares, and every copy of it.
struct Role {
  Role(const sim::World& in, const Temper& with, int at, Bot::Lack without)
      : world(in), temper(with), seat(at), lack(without) {}

  const sim::World& world;
  Temper temper;
  int seat;
  Bot::Lack lack;
  Atlas atlas{world};
  std::int64_t imagined_ticks = 0;  // So far.

  const sim::Player& player_in(const sim::State& state) const { return state.players[seat]; }
  const nav::Places& places() const { return world.player_router().places(); }

  /// The terrain as the player may count on it: their keys will open doors as they come to them.
  nav::Bearings bearings_in(const sim::State& state) const {
    nav::Bearings bearings{world.player_router(), terrain_of(state, world), true};
    bearings.terrain.open_doors |= doors_opened_by(world.level(), state.keys);
    return bearings;
  }

  /// Plays a tick that is only in its head. Any other players stand still.
  void imagine(sim::State& state, physics::Buttons buttons);

 private:
  std::vector<physics::Buttons> seats_;
  sim::Events events_;
};

/// It can hurt, or soon will.
inline bool is_about(const sim::Enemy& enemy) {
  return !enemy.is_finished() && enemy.action != sim::Action::asleep;
}

inline bool is_prey(const sim::Enemy& enemy, const sim::World& world) {
  return is_about(enemy) && world.kind_of(enemy.id.index).roaming != ai::Roaming::paces;
}

/// The tide leaves no time for niceties.
inline bool is_pressed(const sim::State& state) {
  return state.tide && state.tide->slack_ticks < sim::kTideSlackTicks * 2 / 3;
}

inline bool is_chasing(const sim::Enemy& enemy) {
  return enemy.is_up() && enemy.brain.mode == ai::Mode::chase;
}

}  // namespace hollowrun::bots
