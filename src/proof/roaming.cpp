#include "roaming.hpp"

namespace hollowrun::proof {
namespace {

std::vector<AreaId> checkpoint_areas(const Quest& quest, nav::PlaceId start) {
  std::vector<AreaId> areas{quest.area_of(start)};
  for (const TilePos lantern : quest.level().lanterns) {
    const nav::PlaceId place = quest.footing_from(lantern);
    if (place != nav::kNowhere) areas.push_back(quest.area_of(place));
  }
  return areas;
}

}  // namespace

Roaming roam(const Quest& quest, nav::PlaceId start, std::vector<Crossing> extra,
             level::KeySet untaken) {
  std::vector<Crossing> crossings = std::move(extra);
  crossings.insert(crossings.end(), quest.areas().crossings().begin(),
                   quest.areas().crossings().end());
  std::sort(crossings.begin(), crossings.end());
  const std::vector<AreaId> checkpoints = checkpoint_areas(quest, start);
  Roaming roaming;
  roaming.areas[0].resize(quest.areas().size());
  roaming.areas[0][quest.area_of(start)] = 1;
  // Taking a key only ever leads to a higher number, so one pass in order is enough.
  for (int held = 0; held < kKeySets; ++held) {
    AreaSet& areas = roaming.areas.at(held);
    if (areas.empty()) continue;
    const auto keys = static_cast<level::KeySet>(held);
    const nav::Permit permit{doors_opened_by(quest.level(), keys)};
    spread(areas, crossings, permit);
    roaming.keys |= keys;
    for (const Errand& errand : quest.errands()) {
      const bool wanted = (errand.key & (keys | untaken)) == 0;
      if (!wanted || areas[quest.area_of(errand.edge.from)] == 0 || !permit.allows(errand.edge)) {
        continue;
      }
      roaming.reaches_exit |= errand.key == 0;
      AreaSet& richer = roaming.areas.at(keys | errand.key);
      if (errand.key == 0) continue;
      richer.resize(quest.areas().size());
      richer[quest.area_of(errand.edge.to)] = 1;
      // Dying carries the new key back to a checkpoint.
      for (const AreaId checkpoint : checkpoints) richer[checkpoint] |= areas[checkpoint];
    }
  }
  return roaming;
}

std::vector<Crossing> crossings_by_air(const Quest& quest, const AirSpaces& air) {
  const nav::Places& places = quest.graph().places();
  std::vector<AreaId> first_in(air.count, nav::kNowhere);
  std::vector<Crossing> crossings;
  for (const nav::Floor& floor : places.floors()) {
    const int space = air.of_tile.value_or(places[floor.first].tile(), kNoAir);
    if (space == kNoAir || places[floor.first].footing == nav::Footing::door_top) continue;
    const AreaId area = quest.area_of(floor.first);
    if (first_in[space] == nav::kNowhere) first_in[space] = area;
    if (first_in[space] == area) continue;
    crossings.push_back({first_in[space], area});
    crossings.push_back({area, first_in[space]});
  }
  return crossings;
}

}  // namespace hollowrun::proof
