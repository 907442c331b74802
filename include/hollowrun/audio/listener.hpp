#pragma once

#include <vector>

#include "hollowrun/audio/library.hpp"
#include "hollowrun/audio/shot.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::audio {

/// Decides what the player hears of play.
class Listener {
 public:
  explicit Listener(const Library& library) : library_(library) {}

  /// The zone's theme, or the Warden's while a boss stands.
  const Score& score_for(const sim::State& state, const sim::World& world) const;

  /// The effects for one tick, loudest first.
  std::vector<Shot> hear(const sim::State& state, const sim::World& world,
                         const sim::Events& events);

 private:
  struct Cry {
    sim::Event::Kind kind;
    ActorId who;
    int tick;
  };

  bool repeats_a_cry(const sim::Event& event, int tick);
  const Recipe& recipe_for(const sim::Event& event, const sim::State& state,
                           const sim::World& world) const;
  void add_presences(const sim::State& state, const sim::World& world,
                     std::vector<Shot>& shots) const;
  void add_passage(const sim::State& state, const sim::World& world,
                   std::vector<Shot>& shots) const;
  void add_rolling(const sim::State& state, const sim::World& world,
                   std::vector<Shot>& shots) const;
  void add_tells(const sim::State& state, const sim::World& world, std::vector<Shot>& shots) const;
  void add_goal(const sim::State& state, const sim::World& world, std::vector<Shot>& shots) const;
  void add_ambience(const sim::State& state, const sim::World& world,
                    std::vector<Shot>& shots) const;
  int next_gem_semitones(int tick);

  const Library& library_;
  std::vector<Cry> recent_cries_;
  int last_gem_tick_ = 0;
  int gems_in_a_row_ = 0;
};

}  // namespace hollowrun::audio
