#include "cells/tracing.hpp"

#include <numeric>
#include <string>

namespace hollowrun::gen {

Tracing::Tracing(const level::Level& drawn, TilePos corner, int heading,
                 const std::vector<int>& copies)
    : drawn_(drawn), corner_(corner), heading_(heading), alongs_(copies.size() + 1) {
  std::partial_sum(copies.begin(), copies.end(), alongs_.begin() + 1);
}

int Tracing::x_at(int along) const {
  return corner_.x + (heading_ > 0 ? along : alongs_.back() - 1 - along);
}

TilePos Tracing::traced(TilePos at) const { return {x_at(alongs_.at(at.x)), corner_.y + at.y}; }

TileRect Tracing::traced(TileRect area) const {
  const TilePos first = traced(TilePos{area.x, area.y});
  return stretched_to({first.x, first.y},
                      {x_at(alongs_.at(area.right()) - 1), corner_.y + area.bottom() - 1});
}

level::Spawn Tracing::traced(level::Spawn spawn) const {
  const TilePos turn = traced(spawn.at + TilePos{spawn.patrol_tiles, 0});
  spawn.at = traced(spawn.at);
  spawn.patrol_tiles = turn.x - spawn.at.x;
  spawn.facing *= heading_;
  return spawn;
}

level::Trap Tracing::traced(level::Trap trap) const {
  if (design_of(trap.kind).bed == level::TrapBed::wall) {
    trap.reach_tiles = traced(lane_of(trap)).width;
    trap.facing *= heading_;
  }
  trap.at = traced(trap.at);
  return trap;
}

level::Mover Tracing::traced(level::Mover mover) const {
  const TileRect deck = traced(TileRect{mover.at.x, mover.at.y, mover.width_tiles, 1});
  mover.travel.x = (traced(track_of(mover)).width - deck.width) * sign(mover.travel.x) * heading_;
  mover.at = {deck.x, deck.y};
  mover.width_tiles = deck.width;
  return mover;
}

void Tracing::copy_tiles(TileRect part, level::Tile pit_tile, level::Level& into) const {
  for_each_tile(part, [&](TilePos at) {
    const level::Tile tile = heading_ > 0 ? drawn_.tile(at) : mirrored(drawn_.tile(at));
    into.tiles.fill(traced(TileRect{at.x, at.y}), is_harmful(tile) ? pit_tile : tile);
  });
}

void Tracing::copy_objects(const std::function<std::string(const std::string&)>& renamed,
                           level::Level& into) const {
  for (const level::Contraption& one : drawn_.contraptions) {
    const TilePos at = traced(one.at());
    const TileRect area = design_of(one.kind).at_rest ? traced(one.area) : TileRect{at.x, at.y};
    into.contraptions.push_back({one.kind, area, renamed(one.name), one.facing * heading_});
  }
  for (const level::Mover& one : drawn_.movers)
    into.movers.emplace_back(traced(one)).name = renamed(one.name);
  for (const level::Trap& one : drawn_.traps) into.traps.push_back(traced(one));
  for (const level::Thing& one : drawn_.things) into.things.push_back({one.kind, traced(one.at)});
  for (const level::Item& one : drawn_.items)
    into.items.push_back({one.kind, traced(one.at), one.price, one.prize});
  for (const TilePos one : drawn_.lanterns) into.lanterns.push_back(traced(one));
  for (const TileRect one : drawn_.pits) into.pits.push_back(traced(one));
  for (const TileRect one : drawn_.darks) into.darks.push_back(traced(one));
  for (const level::Landmark& one : drawn_.decor.landmarks)
    into.decor.landmarks.push_back({one.name, traced(one.area)});
}

}  // namespace hollowrun::gen
