#pragma once

#include <optional>

#include "hollowrun/nav/follower.hpp"
#include "lookout.hpp"

namespace hollowrun::bots {

/// If carrying on looks like ending in a hit, a follower with a better idea.
std::optional<nav::Follower> evade(const nav::Follower& follower, const sim::Player& player,
                                   const Forecast& forecast, const nav::Bearings& bearings);

/// The direction in which a pebble thrown now would hit something, or 0.
int pebble_direction(const sim::Player& player, const sim::World& world, const Forecast& forecast,
                     const nav::Bearings& bearings, bool may_turn);

}  // namespace hollowrun::bots
