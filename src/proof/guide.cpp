#include "hollowrun/proof/guide.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "evidence.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::proof {
namespace {

constexpr std::size_t kTicksBetweenPoints = 3;
constexpr int kTreadMargin = tiles(0.05);

/// Adds the points between the edge's two ends.
void add_bends(std::vector<Vec>& way, const nav::Edge& edge, const Quest& quest) {
  if (edge.is_plain()) return;
  if (is_feat(edge)) {
    const std::vector<physics::Body> bodies = play_out(edge, quest);
    for (std::size_t tick = 0; tick < bodies.size(); tick += kTicksBetweenPoints)
      way.push_back(bodies[tick].feet);
    return;
  }
  // A straight line between two floors would cut through the corner of the higher one.
  const Vec from = way.back();
  const Vec to = quest.graph().places()[edge.to].feet;
  if (from.y == to.y) return;
  way.push_back(from.y < to.y ? Vec{from.x + edge.move.direction * kUnitsPerTile, from.y}
                              : Vec{to.x - edge.move.direction * kUnitsPerTile, to.y});
}

std::vector<Vec> way_along(nav::PlaceId from, const nav::Route& route, const Quest& quest) {
  const nav::MoveGraph& graph = quest.graph();
  std::vector<Vec> way{graph.places()[from].feet};
  for (const nav::EdgeId id : route) {
    const nav::Edge edge = graph.edge(id);
    add_bends(way, edge, quest);
    way.push_back(graph.places()[edge.to].feet);
  }
  return way;
}

std::shared_ptr<Eras> eras_of(const sim::World& world) {
  return std::make_shared<Eras>(world.level(), world.layout(), world.player_router().graph());
}

/// The era to find the way in. A generated level keeps all its ways, so outside its nooks the graph
/// that is at hand will do.
Changes era_for(Vec feet, const sim::State& state, Eras& eras) {
  Quest& first = eras.at_rest();
  Changes made = lasting(state.changes, first.layout());
  if (made.empty()) return made;
  if (is_generated(first.level())) {
    const nav::PlaceId here = first.graph().places().near(feet);
    if (here == nav::kNowhere || first.can_finish_with(state.keys)[first.area_of(here)] != 0)
      return {};
  }
  return eras.after(made) != nullptr ? made : Changes{};
}

const nav::Router& router_in(const Changes& era, const Eras& eras, const sim::World& world) {
  return era.empty() ? world.player_router() : eras.router_after(era);
}

}  // namespace

Guide::Guide(const sim::World& world) : world_(&world), eras_(eras_of(world)) {}

std::vector<Vec> Guide::way_on(Vec feet, const sim::State& state) const {
  const Changes era = era_for(feet, state, *eras_);
  const Quest& quest = *eras_->after(era);
  const nav::PlaceId here = quest.graph().places().near(feet);
  if (here == nav::kNowhere) return {};
  const std::optional<Quest::Leg> leg = eras_->next_leg(era, here, state.keys);
  if (!leg) return {};
  const Errand& errand = *leg->errand;
  const bool has_lost_any = keys_won(state, world_->level()) != state.keys;
  for (const sim::StrayKey& stray : state.stray_keys) {
    const bool is_next = level::key_bit(stray.colour) == errand.key &&
                         stray.phase != sim::StrayKey::Phase::returning;
    if (has_lost_any ? !is_lost(stray, world_->level()) : !is_next) continue;
    const nav::Router& router = router_in(era, *eras_, *world_);
    const nav::Permit permit{doors_opened_by(world_->level(), state.keys), true};
    if (const auto route =
            router.route(here, router.nearest_reachable(here, stray.at, permit), permit))
      return way_along(here, *route, quest);
  }
  std::vector<Vec> way = way_along(here, leg->route, quest);
  if (is_feat(errand.edge)) {
    for (const physics::Body& body : play_out(errand.edge, quest)) {
      if (body_box(body, world_->player_tuning()).overlaps(errand.prize)) break;
      way.push_back(body.feet);
    }
  }
  way.push_back({errand.prize.centre().x, errand.prize.bottom});
  return way;
}

Wayfarer::Wayfarer(const sim::World& world) : world_(world), eras_(eras_of(world)) {}

nav::Bearings Wayfarer::bearings(const sim::State& state) const {
  nav::Bearings bearings{router_in(era_, *eras_, world_), terrain_of(state, world_), true};
  bearings.terrain.open_doors |= doors_opened_by(world_.level(), state.keys);
  return bearings;
}

void Wayfarer::direct(nav::Follower& follower, const physics::Body& body, const sim::State& state) {
  if (follower.leaping()) return;
  if (Changes era = era_for(body.feet, state, *eras_); era != era_) {
    era_ = std::move(era);
    errand_ = nullptr;
    follower = {};  // Its places were another graph's.
  }
  const bool on_its_way = errand_ != nullptr && keys_ == state.keys &&
                          follower.goal() == errand_->edge.from && !follower.arrived();
  const nav::PlaceId here = eras_->after(era_)->graph().places().under(body, state.open_doors);
  if (on_its_way || here == nav::kNowhere) return;
  const std::optional<Quest::Leg> leg = eras_->next_leg(era_, here, state.keys);
  errand_ = leg ? leg->errand : nullptr;
  keys_ = state.keys;
  if (errand_ == nullptr) return;
  if (errand_->edge.is_plain()) {
    follower.head_for(errand_->edge.from);
  } else {
    follower.fetch(errand_->edge, errand_->prize);
  }
}

physics::Buttons Wayfarer::play(nav::Follower& follower, const sim::State& state) {
  const sim::Player& player = state.players.front();
  direct(follower, player.body, state);
  const physics::Buttons buttons = follower.follow(player.body, bearings(state));
  if (errand_ != nullptr && errand_->works && follower.arrived())
    return buttons.with(physics::Button::up, is_still(state) && !player.up_is_spent);
  // A run-up is worth nothing at a sneak.
  const bool runs_up = follower.leaping() && player.body.stance == physics::Stance::grounded;
  if (runs_up || !would_tread_on_plate(player.body, buttons, state)) return buttons;
  return buttons.with(physics::Button::sneak);
}

/// On one that it has not come for.
bool Wayfarer::would_tread_on_plate(physics::Body body, physics::Buttons buttons,
                                    const sim::State& state) const {
  const std::vector<int>& near = world_.contraptions_near(tile_of_feet(body.feet));
  if (near.empty()) return false;
  const Vec from = body.feet;
  physics::Terrain terrain = terrain_of(state, world_);
  ++terrain.tick;
  step(body, buttons, world_.player_tuning(), terrain);
  const Box tread = box_round(from, kTreadMargin).joined(box_round(body.feet, kTreadMargin));
  return body.stance == physics::Stance::grounded && std::ranges::any_of(near, [&](int index) {
           const level::Contraption& plate = world_.layout().contraptions()[index];
           const Box area = box_of(plate.area);
           return design_of(plate.kind).yields_to(level::Force::tread) && area.overlaps(tread) &&
                  (errand_ == nullptr || !errand_->works || errand_->prize != area);
         });
}

}  // namespace hollowrun::proof
