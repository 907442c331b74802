#include "roaming.hpp"

#include <utility>

namespace hollowrun::proof {
namespace {

class Spread {
 public:
  Spread(const Quest& quest, const Allowance& allowance, FloorSet& floors)
      : quest_(quest), allowance_(allowance), floors_(floors) {
    for (nav::FloorId floor = 0; floor < std::ssize(floors); ++floor) {
      if (floors[floor] != 0) pending_.push_back(floor);
    }
  }

  void run(nav::Permit permit) {
    while (!pending_.empty()) {
      follow_edges(permit);
      if (allowance_.air != nullptr) fill_air(*allowance_.air);
    }
  }

 private:
  void include(nav::FloorId floor) {
    if (std::exchange(floors_[floor], 1) == 0) pending_.push_back(floor);
  }

  void follow_edges(nav::Permit permit) {
    while (!pending_.empty()) {
      const nav::Floor floor = quest_.graph().places().floors()[pending_.back()];
      pending_.pop_back();
      for (const nav::MoveGraph* graph : {&quest_.graph(), allowance_.boosted}) {
        if (graph == nullptr) continue;
        for (const nav::Edge& edge : graph->edges_from(floor)) {
          if (!edge.is_plain() && permit.allows(edge)) include(quest_.floor_of(edge.to));
        }
      }
    }
  }

  void fill_air(const AirSpaces& air) {
    const nav::Places& places = quest_.graph().places();
    const auto space_of = [&](nav::FloorId floor) {
      const nav::Place& place = places[places.floors()[floor].first];
      return place.footing == nav::Footing::door_top ? kNoAir
                                                     : air.of_tile.value_or(place.tile(), kNoAir);
    };
    std::vector<bool> entered(air.count);
    for (nav::FloorId floor = 0; floor < std::ssize(floors_); ++floor) {
      if (floors_[floor] != 0 && space_of(floor) != kNoAir) entered[space_of(floor)] = true;
    }
    for (nav::FloorId floor = 0; floor < std::ssize(floors_); ++floor) {
      if (space_of(floor) != kNoAir && entered[space_of(floor)]) include(floor);
    }
  }

  const Quest& quest_;
  const Allowance& allowance_;
  FloorSet& floors_;
  std::vector<nav::FloorId> pending_;
};

std::vector<nav::FloorId> checkpoint_floors(const Quest& quest, nav::PlaceId start) {
  std::vector<nav::FloorId> floors{quest.floor_of(start)};
  for (const TilePos lantern : quest.level().lanterns) {
    const nav::PlaceId place = quest.footing_from(lantern);
    if (place != nav::kNowhere) floors.push_back(quest.floor_of(place));
  }
  return floors;
}

}  // namespace

Roaming roam(const Quest& quest, nav::PlaceId start, const Allowance& allowance) {
  const std::size_t floor_count = quest.graph().places().floors().size();
  const std::vector<nav::FloorId> checkpoints = checkpoint_floors(quest, start);
  Roaming roaming;
  roaming.floors[0].resize(floor_count);
  roaming.floors[0][quest.floor_of(start)] = 1;
  // Taking a key only ever leads to a higher number, so one pass in order is enough.
  for (int held = 0; held < kKeySets; ++held) {
    FloorSet& floors = roaming.floors.at(held);
    if (floors.empty()) continue;
    const auto keys = static_cast<level::KeySet>(held);
    const nav::Permit permit{doors_opened_by(quest.level(), keys)};
    Spread(quest, allowance, floors).run(permit);
    roaming.keys |= keys;
    for (const Errand& errand : quest.errands()) {
      const bool wanted = (errand.key & (keys | allowance.untaken)) == 0;
      if (!wanted || floors[quest.floor_of(errand.edge.from)] == 0 || !permit.allows(errand.edge)) {
        continue;
      }
      roaming.reaches_exit |= errand.key == 0;
      FloorSet& richer = roaming.floors.at(keys | errand.key);
      if (errand.key == 0) continue;
      richer.resize(floor_count);
      richer[quest.floor_of(errand.edge.to)] = 1;
      // Dying carries the new key back to a checkpoint.
      for (const nav::FloorId checkpoint : checkpoints) richer[checkpoint] |= floors[checkpoint];
    }
  }
  return roaming;
}

}  // namespace hollowrun::proof
