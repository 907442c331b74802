#pragma once

#include "order.hpp"

namespace hollowrun::gen {

/// The seed gives a smaller level none but keys.
inline constexpr int kFewestCellsForGoals = 48;

/// Where in the maze a goal's objectives lie.
enum class Whereabouts : std::uint8_t {
  by_the_way,  // Spread along the way to the exit, each in a hall.
  at_large,    // On open ground, late on that way.
  deepest,     // In a hall at the far end. The exit is then beside the start.
  at_exit,     // In a hall that holds the exit too.
};
Whereabouts whereabouts_of(level::Goal goal);

/// The recipe's own, or else the one that the order's seed gives.
level::Goal goal_for(const Order& order, const Recipe& recipe, const ai::Bestiary& bestiary);

/// How many objectives its goal would like.
int objectives_wanted(const Order& order);
/// How many doors fewer than usual it has, so that it is no longer than any other level.
int doors_spared(const Order& order);

/// Adds the thief, the outlaw, or what a heist wakes. Throws Refusal if a count forbids it.
void stock_for_goal(Order& order);

/// Whether the zone's sleeping lurkers come too.
bool wakes_lurkers(level::Goal goal);

}  // namespace hollowrun::gen
