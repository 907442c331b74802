#pragma once

#include <array>

#include "occasion.hpp"

// What a bot might try. An idea need only work sometimes, since each is imagined first. One that
// does not fit the occasion gives an empty plan.
namespace hollowrun::bots {

/// A way out of trouble.
struct Idea {
  int Habits::*habit;
  Plan (*plan)(const Occasion& occasion);
  int least_lead_ticks = 0;  // How long before the trouble it starts.
  int most_lead_ticks = 0;
};

const Idea& pick_remedy(const Habits& habits, Random& random);

Plan fetch_something(const Occasion& occasion);
Plan trap_someone(const Occasion& occasion);
Plan get_unstuck(const Occasion& occasion);
/// These are tried even when all is well.
inline constexpr std::array kOpportunities{fetch_something, trap_someone, trap_someone,
                                           get_unstuck};

}  // namespace hollowrun::bots
