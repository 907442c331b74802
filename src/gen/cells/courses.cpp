#include <algorithm>

#include "cells/yard.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

/// What a run of jumps allows. The wider the gap and the narrower the stone, the less slack.
struct Slack {
  Range gap;
  Range stone;
  int step = 0;  // The most that one stone stands over the last.
};

constexpr std::array<Slack, kHardest> kSlackByTightness{{
    {{2, 3}, {3, 3}, 0},
    {{2, 3}, {3, 3}, 0},
    {{3, 3}, {2, 3}, 1},
    {{3, 4}, {2, 3}, 1},
    {{3, 4}, {2, 2}, 1},
    {{3, 4}, {1, 2}, 1},
    {{4, 4}, {1, 2}, 1},
    {{4, 4}, {1, 1}, 1},
    {{4, 5}, {1, 1}, 1},
    {{5, 5}, {1, 1}, 0},
}};

/// One press: a jump over a gap, onto a stone.
struct Hop {
  int gap = 0;
  int stone = 0;
  int height = 0;
};

/// The presses come first, and the ground is built to fit. The last hop lands on the far side.
std::vector<Hop> draw_rhythm(Yard& yard, int extra_stone) {
  // Long and short jumps: even, swung, quickening, and a wind-up to a long one.
  constexpr std::array<std::string_view, 4> kRhythms{"LLLL", "SLSL", "LLSS", "SSLS"};
  const Slack slack = kSlackByTightness.at(yard.tightness - 1);
  const std::string_view rhythm = yard.random.pick(kRhythms);
  std::vector<Hop> hops;
  for (int room = yard.width() - 2; room >= slack.gap.least;) {
    const bool is_long = rhythm[hops.size() % rhythm.size()] == 'L';
    Hop hop{std::min(room, is_long ? slack.gap.most : slack.gap.least),
            (is_long ? slack.stone.most : slack.stone.least) + extra_stone};
    const int last_height = hops.empty() ? 0 : hops.back().height;
    hop.height = hop.gap > 4 ? last_height : yard.random.between(0, slack.step);
    room -= hop.gap + hop.stone;
    hops.push_back(hop);
  }
  if (hops.empty()) hops.push_back({yard.width() - 2});
  hops.back().stone = 0;
  return hops;
}

template <typename Stand>
void build_hops(Yard& yard, int extra_stone, Stand stand) {
  const std::vector<Hop> hops = draw_rhythm(yard, extra_stone);
  int length = 0;
  for (const Hop& hop : hops) length += hop.gap + hop.stone;
  int along = (yard.width() - length) / 2;
  yard.dig_bed(along, along + length);
  std::vector<TilePos> gems;
  for (const Hop& hop : hops) {
    if (hop.stone > 0) gems.push_back({along + hop.gap + hop.stone / 2, hop.height + 1});
    stand(along + hop.gap, hop);
    along += hop.gap + hop.stone;
  }
  yard.lay_gems(gems);
}

void build_stones(Yard& yard) {
  build_hops(yard, 0, [&](int along, Hop hop) { yard.stand_stone(along, hop.stone, hop.height); });
}

/// Its ledges are long enough to run on, and give way behind the runner.
void build_crumbling(Yard& yard) {
  build_hops(yard, 2, [&](int along, Hop hop) {
    // A ledge stands clear of water, so that a swimmer passes under it.
    const int deck = yard.course.harms ? hop.height - 1 : 0;
    for (int column = along; column < along + hop.stone; ++column)
      yard.put(column, deck, Tile::crumbling);
  });
}

/// A bed that is crossed in flights, with `help(along)` between each two.
template <typename Help>
void build_flights(Yard& yard, Range bank, Range pitch, Help help) {
  const int room = yard.width() - 2;
  const int first = std::min(draw(yard.random, bank), (room - 1) / 2);
  const int last = std::min(draw(yard.random, bank), room - 1 - first);
  const int between = draw(yard.random, pitch);
  const bool twice = yard.course.intensity > 0 && first + between + last < room;
  const int length = first + 1 + last + (twice ? between : 0);
  const int from = 1 + yard.random.below(room - length + 1);
  yard.dig_bed(from, from + length);
  help(from + first, true);
  if (twice) help(from + first + between, false);
}

/// The twist is a stone between two ropes, which breaks their rhythm.
void build_ropes(Yard& yard) {
  const bool has_stone =
      yard.course.intensity == 2 && yard.width() >= 24 && yard.random.percent(50);
  build_flights(yard, {3, 4}, has_stone ? Range{11, 11} : Range{6, 7}, [&](int along, bool first) {
    yard.hang_rope(along, yard.random.between(5, 6));
    if (first) yard.lay_gems({{along - 2, 3}, {along + 1, 2}});
    if (!first && has_stone) yard.stand_stone(along - 6, 2, 0);
  });
}

void build_draughts(Yard& yard) {
  build_flights(yard, {4, yard.tightness > 4 ? 5 : 4}, {12, 12}, [&](int along, bool first) {
    if (!first) yard.stand_stone(along - 7, 3, yard.random.below(2));
    for (int height = 0; height < 6; ++height) {
      for (const int column : {along - 1, along, along + 1})
        yard.put(column, height, Tile::updraught);
    }
    yard.lay_gems({{along, 3}, {along, 5}});
  });
}

/// The bounces have a stone between them, to stop on or to skip.
void build_bounces(Yard& yard) {
  build_flights(yard, {3, yard.tightness > 5 ? 4 : 3}, {9, 9}, [&](int along, bool first) {
    yard.stand_stone(along, 1, 0);
    yard.put(along, 0, Tile::mushroom);
    if (!first) yard.stand_stone(along - 5, 2, 1);
    yard.lay_gems({{along, 4}, {along + 1, 6}});
  });
}

/// Down a hill to a ramp, with another to land on or to come back by. A walker hops the gap, or
/// swims it, and toils up the far side; a slide flies over both.
void build_hill(Yard& yard) {
  constexpr int kFixedTiles = 6;  // The two ends, the two feet and the two ramps.
  int gap = yard.tightness > 4 && yard.width() > design_of(Feature::hill).width.least ? 3 : 2;
  int spare = yard.width() - kFixedTiles - gap;
  const int depth = std::min(spare / 2, yard.random.between(3, 4));
  spare -= 2 * depth;
  const int crest =
      std::clamp((spare - 1) / 3, 0, yard.random.between(1, yard.course.row == 0 ? 4 : 2));
  spare -= crest > 0 ? 2 * crest + 1 : 0;
  const int more_water = yard.course.harms ? 0 : yard.random.below(std::min(spare, 4) + 1);
  gap += more_water;
  spare -= more_water;

  int along = 1;
  for (int height = 0; height < crest; ++height) along = yard.slope_from(along, height, 1, false);
  if (crest > 0) yard.level_at(along++, crest);
  for (int height = crest; height > -depth; --height) {
    const bool gentle = spare > 0 && (height == crest || height == 1 - depth || spare > 2);
    spare -= int{gentle};
    const int next = yard.slope_from(along, height, -1, gentle);
    for (; along < next; ++along) yard.glaze(along, height - 2);
  }
  yard.level_at(along++, -depth);
  along = yard.slope_from(along, -depth, 1, false);
  yard.lay_gems({{along + 1, 3 - depth}, {along + 3, 5 - depth}, {along + 5, 6 - depth}});
  yard.dig_bed(along, along + gap, -depth);
  along = yard.slope_from(along + gap, 1 - depth, -1, false);
  yard.level_at(along++, -depth);
  for (int height = -depth; height < 0; ++height)
    along = yard.slope_from(along, height, 1, spare-- > 0);
}

/// With shelving shores.
void dig_basin(Yard& yard) {
  const int middle = yard.width() / 2;
  for (int along = 1; along + 1 < yard.width(); ++along) {
    const int from_shore = std::min(along, yard.width() - 1 - along);
    const int depth = std::min(from_shore + 1, design_of(Feature::pool).bed);
    const bool shelves = depth < design_of(Feature::pool).bed;
    if (shelves)
      yard.slope_from(along, along < middle ? -depth : -depth - 1, along < middle ? -1 : 1, false);
    for (int row = 1; row <= depth; ++row) yard.put(along, -row, Tile::deep_water);
  }
}

/// Under a roof, rock hangs low enough that there is no way over but to swim; in a sump, to dive.
void build_pool(Yard& yard) {
  const int middle = yard.width() / 2;
  dig_basin(yard);
  if (yard.course.roofed) yard.hang_rock(middle - 1, 2, yard.course.sump ? -2 : 1);
  yard.lay_gems({{middle - 2, -4}, {middle, -5}, {middle + 2, -4}});
}

/// Open water, too wide to jump: a slow swim, or a quick glide.
void build_mere(Yard& yard) {
  yard.dig_bed(1, yard.width() - 1);
  yard.lay_gems({{4, 4}, {6, 3}, {8, 2}});
}

void build_squeeze(Yard& yard) {
  const int length = yard.width() - 4;
  yard.hang_rock(2, length, 1);
  yard.lay_gems({{2, 0}, {1 + length, 0}});
}

/// A wide sound: dive and ride the current, or run over driftwood that gives way.
void build_race(Yard& yard) {
  dig_basin(yard);
  const int raft = yard.course.intensity == 0 ? 3 : 2;
  const int pitch = raft + kSlackByTightness.at(yard.tightness - 1).gap.least + 1;
  const int rafts = (yard.width() - 2) / pitch;
  int along = (yard.width() - (rafts - 1) * pitch - raft) / 2;
  for (int laid = 0; laid < rafts; ++laid, along += pitch) {
    for (int column = along; column < along + raft; ++column) yard.put(column, 0, Tile::crumbling);
  }
  const int middle = yard.width() / 2;
  yard.lay_gems({{middle - 3, -3}, {middle - 1, -3}, {middle + 1, -3}, {middle + 3, -3}});
}

/// The twist is a change of carts, at a stone between two tracks.
void build_carts(Yard& yard) {
  constexpr Range kTrackTiles{9, 11};
  constexpr int kStoneTiles = 2;
  const int room = yard.width() - 2;
  const bool twice = yard.course.intensity > 0 && room >= 2 * kTrackTiles.least + kStoneTiles;
  const int track = std::min(kTrackTiles.most, twice ? (room - kStoneTiles) / 2 : room);
  const int length = twice ? 2 * track + kStoneTiles : track;
  const int from = 1 + (room - length) / 2;
  if (yard.course.harms) yard.dig_bed(from, from + length);
  // A cart would wallow in water, so a safe bed is a dry cutting.
  for (int along = from; !yard.course.harms && along < from + length; ++along)
    yard.level_at(along, -design_of(Feature::carts).bed);
  yard.run_cart(from, from + track);
  yard.lay_gems({{from + track / 2 - 1, 1}, {from + track / 2 + 1, 3}});
  if (!twice) return;
  yard.stand_stone(from + track, kStoneTiles, 0);
  yard.run_cart(from + length - track, from + length);
}

/// The twist is a plate just beyond it, which drops it on whoever follows.
void build_portcullis(Yard& yard) {
  using enum level::ContraptionKind;
  const int middle = yard.width() / 2;
  if (yard.course.intensity < 2) {
    yard.hang_gate(middle, {{lever, middle - 3}, {lever, middle + 3}});
  } else {
    yard.hang_gate(middle, {{lever, middle - 3}, {plate, middle + 1}, {lever, middle + 3}});
  }
}

constexpr std::array<FeatureDesign, kFeatureNames.size()> kFeatureDesigns{{
    {{6, 24}, 6, 2, true, "", build_stones},
    {{13, 28}, 6, 2, true, "", build_crumbling},
    {{10, 26}, 8, 2, true, "swing", build_ropes},
    {{11, 27}, 9, 2, true, "", build_draughts},
    {{9, 20}, 8, 2, true, "", build_bounces},
    {{14, 30}, 6, 6, true, "slide", build_hill},
    {{10, 20}, 4, 5, false, "swim", build_pool},
    {{7, 9}, 3, 0, false, "slide", build_squeeze},
    {{11, 13}, 6, 2, false, "glide", build_mere},
    {{13, 28}, 6, 5, false, "swim", build_race},
    {{11, 26}, 6, 2, true, "", build_carts},
    {{9, 13}, 4, 0, false, "", build_portcullis},
}};

bool can_learn(std::string_view lesson, level::Moves moves) {
  return std::ranges::none_of(level::kMoveNames, [&](const auto& move) {
    return move.first == lesson && !(moves.*move.second);
  });
}

}  // namespace

const FeatureDesign& design_of(Feature feature) {
  return kFeatureDesigns.at(static_cast<std::size_t>(feature));
}

void build_courses(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("courses");
  for (const Course& course : strata.courses) {
    const FeatureDesign& design = design_of(course.feature);
    const int floor = strata.at(course.left, course.row).floor;
    Yard yard(land, course, floor, order, random);
    design.build(yard);
    const TileRect area{course.left, floor - design.headroom, course.width(),
                        design.headroom + design.bed};
    land.remove_footing({area.x + 1, floor - 1, area.width - 2, 1});
    land.take(area);
    if (can_learn(design.lesson, order.moves)) land.add_lesson(design.lesson, area);
  }
  land.rests = strata.rests;
  land.hunts = strata.hunts;
}

}  // namespace hollowrun::gen
