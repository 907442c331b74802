#pragma once

#include <deque>
#include <vector>

#include "role.hpp"

namespace hollowrun::bots {

inline constexpr int kReactionTicks = seconds(0.25);
/// A bot looks, and thinks, once in this long.
inline constexpr int kGlanceTicks = 5;

/// What the screen shows of a player who stands here.
Box screen_round(Vec feet);

/// A bot's eyes. They see only what is on the screen, and see it late; the rest is imagined, by the
/// rules of the game. Its hunters have brains of their own, set to fit what the real ones show.
class Lookout {
 public:
  explicit Lookout(Role& role) : role_(&role) {}

  /// Call on every tick. Gives the present as the bot supposes it to be, in which any hunter that
  /// it does not know of is finished.
  const sim::State& watch(const sim::State& real);
  bool has_just_looked() const { return glances_.back().tick == present_.tick; }

 private:
  /// What a player knows at once, by feel.
  struct Feeling {
    sim::Player player;
    level::KeySet keys = 0;
    level::DoorSet open_doors = 0;
    std::vector<physics::Crumble> crumbles;
  };

  void relive(sim::State& state, int until_tick);
  void look_at_enemies(std::vector<sim::Enemy>& enemies, const sim::State& real, const Box& screen);
  sim::State glance_at(const sim::State& real);

  Role* role_;
  std::deque<Feeling> feelings_;  // One for each tick since the oldest glance.
  std::deque<sim::State> glances_;
  std::vector<int> seen_ticks_;  // When each enemy last was.
  sim::State present_;
  int deaths_ = 0;
};

}  // namespace hollowrun::bots
