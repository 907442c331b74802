#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "hollowrun/proof/quest.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::proof {

/// Plays the ways into secrets that the move graph lacks: through a cracked wall, which would take
/// a second graph, and down the line of a glide's seeds.
class SecretWays {
 public:
  /// `before_exit` flags the places that a player is seen to get to.
  SecretWays(const Quest& quest, const std::vector<std::uint8_t>& before_exit)
      : quest_(quest), before_exit_(before_exit) {}

  /// Whether a deed nearby and then a walk, or else a glide, is seen to lead to its heart.
  bool reach(const level::Secret& secret);

 private:
  using Steering = std::function<physics::Buttons(int tick, Vec feet)>;

  bool can_break(int wall);
  bool walks_in(nav::PlaceId from, int way, int wall, TilePos heart) const;
  bool glides_in(const level::Secret& secret, const level::Mouth& mouth) const;
  bool comes_to(TilePos heart, nav::PlaceId from, std::span<const physics::Change> changes,
                const Steering& steer) const;
  bool is_got_to(nav::PlaceId place) const {
    return place != nav::kNowhere && before_exit_[place] != 0;
  }

  const Quest& quest_;
  const std::vector<std::uint8_t>& before_exit_;
  std::optional<sim::World> world_;  // Made when a deed is first tried.
};

}  // namespace hollowrun::proof
