#include "cells/cells.hpp"

#include "cells/courses.hpp"
#include "cells/ledges.hpp"
#include "halls/halls.hpp"
#include "pieces/pieces.hpp"
#include "stages.hpp"

namespace hollowrun::gen {

Land build_land(const Plan& plan, const Order& order) {
  Strata strata = open_strata(plan, order);
  reserve_halls(strata, plan, order);
  reserve_trials(strata, plan, order);
  reserve_sites(strata, plan, order);
  set_beats(strata, plan, order);
  deal_caves(strata, order);
  shape_floors(strata, order);
  raise_banks(strata, order);
  shape_ceilings(strata, plan, order);

  Land land = carve(strata, plan, order);
  roughen_crags(land, strata, order);
  const auto fill_doors = [&](level::Tile tile) {
    for (const level::Door& door : land.level.doors) land.level.tiles.fill(door.area, tile);
  };
  fill_doors(level::Tile::solid);  // No way up may lead through one.
  build_halls(land, strata, order);
  build_trials(land, strata, order);
  build_pieces(land, strata, order);
  build_set_pieces(land, strata, order);
  if (strata.arena) build_arena(land, strata, order);
  build_courses(land, strata, order);
  close_slits(land);
  join_strata(land, strata, order);
  grow_canopy(land, order);
  add_waterfalls(land, strata, order);
  fill_doors(level::Tile::air);
  return land;
}

}  // namespace hollowrun::gen
