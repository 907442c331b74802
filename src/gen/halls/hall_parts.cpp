#include <algorithm>
#include <array>

#include "cells/ledges.hpp"
#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kRoofLumpTiles = 2;
constexpr int kRoofLumpLengthTiles = 6;
constexpr int kBackRoofTiles = 5;
constexpr int kOverWayInTiles = 5;
constexpr int kKnollColumns = 6;
constexpr int kCoverColumns = 2;
constexpr int kCragRoadPercent = 50;
constexpr int kKnollPercent = 70;

void back_on_bank(HallYard& yard) {
  const int height = (yard.length() - yard.back()) / 3;
  const int top = yard.slope(yard.back() + 1, 0, height);
  yard.raise(top, yard.length(), height);
  yard.key = yard.on_ground(top);
}

void back_on_crag(HallYard& yard) {
  const int wall = yard.length() - (yard.length() - yard.back()) / 2;
  yard.raise(wall, yard.length(), 2);
  yard.key = yard.on_ground(yard.back() + 1);
}

void back_on_vault(HallYard& yard) {
  if (yard.length() - yard.back() < kKnollColumns || yard.order.most_of(SetPiece::vault) == 0)
    return back_on_bank(yard);
  const int top = yard.slope(yard.back() + 1, 0, 1);
  yard.raise(top, top + 2, 1);
  yard.slope(top + 2, 1, 0);
  yard.add_vault(yard.back(), yard.length());
  yard.key = yard.on_ground(top);
}

/// A rise in the beat, where it has bare floor enough.
void raise_knoll(HallYard& yard) {
  for (int along = yard.near + 1; along + kKnollColumns <= yard.far; ++along) {
    if (!yard.is_bare(along, along + kKnollColumns)) continue;
    const int top = yard.slope(along, 0, 1, true);
    yard.raise(top, top + 2, 1);
    yard.slope(top + 2, 1, 0, true);
    return;
  }
}

}  // namespace

/// Lumpy, low over the way in, and curving down at the back.
void shape_hall_roof(HallYard& yard) {
  const std::uint64_t seed = yard.random.next();
  for (int along = 0; along < yard.length(); ++along) {
    const int noise = smooth_noise(seed, along, 0, kRoofLumpLengthTiles) + kNoiseAmplitude;
    const int lump = along < yard.near ? 0 : noise * (kRoofLumpTiles + 1) / (2 * kNoiseAmplitude);
    const int at_back = kBackRoofTiles + square_root(3 * (yard.length() - 1 - along));
    const int at_front = yard.approach.sink + kOverWayInTiles + along * 2 / 3;
    yard.lower_roof(along, std::min({kHallHeightTiles - lump, at_back, at_front}));
  }
}

void build_hall_back(HallYard& yard) {
  constexpr std::array kBacks{back_on_bank, back_on_crag, back_on_vault};
  if (yard.is_bare(yard.back() + 1, yard.length())) yard.random.pick(kBacks)(yard);
  yard.keep_floor(yard.back(), yard.length());
}

/// Perches over the beat, a jump apart: crags to grab, or else planks.
void build_high_road(HallYard& yard) {
  const bool of_rock = yard.random.percent(kCragRoadPercent);
  if (!of_rock && yard.random.percent(kKnollPercent)) raise_knoll(yard);
  for (int along = yard.near; along + 2 < yard.back(); ++along) {
    int width = yard.random.between(2, 3) + int{of_rock};
    while (width > 0 && !yard.is_airy(along, along + width)) --width;
    width = std::min(width, yard.back() - along);
    if (width < 2) continue;
    for (const int end = along + width; along < end; ++along) {
      yard.put(along, (of_rock ? kGrabRiseTiles : kEasyRiseTiles) - 1,
               of_rock ? Tile::solid : Tile::platform);
    }
    along += kEasyGapTiles - 1;
  }
}

/// A bush on the crest, one near each end of the beat, and between them on a long one.
void plant_hall_cover(HallYard& yard) {
  constexpr int kCoverPitchTiles = 5;
  if (const int crest = yard.approach.summit; yard.approach.crest > 0 && yard.is_vacant(crest))
    yard.put(crest, yard.ground(crest), Tile::bush);
  for (int along = yard.back() - kCoverColumns - 2; along >= yard.approach.foot; --along) {
    if (!yard.is_bare(along, along + kCoverColumns)) continue;
    for (int column = along; column < along + kCoverColumns; ++column)
      yard.put(column, yard.ground(column), Tile::bush);
    along -= kCoverPitchTiles - 1;
  }
}

}  // namespace hollowrun::gen
