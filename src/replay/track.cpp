#include "hollowrun/replay/track.hpp"

#include <algorithm>

namespace hollowrun::replay {
namespace {

constexpr int kInViewRange = tiles(24);

Feat feat_of(const physics::Body& body) {
  switch (body.manoeuvre) {
    case physics::Manoeuvre::sliding: return Feat::sliding;
    case physics::Manoeuvre::crawling: return Feat::crawling;
    case physics::Manoeuvre::clinging: return Feat::clinging;
    case physics::Manoeuvre::gliding: return Feat::gliding;
    case physics::Manoeuvre::none: break;
  }
  if (body.stance == physics::Stance::swimming && body.stroke_ticks > 0) return Feat::stroking;
  return body.wall.kicked_side != 0 && body.velocity.y < 0 ? Feat::kicking : Feat::none;
}

ActorPose pose_of(const sim::Actor& actor) {
  const physics::Body& body = actor.body;
  const bool swings = body.stance == physics::Stance::swinging;
  return {body.feet,    body.facing,   body.stance,
          actor.action, feat_of(body), swings ? tile_of(body.rope.anchor) : TilePos{}};
}

Gesture gesture_of(const sim::Player& player) {
  if (player.throw_ticks > 0) return Gesture::throwing;
  if (player.hidden) return Gesture::hiding;
  if (player.sneaking) return Gesture::sneaking;
  return player.whistle_ticks > 0 ? Gesture::whistling : Gesture::none;
}

std::vector<EnemyPose> enemies_round(Vec feet, const sim::State& state, const sim::World& world,
                                     const sim::Events& events) {
  std::vector<EnemyPose> poses;
  for (const sim::Enemy& enemy : state.enemies) {
    // A boss is kept wherever it is, since the exit shows whether it stands.
    if (!within(enemy.body.feet, feet, kInViewRange) && !world.kind_of(enemy.id.index).is_boss())
      continue;
    const bool long_gone =
        enemy.is_finished() && std::ranges::count(events, enemy.id, &sim::Event::who) == 0;
    if (long_gone) continue;
    poses.push_back({enemy.id.index, pose_of(enemy), enemy.brain.mode, enemy.wounds, enemy.downfall,
                     enemy.brain.lessons});
    for (ai::Lesson& lesson : poses.back().lessons) lesson.until_tick = 0;
  }
  if (std::ssize(poses) <= Frame::kMostEnemies) return poses;
  std::ranges::stable_sort(
      poses, {}, [&](const EnemyPose& one) { return squared_length(one.pose.feet - feet); });
  poses = {poses.begin(), poses.begin() + Frame::kMostEnemies};
  std::ranges::sort(poses, {}, &EnemyPose::index);
  return poses;
}

std::vector<PropPose> changed_props(Vec feet, const sim::State& state,
                                    std::vector<PropPose>& shown) {
  std::vector<PropPose> changed;
  auto before = shown.begin();
  for (const PropPose& prop : props_of(state)) {
    // A key on a collar moves all the time, and that matters only in view.
    const bool unnoticed = prop.kind == PropPose::Kind::key && prop.phase == before->phase &&
                           !within(prop.at, feet, kInViewRange);
    if (prop != *before && !unnoticed) changed.push_back(*before = prop);
    ++before;
  }
  return changed;
}

std::vector<Speck> specks_round(Vec feet, const sim::State& state) {
  using enum Speck::Kind;
  std::vector<Speck> specks;
  const auto add = [&](Speck::Kind kind, Vec at) {
    if (std::ssize(specks) < Frame::kMostSpecks && within(at, feet, kInViewRange))
      specks.push_back({kind, at});
  };
  for (const sim::Stone& stone : state.stones) {
    const Speck::Kind thrown = stone.is_shot() ? shot : pebble;
    if (!stone.resting) add(stone.is_ember ? ember : thrown, stone.at);
  }
  for (const sim::LooseGem& gem : state.loose_gems) {
    const Speck::Kind lone = gem.spilled ? spilled_gem : dropped_gem;
    add(gem.count > 1 ? purse : lone, gem.at);
  }
  for (const sim::Snare& set : state.snares) add(snare, set.at);
  return specks;
}

}  // namespace

std::vector<PropPose> props_of(const sim::State& state) {
  using enum PropPose::Kind;
  std::vector<PropPose> props;
  props.reserve(state.workings.size() + state.things.size() + level::kKeyColours);
  const auto add = [&](PropPose::Kind kind, int index, auto phase, Vec at) {
    props.push_back({kind, static_cast<std::uint8_t>(phase), index, at});
  };
  for (int index = 0; index < std::ssize(state.workings); ++index)
    add(contraption, index, state.workings[index].phase, state.workings[index].feet);
  for (int index = 0; index < std::ssize(state.things); ++index)
    add(thing, index, state.things[index].phase, state.things[index].at);
  for (int colour = 0; colour < level::kKeyColours; ++colour) {
    const auto stray = std::ranges::find(state.stray_keys, colour, &sim::StrayKey::colour);
    if (stray == state.stray_keys.end()) {
      add(key, colour, PropPose::kNotStray, {});
    } else {
      add(key, colour, stray->phase, stray->at);
    }
  }
  return props;
}

Frame frame_of(const sim::State& state, const sim::World& world, const sim::Events& events,
               std::vector<PropPose>& shown) {
  const sim::Player& player = state.players.front();
  const Vec feet = player.body.feet;
  return {.player = pose_of(player),
          .gesture = gesture_of(player),
          .hearts = player.hearts,
          .pebbles = player.pebbles,
          .gems = player.gems,
          .keys = state.keys,
          .open_doors = state.open_doors,
          .enemies = enemies_round(feet, state, world, events),
          .gems_at_risk = player.gems - player.banked_gems,
          .props = changed_props(feet, state, shown),
          .specks = specks_round(feet, state)};
}

std::optional<int> tick_of_key(const Track& track, int colour) {
  const auto first = std::ranges::find_if(
      track, [&](const Frame& frame) { return (frame.keys & level::key_bit(colour)) != 0; });
  if (first == track.end()) return std::nullopt;
  return static_cast<int>(first - track.begin());
}

}  // namespace hollowrun::replay
