#include <algorithm>

#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kTrapNoticeTiles = 24;

void tell_of_traps(const Turn& turn) {
  const std::vector<level::Trap>& traps = turn.world.level().traps;
  for (int index = 0; index < std::ssize(traps); ++index) {
    const auto is_near = [&](const Player& player) {
      return tiles_under(turn.box_of(player)).grown(kTrapNoticeTiles).contains(traps[index].at);
    };
    if (std::ranges::none_of(turn.state.players, is_near)) continue;
    const level::TrapPose pose = turn.terrain().pose_of(traps[index], turn.state.tick);
    if (pose.ticks_in != 0 || pose.phase == level::TrapPhase::resting) continue;
    turn.tell(
        pose.phase == level::TrapPhase::warning ? Happened::trap_warned : Happened::trap_struck,
        centre_of(traps[index].at), {}, index);
  }
}

}  // namespace

void run_terrain(const Turn& turn) {
  const int tick = turn.state.tick;
  for (const physics::Crumble& crumble : turn.state.crumbles) {
    if (crumble.gone_at(tick) && !crumble.gone_at(tick - 1)) {
      turn.tell(Happened::ledge_crumbled, centre_of(crumble.at));
      std::erase_if(turn.state.footprints,
                    [&](const Footprint& print) { return tile_of(print.feet) == crumble.at; });
    }
  }
  std::erase_if(turn.state.crumbles,
                [&](const physics::Crumble& crumble) { return crumble.mended_at(tick); });
  tell_of_traps(turn);
}

}  // namespace hollowrun::sim
