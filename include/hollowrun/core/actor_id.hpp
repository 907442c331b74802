#pragma once

#include <cstdint>

namespace hollowrun {

/// Names a player or an enemy. The default is nobody, such as the level itself.
struct ActorId {
  enum class Side : std::uint8_t { nobody, players, enemies };

  Side side = Side::nobody;
  int index = 0;  // A player's seat, or an enemy's place in the level's list.

  static constexpr ActorId player(int seat) { return {Side::players, seat}; }
  static constexpr ActorId enemy(int index) { return {Side::enemies, index}; }

  constexpr bool is_player() const { return side == Side::players; }
  constexpr bool is_enemy() const { return side == Side::enemies; }
  friend constexpr bool operator==(ActorId, ActorId) = default;
};

}  // namespace hollowrun
