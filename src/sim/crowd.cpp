#include "crowd.hpp"

#include <algorithm>

namespace hollowrun::sim {

std::vector<Crowd::Member>::const_iterator Crowd::first_near(const Box& box) {
  const auto left_of = [](const Member& member) { return member.box.left; };
  if (members_.empty()) {
    const auto gather = [&](const Actor& actor) {
      const Box& own = members_.emplace_back(Member{turn_.box_of(actor), &actor}).box;
      widest_ = std::max(widest_, own.right - own.left);
    };
    std::ranges::for_each(turn_.state.players, gather);
    std::ranges::for_each(turn_.state.enemies, gather);
    std::ranges::stable_sort(members_, {}, left_of);
  }
  return std::ranges::lower_bound(members_, box.left - widest_, {}, left_of);
}

}  // namespace hollowrun::sim
