#include "cells/land.hpp"

#include <algorithm>

namespace hollowrun::gen {

using level::Tile;

bool Land::is_air(TileRect area) const {
  return all(area, [&](TilePos at) { return tile(at) == Tile::air; });
}

bool Land::is_rock(TileRect area) const {
  return all(area, [&](TilePos at) { return level.tiles.contains(at) && is_solid(tile(at)); });
}

bool Land::is_unclaimed(TileRect area) const {
  return all(area, [&](TilePos at) {
    return tile(at) == Tile::air && !marks[at].taken && !marks[at].in_jump;
  });
}

bool Land::is_free_floor(TileRect row) const {
  return all(row, [&](TilePos at) {
    return tile(at) == Tile::air && marks[at].floor && !marks[at].taken;
  });
}

TilePos Land::ground_below(TilePos from) const {
  while (!is_slope(tile(from)) && !is_solid(tile(from + kDown)) &&
         !is_one_way(tile(from + kDown))) {
    ++from.y;
  }
  return from;
}

int Land::air_run(TilePos from, TilePos way, int most) const {
  int count = 0;
  for (; count < most && tile(from) == Tile::air; from = from + way) ++count;
  return count;
}

void Land::take(TileRect area) {
  change_marks(area, [](Mark& mark) { mark.taken = true; });
}

void Land::fill(TileRect area) {
  change_marks(area, [](Mark& mark) { mark.taken = mark.filled = true; });
}

void Land::add_footing(TileRect row, int joined_to) {
  change_marks(row, [&](Mark& mark) { mark.joined_to = static_cast<std::int16_t>(joined_to); });
}

void Land::remove_footing(TileRect row) {
  change_marks(row, [](Mark& mark) {
    mark.joined_to = kNoFooting;
    mark.floor = false;
  });
}

void Land::add_platform(const Ledge& ledge, int joined_to, Tile deck) {
  level.tiles.fill(ledge.deck(), deck);
  add_footing(ledge.standing_room(), joined_to);
  change_marks(ledge.standing_room(), [&](Mark& mark) { mark.crumbles = deck == Tile::crumbling; });
}

void Land::add_landmark(SetPiece piece, TileRect area) {
  level.decor.landmarks.push_back(
      {std::string(kSetPieceNames.at(static_cast<std::size_t>(piece))), area});
}

void Land::add_lesson(std::string_view topic, TileRect area) {
  constexpr int kApproachTiles = 3;
  const int left = std::max(0, area.x - kApproachTiles);
  const int right = std::min(level.tiles.width(), area.right() + kApproachTiles);
  if (!topic.empty())
    level.decor.prompts.push_back({std::string(topic), {left, area.y, right - left, area.height}});
}

void Land::add_pattern(GemPattern::Rank rank, std::vector<TilePos> tiles) {
  patterns.push_back({rank, std::move(tiles)});
}

std::optional<TilePos> next_on_floor(const Land& land, TilePos from, int side) {
  for (const int fall : {0, -1, 1}) {
    const TilePos next = from + TilePos{side, fall};
    if (land.mark(next).floor) return next;
  }
  return std::nullopt;
}

std::vector<TilePos> tiles_of(TileRect area) {
  std::vector<TilePos> tiles;
  for_each_tile(area, [&](TilePos at) { tiles.push_back(at); });
  return tiles;
}

}  // namespace hollowrun::gen
