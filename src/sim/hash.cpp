#include <concepts>
#include <ranges>
#include <tuple>
#include <type_traits>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/sim/run.hpp"

// Every field of a run goes into its hash: tests/architecture checks that none is left out.
namespace hollowrun::sim {
namespace {

auto fields(const Vec& v) { return std::tie(v.x, v.y); }
auto fields(const TilePos& v) { return std::tie(v.x, v.y); }
auto fields(const Box& v) { return std::tie(v.left, v.top, v.right, v.bottom); }
auto fields(const TileRect& v) { return std::tie(v.x, v.y, v.width, v.height); }
auto fields(const ActorId& v) { return std::tie(v.side, v.index); }
auto fields(Random v) { return std::tuple(v.next()); }

auto fields(const physics::Buttons& v) { return std::tie(v.bits); }
auto fields(const physics::Crumble& v) { return std::tie(v.at, v.trodden_tick); }
auto fields(const physics::Change& v) { return std::tie(v.contraption, v.since_tick); }
auto fields(const physics::Haze& v) { return std::tie(v.at, v.is_smoke, v.light_radius); }
auto fields(const physics::Slide& v) {
  return std::tie(v.ramp_speed, v.ticks, v.asked_ticks, v.dash_rest_ticks, v.down_held);
}
auto fields(const physics::Wall& v) {
  return std::tie(v.kicked_y, v.kicked_side, v.carry_ticks, v.side, v.grace_ticks, v.cling_ticks);
}
auto fields(const physics::Rope& v) { return std::tie(v.anchor, v.length, v.rest_ticks); }
auto fields(const physics::Body& v) {
  return std::tie(v.feet, v.velocity, v.stance, v.facing, v.jump_held, v.rise_is_cuttable,
                  v.coyote_ticks, v.buffered_jump_ticks, v.hang_ticks, v.no_grab_ticks, v.riding,
                  v.manoeuvre, v.glide_asked, v.stroke_ticks, v.slide, v.wall, v.rope);
}

auto fields(const nav::Move& v) {
  return std::tie(v.launch, v.turn, v.direction, v.jump_ticks, v.grabs_vine, v.sinks, v.slides,
                  v.kicks, v.glides, v.dawdle_ticks, v.via_x, v.turn_y, v.aim_x);
}
auto fields(const nav::Uses& v) {
  return std::tie(v.slide, v.kick, v.glide, v.swing, v.swim, v.dive);
}
auto fields(const nav::Edge& v) {
  return std::tie(v.from, v.to, v.ticks, v.needs_open, v.needs_shut, v.window, v.easy, v.runs,
                  v.uses, v.move);
}
auto fields(const nav::Pilot& v) { return v.fields(); }
auto fields(const nav::Follower& v) { return v.fields(); }

auto fields(const ai::Noise& v) { return std::tie(v.by, v.at, v.carry_tiles); }
auto fields(const ai::Footprint& v) { return std::tie(v.of, v.feet, v.facing, v.tick); }
auto fields(const ai::Lead& v) {
  return std::tie(v.feet, v.heading, v.tick, v.source, v.about, v.told_by);
}
auto fields(const ai::Call& v) {
  return std::tie(v.caller, v.from, v.lead, v.in_pursuit, v.claims, v.empty_places);
}
auto fields(const ai::Claim& v) { return std::tie(v.caller, v.feet, v.until_tick); }
auto fields(const ai::Belief::Spot& v) {
  return std::tie(v.place, v.feet, v.earliest_tick, v.weight, v.covered);
}
auto fields(const ai::Lesson& v) { return std::tie(v.topic, v.trick, v.until_tick); }
auto fields(const ai::Errand& v) { return std::tie(v.aim, v.at, v.until_tick); }
auto fields(const ai::Belief& v) { return v.fields(); }
auto fields(const ai::Brain& v) {
  return std::tie(v.mode, v.suspicion, v.index, v.random, v.home, v.home_facing, v.known_open_doors,
                  v.lead, v.follower, v.has_plan, v.linger_ticks, v.mark, v.next_call_tick,
                  v.pursuer, v.flank, v.flank_until_tick, v.belief, v.claims, v.sought_spot,
                  v.trail_tick, v.on_trail, v.patrol_tiles, v.outbound, v.known_changes, v.errand,
                  v.lessons, v.bush_finds, v.stomps_felt, v.rummage_ticks, v.checked_bush_x,
                  v.flight_ticks, v.last_trick_tick);
}

auto fields(const Actor& v) {
  return std::tie(v.id, v.body, v.was_at, v.held, v.action, v.action_ticks, v.safe_ticks, v.stride);
}
auto fields(const Gear& v) {
  return std::tie(v.heart_capacity, v.pouch_capacity, v.decoys, v.feathers, v.soft_boots,
                  v.bright_lamp, v.dusk_cloak, v.heavy_pebbles, v.gem_magnet, v.fox_tail,
                  v.invulnerable);
}
auto fields(const Player& v) {
  return std::tie(static_cast<const Actor&>(v), v.gear, v.hearts, v.pebbles, v.gems, v.sneaking,
                  v.hidden, v.thrown, v.unseen_ticks, v.throw_ticks, v.whistle_ticks, v.dived_ticks,
                  v.safe_ground, v.checkpoint, v.banked_gems, v.up_is_spent, v.charms);
}
auto fields(const Enemy& v) {
  return std::tie(static_cast<const Actor&>(v), v.brain, v.watching, v.wounds, v.aim, v.rested_tick,
                  v.landed_blow, v.gallop_ticks, v.downfall);
}
auto fields(const Stone& v) {
  return std::tie(v.id, v.thrower, v.at, v.velocity, v.spent, v.resting, v.is_ember);
}
auto fields(const Decoy& v) { return std::tie(v.owner, v.feet, v.fall_speed, v.ticks_left); }
auto fields(const LooseGem& v) {
  return std::tie(v.at, v.spilled, v.count, v.velocity, v.wait_ticks);
}
auto fields(const Working& v) { return std::tie(v.phase, v.since_tick, v.by, v.feet, v.velocity); }
auto fields(const LooseThing& v) { return std::tie(v.phase, v.since_tick, v.by, v.at, v.velocity); }
auto fields(const Snare& v) { return std::tie(v.by, v.at, v.until_tick, v.sprung); }
auto fields(const StrayKey& v) {
  return std::tie(v.colour, v.phase, v.since_tick, v.carrier, v.at, v.velocity);
}
auto fields(const Captive& v) {
  return std::tie(v.colour, v.body, v.follower, v.hidden, v.wary_ticks, v.safe_ticks,
                  v.astray_ticks);
}
auto fields(const Tide& v) {
  return std::tie(v.surface_y, v.high_water_y, v.limit_y, v.slack_ticks, v.least_ticks);
}
auto fields(const Mishap& v) { return std::tie(v.at, v.cause); }
auto fields(const Tally& v) {
  return std::tie(v.damage, v.deaths, v.hunted_ticks, v.times_spotted, v.enemies_finished,
                  v.chases);
}
auto fields(const State& v) {
  return std::tie(v.tick, v.outcome, v.players, v.enemies, v.keys, v.open_doors, v.gems_taken,
                  v.items_taken, v.lanterns_lit, v.crumbles, v.stones, v.stones_thrown, v.decoys,
                  v.loose_gems, v.footprints, v.noises, v.calls, v.tally, v.workings, v.busy,
                  v.changes, v.things, v.hazes, v.stray_keys, v.mishaps, v.secrets, v.captives,
                  v.tide, v.snares);
}

auto fields(const HuntSample::Hunter& v) {
  return std::tie(v.index, v.feet, v.facing, v.mode, v.quarry);
}
auto fields(const HuntSample& v) {
  return std::tie(v.tick, v.feet, v.facing, v.alarm, v.damage, v.keys, v.open_doors, v.hunters);
}
auto fields(const Exploration& v) { return std::tuple(v.hash()); }
auto fields(const Run::Seat& v) { return std::tie(v.held, v.tapped, v.view); }
auto fields(const Run& v) {
  return std::tie(v.state, v.seats, v.explored, v.hunt, v.hit_stop_steps, v.fainted_steps,
                  v.idle_ticks, v.assisted);
}

template <typename Value>
void fold(std::uint64_t& hash, const Value& value) {
  if constexpr (std::is_convertible_v<Value, std::uint64_t> || std::is_enum_v<Value>) {
    hash = hash_of(hash, value);
  } else if constexpr (std::ranges::range<Value>) {
    fold(hash, value.size());
    for (const auto& element : value) fold(hash, element);
  } else if constexpr (requires { value.has_value(); }) {
    fold(hash, value.has_value());
    if (value) fold(hash, *value);
  } else {
    std::apply([&](const auto&... field) { (fold(hash, field), ...); }, fields(value));
  }
}

template <typename Value>
std::uint64_t hash_all(const Value& value) {
  std::uint64_t hash = 0;
  fold(hash, value);
  return hash;
}

}  // namespace

std::uint64_t state_hash(const State& state) { return hash_all(state); }
std::uint64_t run_hash(const Run& run) { return hash_all(run); }

}  // namespace hollowrun::sim
