#pragma once

#include <algorithm>
#include <optional>

#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/blows.hpp"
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
  const ai::Kind& kind_of(const Enemy& enemy) const { return world.kind_of(enemy.id.index); }
  /// The part of an actor that touches things, and that is hit.
  Box box_of(const Actor& actor) const {
    if (actor.id.is_player()) return body_box(actor.body, world.player_tuning());
    Box box = touch_box(actor.body.feet, world.kind_of(actor.id.index));
    if (is_low(actor.body)) box.top = std::max(box.top, box.bottom - physics::kLowHeight);
    return box;
  }
  void tell(Happened kind, Vec at, ActorId who = {}, int amount = 0) const {
    events.push_back({kind, at, who, amount});
  }
  void tell(Happened kind, const Actor& actor, int amount = 0) const {
    tell(kind, actor.body.feet, actor.id, amount);
  }
  /// The rings that are drawn and what enemies hear both come from here, so they agree.
  void make_noise(const ai::Noise& noise) const {
    tell(Happened::noise, noise.at, noise.by, noise.carry_tiles);
    state.noises.push_back(noise);
  }
};

// The parts of a tick, in order, and each in a file of its own.
void move_player(const Turn& turn, Player& player, physics::Buttons buttons);
void use_tools(const Turn& turn, Player& player, physics::Buttons pressed);
void run_decoys(const Turn& turn);
void collect(const Turn& turn, Player& player);
void move_stones(const Turn& turn);
void move_enemies(const Turn& turn, const Thinker& think);
void resolve_contacts(const Turn& turn);
void recall_stranded_bosses(const Turn& turn);
void run_terrain(const Turn& turn);

// movement.cpp: what is the same for every actor.
struct Stride {
  physics::Motion motion;
  bool treads = false;  // It has landed, or gone another stride along the ground.
};
/// Steps its body, and tells of its jumps, landings and footfalls.
Stride move_body(const Turn& turn, Actor& actor, physics::Buttons legs,
                 const physics::Tuning& tuning);
/// Pits and traps strike it, and ledges crack under it. Says whether it was struck.
bool meet_terrain(const Turn& turn, const Actor& actor, const physics::Tuning& tuning);
/// Throws it, off any rope that it holds.
void knock_loose(physics::Body& body, Vec velocity);

// player.cpp
/// Starts them afresh in this body, which ducks if there is no room to stand.
void set_down(Player& player, physics::Body body, const World& world,
              const physics::Terrain& terrain);
/// Under water with breath to spare: no hunter sees or harms them.
constexpr bool is_hidden_by_water(const Player& player) {
  return player.hidden && player.body.stance == physics::Stance::swimming;
}

// enemies.cpp
/// The others hear it on the next tick.
void call_out(const Turn& turn, const Enemy& enemy);

// attacks.cpp
bool can_attack(const Turn& turn, const Enemy& enemy);
/// Starts, advances or ends an attack by the buttons held, and gives those that reach its legs.
physics::Buttons run_attack(const Turn& turn, Enemy& enemy,
                            const std::optional<ai::Sighting>& sighting);
bool is_ramming(const Enemy& enemy, const ai::Kind& kind);
/// As stuns and attacks alter it.
physics::Tuning tuning_now(const Enemy& enemy, const ai::Kind& kind);

// blows.cpp
struct Blow {
  std::optional<ai::Weakness> terrain;  // If it is the terrain's doing.
  int direction = 1;                    // The way that it throws whoever it hits.
  Vec knock;                            // How hard it throws an enemy, to the right.
  int stun_percent = 100;
  bool squashes = false;
};
/// Says whether it took effect.
bool strike(const Turn& turn, ActorId victim, const Blow& blow);
void stun(const Turn& turn, Enemy& enemy, int ticks, Vec knock);
void finish_enemy(const Turn& turn, Enemy& enemy);
inline constexpr int kCrashStunTicks = seconds(2.5);

// bosses.cpp
bool strike_boss(const Turn& turn, Enemy& boss, const Blow& blow);

// play.cpp
/// Back at its post with a clear mind, and whatever wounds it had.
void respawn(Enemy& enemy, const World& world, const physics::Terrain& terrain);
/// For a few seconds nothing sees or hurts them.
void give_respite(Player& player);

constexpr void count_down(int& ticks) { ticks -= static_cast<int>(ticks > 0); }

}  // namespace hollowrun::sim
