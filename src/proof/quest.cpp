#include "quest.hpp"

#include <utility>

#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "pickups.hpp"

namespace hollowrun::proof {

Quest::Quest(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph)
    : level_(level),
      layout_(layout),
      graph_(graph),
      first_into_(graph.places().floors().size(), nav::kNowhere),
      next_into_(graph.edges().size(), nav::kNowhere) {
  for (const nav::Edge& edge : graph.edges()) {
    if (edge.is_plain() || !edge.easy) continue;
    next_into_[graph.id_of(edge)] =
        std::exchange(first_into_[floor_of(edge.to)], graph.id_of(edge));
  }
  add_errands(box_of(level.exit), 0);
  for (const level::Key& key : level.keys) add_errands(box_of(key.at), level::key_bit(key.colour));
}

void Quest::add_errands(const Box& prize, level::KeySet key) {
  std::vector<nav::FloorId> served;
  bool stands_in_it = false;
  const auto unserved = [&](nav::PlaceId place) {
    return std::ranges::count(served, floor_of(place)) == 0;
  };
  find_pickups(prize, graph_, layout_, unserved, [&](const nav::Edge& edge) {
    // Whoever can touch it in a leap can all but stand in it, so the search for leaps may stop.
    if (stands_in_it && !edge.is_plain()) return true;
    stands_in_it = edge.is_plain();
    errands_.push_back({edge, prize, key});
    if (edge.easy && floor_of(edge.from) == floor_of(edge.to))
      served.push_back(floor_of(edge.from));
    return stands_in_it && tiles_under(prize).width == 1;
  });
}

nav::PlaceId Quest::footing_from(TilePos at) const {
  const nav::Stage stage{graph_.places(), graph_.tuning(), {.layout = &layout_}};
  const physics::Body body = body_in(at, stage.tuning, stage.terrain);
  if (overlaps_rock(box_at(body.feet, stage.tuning), stage.terrain) ||
      harm_at(body.feet, stage.tuning, stage.terrain) != physics::Harm::none) {
    return nav::kNowhere;
  }
  if (const nav::PlaceId place = stage.place_under(body); place != nav::kNowhere) return place;
  const std::optional<nav::Move> move = find_footing(body, body.feet.x, stage);
  return move ? rehearse(body, *move, stage).landing : nav::kNowhere;
}

bool Quest::is_progress(const Errand& errand, level::KeySet keys) {
  if (!nav::Permit{doors_opened_by(level_, keys), true}.allows(errand.edge)) return false;
  if (errand.key == 0) return true;
  return (keys & errand.key) == 0 &&
         can_finish_with(keys | errand.key)[floor_of(errand.edge.to)] != 0;
}

const FloorSet& Quest::can_finish_with(level::KeySet keys) {
  FloorSet& floors = can_finish_.at(keys);
  if (!floors.empty()) return floors;
  floors.resize(first_into_.size());
  std::vector<nav::FloorId> pending;
  const auto include = [&](nav::PlaceId place) {
    if (std::exchange(floors[floor_of(place)], 1) == 0) pending.push_back(floor_of(place));
  };
  for (const Errand& errand : errands_) {
    if (is_progress(errand, keys)) include(errand.edge.from);
  }
  const nav::Permit permit{doors_opened_by(level_, keys), true};
  while (!pending.empty()) {
    nav::EdgeId id = first_into_[pending.back()];
    pending.pop_back();
    for (; id != nav::kNowhere; id = next_into_[id]) {
      if (permit.allows(graph_.edges()[id])) include(graph_.edges()[id].from);
    }
  }
  return floors;
}

std::optional<Quest::Leg> Quest::next_leg(nav::PlaceId from, level::KeySet keys) {
  std::vector<const Errand*> useful;
  for (const Errand& errand : errands_) {
    if (is_progress(errand, keys)) useful.push_back(&errand);
  }
  const Errand* nearest = nullptr;
  nav::Sweep sweep(graph_, from);
  sweep.run(nav::costs_under({doors_opened_by(level_, keys), true}), [&](nav::PlaceId place, int) {
    const auto here =
        std::ranges::find(useful, place, [](const Errand* errand) { return errand->edge.from; });
    if (here != useful.end()) nearest = *here;
    return nearest != nullptr;
  });
  if (nearest == nullptr) return std::nullopt;
  return Leg{nearest, sweep.route_to(nearest->edge.from)};
}

}  // namespace hollowrun::proof
