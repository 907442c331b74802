#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// Digs secrets into spare rock, until the level has as many as its seed asks for. It moves nothing
/// that is already there, so it comes after all that is counted. Throws Setback if a level that
/// should have room for one has none.
void top_up_secrets(Land& land, const Plan& plan, const Order& order, std::string_view purpose);

/// Fills in the secret whose heart is here. Says how many that was.
int fill_in_secret(Land& land, TilePos heart);

}  // namespace hollowrun::gen
