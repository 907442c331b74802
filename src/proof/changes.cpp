#include "hollowrun/proof/changes.hpp"

#include <string_view>

namespace hollowrun::proof {
namespace {

bool lasts(const level::Contraption& contraption) {
  const level::ContraptionDesign& design = design_of(contraption.kind);
  return design.lasts_ticks == level::kForGood && !design.controls;
}

}  // namespace

Changes lasting(std::span<const physics::Change> changes, const physics::Layout& layout) {
  Changes found;
  for (const physics::Change& change : changes) {
    if (lasts(layout.contraptions()[change.contraption])) found.insert(change.contraption);
  }
  return found;
}

Changes lasting_changes(const physics::Layout& layout) {
  const std::vector<bool> might = might_spring(layout);
  Changes found;
  for (int index = 0; index < std::ssize(might); ++index) {
    if (might[index] && lasts(layout.contraptions()[index])) found.insert(found.end(), index);
  }
  return found;
}

level::Level level_after(const Changes& changes, level::Level level,
                         const physics::Layout& layout) {
  for_each_tile(layout.bounds(), [&](TilePos at) {
    if (!layout.square(at).shifts || !changes.contains(layout.contraption_in(at))) return;
    const level::Contraption& changed = layout.contraptions()[layout.contraption_in(at)];
    level.tiles[at] = design_of(changed.kind).sprung.value_or(level::Tile::air);
  });
  for (int index = 0; index < std::ssize(level.movers); ++index) {
    if (changes.contains(layout.lift_of(index))) level.movers[index].name.clear();
  }
  const auto placed = static_cast<int>(level.contraptions.size());
  int erased = 0;
  for (const int index : changes) {
    if (index < placed) level.contraptions.erase(level.contraptions.begin() + index - erased++);
  }
  return level;
}

std::vector<bool> might_spring(const physics::Layout& layout, const ControlTest& might_be_worked) {
  std::set<std::string_view> names;
  for (const level::Contraption& control : layout.contraptions()) {
    if (design_of(control.kind).controls && might_be_worked(control)) names.insert(control.name);
  }
  std::vector<bool> flags;
  flags.reserve(layout.contraptions().size());
  for (const level::Contraption& contraption : layout.contraptions()) {
    flags.push_back(design_of(contraption.kind).worked_by != forces(level::Force::control) ||
                    names.contains(contraption.name));
  }
  return flags;
}

std::vector<bool> might_spring(const physics::Layout& layout) {
  return might_spring(layout, [](const level::Contraption&) { return true; });
}

}  // namespace hollowrun::proof
