#pragma once

#include <vector>

#include "crowd.hpp"

namespace hollowrun::sim {

/// The one door between the true state and the brains: works out what each enemy perceives.
class Perception {
 public:
  /// Takes from the state every noise, call and mishap since the enemies last listened.
  explicit Perception(const Turn& turn);

  ai::Percepts percepts_of(const Enemy& enemy) const;
  /// Only one that dozes hears any.
  std::optional<ai::Noise> noise_that_wakes(const Enemy& enemy) const;

 private:
  struct Heard {
    std::optional<ai::Noise> noise;
    std::vector<const ai::Call*> calls;
  };

  std::vector<int> listeners_to(Vec source, int carry_tiles) const;
  void spread(const ai::Noise& noise);
  void spread(const ai::Call& call);
  bool sees(const Enemy& enemy, const Player& player) const;
  std::optional<ai::Sighting> sighting_by(const Enemy& enemy) const;
  void add_signs(const Enemy& enemy, ai::Percepts& percepts) const;
  void add_changes(const Enemy& enemy, ai::Percepts& percepts) const;
  void add_dangers(const Enemy& enemy, ai::Percepts& percepts) const;
  std::optional<ai::Neighbour> neighbour_of(const Enemy& enemy) const;

  const Turn& turn_;
  std::vector<Mishap> mishaps_;
  mutable Crowd crowd_;  // As they stood when the first of them looked round.
  std::vector<ai::Call> calls_;
  std::vector<Heard> heard_;  // For each enemy; empty on a silent tick.
};

}  // namespace hollowrun::sim
