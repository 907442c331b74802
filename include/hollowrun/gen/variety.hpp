#pragma once

#include <span>
#include <string>
#include <vector>

#include "hollowrun/gen/generate.hpp"

// Keeps a run of levels from repeating itself. It only chooses among seeds, so a recipe alone
// still makes its level.
namespace hollowrun::gen {

/// What a level is remembered by, such as "piece mill", "mood fog" and "hunter hound".
using Sights = std::vector<std::string>;
Sights sights_of(const Generated& made);

/// In so many levels running, no set piece comes more than twice.
inline constexpr std::size_t kVariedLevels = 30;

/// The recipe with its own seed, or with a number after that: whichever shows something new, and
/// nothing that has come too often in these levels, the latest last.
Recipe freshened(const Recipe& recipe, std::span<const Sights> earlier, const Zones& zones,
                 const ai::Bestiary& bestiary);

}  // namespace hollowrun::gen
