#pragma once

#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/play.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::sim {

using Happened = Event::Kind;

/// One tick in progress.
struct Turn {
  State& state;
  const World& world;
  Events& events;

  physics::Terrain terrain() const { return terrain_of(state, world); }
  Box player_box() const { return box_at(state.player.body.feet, physics::kPlayerTuning); }
  void tell(Happened kind, Vec at, int who = Event::kPlayer, int amount = 0) const {
    events.push_back({kind, at, who, amount});
  }
  /// Hunters hear this tick's noise events, so the rings that the player sees are the truth.
  void make_noise(Vec at, int carry_tiles) const {
    tell(Happened::noise, at, Event::kPlayer, carry_tiles);
  }
};

// The parts of a tick, in order, and each in a file of its own.
void move_player(const Turn& turn, physics::Buttons buttons);
void use_tools(const Turn& turn, physics::Buttons pressed);
void collect(const Turn& turn);
void move_stones(const Turn& turn);
void move_enemies(const Turn& turn, const Thinker& think);
void resolve_contacts(const Turn& turn, Vec player_was_at);
void run_terrain(const Turn& turn);

/// Tells of a step's jumps, landings and footfalls. Returns true on a footfall.
bool tell_motion(const Turn& turn, int who, const physics::Body& body, Vec was_at,
                 const physics::Motion& motion, int& stride);
void tread(const Turn& turn, const physics::Body& body, const physics::Tuning& tuning);

/// Returns false if the player was safe from it.
bool hurt_player(const Turn& turn, Vec from);
void drop_player_in_pit(const Turn& turn);
void stun(const Turn& turn, int enemy, int ticks, Vec knock);
/// The terrain has got the better of an enemy.
void strike_down(const Turn& turn, int enemy, ai::Weakness cause);
void finish_enemy(const Turn& turn, int enemy);

Enemy spawn_enemy(const World& world, int index, const physics::Terrain& terrain);

constexpr void count_down(int& ticks) { ticks -= static_cast<int>(ticks > 0); }
constexpr bool is_up(const Enemy& enemy) {
  return enemy.action != Action::stunned && enemy.action != Action::finished;
}

}  // namespace hollowrun::sim
