#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hollowrun/proof/quest.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::proof {

/// Shows a way into a secret behind a cracked wall, without a move graph of the level as it is
/// once the wall is broken.
class BreakIns {
 public:
  /// `before_exit` flags the places that a player is seen to get to.
  BreakIns(const Quest& quest, const std::vector<std::uint8_t>& before_exit)
      : quest_(quest), before_exit_(before_exit) {}

  /// Whether a deed nearby is seen to break a wall of it, and a walk from there to touch its heart.
  bool reach(const level::Secret& secret);

 private:
  bool can_break(int wall);
  bool walks_in(nav::PlaceId from, int way, int wall, TilePos heart) const;
  bool is_got_to(nav::PlaceId place) const {
    return place != nav::kNowhere && before_exit_[place] != 0;
  }

  const Quest& quest_;
  const std::vector<std::uint8_t>& before_exit_;
  std::optional<sim::World> world_;  // Made when a deed is first tried.
};

}  // namespace hollowrun::proof
