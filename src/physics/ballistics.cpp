#include "hollowrun/physics/ballistics.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"

namespace hollowrun::physics {
namespace {

constexpr int kStoneRadius = tiles(0.12);
constexpr int kRestingSpeed = tiles_per_second(5);
constexpr int kReboundPercent = 35;
constexpr int kLobSpeed = tiles_per_second(11);
constexpr int kShortestLobTicks = 30;

}  // namespace

Impact step_stone(Vec& at, Vec& velocity, const Terrain& terrain) {
  Impact impact = Impact::none;
  if (in_rock({at.x + velocity.x, at.y}, terrain)) {
    velocity.x = -velocity.x * kReboundPercent / 100;
    impact = Impact::glanced;
  } else {
    at.x += velocity.x;
  }
  const auto ground =
      velocity.y < 0
          ? std::nullopt
          : ground_between(at.x, at.x + 1, at.y, at.y + velocity.y + kStoneRadius, at.y, terrain);
  if (ground) {
    at.y = std::max(at.y, *ground - kStoneRadius);
    if (velocity.y < kRestingSpeed) return Impact::stopped;
    velocity = {velocity.x * kReboundPercent / 100, -velocity.y * kReboundPercent / 100};
    return Impact::glanced;
  }
  if (in_rock({at.x, at.y + velocity.y}, terrain)) {
    velocity.y = 0;
    return Impact::glanced;
  }
  at.y += velocity.y;
  velocity.y = std::min(velocity.y + kStoneGravity, kTopSpeed);
  return impact;
}

std::optional<Vec> clear_lob(Vec from, Vec to, const Terrain& terrain) {
  const int ticks = std::max(kShortestLobTicks, distance(from, to) / kLobSpeed);
  const Vec launch{(to.x - from.x) / ticks,
                   (to.y - from.y) / ticks - kStoneGravity * (ticks - 1) / 2};
  Vec velocity = launch;
  for (int tick = 1; tick < ticks; ++tick) {
    if (step_stone(from, velocity, terrain) != Impact::none) return std::nullopt;
  }
  return launch;
}

}  // namespace hollowrun::physics
