#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::app {

/// Such as "3:07.4", or "1:02:07.4".
std::string clock_text(int ticks);

/// Such as "4.2 s", or from a minute up as `clock_text` has it. It rounds up, so a miss is never 0.
std::string gap_of_time(int ticks);

/// Such as "3 of 12".
std::string tally_text(std::int64_t done, std::size_t all);

std::string percent_text(std::int64_t percent);

std::string title_of(const gen::Zone& zone);
std::string title_of(const ai::Kind& kind);

/// A seed that is easy to say and to type, such as "mossy-heron-4821".
std::string speakable_seed(Random& random);

}  // namespace hollowrun::app
