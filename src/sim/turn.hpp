#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/blows.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/hazes.hpp"
#include "hollowrun/sim/play.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/sim/secrets.hpp"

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
  const level::Contraption& contraption(int index) const {
    return world.layout().contraptions()[index];
  }
  /// How a hunter treats whoever this is.
  ai::Relation relation_of(const Enemy& enemy, const Actor& other) const {
    if (!other.id.is_enemy() || other.is_finished() || other.id == enemy.id)
      return ai::Relation::none;
    return kind_of(enemy).relation_to(world.kind_of(other.id.index));
  }
  template <typename Visit>
  void for_each_actor(Visit visit) const {
    for (Player& player : state.players) visit(player);
    for (Enemy& enemy : state.enemies) visit(enemy);
  }
  void tell(Happened kind, Vec at, ActorId who = {}, int amount = 0) const {
    events.push_back({kind, at, who, amount});
  }
  void tell(Happened kind, const Actor& actor, int amount = 0) const {
    tell(kind, actor.body.feet, actor.id, amount);
  }
  /// The rings that are drawn and what enemies hear both come from here, so they agree.
  void make_noise(const ai::Noise& made) const;
};

// The parts of a tick, in order, and each in a file of its own.
void move_player(const Turn& turn, Player& player, physics::Buttons buttons);
void use_tools(const Turn& turn, Player& player, physics::Buttons pressed);
void use_hands(const Turn& turn, Player& player);
void run_decoys(const Turn& turn);
bool has_use_for(const Player& player, const level::Item& item);
void take_item(const Turn& turn, Player& player, int index);
void buy(const Turn& turn, Player& player, int index);
void collect(const Turn& turn, Player& player);
void move_stones(const Turn& turn);
void run_things(const Turn& turn);
void run_snares(const Turn& turn);
void move_enemies(const Turn& turn, const Thinker& think);
void resolve_contacts(const Turn& turn);
void run_contraptions(const Turn& turn);
void move_keys(const Turn& turn);
void run_goal(const Turn& turn);
void move_spilled_gems(const Turn& turn);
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
/// Its steps splash, and leave no print.
bool wades(const Turn& turn, const physics::Body& body);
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

// tools.cpp
Vec hand_of(const Player& player, const World& world);

// stones.cpp
/// Moves something loose for a tick. It bounces on a point `foot_depth` under its middle.
physics::Impact tumble(const Turn& turn, Vec& middle, Vec& velocity, int foot_depth);
/// Whatever falls in this tile is gone: it is deep water, or a pit.
bool swallows(const Turn& turn, TilePos at);

// hands.cpp
void use_hands(const Turn& turn, Enemy& enemy);
/// It is busy, and perceives nothing, for so long.
void feed(const Turn& turn, Enemy& enemy, int ticks);
/// Rivals keep the peace until one of them is roused.
bool would_fight(const Turn& turn, const Enemy& enemy, const Actor& rival);

// things.cpp
LooseThing thing_in_place(const level::Thing& thing, int tick);
std::optional<level::Force> force_of_thing(const World& world, int index);
/// If it is a torch that burns.
void douse(const Turn& turn, int index);
/// The index of bait that is laid in view of this point.
std::optional<int> bait_near(const Turn& turn, Vec at, int range);

// snares.cpp
/// Holds whoever is in a snare at this point, if `is_caught`, and gives for how long; or else 0.
int spring_snare(const Turn& turn, Vec at, const std::function<bool(const Actor&)>& is_caught);
void set_snare(const Turn& turn, const Enemy& enemy);

// statues.cpp
/// For a kind that petrifies: light turns it to stone, and dark frees it.
void meet_light(const Turn& turn, Enemy& enemy);

// contraptions.cpp
Working working_at_rest(const level::Contraption& contraption, int tick);
/// Whether it is among the terrain's changes while it is sprung.
bool alters_level(level::ContraptionKind kind);
std::optional<level::ContraptionKind> contraption_behind(Downfall downfall);
bool would_work(const State& state, const World& world, int index, level::Force force);
/// Sets it off, or undoes it. Says whether the force did either.
bool work(const Turn& turn, int index, level::Force force, ActorId by);
/// Undoes at once whatever would undo itself.
void settle_contraptions(State& state, const World& world);

// forces.cpp
inline constexpr int kMissileReach = tiles(0.45);  // A contraption is drawn larger than its tile.
/// On every contraption in the box. Says whether any was worked.
bool exert(const Turn& turn, level::Force force, const Box& box, ActorId by);
void explode(const Turn& turn, Vec centre, ActorId by);
/// Says whether there was any.
bool ignite_gas(const Turn& turn, const Box& flame, ActorId by);
/// Of feet, charges and fireballs.
void apply_standing_forces(const Turn& turn);

// weights.cpp: each moves one for a tick, and says whether it goes on.
bool drop_rock(const Turn& turn, int index);
bool roll_boulder(const Turn& turn, int index);

// keys.cpp
bool has_every_key(level::KeySet keys, const level::Level& level);
/// If its spawn carries one.
void hang_key_on(State& state, const World& world, const Enemy& enemy);
bool has_key(const State& state, const Enemy& enemy);
/// Then it looks after its key.
inline bool is_on_guard(const Enemy& enemy) {
  return enemy.is_up() && enemy.brain.mode == ai::Mode::chase;
}
void knock_key_loose(const Turn& turn, const Enemy& enemy);
void take_keys(const Turn& turn, Player& player);
void lose_objective(const Turn& turn, int colour, Vec at, Vec velocity);

// goals.cpp
ai::Kind as_outlaw(const level::Outlaw& outlaw, ai::Kind kind);
/// For the first time.
void win_objective(const Turn& turn, Player& player, const level::Key& objective);
/// If they have it.
void drop_idol(const Turn& turn, const Player& player, Vec velocity);

// captives.cpp
void move_captives(const Turn& turn);
/// Stragglers tunnel to whoever has reached the exit.
void gather_captives(const Turn& turn, const Player& leader);
void net_captives(const Turn& turn);

// tide.cpp
/// One for each place.
std::vector<WayOut> ways_out(const level::Level& level, const nav::MoveGraph& graph);
void raise_tide(const Turn& turn);
void drown(const Turn& turn);

// gems.cpp
void take_placed_gems(const Turn& turn, Player& player);
void take_loose_gems(const Turn& turn, Player& player);
void bank_gems(const Turn& turn, Player& player);
/// Some of those at risk; or all, if they have died.
void spill_gems(const Turn& turn, Player& player);
void drop_gems(const Turn& turn, Vec feet, int count);

// gallop.cpp
/// Keeps up or ends its gallop, and gives the speed of that, or 0.
int gallop(const Turn& turn, Enemy& enemy, physics::Buttons legs);
/// Its attack is a dash along the ground, out of a gallop.
bool is_rushing(const Enemy& enemy);

// enemies.cpp
/// It goes to where the noise was, and searches.
void wake_up(const Turn& turn, Enemy& enemy, const ai::Noise& noise);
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
  bool is_pebble = false;
  Downfall downfall = Downfall::none;  // If it finishes a hunter, and is not a plain pit or trap.
};
/// Says whether it took effect.
bool strike(const Turn& turn, ActorId victim, const Blow& blow);
void stun(const Turn& turn, Enemy& enemy, int ticks, Vec knock);
void stagger(Player& player, int ticks);
/// The blow of a contraption at `from`.
void crush(const Turn& turn, const Actor& actor, Vec from, Downfall downfall);
void finish_enemy(const Turn& turn, Enemy& enemy, Downfall downfall);
inline bool can_be_stunned(const Actor& actor) {
  return actor.action != Action::stunned && actor.action != Action::petrified &&
         !actor.is_finished();
}
inline constexpr int kCrashStunTicks = seconds(2.5);

// moods.cpp
/// A kind as it is in a level of these moods, which holds this company.
ai::Kind under(level::Moods moods, ai::Kind kind, std::span<const ai::Kind* const> company);
/// It sleeps lightly: any noise that it can hear wakes it.
bool dozes(const World& world, int enemy);
int carry_tiles_now(const Turn& turn, int carry_tiles);
ai::Noise as_it_carries(const Turn& turn, ai::Noise noise);
void blow_smoke(const Turn& turn, Vec& middle);

// bosses.cpp
bool strike_boss(const Turn& turn, Enemy& boss, const Blow& blow);

// play.cpp
/// Back at its post with a clear mind, and whatever wounds it had.
void respawn(Enemy& enemy, const State& state, const World& world);
/// For a few seconds nothing sees or hurts them.
void give_respite(Player& player);

inline void Turn::make_noise(const ai::Noise& made) const {
  const ai::Noise noise = as_it_carries(*this, made);
  if (noise.carry_tiles == 0) return;
  tell(Happened::noise, noise.at, noise.by, noise.carry_tiles);
  state.noises.push_back(noise);
}

constexpr void count_down(int& ticks) { ticks -= static_cast<int>(ticks > 0); }

}  // namespace hollowrun::sim
