#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// The ground stage: decides which cells have sky behind them and which have cave. The surface is
/// always overground, an open space is all one or the other, and the sky side is in one piece.
Land split_ground(Land land, const Plan& plan, const Order& order);

}  // namespace hollowrun::gen
