#pragma once

#include "hollowrun/ai/kind.hpp"

// How blows and charges throw bodies about. The proof allows for each of these.
namespace hollowrun::sim {

inline constexpr Vec kKnockback{tiles_per_second(8), -tiles_per_second(9)};
inline constexpr Vec kStoneKnock{tiles_per_second(6), -tiles_per_second(7)};
inline constexpr Vec kBowledOver{tiles_per_second(13), -tiles_per_second(10)};
inline constexpr Vec kTripKnock{0, -tiles_per_second(13)};
inline constexpr Vec kThrownFromPit{0, -tiles_per_second(22)};  // Only a boss comes out.
inline constexpr Vec kKeyKnock{tiles_per_second(2.5), -tiles_per_second(12)};
inline constexpr int kRushSpurt = tiles_per_second(2.5);  // On top of a gallop.
/// Out of a gate or a trapdoor as it shuts.
inline constexpr int kFarthestShove = tiles(1.6);

inline constexpr int kSafeAfterHitTicks = seconds(1.3);
/// A stomp reaches a little wider than a touch hurts.
inline constexpr int kStompMargin = tiles(0.15);

/// How an enemy whose attack rams moves while it charges.
physics::Tuning charge_tuning(const ai::Kind& kind, int wounds);

}  // namespace hollowrun::sim
