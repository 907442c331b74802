#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// The proof stage: proves the level, mends each fault where it lies, and proves it again. Returns
/// how many faults it mended. Throws Setback if some fault will not mend.
int prove_and_repair(Land& land, const Plan& plan, const Order& order);

}  // namespace hollowrun::gen
