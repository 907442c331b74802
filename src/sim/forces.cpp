#include <algorithm>

#include "hollowrun/sense/senses.hpp"
#include "turn.hpp"

// How a force reaches contraptions, whoever or whatever exerts it.
namespace hollowrun::sim {
namespace {

using level::Force;

constexpr int kBlastCarryTiles = 30;
constexpr int kRamReach = tiles(0.5);

bool is_in_blast(const Turn& turn, Vec centre, const Box& box) {
  const Vec nearest = nearest_point(box, centre);
  return within(centre, nearest, level::kBlastRadius) &&
         sense::clear_line(centre, nearest, turn.terrain());
}

/// The clouds that are in the air now.
std::vector<Box> gas_clouds(const Turn& turn) {
  std::vector<Box> clouds;
  for (const level::Trap& trap : turn.world.level().traps) {
    if (trap.kind != level::TrapKind::gas) continue;
    const level::TrapPose pose = pose_at(trap, turn.state.tick);
    if (pose.phase == level::TrapPhase::striking) clouds.push_back(pose.harm);
  }
  return clouds;
}

void blast(const Turn& turn, Vec centre, ActorId by) {
  turn.tell(Happened::exploded, centre, by);
  turn.make_noise({by, centre, kBlastCarryTiles});
  turn.for_each_actor([&](const Actor& actor) {
    if (is_in_blast(turn, centre, turn.box_of(actor))) crush(turn, actor, centre, Downfall::blast);
  });
  for (const int index : turn.world.contraptions_near(tile_of(centre))) {
    if (is_in_blast(turn, centre, box_of(turn.contraption(index).area)))
      work(turn, index, Force::blast, by);
  }
}

}  // namespace

bool exert(const Turn& turn, Force force, const Box& box, ActorId by) {
  bool worked = false;
  for (const int index : turn.world.contraptions_near(tile_of(box.centre()))) {
    if (box.overlaps(box_of(turn.contraption(index).area))) worked |= work(turn, index, force, by);
  }
  return worked;
}

void explode(const Turn& turn, Vec centre, ActorId by) {
  std::vector<Box> clouds = gas_clouds(turn);
  std::erase_if(clouds, [&](const Box& cloud) { return cloud.centre() == centre; });
  for (std::vector<Vec> pending{centre}; !pending.empty();) {
    const Vec at = pending.back();
    pending.pop_back();
    blast(turn, at, by);
    std::erase_if(clouds, [&](const Box& cloud) {
      const bool catches = is_in_blast(turn, at, cloud);
      if (catches) pending.push_back(cloud.centre());
      return catches;
    });
  }
}

bool ignite_gas(const Turn& turn, const Box& flame, ActorId by) {
  if (!turn.world.layout().square(tile_of(flame.centre())).near_clockwork) return false;
  const std::vector<Box> clouds = gas_clouds(turn);
  const auto cloud =
      std::ranges::find_if(clouds, [&](const Box& its) { return its.overlaps(flame); });
  if (cloud == clouds.end()) return false;
  explode(turn, cloud->centre(), by);
  return true;
}

void apply_standing_forces(const Turn& turn) {
  turn.for_each_actor([&](const Actor& actor) {
    const bool treads = actor.body.stance == physics::Stance::grounded && !actor.is_finished() &&
                        actor.body.feet != actor.was_at && !actor.held.has(physics::Button::sneak);
    if (treads) exert(turn, Force::tread, box_round(actor.body.feet - Vec{0, 2}, 1), actor.id);
  });
  for (const Enemy& enemy : turn.state.enemies) {
    if (!is_ramming(enemy, turn.kind_of(enemy)) || enemy.body.velocity.x == 0) continue;
    exert(turn, Force::impact, turn.box_of(enemy).moved({enemy.body.facing * kRamReach, -1}),
          enemy.id);
  }
  for (const level::Trap& trap : turn.world.level().traps) {
    if (trap.kind != level::TrapKind::fireball || turn.world.contraptions_near(trap.at).empty())
      continue;
    const level::TrapPose pose = pose_at(trap, turn.state.tick);
    if (pose.phase == level::TrapPhase::striking) exert(turn, Force::flame, pose.harm, {});
  }
}

}  // namespace hollowrun::sim
