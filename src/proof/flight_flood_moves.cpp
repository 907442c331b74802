#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "flight_flood.hpp"

// What sliding, kicking, gliding, swimming and swinging add to the flood.
namespace hollowrun::proof {
namespace {

using level::Tile;

// A crest lets go of a slide this long after it, at most.
constexpr int kLaunchDelayTicks = 2;
// A swing keeps the hands at least one part in this many as far below the anchor as beside it.
constexpr int kFlattestSwing = 4;

}  // namespace

int FlightFlood::top_speed_with_moves(const Mobility& mobility, const physics::Layout& layout) {
  const physics::Tuning& tuning = mobility.tuning;
  int speed = mobility.top_speed;
  if (tuning.flies) return speed;
  const bool slides = tuning.moves.slide && tuning.nimble;
  // A slide gathers speed on a deck that sinks under it no less than on a slope.
  if (slides)
    speed = std::max(speed, layout.movers().empty() ? physics::kDashSpeed : physics::kFastestSlide);
  for_each_tile(layout.bounds(), [&](TilePos at) {
    const Tile tile = layout.square(at).tile;
    if (slides && is_slope(tile)) speed = std::max(speed, physics::kFastestSlide);
    if (tile == Tile::deep_water)
      speed = std::max(speed, tuning.nimble ? physics::kStrokeSpeed : tuning.swim_speed);
    if (tile == Tile::rope && tuning.jump_speed > 0)
      speed = std::max(speed, physics::kFastestSwing);
  });
  // Any flight may follow a kick, as far as the flood knows.
  return tuning.moves.kick ? std::max(speed, physics::kKickAcross) : speed;
}

void FlightFlood::push_off_by_moves(TilePos at) {
  if (tuning_.flies) return;
  const physics::Layout& layout = *terrain_.layout;
  const physics::Layout::Square square = layout.square(at);
  if (tuning_.moves.slide && tuning_.nimble) {
    if (is_slope(square.tile)) launch_off_ramp(at, ground_in(at));
    // The step up from a deck on to rock is a ramp, too.
    if (const int deck_y = mobility_.decks.value_or(at, kNever); deck_y != kNever)
      launch_off_ramp(at, deck_y - arc_.top_speed());
  }
  if (tuning_.moves.glide && square.tile == Tile::updraught)
    launch(at, thrown(to_units(at.y) - physics::kSoaringSpeed, physics::kSoaringSpeed));
  if (square.wet) {
    launch(at, thrown(to_units(at.y), tuning_.jump_speed));
    const int speed = std::max(physics::kStrokeSpeed, tuning_.swim_speed);
    launch(at, thrown(to_units(at.y) - speed, speed));
  }
  if (!square.near_rope || tuning_.jump_speed == 0) return;
  const int hands_rise = -hands_of({}, tuning_).y;
  for (int y = to_tile(to_units(at.y) + 1 - hands_rise); y <= at.y; ++y) {
    if (layout.square({at.x, y}).tile == Tile::rope) swing_from({at.x, y});
  }
}

/// A crest throws a slide up as fast as it was rising, and a late jump adds to that.
void FlightFlood::launch_off_ramp(TilePos at, int ramp_y) {
  const int ramp_speed = arc_.top_speed() + 1;
  const int late_ticks = 2 * tuning_.coyote_ticks;
  const int risen = arc_.rise_from(ramp_speed) -
                    arc_.rise_from(std::max(0, ramp_speed - late_ticks * tuning_.rise_gravity));
  const int speed = std::min(tuning_.jump_speed + ramp_speed / 3, physics::kTopSpeed);
  jump_late(at, thrown(ramp_y - risen, speed), late_ticks + kLaunchDelayTicks, true);
}

/// Lets go anywhere that the rope's length allows and no rock shuts off.
void FlightFlood::swing_from(TilePos rope) {
  const auto is_rope = [&](TilePos at) { return terrain_.layout->square(at).tile == Tile::rope; };
  TilePos top = rope;
  while (is_rope(above(top))) top = above(top);
  if (std::exchange(progress_[top].swung, true)) return;
  int rows = 1;
  while (is_rope({top.x, top.y + rows})) ++rows;
  rows = std::max(rows, to_tile(physics::kShortestRope));
  const int hands_rise = -hands_of({}, tuning_).y;
  const auto highest_in_column = [&](int x) {
    const int aside = std::max(0, to_units(magnitude(x - top.x)) - kUnitsPerTile / 2);
    // One who catches its very top may jump again before slipping down.
    if (aside <= physics::kShortestRope) return to_units(top.y) + 1;
    return to_units(top.y) + aside / kFlattestSwing + hands_rise;
  };
  // A catch beside the rope's tip is a little further from the anchor than the tip is.
  const int longest = to_units(rows) + kUnitsPerTile / 2 - 1;
  const TileRect reach{top.x - rows, top.y, 2 * rows + 1, to_tile(longest + hands_rise) + 1};
  Grid<std::uint8_t> seen(reach.width, reach.height);
  std::vector<TilePos> pending;
  const auto enter = [&](TilePos at) {
    if (!reach.contains(at) || is_solid(loosest(at)) || floor_of(at) < highest_in_column(at.x))
      return;
    if (std::exchange(seen[{at.x - reach.x, at.y - reach.y}], 1) == 0) pending.push_back(at);
  };
  for (int row = 0; row < rows; ++row) enter({top.x, top.y + row});
  while (!pending.empty()) {
    const TilePos at = pending.back();
    pending.pop_back();
    launch(at, thrown(std::max(highest_in(at), highest_in_column(at.x)),
                      std::max(physics::kRopeJumpSpeed, physics::kFastestSwing)));
    for (const TilePos way : kFourWays) enter(at + way);
  }
}

/// For feet at this height, or any lower one in the tile.
bool FlightFlood::has_wall(Station station, int feet_y) const {
  const auto is_wall = [&](int height) {
    return std::ranges::any_of(std::array{feet_y, floor_of(station.at)}, [&](int y) {
      return is_solid(firmest({station.beside().x, to_tile(y - height)}));
    });
  };
  return is_wall(tuning_.height / 2) && is_wall(tuning_.height);
}

bool FlightFlood::is_near_updraught(TilePos at) const {
  bool found = false;
  for_each_tile({at.x - 1, at.y - 3, 3, 5}, [&](TilePos near) {
    found |= terrain_.layout->square(near).tile == Tile::updraught;
  });
  return found;
}

void FlightFlood::use_walls(Station station, int feet_y, const Flight& flight) {
  // A kick needs no touch, so either of the tile's stations is near enough.
  for (const int side : {-1, 1}) {
    if (has_wall({station.at, side}, feet_y)) kick_off({station.at, side}, feet_y, flight);
  }
  if (flight.point > 1 && has_wall(station, feet_y)) {
    Flight clung = flight;
    clung.point = 1;
    offer(station, clung);
  }
}

void FlightFlood::kick_off(Station wall, int feet_y, const Flight& flight) {
  // In the grace after leaving a wall, a body rises or falls on, and an updraught may catch it.
  int kick_y = feet_y - tuning_.coyote_ticks * physics::kTopSpeed;
  if (!is_near_updraught(wall.at)) kick_y = std::max(kick_y, flight.peak);
  if (flight.kicked_side == wall.side) kick_y = std::max(kick_y, flight.kicked_y);
  const int lowest_y = floor_of(wall.at) + tuning_.coyote_ticks * tuning_.fall_speed;
  for (TilePos at = wall.at; to_units(at.y) < lowest_y; at = below(at)) {
    if (kick_y <= floor_of(at)) {
      Flight kicked = thrown(kick_y, physics::kKickSpeed, wall.side);
      kicked.kicked_y = kick_y;
      launch(at, kicked);
    }
    if (!can_sink_from(at)) return;
    kick_y = std::max(kick_y, floor_of(at) + 1);
  }
}

}  // namespace hollowrun::proof
