#include "hollowrun/proof/quest.hpp"

#include <utility>

#include "evidence.hpp"
#include "hollowrun/nav/rehearsal.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {

Quest::Quest(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph)
    : level_(level), layout_(layout), graph_(graph), areas_(graph), reversed_(areas_.crossings()) {
  for (Crossing& crossing : reversed_) std::swap(crossing.from, crossing.to);
  std::sort(reversed_.begin(), reversed_.end());
  add_errands(box_of(level.exit), 0);
  for (const level::Key& key : level.keys) add_errands(box_of(key.at), level::key_bit(key.colour));
}

void Quest::add_errands(const Box& prize, level::KeySet key) {
  std::vector<AreaId> served;
  bool stands_in_it = false;
  const auto unserved = [&](nav::PlaceId place) {
    return std::ranges::count(served, area_of(place)) == 0;
  };
  find_pickups(prize, graph_, layout_, unserved, [&](const nav::Edge& edge) {
    // Whoever can touch it in a leap can all but stand in it, so the search for leaps may stop.
    if (stands_in_it && !edge.is_plain()) return true;
    stands_in_it = edge.is_plain();
    errands_.push_back({edge, prize, key});
    if (edge.easy && area_of(edge.from) == area_of(edge.to)) served.push_back(area_of(edge.from));
    return stands_in_it && tiles_under(prize).width == 1;
  });
}

nav::PlaceId Quest::footing_from(TilePos at, const physics::Terrain& terrain) const {
  const nav::Stage stage{graph_.places(), graph_.tuning(), terrain};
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
  if (errand.key == 0) return level_.is_goal_met(keys);
  return (keys & errand.key) == 0 &&
         can_finish_with(keys | errand.key)[area_of(errand.edge.to)] != 0;
}

const AreaSet& Quest::can_finish_with(level::KeySet keys) {
  AreaSet& areas = can_finish_.at(keys);
  if (!areas.empty()) return areas;
  areas.resize(areas_.size());
  for (const Errand& errand : errands_) {
    if (is_progress(errand, keys)) areas[area_of(errand.edge.from)] = 1;
  }
  spread(areas, reversed_, {doors_opened_by(level_, keys), true});
  return areas;
}

std::optional<Quest::Leg> Quest::next_leg(nav::PlaceId from, level::KeySet keys) {
  std::vector<const Errand*> useful;
  for (const Errand& errand : errands_) {
    if (is_progress(errand, keys)) useful.push_back(&errand);
  }
  return leg_to_nearest(useful, from, keys);
}

std::optional<Quest::Leg> Quest::leg_to_nearest(const std::vector<const Errand*>& errands,
                                                nav::PlaceId from, level::KeySet keys) const {
  const Errand* nearest = nullptr;
  nav::Dijkstra dijkstra(graph_, from);
  dijkstra.run(nav::costs_under({doors_opened_by(level_, keys), true}),
               [&](nav::PlaceId place, int) {
                 const auto here = std::ranges::find(
                     errands, place, [](const Errand* errand) { return errand->edge.from; });
                 if (here != errands.end()) nearest = *here;
                 return nearest != nullptr;
               });
  if (nearest == nullptr) return std::nullopt;
  return Leg{nearest, dijkstra.route_to(nearest->edge.from)};
}

}  // namespace hollowrun::proof
