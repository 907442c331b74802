#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "explorer.hpp"
#include "foresight.hpp"
#include "fumble.hpp"
#include "lookout.hpp"

namespace hollowrun::bots {

/// A whole bot. A copy plays on from the same moment, and shares the role.
class Mind {
 public:
  Mind(const sim::World& world, const Temper& temper, int seat = 0,
       Bot::Lack lack = Bot::Lack::nothing);

  physics::Buttons play(const sim::State& real);

  /// So that a copy comes to other ideas than it did before.
  void think_again(int attempt);
  void drop_forecast() { foresight_.forget(); }
  Role& role() const { return *role_; }
  /// Since it last came nearer to its goal, or gained a key or a gem.
  int stalled_ticks(const sim::State& state) const { return state.tick - headway_tick_; }

 private:
  void note_headway(const sim::State& state);
  Temper temper_now(const sim::State& state) const;
  void think(const sim::State& present);
  void interrupt(const sim::State& present, const Plan& plan);
  void act_on_impulse(const sim::State& present);

  std::shared_ptr<Role> role_;
  Lookout lookout_{*role_};
  Performer performer_{*role_};
  Foresight foresight_{*role_};
  std::optional<Explorer> explorer_;
  Fumble fumble_;
  Random random_;
  Vec last_feet_;
  std::vector<Vec> deaths_;  // Where each was.
  int thought_tick_ = -kGlanceTicks;
  // Its best so far.
  int headway_tick_ = 0;
  Vec headway_feet_;
  int least_ticks_left_ = 0;
  int deeds_ = -1;
};

}  // namespace hollowrun::bots
