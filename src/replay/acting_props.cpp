#include "acting_props.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "hollowrun/sim/hazes.hpp"

namespace hollowrun::replay {
namespace {

using Happened = sim::Event::Kind;

/// Nothing flies a tile in a tick: it has been put back, or is another.
Vec velocity_between(Vec from, Vec to) {
  return within(from, to, kUnitsPerTile) ? to - from : Vec{};
}

std::optional<Happened> event_between(sim::Working::Phase was, sim::Working::Phase now) {
  using enum sim::Working::Phase;
  if (now == ready) return Happened::reset;
  if (now == warning) return Happened::worked;
  return was == moving ? Happened::shattered : Happened::sprang;
}

std::optional<Happened> event_between(sim::LooseThing::Phase was, sim::LooseThing::Phase now) {
  using enum sim::LooseThing::Phase;
  if (now == held) return Happened::took_thing;
  if (now == flying) return Happened::threw_thing;
  if (was == flying) return Happened::thing_landed;
  return std::nullopt;
}

/// Gives the event with which its phase changed, if there is one.
template <typename Prop>
std::optional<Happened> take_phase(Prop& prop, const PropPose& pose, int tick) {
  const auto was = std::exchange(prop.phase, static_cast<typename Prop::Phase>(pose.phase));
  if (was == prop.phase) return std::nullopt;
  prop.since_tick = tick;
  return event_between(was, prop.phase);
}

void act_out_contraption(sim::State& state, const sim::World& world, const PropPose& pose,
                         sim::Events& events) {
  sim::Working& working = state.workings[pose.index];
  working.velocity = velocity_between(std::exchange(working.feet, pose.at), pose.at);
  const std::optional<Happened> happened = take_phase(working, pose, state.tick);
  if (!happened) return;
  const level::Contraption& contraption = world.layout().contraptions()[pose.index];
  const Vec at = happened == Happened::shattered ? pose.at : box_of(contraption.area).centre();
  events.push_back({*happened, at, {}, pose.index});
  std::erase(state.busy, pose.index);
  std::erase_if(state.changes, [&](physics::Change one) { return one.contraption == pose.index; });
  if (working.phase != sim::Working::Phase::ready) state.busy.push_back(pose.index);
  if (working.phase != sim::Working::Phase::sprung) return;
  state.changes.push_back({pose.index, state.tick});
  if (contraption.kind == level::ContraptionKind::pod) events.push_back({Happened::exploded, at});
}

void act_out_thing(sim::State& state, const PropPose& pose, sim::Events& events) {
  sim::LooseThing& thing = state.things[pose.index];
  thing.velocity = velocity_between(std::exchange(thing.at, pose.at), pose.at);
  thing.by = state.players.front().id;
  if (const std::optional<Happened> happened = take_phase(thing, pose, state.tick))
    events.push_back({*happened, pose.at, thing.by, pose.index});
}

void act_out_key(sim::State& state, const level::Level& level, const PropPose& pose,
                 sim::Events& events) {
  auto key = std::ranges::find(state.stray_keys, pose.index, &sim::StrayKey::colour);
  if (key == state.stray_keys.end()) {
    // Only an objective that is lost goes astray after the start.
    if (pose.phase != static_cast<int>(sim::StrayKey::Phase::loose) ||
        !level.is_objective(pose.index))
      return;
    key = state.stray_keys.insert(key, {.colour = pose.index, .at = pose.at});
  }
  if (pose.phase == PropPose::kNotStray) {
    if ((state.keys & level::key_bit(key->colour)) == 0)
      events.push_back({Happened::key_returned, key->at, {}, key->colour});
    state.stray_keys.erase(key);
    return;
  }
  key->velocity = velocity_between(std::exchange(key->at, pose.at), pose.at);
  const auto phase = static_cast<sim::StrayKey::Phase>(pose.phase);
  if (phase == sim::StrayKey::Phase::carried && !key->carrier.is_enemy()) return;
  if (std::exchange(key->phase, phase) == phase) return;
  key->since_tick = state.tick;
  if (phase == sim::StrayKey::Phase::loose)
    events.push_back({Happened::dropped_key, key->at, key->carrier, key->colour});
}

}  // namespace

void act_out_props(sim::State& state, const sim::World& world, const Frame& frame,
                   sim::Events& events) {
  for (const PropPose& pose : frame.props) {
    switch (pose.kind) {
      case PropPose::Kind::contraption: act_out_contraption(state, world, pose, events); break;
      case PropPose::Kind::thing: act_out_thing(state, pose, events); break;
      case PropPose::Kind::key: act_out_key(state, world.level(), pose, events); break;
    }
  }
  gather_hazes(state, world);
}

void act_out_specks(sim::State& state, const Frame& before, const Frame& now) {
  using enum Speck::Kind;
  state.stones.clear();
  state.loose_gems.clear();
  state.snares.clear();
  for (int index = 0; index < std::ssize(now.specks); ++index) {
    const auto [kind, at] = now.specks[index];
    const Vec velocity =
        index < std::ssize(before.specks) ? velocity_between(before.specks[index].at, at) : Vec{};
    if (kind == snare) {
      state.snares.push_back({.at = at});
    } else if (kind >= dropped_gem) {
      state.loose_gems.push_back({at, kind != dropped_gem, kind == purse ? 2 : 1, velocity});
    } else {
      const ActorId thrower = kind == shot ? ActorId::enemy(0) : ActorId::player(0);
      state.stones.push_back({.id = index + 1,
                              .thrower = thrower,
                              .at = at,
                              .velocity = velocity,
                              .is_ember = kind == ember});
    }
  }
}

}  // namespace hollowrun::replay
