#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "hollowrun/render/point.hpp"
#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"

namespace hollowrun::render {

using EventKind = sim::Event::Kind;

/// The last moments of play: what just happened, and where loose things were a tick ago.
class Recent {
 public:
  explicit Recent(const sim::State& state) : before_(state), now_(state) {}

  /// `state` is where the events have led.
  void note(const sim::State& state, const sim::Events& events);

  /// Ticks observed. It runs on after a win or a death, when the state's tick does not.
  int clock() const { return clock_; }
  int tick_before() const { return before_.tick; }
  Point before(const sim::Stone& stone) const;
  Point before(const sim::LooseGem& gem) const;

  /// Seconds since the latest such event, or infinity if there was none lately.
  template <typename Matches>
  float since(EventKind kind, Matches matches) const {
    const auto latest = std::find_if(events_.rbegin(), events_.rend(), [&](const auto& past) {
      return past.event.kind == kind && matches(past.event);
    });
    if (latest == events_.rend()) return INFINITY;
    return static_cast<float>(clock_ - latest->clock) / kTicksPerSecond;
  }
  float since(EventKind kind) const;
  float since_by(EventKind kind, ActorId who) const;
  float since_with(EventKind kind, int amount) const;
  float since_near(EventKind kind, Vec place, int range) const;

  struct Happening {
    sim::Event event;
    float seconds = 0;  // Since.
  };
  std::optional<Happening> latest(EventKind kind) const;

 private:
  struct Past {
    sim::Event event;
    int clock = 0;
  };

  struct Loose {
    explicit Loose(const sim::State& state)
        : tick(state.tick), stones(state.stones), gems(state.loose_gems) {}

    int tick;
    std::vector<sim::Stone> stones;
    std::vector<sim::LooseGem> gems;
  };

  int clock_ = 0;
  std::vector<Past> events_;
  Loose before_;
  Loose now_;
};

}  // namespace hollowrun::render
