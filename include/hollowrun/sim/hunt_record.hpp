#pragma once

#include <optional>
#include <vector>

#include "hollowrun/sim/queries.hpp"

namespace hollowrun::sim {

/// One moment of the first seat's run, for the hunt review.
struct HuntSample {
  struct Hunter {
    int index = 0;
    Vec feet;
    int facing = 1;
    ai::Mode mode = ai::Mode::patrol;
    std::optional<Vec> quarry;  // Where it thought the player was.

    friend bool operator==(const Hunter&, const Hunter&) = default;
  };

  int tick = 0;
  Vec feet;
  int facing = 1;
  Alarm alarm = Alarm::calm;
  int damage = 0;
  level::KeySet keys = 0;
  level::DoorSet open_doors = 0;
  std::vector<Hunter> hunters;  // Those that were near or roused, by index.

  friend bool operator==(const HuntSample&, const HuntSample&) = default;
};

/// The run so far, oldest first. A long run is thinned, so its memory is bounded.
using HuntRecord = std::vector<HuntSample>;
inline constexpr int kMostHuntSamples = 2048;

/// Call once a tick.
void note_hunt(HuntRecord& record, const State& state, const World& world);

}  // namespace hollowrun::sim
