#pragma once

#include <optional>
#include <string>

#include "hollowrun/app/play_screen.hpp"

namespace hollowrun::app {

/// "1.25 s ahead", "0.40 s behind" or "Dead level". `gap_ticks` is positive for the one behind.
std::string gap_text(int gap_ticks);

/// What is said before the start.
std::string challenge_of(const Rival& rival);

/// The clock of a race, and the gap to the rival at the last key.
class RaceClock {
 public:
  struct Split {
    int colour = 0;  // Of the key.
    int gap_ticks = 0;
    int timed_ticks = 0;
  };

  /// Call after every step.
  void note(const replay::Recording& rival, const sim::Run& run, const sim::Events& events);
  const std::optional<Split>& split() const { return split_; }
  /// Gives the area that it covers.
  render::Rect draw(Game& game, int timed_ticks) const;

 private:
  std::optional<Split> split_;
};

}  // namespace hollowrun::app
