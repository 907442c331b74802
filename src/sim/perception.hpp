#pragma once

#include <vector>

#include "turn.hpp"

namespace hollowrun::sim {

/// The one door between the true state and the brains: works out what each enemy perceives.
class Perception {
 public:
  /// Spreads this tick's noises and last tick's calls.
  explicit Perception(const Turn& turn);

  ai::Percepts percepts_of(int enemy) const;

 private:
  struct Heard {
    int listener = 0;
    Vec at;
    const ai::Call* call = nullptr;
  };

  void spread(Vec source, int carry_tiles, const ai::Call* call);
  bool sees_player(int enemy) const;
  void add_sounds(int enemy, ai::Percepts& percepts) const;
  void add_signs(int enemy, ai::Percepts& percepts) const;

  const Turn& turn_;
  std::vector<Heard> heard_;
};

}  // namespace hollowrun::sim
