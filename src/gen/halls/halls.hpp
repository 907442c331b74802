#pragma once

#include <array>
#include <span>
#include <string_view>

#include "cells/land.hpp"
#include "cells/strata.hpp"

// A hall is the dead end that holds a key, built as an encounter.
namespace hollowrun::gen {

class HallYard;

/// How a hall is come into. Each keeps the lookout out of the guard's sight.
struct Approach {
  int sink = 0;    // How far the hall's floor lies under the way in.
  int crest = 0;   // The highest ground between them, over that floor.
  int summit = 0;  // The last column of the crest.
  int foot = 0;    // The first column of the floor.
  void (*build)(HallYard& yard) = nullptr;
};

void end_in_slope(HallYard& yard);
void end_in_step(HallYard& yard);
void end_in_cliff(HallYard& yard);
void build_chimney(HallYard& yard);

inline constexpr int kChimneyDepthTiles = 6;
inline constexpr Approach kOverMound{
    .sink = 0, .crest = 2, .summit = 6, .foot = 9, .build = end_in_slope};
inline constexpr Approach kOverScarp{
    .sink = 0, .crest = 3, .summit = 8, .foot = 9, .build = end_in_cliff};
inline constexpr Approach kUpTerrace{
    .sink = -2, .crest = 1, .summit = 8, .foot = 10, .build = end_in_slope};
inline constexpr Approach kDownHollow{
    .sink = 1, .crest = 3, .summit = 6, .foot = 10, .build = end_in_slope};
inline constexpr Approach kDownSlope{
    .sink = 3, .crest = 4, .summit = 5, .foot = 10, .build = end_in_slope};
inline constexpr Approach kDownShoulder{
    .sink = 2, .crest = 4, .summit = 6, .foot = 9, .build = end_in_step};
inline constexpr Approach kDownCrag{
    .sink = 3, .crest = 4, .summit = 6, .foot = 9, .build = end_in_step};
inline constexpr Approach kDownChimney{
    .sink = kChimneyDepthTiles, .summit = 10, .foot = 10, .build = build_chimney};

/// A hall that is drawn whole, with its way in at the left and a frame of rock on the other sides.
/// `r` is the key's place, `h` its guard's post and `t` that of a mate, whatever their kinds.
/// A control works every contraption in it.
struct HallDrawing {
  std::string_view sketch;
  int beat_tiles = 0;              // From the guard's post to where it turns.
  int lesson_tiles = 0;            // So much further, in a hall that teaches.
  int mate_beat_tiles = 0;         // With 0, it has no mate.
  std::array<int, 2> stretches{};  // Columns that may be repeated.
  bool level::Moves::*needs = nullptr;
};

/// What a hall takes of its stratum, in tiles.
struct HallRoom {
  int length = 0;
  int headroom = 0;  // Over the way in,
  int bed = 0;       // and under it.
};

/// A level's first encounter is simple, and its second has no chain.
enum class Intricacy : std::uint8_t { simple, twist, chain };

/// All that differs between patterns of encounter.
struct EncounterDesign {
  std::string_view name;
  level::ContraptionKind weapon{};  // What finishes the guard.
  level::ContraptionKind newest{};  // Of all that it uses, the last in kContraptionLessons.
  Intricacy intricacy{};
  int weight = 0;  // How likely it is, against others that fit.
  int least_length = 0;
  bool needs_roof = false;
  std::span<const Approach* const> approaches;
  bool (*suits)(const ai::Kind& guard) = nullptr;
  void (*build)(HallYard& yard) = nullptr;
  const HallDrawing* drawing = nullptr;  // In place of a length, approaches and `build`.

  bool has_pit() const {
    return weapon == level::ContraptionKind::trapdoor ||
           weapon == level::ContraptionKind::rope_bridge;
  }
};
std::span<const EncounterDesign> encounter_designs();

/// Gives each hall of the plan a pattern and guards, and keeps room for it.
void reserve_halls(Strata& strata, const Plan& plan, const Order& order);

void build_halls(Land& land, const Strata& strata, const Order& order);

/// With no column repeated.
HallRoom room_for(const HallDrawing& drawing);
Encounter build_drawn_hall(Land& land, const HallSite& site, int floor_row, const Order& order,
                           Random& random);

// The parts that every other hall has, each in several forms. They fit round what its pattern has
// built.
void shape_hall_roof(HallYard& yard);
void build_hall_back(HallYard& yard);
void build_high_road(HallYard& yard);
void plant_hall_cover(HallYard& yard);

}  // namespace hollowrun::gen
