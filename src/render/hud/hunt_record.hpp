#pragma once

#include <optional>
#include <vector>

#include "hollowrun/render/point.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {

/// The run so far, as samples for the hunt review. A long run is thinned, so its memory is bounded.
class HuntRecord {
 public:
  static constexpr int kMostSamples = 2048;

  struct Hunter {
    int index = 0;
    Point feet;
    int facing = 1;
    ai::Mode mode = ai::Mode::patrol;
    std::optional<Point> quarry;  // Where it thought the player was.
  };

  struct Sample {
    int tick = 0;
    Point feet;
    int facing = 1;
    sim::Alarm alarm = sim::Alarm::calm;
    int damage = 0;
    level::KeySet keys = 0;
    level::DoorSet open_doors = 0;
    std::vector<Hunter> hunters;  // Those that were near or roused, by index.
    /// Time in the review before it is fitted to its length. A hunt gets more than a calm walk.
    float pace = 0;
  };

  /// Call once a tick.
  void note(const sim::State& state, const sim::World& world);

  const std::vector<Sample>& samples() const { return samples_; }
  /// How long the review lasts.
  float seconds() const;
  /// The sample shown `seconds` into the review; its fraction is the way to the next.
  float position_at(float seconds) const;

 private:
  void thin();

  std::vector<Sample> samples_;
  int interval_ticks_ = 6;
};

}  // namespace hollowrun::render
