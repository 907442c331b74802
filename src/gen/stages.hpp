#pragma once

#include "cells/land.hpp"
#include "hollowrun/gen/generate.hpp"

// The stages that turn a plan into a level, in their order. `generate` runs them.
namespace hollowrun::gen {

/// The cells stage: turns a plan into rock, slopes and the ways up.
Land build_land(const Plan& plan, const Order& order);

/// The ground stage: decides which cells have sky behind them and which have cave. The surface is
/// always overground, the sky side is in one piece, and no sky lies under a cave. An open space is
/// all one or the other, but for a valley's overhangs.
Land split_ground(Land land, const Plan& plan, const Order& order);

/// The things stage: exactly the recipe's gems, pits, traps and enemies, and all else that is met.
Land add_things(Land land, const Plan& plan, const Order& order);

struct Proven {
  std::shared_ptr<const nav::MoveGraph> player_graph;
  int repairs = 0;
};

/// The proof stage: proves the level, mends each fault where it lies, and proves it again. Throws
/// Setback if some fault will not mend.
Proven prove_and_repair(Land& land, const Plan& plan, const Order& order,
                        const ai::Bestiary& bestiary);

/// The tiles stage, which is only seen: signposts at junctions, and spots for props.
Land dress(Land land, const Plan& plan, const Order& order);

/// A short level that teaches one thing at a time by its layout. Only its props follow the seed.
level::Level tutorial_level(const Order& order);

}  // namespace hollowrun::gen
