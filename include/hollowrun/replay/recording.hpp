#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hollowrun/replay/track.hpp"

namespace hollowrun::replay {

inline constexpr int kMostRecordedSteps = seconds(3 * 3600);

/// How a run stood at its end.
struct Result {
  sim::Outcome outcome = sim::Outcome::playing;
  int ticks = 0;
  int damage = 0;
  int deaths = 0;
  bool assisted = false;
  std::uint64_t hash = 0;
  int idle_ticks = 0;  // Of `ticks`, those before the first press.

  int timed_ticks() const { return ticks - idle_ticks; }
  friend bool operator==(const Result&, const Result&) = default;
};

Result result_of(const sim::Run& run);

/// A win beats any other end, a run without assists beats one with, and then the quicker is better.
bool is_better(const Result& one, const Result& other);

/// One player's run of a level, from its start and with no gear.
struct Recording {
  bool enemies = true;
  std::vector<sim::Input> inputs;  // One for each step.
  Track track;
  Result result;

  friend bool operator==(const Recording&, const Recording&) = default;
};

class Recorder {
 public:
  /// `run` has just begun.
  Recorder(const sim::Run& run, const sim::World& world);

  /// Call after every step, with what went into it and what came out.
  void note(const sim::Input& input, const sim::Run& run, const sim::World& world,
            const sim::Events& events);
  /// Nothing if the run went on past kMostRecordedSteps.
  std::optional<Recording> finish(const sim::Run& run) &&;

 private:
  std::vector<PropPose> props_shown_;
  Recording recording_;
  bool is_too_long_ = false;
};

/// Plays the inputs, at most kMostRecordedSteps of them, as far as any win.
Recording record(std::span<const sim::Input> inputs, const sim::World& world);

}  // namespace hollowrun::replay
