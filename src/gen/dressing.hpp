#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// The tiles stage, which is only seen: signposts at junctions, and spots for props.
Land dress(Land land, const Plan& plan, const Order& order);

}  // namespace hollowrun::gen
