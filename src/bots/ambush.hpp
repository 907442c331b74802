#pragma once

#include <optional>

#include "occasion.hpp"

namespace hollowrun::bots {

/// Where a contraption finishes whoever has their feet there, and how long after it is worked.
struct Peril {
  Box zone;
  int delay_ticks = 0;
};
/// None for a kind that harms nobody.
std::optional<Peril> peril_of(const level::Contraption& contraption, const sim::World& world);

/// Goes to where some contraption nearby can be worked, and works it.
Plan work_something(const Occasion& occasion);

/// The same for a deadly one, but it waits for a hunter to come, and may whistle for it.
Plan lay_ambush(const Occasion& occasion);

}  // namespace hollowrun::bots
