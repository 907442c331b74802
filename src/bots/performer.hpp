#pragma once

#include <memory>

#include "hollowrun/proof/guide.hpp"
#include "plan.hpp"
#include "role.hpp"

namespace hollowrun::bots {

/// Where a bot is going when it has no other plan.
struct Goal {
  nav::PlaceId place = nav::kNowhere;
  const proof::Errand* errand = nullptr;  // If there is something to take there.
};

/// Turns a plan into buttons. A copy plays on in just the same way, so plans can be imagined.
class Performer {
 public:
  explicit Performer(Role& role);

  physics::Buttons play(const sim::State& state);

  /// From that tick on, these acts take the place of whatever was planned.
  void amend(int tick, Plan acts);
  /// Only for a bot that does not know the level.
  void set_goal(Goal goal) { goal_ = goal; }
  void set_follower(const nav::Follower& follower) { follower_ = follower; }
  /// After a pit or a death.
  void start_afresh();
  /// Lets it take hard leaps.
  void set_daring(bool daring) { daring_ = daring; }

  bool has_plan() const { return !plan_.empty(); }
  const nav::Follower& follower() const { return follower_; }
  /// The last that it stood in.
  nav::PlaceId place() const { return place_; }
  /// The goal's place, or wherever a stray key or a boss has drawn it to.
  nav::PlaceId destination(const sim::State& state) const;
  nav::Bearings bearings_in(const sim::State& state) const;

 private:
  void take_cue(int tick);
  bool is_over(const Act& act, const sim::State& state) const;
  void keep_up(const sim::State& state);
  physics::Buttons perform(const Act& act, const sim::State& state);
  physics::Buttons follow_wayfarer(const sim::State& state);
  const sim::StrayKey* wanted_stray(const sim::State& state) const;
  void make_for_goal(const sim::State& state, const nav::Bearings& bearings);
  void jump_for(const sim::StrayKey& key, const sim::State& state, const nav::Bearings& bearings);
  bool sneaks(Gait gait, const sim::State& state) const;

  Role* role_;
  Plan plan_;
  int act_ticks_ = 0;  // Spent on the first act.
  nav::Follower follower_;
  // Only in a level that needs changes. The wayfarer's places may be those of another graph.
  std::shared_ptr<const proof::Wayfarer> wayfarer_;
  nav::Follower wayfarers_follower_;
  Goal goal_;
  level::KeySet goal_keys_ = 0;
  nav::PlaceId place_ = nav::kNowhere;
  bool daring_ = false;
};

}  // namespace hollowrun::bots
