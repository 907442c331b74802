#pragma once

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
extern const Approach kOverMound;
extern const Approach kOverScarp;
extern const Approach kUpTerrace;
extern const Approach kDownHollow;
extern const Approach kDownSlope;
extern const Approach kDownShoulder;
extern const Approach kDownCrag;
extern const Approach kDownChimney;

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

  bool has_pit() const {
    return weapon == level::ContraptionKind::trapdoor ||
           weapon == level::ContraptionKind::rope_bridge;
  }
};
std::span<const EncounterDesign> encounter_designs();

/// Gives each hall of the plan a pattern and guards, and keeps room for it.
void reserve_halls(Strata& strata, const Plan& plan, const Order& order);

void build_halls(Land& land, const Strata& strata, const Order& order);

// The parts that every hall has, each in several forms. They fit round what its pattern has built.
void shape_hall_roof(HallYard& yard);
void build_hall_back(HallYard& yard);
void build_high_road(HallYard& yard);
void plant_hall_cover(HallYard& yard);

}  // namespace hollowrun::gen
