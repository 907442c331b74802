#include <algorithm>
#include <bit>

#include "acting_props.hpp"
#include "hollowrun/replay/track.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/secrets.hpp"

// Dresses a state up as a frame of a track, for the same view that shows real play.
namespace hollowrun::replay {
namespace {

using Kind = sim::Event::Kind;
using physics::Stance;

void take_feat(physics::Body& body, Feat feat) {
  switch (feat) {
    case Feat::sliding: body.manoeuvre = physics::Manoeuvre::sliding; break;
    case Feat::crawling: body.manoeuvre = physics::Manoeuvre::crawling; break;
    case Feat::clinging: body.manoeuvre = physics::Manoeuvre::clinging; break;
    case Feat::gliding:
      body.manoeuvre = physics::Manoeuvre::gliding;
      body.glide_asked = true;
      break;
    case Feat::kicking:
      body.wall = {.kicked_y = body.feet.y, .kicked_side = static_cast<std::int8_t>(-body.facing)};
      break;
    case Feat::stroking: body.stroke_ticks = 1; break;
    case Feat::none: break;
  }
}

/// The event with which a move began between two poses, if one did.
std::optional<Kind> move_begun(const ActorPose& before, const ActorPose& now) {
  if (now.stance != before.stance) {
    if (now.stance == Stance::swimming) return Kind::plunged;
    if (now.stance == Stance::swinging) return Kind::grabbed;
  }
  // One kick may follow another with no tick between.
  if (now.feat == Feat::kicking && now.facing != before.facing) return Kind::kicked;
  if (now.feat == before.feat) return std::nullopt;
  switch (now.feat) {
    case Feat::sliding: return Kind::slid;
    case Feat::gliding: return Kind::opened_scarf;
    case Feat::kicking: return Kind::kicked;
    case Feat::stroking: return Kind::stroked;
    default: return std::nullopt;
  }
}

void take_pose(sim::Actor& actor, const ActorPose& pose, Vec was_at) {
  const bool leapt_there = !within(pose.feet, was_at, kUnitsPerTile);  // From a pit, or a death.
  actor.body = {.feet = pose.feet,
                .velocity = leapt_there ? Vec{} : pose.feet - was_at,
                .stance = pose.stance,
                .facing = pose.facing};
  take_feat(actor.body, pose.feat);
  if (pose.stance == Stance::swinging)
    actor.body.rope.anchor = {centre_of(pose.rope_top).x, to_units(pose.rope_top.y)};
  actor.was_at = was_at;
  actor.action = pose.action;
}

void act_out_enemy(sim::Enemy& enemy, const EnemyPose& seen, const ai::Kind& kind, int tick,
                   sim::Events& events) {
  const sim::Action was = enemy.action;
  enemy.downfall = seen.downfall;
  enemy.brain.lessons = seen.lessons;
  for (ai::Lesson& lesson : enemy.brain.lessons)
    lesson.until_tick = tick + ai::Lesson::kLastsTicks / 2;
  take_pose(enemy, seen.pose, enemy.body.feet);
  enemy.brain.mode = seen.mode;
  enemy.wounds = std::min(seen.wounds, kind.most_wounds());
  enemy.action_ticks = std::max(0, enemy.action_ticks - 1);
  if (enemy.action == was) return;
  const auto tell = [&](Kind happened, int amount = 0) {
    events.push_back({happened, enemy.body.feet, enemy.id, amount});
  };
  if (was == sim::Action::asleep) tell(Kind::woke);
  if (enemy.action == sim::Action::winding_up) {
    enemy.action_ticks = kind.wind_up_ticks;
    tell(Kind::wound_up);
  } else if (enemy.action == sim::Action::stunned) {
    enemy.action_ticks = kind.stun_ticks;
    tell(Kind::stunned);
  } else if (enemy.is_finished()) {
    tell(Kind::finished, static_cast<int>(enemy.downfall));
  } else if (enemy.action == sim::Action::feeding) {
    tell(Kind::fed);
  }
}

void act_out_enemies(sim::State& state, const sim::World& world, const Frame& frame,
                     sim::Events& events) {
  auto seen = frame.enemies.begin();
  for (sim::Enemy& enemy : state.enemies) {
    if (seen != frame.enemies.end() && seen->index == enemy.id.index) {
      state.tally.chases += int{seen->mode == ai::Mode::chase && enemy.brain.mode != seen->mode};
      act_out_enemy(enemy, *seen++, world.kind_of(enemy.id.index), state.tick, events);
    } else {
      enemy.action = sim::Action::finished;  // Out of view, it is as good as gone.
      enemy.brain.mode = ai::Mode::patrol;
    }
  }
}

/// Calls `reached` for each thing that the box touches for the first time.
template <typename Reached>
void reach_for(const Box& body, const std::vector<TilePos>& things, std::vector<bool>& done,
               Reached reached) {
  for (std::size_t index = 0; index < things.size(); ++index) {
    if (done[index] || !body.overlaps(box_of(things[index]))) continue;
    done[index] = true;
    reached(centre_of(things[index]), static_cast<int>(index));
  }
}

void tell_of_player(sim::State& state, const sim::World& world, const Frame& before,
                    const Frame& now, sim::Events& events) {
  const sim::Player& player = state.players.front();
  const level::Level& level = world.level();
  const Vec feet = now.player.feet;
  const auto tell = [&](Kind kind, Vec at, int amount = 0) {
    events.push_back({kind, at, player.id, amount});
  };
  const bool airborne = now.player.stance == Stance::airborne;
  if (before.player.stance == Stance::grounded && airborne && player.body.velocity.y < 0)
    tell(Kind::jumped, feet);
  if (before.player.stance == Stance::airborne && now.player.stance == Stance::grounded)
    tell(Kind::landed, feet, player.body.velocity.y);
  if (const std::optional<Kind> move = move_begun(before.player, now.player))
    tell(*move, feet, magnitude(player.body.velocity.y));
  if (now.hearts < before.hearts) tell(Kind::hurt, feet);
  if (now.gems < before.gems) tell(Kind::spilled_gems, feet, before.gems - now.gems);
  if (now.gems >= before.gems && now.gems_at_risk < before.gems_at_risk)
    tell(Kind::banked_gems, feet, before.gems_at_risk - now.gems_at_risk);
  if (const unsigned taken = now.keys & ~before.keys)
    tell(Kind::took_key, feet, std::countr_zero(taken));
  if (const level::DoorSet opened = now.open_doors & ~before.open_doors) {
    const int door = std::countr_zero(opened);
    tell(Kind::opened_door, box_of(level.doors[door].area).centre(), door);
  }
  if (!world.near_pickup(tile_of_feet(feet))) return;
  const Box body = body_box(player.body, world.player_tuning());
  reach_for(body, level.gems, state.gems_taken, [&](Vec at, int) { tell(Kind::took_gem, at); });
  reach_for(body, level.lanterns, state.lanterns_lit,
            [&](Vec at, int index) { tell(Kind::lit_lantern, at, index); });
}

/// A track says nothing of secrets: they follow from where the player goes.
void act_out_secrets(sim::State& state, const sim::World& world, const Frame& before,
                     const Frame& now, sim::Events& events) {
  sim::Player& player = state.players.front();
  seek_secrets(state, world, player, events);
  player.gems = now.gems;
  player.banked_gems = now.gems - now.gems_at_risk;
  if (before.hearts == 1 && now.hearts == player.gear.heart_capacity)
    spend_found_feather(state, world);
}

}  // namespace

void pose_player(sim::Player& player, const Track& track, int tick) {
  const int last = static_cast<int>(track.size()) - 1;
  const Frame& frame = track[std::min(tick, last)];
  take_pose(player, frame.player, track[std::clamp(tick - 1, 0, last)].player.feet);
  player.hidden = frame.gesture == Gesture::hiding;
  player.sneaking = player.hidden || frame.gesture == Gesture::sneaking;
  player.throw_ticks = int{frame.gesture == Gesture::throwing};
  player.whistle_ticks = int{frame.gesture == Gesture::whistling};
  player.hearts = frame.hearts;
  player.pebbles = frame.pebbles;
  player.gems = frame.gems;
  player.banked_gems = frame.gems - frame.gems_at_risk;
}

void act_out_next(sim::State& state, const sim::World& world, const Track& track,
                  sim::Events& events) {
  events.clear();
  const Frame& before = track[state.tick];
  const Frame& now = track[++state.tick];
  pose_player(state.players.front(), track, state.tick);
  // After a death, or being swept away, the tide starts afresh.
  if (now.hearts != before.hearts && !within(now.player.feet, before.player.feet, kUnitsPerTile))
    state.tide.reset();
  state.keys = now.keys;
  state.open_doors = now.open_doors;
  state.tally.damage += std::max(0, before.hearts - now.hearts);
  act_out_secrets(state, world, before, now, events);
  act_out_enemies(state, world, now, events);
  act_out_props(state, world, now, events);
  mime_goal(state, world, events);
  act_out_specks(state, before, now);
  tell_of_player(state, world, before, now, events);
}

}  // namespace hollowrun::replay
