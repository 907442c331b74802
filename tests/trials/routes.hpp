#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "hollowrun/core/random.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/sim/world.hpp"

// What a level asks of whoever crosses it, found by playing it with enemies off. Nothing here knows
// what the generator meant to build.
namespace hollowrun::trials {

enum class WayUp : std::uint8_t {
  slope,
  crag,  // Jumps and grabs onto rock.
  plank,
  crumbling,
  chimney,
  vine,
  rope,
  bounce,
  updraught,
  lift,
  swim,
};
inline constexpr std::array<std::string_view, 11> kWayUpNames{
    "slope", "crag",   "plank",     "crumbling", "chimney", "vine",
    "rope",  "bounce", "updraught", "lift",      "swim"};

/// A slide down a hill that ends in a launch or a jump; a swing; a swim; a ride on an updraught; a
/// run over crumbling ledges.
enum class Idea : std::uint8_t {
  hill_launch,
  swing,
  swim,
  soar,
  crumbling_run,
  crossing,
  ride,
  gateway
};
/// Whose own each is, in the order of Idea.
inline constexpr std::array<std::string_view, 8> kIdeaZones{
    "meadow", "forest", "swamp", "snow", "volcano", "coast", "mine", "catacombs"};

struct RouteShape {
  int ticks = 0;
  int landings = 0;
  int plank_landings = 0;
  int flights_over_harm = 0;
  /// In units, by WayUp. A flight gains only what it keeps at its landing.
  std::array<std::int64_t, kWayUpNames.size()> climbed{};
  level::Moves used;
  std::array<int, kIdeaZones.size()> idea_uses{};

  /// 0 for a zone that has no idea of its own.
  int uses_of_idea(std::string_view zone) const;
};

RouteShape shape_of_route(const sim::World& world, std::span<const physics::Buttons> buttons);

/// A window is the run of ticks on any of which a jump, a kick or a release from a rope could be
/// pressed, and still bring its leap to the same floor unhurt. The approach and the steering are
/// the follower's.
struct PressWindow {
  static constexpr int kWidestTicks = seconds(0.5);  // None is measured beyond this.

  int ticks = kWidestTicks;
  Vec at;
};

/// On the solver's route.
PressWindow tightest_window(const sim::World& world);

/// On the way from a trial's start to its furthest gem, by any moves. None if it did not get there.
std::optional<PressWindow> tightest_window(const sim::World& world, const level::Trial& trial);

struct SloppyRun {
  int hearts_lost = 0;
  bool finished = false;
};

/// Follows the solver's route, aims each press of jump at the middle of its window, and is up to
/// 50 ms early or late. It never runs out of hearts, and replans after a miss.
SloppyRun run_sloppily(const sim::World& world, Random random);

}  // namespace hollowrun::trials
