#include "hollowrun/nav/follower.hpp"

// The follower's part that decides when to commit to the next leap.
namespace hollowrun::nav {
namespace {

constexpr int kAtTakeOffWithin = tiles(0.35);
constexpr int kEarlyTakeOff = tiles(2.5);
constexpr int kEarlyStride = tiles(0.8);  // It gains nothing by committing sooner.
constexpr int kLongestFlow = tiles(4);
constexpr int kPatienceTicks = seconds(0.6);
constexpr int kClockworkPatienceTicks = 2 * level::kCycleTicks;
constexpr int kCrumblingPatienceTicks = 6;
constexpr int kShuffleTicks = 8;
constexpr std::size_t kMostShunned = 6;

}  // namespace

physics::Buttons Follower::approach_leap(const Edge& edge, const physics::Body& body, PlaceId here,
                                         const Bearings& bearings) {
  const Stage stage = bearings.stage();
  const Vec take_off = feet_at(edge.from, stage);
  waiting_ = has_broken_ledge_ahead(here, bearings);
  if (waiting_) return walk_to(take_off, body, stage.tuning, bearings.terrain);
  if (const std::optional<Move> move = rehearsed_leap(edge, body, bearings)) {
    if (route_.empty()) {
      const Edge errand = edge;
      head_for(errand.to);
    }
    perform(*move, body, stage);
    return pilot_->steer(body, stage.tuning, bearings.terrain);
  }
  const bool balks = here == edge.from && within(take_off, body.feet, kAtTakeOffWithin);
  if (balks) balk_at(edge, stage);
  // From rest, a tap shifts it a little: one of the spots that it tries is the surveyed one.
  if (balks && !waiting_ && balked_ticks_ % kShuffleTicks == 0 && body.velocity.x == 0) {
    return physics::Buttons::toward(take_off.x < body.feet.x ? -1 : 1);
  }
  return hurry_to(edge.from, body, here, stage);
}

/// There is no waiting on a run of crumbling ledges, so all of it must be whole before it starts.
bool Follower::has_broken_ledge_ahead(PlaceId here, const Bearings& bearings) const {
  const physics::Terrain& terrain = bearings.terrain;
  const Places& places = bearings.router.places();
  if (terrain.crumbles.empty() || crumbles(places[here], *terrain.layout)) return false;
  for (std::size_t left = route_.size(); left > 0; --left) {
    const PlaceId landing = bearings.router.graph().leaps()[route_[left - 1]].to;
    if (!crumbles(places[landing], *terrain.layout)) break;
    const auto is_of_it = [&](const physics::Crumble& crumble) {
      return places.floor_of(landing).holds(places.in_tile(crumble.at + TilePos{0, -1}));
    };
    if (std::ranges::any_of(terrain.crumbles, is_of_it)) return true;
  }
  return false;
}

/// It stands at the take-off, and the leap would fail. In the end it gives up, for another route.
void Follower::balk_at(const Edge& edge, const Stage& stage) {
  const physics::Terrain& terrain = stage.terrain;
  waiting_ = edge.window != kAlways || !terrain.crumbles.empty();
  int patience_ticks = waiting_ ? kClockworkPatienceTicks : kPatienceTicks;
  if (crumbles(stage.places[edge.from], *terrain.layout)) patience_ticks = kCrumblingPatienceTicks;
  ++balked_ticks_;
  const bool is_errand = route_.empty();
  if (balked_ticks_ > patience_ticks && !is_errand) shun(route_.back());
}

void Follower::shun(EdgeId leap) {
  if (shunned_.size() == kMostShunned) shunned_.erase(shunned_.begin());
  shunned_.push_back(leap);
  planned_ = false;
  balked_ticks_ = 0;
}

std::optional<Move> Follower::rehearsed_leap(const Edge& edge, const physics::Body& body,
                                             const Bearings& bearings) const {
  const Stage stage = bearings.stage();
  const Places& places = stage.places;
  const Vec take_off = feet_at(edge.from, stage);
  const int gap = distance(take_off, body.feet);
  // Water takes no take-off: a swimmer cuts every corner.
  const bool swims = edge.move.launch == Move::Launch::swim && gap < kEarlyTakeOff;
  const bool early =
      gap > kAtTakeOffWithin && places[edge.from].footing != Footing::mover && !swims;
  const bool closing = sign(take_off.x - body.feet.x) == sign(body.velocity.x);
  const int earliest =
      edge.move.launch == Move::Launch::stride && !edge.move.slides ? kEarlyStride : kEarlyTakeOff;
  if (early && (gap > earliest || !closing)) return std::nullopt;

  const bool is_errand = route_.empty();
  const int ticks_allowed = edge.ticks + gap / std::max(1, stage.tuning.run_speed);
  const auto works = [&](const Move& move, int extra_ticks) {
    const Rehearsal result = rehearse(body, move, stage, is_errand ? prize_ : Box{});
    return result.landing != kNowhere && places[result.landing].floor == places[edge.to].floor &&
           (!is_errand || result.touched_prize) &&
           (!early ||
            ((!result.hit_wall || move.kicks) && result.ticks <= ticks_allowed + extra_ticks)) &&
           can_stop_after(result, stage);
  };

  // Aiming past the landing, toward whatever comes next, keeps the speed up.
  if (!is_errand && edge.move.aim_x == places[edge.to].feet.x) {
    const std::vector<Edge>& leaps = bearings.router.graph().leaps();
    const PlaceId next = route_.size() > 1 ? leaps[route_[route_.size() - 2]].from : end_;
    Move flowing = edge.move;
    flowing.aim_x += std::clamp(places[next].feet.x - edge.move.aim_x, -kLongestFlow, kLongestFlow);
    if (flowing.aim_x != edge.move.aim_x && works(flowing, 2)) return flowing;
  }
  if (works(edge.move, 0)) return edge.move;
  return std::nullopt;
}

}  // namespace hollowrun::nav
