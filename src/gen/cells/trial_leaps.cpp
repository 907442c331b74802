#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

#include "cells/trial_yard.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kHighestStoneTiles = 3;
constexpr int kDrafts = 6;
constexpr int kHeartWindowTicks = 5;  // A trial that is this tight has a heart as well.
// The narrowest window for a press, by difficulty.
constexpr std::array<int, kHardest> kLeastWindowTicks{7, 7, 7, 7, 5, 5, 4, 4, 3, 3};

/// Something in a gap, `column` tiles past the take-off and `height` above it.
struct Snag {
  int column = 0;  // 0 if there is none.
  int height = 0;
};

enum class Scarf : std::uint8_t { either, needed, spoils };

/// From one crumbling stone to the next. A test has a bot make each through the real physics.
struct Leap {
  int window_ticks = 0;
  int gap = 0;
  int rise = 0;
  int headroom = 0;  // Over the higher stone.
  Snag tooth;        // Rock that hangs down to there.
  Snag needle;       // Spikes on a pillar.
  Scarf scarf = Scarf::either;
};

// clang-format off
/// Under a roof so low that a jump is a skip.
constexpr std::array kStones{
    Leap{8, 2, 0, 2},
    Leap{8, 3, 1, 3, {1, 3}},
    Leap{7, 4, 1, 3, {1, 3}},
    Leap{7, 3, -1, 2},
    Leap{10, 3, -2, 2}};
/// Up from under an overhang, which leaves only the last moment to jump.
constexpr std::array kSteps{
    Leap{10, 5, 3, 3, {}, {}, Scarf::spoils},
    Leap{8, 6, 2, 3, {}, {}, Scarf::spoils},
    Leap{7, 3, 2, 3, {1, 3}},
    Leap{7, 5, 2, 3, {1, 3}},
    Leap{7, 4, 3, 3, {1, 3}},
    Leap{4, 4, 2, 4, {1, 3}, {2, 0}},
    Leap{10, 3, -2, 3, {1, 2}},
    Leap{7, 3, -1, 3, {1, 2}}};
/// Between spikes and the roof.
constexpr std::array kNeedles{
    Leap{9, 3, 1, 3, {}, {2, 1}},
    Leap{8, 4, -1, 4, {}, {2, 1}},
    Leap{7, 5, 2, 3, {}, {2, 1}},
    Leap{5, 4, 0, 4, {}, {2, 1}},
    Leap{5, 4, 2, 4, {1, 4}, {2, 1}},
    Leap{5, 5, -2, 4, {}, {2, 1}},
    Leap{4, 3, 2, 4, {1, 3}, {2, 0}},
    Leap{3, 4, 2, 4, {1, 3}, {3, 2}}};
/// Over spikes and on by the scarf, close under the roof, with steps between.
constexpr std::array kGlides{
    Leap{7, 3, 2, 3, {1, 3}},
    Leap{4, 3, 2, 4, {1, 3}, {2, 0}},
    Leap{9, 5, 1, 3, {}, {2, 1}, Scarf::needed},
    Leap{9, 5, 0, 4, {}, {2, 1}, Scarf::needed},
    Leap{9, 6, -1, 4, {}, {2, 1}, Scarf::needed},
    Leap{9, 6, -2, 4, {}, {2, 1}, Scarf::needed}};
// clang-format on
/// The last needs the glide.
constexpr std::array<std::span<const Leap>, 4> kKinds{kStones, kSteps, kNeedles, kGlides};

/// The first has no roof, so that a full jump from the pennant meets nothing.
constexpr Leap kWayIn{12, 4, 0, kTrialRoomTiles};

using Leaps = std::vector<Leap>;

int tightest_of(const Leaps& leaps) {
  return std::ranges::min(leaps, {}, &Leap::window_ticks).window_ticks;
}

/// As many as fit in `width` columns, with the stones between them.
Leaps draft_leaps(std::span<const Leap> kind, int width, const Order& order, Random& random) {
  Leaps leaps;
  for (int height = 0;;) {
    Leaps choices;
    for (const Leap& leap : kind) {
      const int next = height + leap.rise;
      if (leap.gap <= width && next >= 0 && next <= kHighestStoneTiles &&
          std::max(height, next) + leap.headroom <= kTrialRoomTiles &&
          leap.window_ticks >= kLeastWindowTicks.at(order.difficulty - kEasiest) &&
          leap.scarf != (order.moves.glide ? Scarf::spoils : Scarf::needed)) {
        choices.push_back(leap);
      }
    }
    if (choices.empty()) return leaps;
    leaps.push_back(random.pick(choices));
    height += leaps.back().rise;
    width -= leaps.back().gap + 1;
  }
}

/// The last leap lands on rock, whose edge can be caught, so the trial lies in the others.
Leaps choose_leaps(int width, const Order& order, Random& random) {
  const int kinds = static_cast<int>(kKinds.size()) - int{!order.moves.glide};
  // The first kind has no tight leap.
  const bool wants_tight = kLeastWindowTicks.at(order.difficulty - kEasiest) < kHeartWindowTicks;
  const std::span<const Leap> kind = kKinds.at(random.between(int{wants_tight}, kinds - 1));
  const auto merit = [](const Leaps& leaps) {
    if (leaps.size() < 2) return std::pair(std::numeric_limits<int>::min(), 0);
    return std::pair(-tightest_of({leaps.begin(), leaps.end() - 1}),
                     static_cast<int>(leaps.size()));
  };
  Leaps best = draft_leaps(kStones, width, order, random);
  for (int draft = 0; draft < kDrafts; ++draft) {
    const Leaps leaps = draft_leaps(kind, width, order, random);
    if ((draft == 0 && leaps.size() > 1) || merit(leaps) > merit(best)) best = leaps;
  }
  return best;
}

int roof_of(const Leap& leap, int column) {
  return column == leap.tooth.column ? leap.tooth.height : std::max(leap.rise, 0) + leap.headroom;
}

}  // namespace

void build_leaps(TrialYard& yard) {
  Leaps leaps = choose_leaps(yard.room() - kWayIn.gap - 1, yard.order, yard.random);
  leaps.insert(leaps.begin(), kWayIn);
  int length = -1;
  for (const Leap& leap : leaps) length += leap.gap + 1;
  yard.dig(length);

  int along = 0;
  int height = 0;
  int last_roof = 0;
  for (const Leap& leap : leaps) {
    if (along > 0) {
      // A stone has the higher of the roofs at its sides.
      yard.put(along, height - 1, level::Tile::crumbling);
      yard.hang_roof(along, std::max(last_roof, height + roof_of(leap, 1)));
    }
    for (int column = 1; column <= leap.gap; ++column) {
      last_roof = height + roof_of(leap, column);
      yard.hang_roof(along + column, last_roof);
    }
    if (leap.needle.column > 0)
      yard.stand_needle(along + leap.needle.column, height + leap.needle.height);
    along += leap.gap + 1;
    height += leap.rise;
  }
  for (int in = 0; in < kPrizeRoomTiles; ++in)
    yard.hang_roof(along + in, height + kPrizeRoomTiles + 1);
  yard.furnish_prize_room(height, tightest_of(leaps) <= kHeartWindowTicks);
}

}  // namespace hollowrun::gen
