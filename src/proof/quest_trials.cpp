#include <algorithm>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/contact.hpp"

// A pit in a trial is a way back to its start.
namespace hollowrun::proof {
namespace {

using nav::Move;

/// Whether a plain way off the place is seen to end in one of the trial's pits, with no harm first.
bool can_fall_from(nav::PlaceId place, const level::Trial& trial, level::DoorSet open_doors,
                   const Quest& quest) {
  const nav::Places& places = quest.graph().places();
  const nav::Stage stage{
      places, quest.graph().tuning(), {.layout = &quest.layout(), .open_doors = open_doors}};
  const auto falls = [&](const Move& move) {
    const physics::Body body = rehearse(body_at(place, stage), move, stage).body;
    const std::vector<level::Trial>& trials = quest.level().trials;
    const auto fallen_in = std::ranges::find_if(trials, [&](const level::Trial& any) {
      return any.area.contains(tile_of_feet(body.feet));
    });
    return fallen_in != trials.end() && *fallen_in == trial &&
           harm_to(body, stage.tuning, stage.terrain) == physics::Harm::pit;
  };
  const nav::Floor& floor = places.floor_of(place);
  for (const std::int8_t direction : {-1, 1}) {
    if (place != (direction < 0 ? floor.first : floor.last)) continue;
    for (const Move::Launch launch :
         {Move::Launch::stride, Move::Launch::jump, Move::Launch::drop}) {
      for (const int across_tiles : {1, 3, 6}) {
        if (falls({.launch = launch,
                   .direction = direction,
                   .jump_ticks = Move::kFullJumpTicks,
                   .sinks = true,
                   .aim_x = feet_at(place, stage).x + direction * to_units(across_tiles)}))
          return true;
      }
    }
  }
  return false;
}

}  // namespace

const AreaSet& Quest::is_not_stranded_with(level::KeySet keys) {
  AreaSet& areas = not_stranded_.at(keys);
  if (!areas.empty()) return areas;
  areas = can_finish_with(keys);
  const level::DoorSet doors = doors_opened_by(level_, keys);
  const auto leads_back = [&](const level::Trial& trial) {
    const nav::PlaceId start = checkpoint_footing(trial.start, doors, *this);
    if (start == nav::kNowhere || areas[area_of(start)] == 0) return false;
    for (const nav::Floor& floor : graph_.places().floors()) {
      for (const nav::PlaceId end : {floor.first, floor.last}) {
        std::uint8_t& saved = areas[area_of(end)];
        if (saved == 0 && trial.area.contains(graph_.places()[end].tile()) &&
            can_fall_from(end, trial, doors, *this))
          saved = 1;
      }
    }
    spread(areas, reversed_, {doors, true});
    return true;
  };
  // One trial may start in another.
  std::vector<level::Trial> trials = level_.trials;
  while (std::erase_if(trials, leads_back) > 0) {
  }
  return areas;
}

}  // namespace hollowrun::proof
