#pragma once

#include <optional>

#include "hollowrun/level/level.hpp"
#include "hollowrun/nav/follower.hpp"
#include "lookout.hpp"

// What the wary bot does about enemies.
namespace hollowrun::bots {

/// If carrying on looks like ending in a hit, a follower with a better idea.
std::optional<nav::Follower> evade(const nav::Follower& follower, const sim::Player& player,
                                   const Forecast& forecast, const nav::Bearings& bearings);

/// The direction in which a pebble thrown now would hit something, or 0.
int pebble_direction(const sim::Player& player, const sim::World& world, const Forecast& forecast,
                     const nav::Bearings& bearings, bool may_turn);

/// Where to stand so that a boss's charge ends in whatever wounds it next. `hall` is a tile just
/// above the floor of its hall.
Vec bait_for(const Threat& boss, TilePos hall, const level::Level& level);

}  // namespace hollowrun::bots
