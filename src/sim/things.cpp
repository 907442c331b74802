#include <algorithm>
#include <array>
#include <limits>

#include "crowd.hpp"
#include "hollowrun/physics/ballistics.hpp"

// The things that a player carries, and what each does where it lands.
namespace hollowrun::sim {
namespace {

using level::ThingKind;
using ThingPhase = LooseThing::Phase;

constexpr int kThingRadius = tiles(0.3);
constexpr int kThingFootDepth = tiles(0.2);
constexpr int kRegrowTicks = seconds(12);
constexpr int kArmingTicks = seconds(1.5);  // For whoever set a snare to step away.
constexpr int kForEver = std::numeric_limits<int>::max();

struct ThingDesign {
  std::optional<level::Force> force;  // On contraptions that it flies into.
  bool breaks = false;                // At the first touch, instead of coming to rest.
  int stun_percent = 0;               // Of a pebble's.
  int carry_tiles = 0;                // Of its landing.
  ThingPhase lands = ThingPhase::active;
  int active_ticks = 0;
};

/// In the order of ThingKind.
constexpr std::array<ThingDesign, level::kThingNames.size()> kThingDesigns{{
    {level::Force::missile, true, 200, 24, ThingPhase::spent},
    {.breaks = true, .active_ticks = seconds(8)},
    {.active_ticks = seconds(30)},
    {.active_ticks = kForEver},
    {.force = level::Force::flame, .lands = ThingPhase::lying},
}};

ThingKind thing_kind(const World& world, int index) { return world.level().things[index].kind; }

const ThingDesign& thing_design(const World& world, int index) {
  return kThingDesigns.at(static_cast<std::size_t>(thing_kind(world, index)));
}

void become(const Turn& turn, LooseThing& thing, ThingPhase phase) {
  thing.phase = phase;
  thing.since_tick = turn.state.tick;
}

void land(const Turn& turn, int index, ThingPhase phase) {
  LooseThing& thing = turn.state.things[index];
  become(turn, thing, phase);
  thing.velocity = {};
  if (phase != ThingPhase::lying) turn.tell(Happened::thing_landed, thing.at, thing.by, index);
  if (const int carry_tiles = thing_design(turn.world, index).carry_tiles)
    turn.make_noise({thing.by, thing.at, carry_tiles});
}

void fly_thing(const Turn& turn, int index) {
  LooseThing& thing = turn.state.things[index];
  const ThingDesign& design = thing_design(turn.world, index);
  const physics::Impact impact = tumble(turn, thing.at, thing.velocity, kThingFootDepth);
  const Box box = box_round(thing.at, kThingRadius);
  if (design.force == level::Force::flame && ignite_gas(turn, box, thing.by))
    return land(turn, index, ThingPhase::spent);
  const bool worked =
      design.force && exert(turn, *design.force, box_round(thing.at, kMissileReach), thing.by);
  if (worked) thing.velocity = {};
  const Actor* victim = nullptr;
  if (design.breaks) {
    victim = Crowd(turn).first_in(
        box, [](const Actor& actor) { return actor.id.is_enemy() && can_be_stunned(actor); });
  }
  if (victim != nullptr && design.stun_percent > 0) {
    strike(turn, victim->id,
           {.direction = thing.velocity.x < 0 ? -1 : 1,
            .knock = kStoneKnock,
            .stun_percent = design.stun_percent});
  }
  const bool touched = worked || victim != nullptr || impact != physics::Impact::none;
  if (swallows(turn, tile_of(thing.at))) return land(turn, index, ThingPhase::spent);
  if (design.breaks ? touched : impact == physics::Impact::stopped) land(turn, index, design.lands);
}

void run_snare(const Turn& turn, LooseThing& snare) {
  const bool is_new = turn.state.tick - snare.since_tick < kArmingTicks;
  const auto is_caught = [&](const Actor& actor) { return !is_new || actor.id != snare.by; };
  if (spring_snare(turn, snare.at, is_caught) > 0) become(turn, snare, ThingPhase::spent);
}

void carry_thing(const Turn& turn, int index) {
  LooseThing& thing = turn.state.things[index];
  const Player& player = turn.state.players[thing.by.index];
  thing.at = hand_of(player, turn.world);
  if (thing_kind(turn.world, index) == ThingKind::torch &&
      (swallows(turn, tile_of(thing.at)) ||
       ignite_gas(turn, box_round(thing.at, kThingRadius), player.id)))
    land(turn, index, ThingPhase::spent);
}

void run_thing(const Turn& turn, int index) {
  LooseThing& thing = turn.state.things[index];
  const ThingKind kind = thing_kind(turn.world, index);
  const int age = turn.state.tick - thing.since_tick;
  if (thing.phase == ThingPhase::held) return carry_thing(turn, index);
  if (thing.phase == ThingPhase::flying) return fly_thing(turn, index);
  if (thing.phase == ThingPhase::spent) {
    if (age >= kRegrowTicks)
      thing = thing_in_place(turn.world.level().things[index], turn.state.tick);
    return;
  }
  // The ground may go from under whatever has been put down, but smoke hangs where it is.
  if (thing.by.is_player() && kind != ThingKind::puffball)
    tumble(turn, thing.at, thing.velocity, kThingFootDepth);
  const bool is_active = thing.phase == ThingPhase::active;
  if (is_active && kind == ThingKind::puffball) blow_smoke(turn, thing.at);
  if ((is_active && age >= thing_design(turn.world, index).active_ticks) ||
      (thing.by.is_player() && swallows(turn, tile_of(thing.at))))
    return become(turn, thing, ThingPhase::spent);
  if (is_active && kind == ThingKind::snare) run_snare(turn, thing);
}

}  // namespace

LooseThing thing_in_place(const level::Thing& thing, int tick) {
  return {.since_tick = tick, .at = feet_in(thing.at) - Vec{0, kThingRadius}};
}

std::optional<int> thing_held(const State& state, const Player& player) {
  const auto held = std::ranges::find_if(state.things, [&](const LooseThing& thing) {
    return thing.phase == ThingPhase::held && thing.by == player.id;
  });
  if (held == state.things.end()) return std::nullopt;
  return static_cast<int>(held - state.things.begin());
}

std::optional<level::Force> force_of_thing(const World& world, int index) {
  return thing_design(world, index).force;
}

void douse(const Turn& turn, int index) {
  if (thing_kind(turn.world, index) == ThingKind::torch &&
      turn.state.things[index].phase != ThingPhase::spent)
    land(turn, index, ThingPhase::spent);
}

std::optional<int> bait_near(const Turn& turn, Vec at, int range) {
  for (int index = 0; index < std::ssize(turn.state.things); ++index) {
    const LooseThing& thing = turn.state.things[index];
    if (thing.phase == ThingPhase::active && thing_kind(turn.world, index) == ThingKind::bait &&
        within(thing.at, at, range) && sense::clear_line(at, thing.at, turn.terrain()))
      return index;
  }
  return std::nullopt;
}

void gather_hazes(State& state, const World& world) {
  state.hazes.clear();
  for (int index = 0; index < std::ssize(state.things); ++index) {
    const LooseThing& thing = state.things[index];
    const ThingKind kind = thing_kind(world, index);
    if (kind == ThingKind::torch && thing.phase != ThingPhase::spent)
      state.hazes.push_back({thing.at, false});
    if (kind == ThingKind::puffball && thing.phase == ThingPhase::active)
      state.hazes.push_back({thing.at, true});
  }
  for (const int index : world.lamp_bearers()) {
    if (index < std::ssize(state.enemies) && state.enemies[index].is_up())
      state.hazes.push_back({middle_of(state.enemies[index].body, world.kind_of(index).tuning)});
  }
  const level::Level& level = world.level();
  if (level.goal != level::Goal::beacons) return;
  for (const level::Key& key : level.keys) {
    if ((state.keys & level.objectives & level::key_bit(key.colour)) != 0)
      state.hazes.push_back({centre_of(key.at), false, physics::Haze::kBeaconRadius});
  }
}

void run_things(const Turn& turn) {
  for (int index = 0; index < std::ssize(turn.state.things); ++index) run_thing(turn, index);
  gather_hazes(turn.state, turn.world);
}

}  // namespace hollowrun::sim
