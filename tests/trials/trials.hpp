#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/level.hpp"

// Each trial makes its levels from `seed`, so a new seed gives levels that nothing was tuned on.
namespace hollowrun::trials {

struct Reach {
  int trips = 0;
  int arrived = 0;
  double median_time_ratio = 0;  // Against the best route on the move graph.
  double stopped_share = 0;      // Of its time, standing still with no trap or mover to wait for.
  std::vector<std::string> failures;
};
/// Draws a hunter by a noise between random places of one section. With `graph_only`, pairs that
/// its own graph does not join are left out; otherwise they are the player's places and count as
/// failures.
Reach measure_reach(std::string_view seed, const std::string& kind, int trips, bool graph_only);

/// Adds a hunter's trips between random places of one section that a player's `path` stands on.
void add_trips_along(Reach& reach, level::Level level, const std::vector<Vec>& path,
                     const std::string& kind, int trips);

struct Stuck {
  long hunter_ticks = 0;
  int longest_ticks = 0;            // Without progress, while it wanted to move.
  std::vector<std::string> stalls;  // Of three seconds.
};
Stuck measure_stuck(std::string_view seed, long hunter_ticks);

struct Honesty {
  int forks = 0;
  long ticks_compared = 0;
  int forks_that_differed = 0;
};
/// Ways of cheating, to show that the trial would catch them. All but the first are false percepts,
/// just as a fault in sim/perception.cpp would give.
enum class Leak {
  none,
  peeking_brain,
  sight_through_rock,
  eyes_behind,
  sneaking_heard,
  changes_known,
  mishaps_known,
  key_missed
};
/// Plays on twice from the moment that the player is lost, with the player going different ways,
/// for as long as the rules in docs/hunters.md say that nobody could perceive them. In one
/// future, unperceived, a contraption has also been sprung on a hunter, and every key lifted.
Honesty measure_honesty(std::string_view seed, int levels, Leak leak,
                        int most_differences = std::numeric_limits<int>::max());

struct Searches {
  int searches = 0;
  int missed = 0;
  int longest_ticks = 0;
};
enum class Searcher { belief, wander };
Searches measure_searches(std::string_view seed, int chases, Searcher searcher);

}  // namespace hollowrun::trials
