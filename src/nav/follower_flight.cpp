#include "hollowrun/nav/follower.hpp"
#include "hollowrun/physics/contact.hpp"

// The follower's part for fliers, whose routes are plain chains of open tiles.
namespace hollowrun::nav {
namespace {

constexpr int kHoverWithin = tiles(0.3);
constexpr int kTrapLookAheadPlaces = 3;
constexpr int kTrapLookAheadTicks = 45;
constexpr int kTrapSampleTicks = 3;

bool trap_strikes_soon(Vec feet, const Stage& stage) {
  if (!stage.terrain.layout->square(tile_of_feet(feet)).near_clockwork) return false;
  physics::Terrain later = stage.terrain;
  for (int wait = 0; wait < kTrapLookAheadTicks; wait += kTrapSampleTicks) {
    later.tick = stage.terrain.tick + wait;
    if (harm_at(feet, stage.tuning, later) != physics::Harm::none) return true;
  }
  return false;
}

physics::Buttons fly_at(Vec feet, const physics::Body& body, const physics::Tuning& tuning) {
  const Vec gap = feet - body.feet;
  return physics::Buttons::toward(steering(gap.x, body.velocity.x, tuning.air_acceleration),
                                  steering(gap.y, body.velocity.y, tuning.air_acceleration));
}

}  // namespace

physics::Buttons Follower::fly(const physics::Body& body, const Bearings& bearings) {
  const Stage stage = bearings.stage();
  const MoveGraph& graph = bearings.router.graph();
  PlaceId here = stage.place_under(body);
  if (here == kNowhere) here = stage.places.near(body.feet);
  if (here == kNowhere || goal_ == kNowhere) return {};

  while (!route_.empty() && graph.edge(route_.back()).to == here) route_.pop_back();
  const Vec due = stage.places[route_.empty() ? end_ : graph.edge(route_.back()).from].feet;
  const TilePos stray = stage.places[here].tile() - tile_of_feet(due);
  const bool lost = magnitude(stray.x) + magnitude(stray.y) > 1;
  const bool pinned = body.velocity == Vec{} && ++balked_ticks_ % kTrapLookAheadTicks == 0;
  if (!planned_ || lost || pinned || planned_doors_ != bearings.terrain.open_doors ||
      planned_bars_ != bearings.hash_of_bars())
    plan(here, bearings);

  arrived_ = route_.empty() && within(body.feet, stage.places[end_].feet, kHoverWithin);
  if (route_.empty()) {
    return arrived_ ? physics::Buttons{} : fly_at(stage.places[end_].feet, body, stage.tuning);
  }
  if (planned_bars_ != 0 && bearings.bars(graph.edge(route_.back()).to) && !bearings.bars(here)) {
    waiting_ = true;
    arrived_ = !bearings.avoids.empty();
    return fly_at(stage.places[here].feet, body, stage.tuning);
  }
  const int ahead = std::min(kTrapLookAheadPlaces, static_cast<int>(route_.size()));
  waiting_ = !trap_strikes_soon(body.feet, stage) &&
             std::any_of(route_.end() - ahead, route_.end(), [&](EdgeId id) {
               return trap_strikes_soon(stage.places[graph.edge(id).to].feet, stage);
             });
  if (waiting_) return fly_at(stage.places[here].feet, body, stage.tuning);

  // Along each axis it aims as far as the route keeps going that way, so as not to brake early.
  const Edge next = graph.edge(route_.back());
  Vec aim = stage.places[next.to].feet;
  if (route_.size() > 1) {
    const Vec step = aim - stage.places[next.from].feet;
    const Vec then = stage.places[graph.edge(route_[route_.size() - 2]).to].feet - aim;
    aim = aim + Vec{step.x == then.x ? then.x : 0, step.y == then.y ? then.y : 0};
  }
  return fly_at(aim, body, stage.tuning);
}

}  // namespace hollowrun::nav
