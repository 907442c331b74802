#include "hollowrun/campaign/stroll.hpp"

#include <algorithm>
#include <utility>

namespace hollowrun::campaign {
namespace {

constexpr int kDoorReach = tiles(2.9);
constexpr int kDoorHeadroom = tiles(1.5);
constexpr int kTownEdge = tiles(0.6);
constexpr int kBellReach = tiles(1.3);

physics::Layout footing_of(const Campaign& campaign, int city, const Town& town) {
  level::Level level = town.level;
  for (const TileRect perch : town.perches) level.tiles.fill(perch, level::Tile::platform);
  if (const Lot* yard = lot_of(town, Premises::yard);
      yard != nullptr && is_shut(campaign, city, *yard))
    level.tiles.fill({yard->door.x + 1, 0, 1, yard->door.y + 1}, level::Tile::solid);
  return physics::Layout(level);
}

}  // namespace

Stroll::Stroll(const Campaign& campaign, int city)
    : city_(city), town_(lay_out_town(campaign, city)), layout_(footing_of(campaign, city, town_)) {
  stand_at(town_.level.start);
}

void Stroll::stand_at(TilePos at) {
  body_ = physics::body_in(at, physics::player_tuning(town_.level), terrain());
}

physics::Motion Stroll::step(physics::Buttons buttons) {
  const int x_before = body_.feet.x;
  const physics::Motion motion =
      physics::step(body_, buttons, physics::player_tuning(town_.level), terrain());
  furthest_x_ = std::max(furthest_x_, body_.feet.x);
  time_lap(x_before);
  return motion;
}

void Stroll::time_lap(int x_before) {
  lap_finished_.reset();
  const Lot* yard = lot_of(town_, Premises::yard);
  if (yard == nullptr) return;
  const int line = to_units(yard->door.x + 1);
  if (body_.feet.x < line) return lap_ticks_.reset();
  if (x_before < line) lap_ticks_ = 0;
  if (!lap_ticks_) return;
  ++*lap_ticks_;
  const Box bell = box_of(town_.level.exit);
  if (within(body_.feet, {bell.centre().x, bell.bottom}, kBellReach))
    lap_finished_ = std::exchange(lap_ticks_, std::nullopt);
}

const Lot* Stroll::lot_at_hand() const {
  for (const Lot& lot : town_.lots) {
    const Vec away = body_.feet - feet_in(lot.door);
    if (magnitude(away.x) <= kDoorReach && magnitude(away.y) <= kDoorHeadroom) return &lot;
  }
  return nullptr;
}

bool Stroll::has_come_to(const Lot& lot) const {
  return furthest_x_ >= feet_in(lot.door).x - kDoorReach;
}

std::string_view Stroll::drill() const {
  for (const level::Prompt& prompt : town_.level.decor.prompts) {
    if (lap_ticks_ && prompt.area.contains(tile_of_feet(body_.feet))) return prompt.topic;
  }
  return {};
}

bool Stroll::has_left() const { return body_.feet.x < kTownEdge; }

}  // namespace hollowrun::campaign
