#pragma once

#include <span>
#include <vector>

#include "hollowrun/level/contraption.hpp"

namespace hollowrun::render {

/// A control and something that it works, by their indices.
struct Link {
  int control = 0;
  int worked = 0;

  friend bool operator==(const Link&, const Link&) = default;
};

/// Joins each control, and each thing that one works, to the nearest of the other sort by its name.
/// Every pair would be a tangle.
std::vector<Link> links_among(std::span<const level::Contraption> all);

}  // namespace hollowrun::render
