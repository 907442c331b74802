#include "hollowrun/nav/follower.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

using physics::Buttons;

constexpr int kAtGoalWithin = tiles(0.15);  // So that its side stays within the tile.
constexpr int kLongestUnbrakedSkid = tiles(0.35);
constexpr int kLeastSlidePlaces = 4;
constexpr int kRoomAfterSlidePlaces = 6;
constexpr int kLongestWaryDetourTicks = seconds(1.5);
constexpr int kLongestLeapTicks = seconds(6);

Buttons come_to_rest(const physics::Body& body, PlaceId here, const Stage& stage) {
  const Floor& floor = stage.places.floor_of(here);
  const Vec spot = feet_at(here, stage);
  const int speed = body.velocity.x;
  const int skid = speed * speed / (2 * braking_of(body, stage.tuning, stage.terrain));
  // At a floor's end it could slide off, or be left leaning into a trap's lane.
  const int resting_x = body.feet.x + sign(speed) * skid;
  const bool safe = resting_x >= feet_at(floor.first, stage).x - kAtGoalWithin &&
                    resting_x <= feet_at(floor.last, stage).x + kAtGoalWithin;
  if (safe) return {};
  if (skid > kLongestUnbrakedSkid) return Buttons::toward(-sign(speed));
  return walk_to(spot, body, stage.tuning, stage.terrain);
}

bool is_on_deck(PlaceId place, const physics::Body& body, const Stage& stage) {
  if (stage.places[place].footing != Footing::mover || body.stance != physics::Stance::grounded)
    return false;
  const Vec gap = feet_at(place, stage) - body.feet;
  return gap.y == 0 && magnitude(gap.x) < kUnitsPerTile / 2;
}

}  // namespace

Buttons Follower::hurry_to(PlaceId spot, const physics::Body& body, PlaceId here,
                           const Stage& stage) {
  const Buttons buttons = walk_to(feet_at(spot, stage), body, stage.tuning, stage.terrain);
  const int way = buttons.across();
  const bool may_slide = stage.tuning.nimble && stage.tuning.moves.slide &&
                         way * body.velocity.x > 0 && stage.places[here].footing == Footing::ground;
  if (!may_slide || (spot - here) * way < kRoomAfterSlidePlaces) return buttons;
  const auto y_at = [&](int places) { return stage.places[here + way * places].feet.y; };
  const bool slides = is_low(body);
  // It gets up before the foot of the next hill, whose crest would throw it off its route.
  for (int places = 0; places < (slides ? 2 : kLeastSlidePlaces); ++places) {
    if (y_at(places + 1) < y_at(places)) return buttons;
  }
  const bool downhill = y_at(kLeastSlidePlaces) - y_at(0) > kUnitsPerTile;
  return buttons.with(physics::Button::down,
                      (slides || downhill) && !on_ice(body.feet, stage.terrain));
}

void Follower::head_for(PlaceId goal) {
  if (goal == goal_ && !errand_) return;
  goal_ = goal;
  end_ = goal;
  errand_.reset();
  planned_ = false;
  arrived_ = goal == kNowhere;
}

void Follower::fetch(const Edge& edge, const Box& prize) {
  head_for(edge.from);
  arrived_ = false;
  errand_ = edge;
  prize_ = prize;
}

void Follower::halt() { head_for(kNowhere); }

void Follower::perform(const Move& move, const physics::Body& body, const Stage& stage) {
  origin_ = floor_under(body, stage);
  pilot_.emplace(move);
  balked_ticks_ = 0;
}

void Follower::plan(PlaceId here, const Bearings& bearings) {
  const Router& router = bearings.router;
  end_ = goal_;
  planned_bars_ = bearings.hash_of_bars();
  std::optional<Route> found;
  if (planned_bars_ != 0) {
    found = router.route(here, end_, bearings.permit(), shunned_,
                         [&](PlaceId place) { return bearings.bars(place); });
  }
  // With no way round, it goes up to the bar and waits. So it does if the way round something that
  // it only avoids is long: it would lose sight of that, and turn back.
  if (!found || !bearings.avoids.empty()) {
    std::optional<Route> direct = router.route(here, end_, bearings.permit(), shunned_);
    if (!found || route_ticks(*found, router.graph()) >
                      route_ticks(direct.value(), router.graph()) + kLongestWaryDetourTicks)
      found = std::move(direct);
  }
  if (!found && !shunned_.empty()) {
    shunned_.clear();
    found = router.route(here, end_, bearings.permit());
  }
  if (!found) {
    end_ = router.nearest_reachable(here, router.places()[goal_].feet, bearings.permit());
    found = router.route(here, end_, bearings.permit());
  }
  route_.assign(found->rbegin(), found->rend());
  if (!router.graph().tuning().flies) {
    std::erase_if(route_, [&](EdgeId id) { return !router.graph().is_leap(id); });
  }
  planned_ = true;
  planned_doors_ = bearings.terrain.open_doors;
}

const Edge* Follower::next_leap(const MoveGraph& graph) const {
  if (!route_.empty()) return &graph.leaps()[route_.back()];
  return errand_ && !fell_short() ? &*errand_ : nullptr;
}

bool Follower::on_route(PlaceId here, const Bearings& bearings) {
  if (!planned_ || planned_doors_ != bearings.terrain.open_doors ||
      planned_bars_ != bearings.hash_of_bars())
    return false;
  const Places& places = bearings.router.places();
  const std::vector<Edge>& leaps = bearings.router.graph().leaps();
  // Rehearsed leaps may skip a floor or two, so look a little way along.
  constexpr std::size_t kLookAheadLeaps = 3;
  for (std::size_t skip = 0; skip <= std::min(kLookAheadLeaps, route_.size()); ++skip) {
    const std::size_t left = route_.size() - skip;
    const PlaceId due = left == 0 ? end_ : leaps[route_[left - 1]].from;
    if (places[due].floor != places[here].floor) continue;
    route_.resize(left);
    return true;
  }
  return false;
}

Buttons Follower::follow(const physics::Body& body, const Bearings& bearings) {
  const Stage stage = bearings.stage();
  waiting_ = false;
  if (stage.tuning.flies) return fly(body, bearings);
  if (pilot_) {
    const bool overdue = pilot_->ticks_since_progress() > kLongestLeapTicks && body.velocity.y <= 0;
    if (!overdue && arrival(*pilot_, body, origin_, stage) == kNowhere) {
      return pilot_->steer(body, stage.tuning, bearings.terrain);
    }
    pilot_.reset();
  }
  // A lift that rests flush with the ground sets its rider down, and will pick them up again.
  const Edge* leap = planned_ ? next_leap(bearings.router.graph()) : nullptr;
  const PlaceId here =
      leap != nullptr && is_on_deck(leap->from, body, stage) ? leap->from : stage.place_under(body);
  if (here == kNowhere) return recover(body, bearings);
  if (goal_ == kNowhere) {
    return come_to_rest(body, here, stage);
  }
  if (!on_route(here, bearings)) plan(here, bearings);
  return walk(body, here, bearings);
}

Buttons Follower::recover(const physics::Body& body, const Bearings& bearings) {
  const Stage stage = bearings.stage();
  const int preferred_x = goal_ == kNowhere ? body.feet.x : stage.places[goal_].feet.x;
  const std::optional<Move> move = find_footing(body, preferred_x, stage);
  if (!move) return {};
  perform(*move, body, stage);
  return pilot_->steer(body, stage.tuning, bearings.terrain);
}

Buttons Follower::walk(const physics::Body& body, PlaceId here, const Bearings& bearings) {
  const Stage stage = bearings.stage();
  const bool on_vine_at_ground =
      body.stance == physics::Stance::climbing && stage.places[here].footing != Footing::vine;
  if (on_vine_at_ground) return Buttons::toward(0, 1);
  const Edge* edge = next_leap(bearings.router.graph());
  const PlaceId due = edge != nullptr ? edge->from : end_;
  if (const auto move =
          edge != nullptr && here == due ? way_through(*edge, body, bearings) : std::nullopt) {
    perform(*move, body, stage);
    return pilot_->steer(body, stage.tuning, bearings.terrain);
  }
  const PlaceId stop = last_open_toward(due, here, bearings);
  if (stop != due ||
      (planned_bars_ != 0 && edge != nullptr && bearings.bars(edge->to) && !bearings.bars(due))) {
    waiting_ = true;
    // A change soon undoes itself, but what it avoids may stay.
    arrived_ = here == stop && !bearings.avoids.empty();
    return walk_to(feet_at(stop, stage), body, stage.tuning, stage.terrain);
  }
  if (edge != nullptr) {
    arrived_ = false;
    return approach_leap(*edge, body, here, bearings);
  }
  const Vec spot = feet_at(end_, stage);
  arrived_ = here == end_ && magnitude(spot.x - body.feet.x) <= kAtGoalWithin;
  return arrived_ && body.velocity.x == 0 ? Buttons{} : hurry_to(end_, body, here, stage);
}

std::vector<Vec> Follower::way_ahead(const physics::Body& body, const Router& router) const {
  if (goal_ == kNowhere || !planned_) return {};
  std::vector<Vec> way{body.feet};
  for (auto id = route_.rbegin(); id != route_.rend(); ++id) {
    const Edge edge = router.graph().edge(*id);
    if (id != route_.rbegin() || !pilot_) way.push_back(router.places()[edge.from].feet);
    way.push_back(router.places()[edge.to].feet);
  }
  way.push_back(router.places()[end_].feet);
  return way;
}

}  // namespace hollowrun::nav
