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
    if (!long_gone)
      poses.push_back({enemy.id.index, pose_of(enemy), enemy.brain.mode, enemy.wounds});
  }
  if (std::ssize(poses) <= Frame::kMostEnemies) return poses;
  std::ranges::stable_sort(
      poses, {}, [&](const EnemyPose& one) { return squared_length(one.pose.feet - feet); });
  poses = {poses.begin(), poses.begin() + Frame::kMostEnemies};
  std::ranges::sort(poses, {}, &EnemyPose::index);
  return poses;
}

}  // namespace

Frame frame_of(const sim::State& state, const sim::World& world, const sim::Events& events) {
  const sim::Player& player = state.players.front();
  return {pose_of(player),  gesture_of(player),
          player.hearts,    player.pebbles,
          player.gems,      state.keys,
          state.open_doors, enemies_round(player.body.feet, state, world, events)};
}

std::optional<int> tick_of_key(const Track& track, int colour) {
  const auto first = std::ranges::find_if(
      track, [&](const Frame& frame) { return (frame.keys & level::key_bit(colour)) != 0; });
  if (first == track.end()) return std::nullopt;
  return static_cast<int>(first - track.begin());
}

}  // namespace hollowrun::replay
