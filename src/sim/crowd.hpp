#pragma once

#include <vector>

#include "turn.hpp"

namespace hollowrun::sim {

/// Finds who is in a box without asking everyone: a sweep along the actors, sorted left to right.
/// It is good until somebody moves.
class Crowd {
 public:
  explicit Crowd(const Turn& turn) : turn_(turn) {}

  /// The leftmost actor in the box for whom `counts` is true, or null.
  template <typename Counts>
  const Actor* first_in(const Box& box, Counts counts) {
    for (auto member = first_near(box); member != members_.end() && member->box.left < box.right;
         ++member) {
      if (member->box.overlaps(box) && counts(*member->actor)) return member->actor;
    }
    return nullptr;
  }

 private:
  struct Member {
    Box box;
    const Actor* actor = nullptr;
  };

  std::vector<Member>::const_iterator first_near(const Box& box);

  const Turn& turn_;
  std::vector<Member> members_;  // Gathered at the first question: most ticks have none.
  int widest_ = 0;
};

}  // namespace hollowrun::sim
