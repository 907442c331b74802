#pragma once

#include "cells/land.hpp"
#include "cells/strata.hpp"

// A course is a stretch of floor that is built to be played in one way.
namespace hollowrun::gen {

class Yard;

/// All that differs between features.
struct FeatureDesign {
  Range width;
  int headroom = 0;
  int bed = 0;            // How deep it digs.
  bool may_harm = false;  // Its bed is of harm or of water, as the beat says.
  std::string_view lesson;
  void (*build)(Yard& yard) = nullptr;
};

const FeatureDesign& design_of(Feature feature);

/// Gives each free stretch of floor a beat, the route's first and in its order, and keeps room for
/// those that are courses.
void set_beats(Strata& strata, const Plan& plan, const Order& order);

void build_courses(Land& land, const Strata& strata, const Order& order);

}  // namespace hollowrun::gen
