#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "hollowrun/core/message.hpp"

namespace hollowrun::level {

/// What a level asks before its exit opens. Share codes hold these numbers, so new ones go last.
enum class Goal : std::uint8_t { keys, heist, rescue, thief, escape, bounty, beacons };
inline constexpr int kGoalKinds = static_cast<int>(Goal::beacons) + 1;

/// A row of the table in goal.cpp.
struct GoalDesign {
  std::string_view name;
  Message title;
  Message line;              // That opens the level.
  Message task;              // While an objective is still to be won,
  Message last_task;         // and once they all are.
  int carry_tiles = 0;       // Of the noise that winning one makes.
  bool can_be_lost = false;  // An objective that is won can be lost again, and then lies there.
};
const GoalDesign& design_of(Goal goal);

std::string_view name_of(Goal goal);
std::optional<Goal> goal_named(std::string_view name);

/// The name and traits that a bounty gives to its hunter.
struct Outlaw {
  std::string_view name;
  Message title;
  Message traits;
  // Of its kind's.
  int sight_percent = 100;
  int hearing_percent = 100;
  int wind_up_percent = 100;
  int stun_percent = 100;
  bool tracks = false;
  bool calls = false;
  bool watchful = false;
  bool takes_bait = false;
  bool shuns_fire = false;
};
std::span<const Outlaw> outlaws();

}  // namespace hollowrun::level
