#include "hollowrun/gen/generate.hpp"
#include "stages.hpp"
#include "things/placer.hpp"

namespace hollowrun::gen {
namespace {

using level::Pointer;

constexpr int kSignpostSpacingCells = 2;
constexpr std::size_t kMostPointers = 3;

struct Destination {
  Pointer pointer;
  Grid<int> steps;
};

/// The keys, the doors onward and the exit that lie in a section, in the order of their use.
std::vector<Destination> destinations_in(const Plan& plan, int section) {
  std::vector<Destination> destinations;
  const auto add = [&](Pointer pointer, TilePos seen_from, TilePos cell) {
    if (plan.sections[seen_from] == section)
      destinations.push_back({pointer, steps_from(plan, cell)});
  };
  for (const Cache& objective : plan.objectives)
    add({Pointer::To::key, objective.colour}, objective.key, objective.key);
  for (const Lock& lock : plan.locks) {
    add({Pointer::To::key, lock.colour}, lock.key, lock.key);
    add({Pointer::To::door, lock.colour}, lock.before, lock.beyond);
  }
  // The way back to an exit by the start is shown in every section.
  if (plan.exit == plan.start || plan.sections[plan.exit] == section)
    destinations.push_back({{Pointer::To::exit}, steps_from(plan, plan.exit)});
  return destinations;
}

std::vector<Pointer> pointers_at(const Plan& plan, TilePos cell,
                                 const std::vector<Destination>& destinations) {
  std::vector<Pointer> pointers;
  for (const Destination& destination : destinations) {
    Pointer pointer = destination.pointer;
    pointer.heading = way_toward(plan, destination.steps, cell);
    if (pointer.heading != TilePos{} && pointers.size() < kMostPointers)
      pointers.push_back(pointer);
  }
  return pointers;
}

void put_up_signposts(Placer& placer) {
  Land& land = placer.land;
  const Plan& plan = placer.plan;
  std::vector<std::vector<Destination>> by_section;
  for (int section = 0; section <= std::ssize(plan.locks); ++section) {
    by_section.push_back(destinations_in(plan, section));
  }
  Grid<std::uint8_t> signed_nearby(plan.width(), plan.height());
  for (const TilePos cell : shuffled_cells(plan, placer.random)) {
    if (plan.passages(cell) < 3 || signed_nearby[cell] != 0) continue;
    const std::vector<Pointer> pointers = pointers_at(plan, cell, by_section[plan.sections[cell]]);
    if (pointers.empty()) continue;
    placer.try_cell(cell, [&](TilePos at) {
      const auto is_empty = [&](TilePos near) { return !land.mark(near).filled; };
      const TileRect arms{at.x - 1, at.y - 2, 3, 2};
      if (!land.is_free_floor({at.x, at.y, 1, 1}) || !land.is_air(arms) ||
          !land.all({at.x - 1, at.y - 1, 3, 2}, is_empty)) {
        return 0;
      }
      land.level.decor.signposts.push_back({at, pointers});
      signed_nearby.fill(TileRect{cell.x, cell.y}.grown(kSignpostSpacingCells - 1), 1);
      return 1;
    });
  }
}

}  // namespace

Land dress(Land land, const Plan& plan, const Order& order) {
  Placer placer(land, plan, order, "signposts");
  put_up_signposts(placer);
  land.level.decor.props = prop_spots(land.level);
  return land;
}

}  // namespace hollowrun::gen
