#include "reach.hpp"

#include <algorithm>

#include "hollowrun/nav/move.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kRoomTiles = 48;
constexpr TilePos kLeapFrom{1, 12};
constexpr int kLongestHoldTicks = 20;
// A body leaves from beyond the middle of one tile, and lands short of the middle of another.
constexpr int kOverhangs = tiles(1.7);

const physics::Layout& empty_room() {
  static const physics::Layout room(
      level::Level{.tiles = Grid<level::Tile>(kRoomTiles, kRoomTiles)});
  return room;
}

/// Offsets from the take-off, tick by tick, of a running leap. It ends `depth` below its start.
std::vector<Vec> leap(const physics::Tuning& tuning, int hold_ticks, int depth) {
  const physics::Terrain terrain{.layout = &empty_room()};
  physics::Body body{
      .feet = feet_in(kLeapFrom), .velocity = {tuning.air_speed, 0}, .jump_held = true};
  if (hold_ticks > 0) rebound(body, tuning);
  std::vector<Vec> arc{{}};
  while (arc.back().y <= depth) {
    const bool held = std::ssize(arc) <= hold_ticks;
    step(body, physics::Buttons::toward(1).with(physics::Button::jump, held), tuning, terrain);
    body.buffered_jump_ticks = 0;
    arc.push_back(body.feet - feet_in(kLeapFrom));
  }
  return arc;
}

int apex_of(const std::vector<Vec>& arc) { return -std::ranges::min(arc, {}, &Vec::y).y; }

/// How far across the arc is when it has fallen each whole tile from its apex.
std::vector<int> spans_of(const std::vector<Vec>& arc) {
  std::vector<int> spans;
  const int apex = apex_of(arc);
  for (auto at = std::ranges::min_element(arc, {}, &Vec::y); at != arc.end(); ++at) {
    if (at->y + apex >= to_units(static_cast<int>(spans.size()) + 1)) spans.push_back(at->x);
  }
  return spans;
}

bool covers(const std::vector<int>& spans, int across, int fall) {
  if (fall < 0) return false;
  const int index = std::min(to_tile(fall), static_cast<int>(spans.size()) - 1);
  return across <= spans[index] + kOverhangs;
}

}  // namespace

Reach::Reach(const physics::Tuning& tuning) {
  const std::vector<Vec> jump = leap(tuning, Move::kFullJumpTicks, to_units(kDeepestTiles));
  highest_ = apex_of(jump) + grab_reach(tuning);
  jump_spans_ = spans_of(jump);
  stride_spans_ = spans_of(leap(tuning, 0, to_units(kDeepestTiles)));
  for (int hold = 1; hold <= kLongestHoldTicks; ++hold) {
    rises_.push_back(apex_of(leap(tuning, hold, 0)));
  }
}

int Reach::widest() const { return jump_spans_.back() + kOverhangs; }

bool Reach::might_jump(int across, int rise) const {
  return covers(jump_spans_, across, highest_ - rise);
}

bool Reach::might_stride(int across, int rise) const {
  return covers(stride_spans_, across + tiles(0.7), -rise);
}

int Reach::hold_for(int rise) const {
  const auto enough = std::ranges::lower_bound(rises_, rise);
  return enough == rises_.end() ? Move::kFullJumpTicks
                                : static_cast<int>(enough - rises_.begin()) + 1;
}

}  // namespace hollowrun::nav
