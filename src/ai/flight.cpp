#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "mind.hpp"

// How a thief keeps away from whoever it has seen.
namespace hollowrun::ai {
namespace {

constexpr int kAlarmedTicks = seconds(3);  // After the last sight or sound of them.
constexpr int kStaminaTicks = seconds(6);
constexpr int kWindedTicks = seconds(1.8);
constexpr int kSquealEveryTicks = seconds(2.5);
constexpr int kShyOfNoise = tiles(9);
constexpr int kPeersTicks = seconds(4);
constexpr int kFlightBeats = 2;
constexpr int kBeyondSweepTicks = seconds(30);
constexpr int kWorthRunningTicks = seconds(0.3);

/// How soon someone could be at each place near them, by the thief's own legs.
class Pursuit {
 public:
  Pursuit(const Mind& mind, nav::PlaceId from) {
    mind.dijkstra_from(from).run(costs_under(mind.bearings.permit()),
                                 [&](nav::PlaceId place, int ticks) {
                                   arrivals_.emplace_back(place, ticks);
                                   return false;
                                 });
    std::sort(arrivals_.begin(), arrivals_.end());
  }

  int ticks_to(nav::PlaceId place) const {
    const auto found = std::lower_bound(arrivals_.begin(), arrivals_.end(), std::pair(place, 0));
    return found != arrivals_.end() && found->first == place ? found->second : kBeyondSweepTicks;
  }

 private:
  std::vector<std::pair<nav::PlaceId, int>> arrivals_;
};

/// The farthest from them of the places that it can get to first. In a corner, that is `here`.
nav::PlaceId refuge_from(Vec threat, nav::PlaceId here, const Mind& mind) {
  const nav::PlaceId theirs = mind.places().near(threat);
  if (theirs == nav::kNowhere) return here;
  const Pursuit pursuit(mind, theirs);
  const nav::Permit permit{mind.brain.known_open_doors, true};
  nav::PlaceId refuge = here;
  int best = pursuit.ticks_to(here) + kWorthRunningTicks;
  int elapsed = 0;
  const auto cost = [&](const nav::Edge& edge) {
    return pursuit.ticks_to(edge.to) > elapsed + edge.ticks ? cost_under(permit, edge)
                                                            : nav::Dijkstra::kBarred;
  };
  mind.dijkstra_from(here).run(cost, [&](nav::PlaceId place, int ticks) {
    elapsed = ticks;
    const int safety = pursuit.ticks_to(place) + ticks;
    if (safety > best && mind.places()[place].footing == nav::Footing::ground) {
      refuge = place;
      best = safety;
    }
    return false;
  });
  return refuge;
}

/// Says whether it is in flight.
bool take_alarm(const Mind& mind) {
  Brain& brain = mind.brain;
  const Percepts& percepts = mind.percepts;
  if (percepts.sighting) {
    brain.lead = {percepts.sighting->feet, 0, mind.tick, Lead::Source::sight,
                  percepts.sighting->of};
  } else if (is_fleeing(brain) && percepts.noise && percepts.noise->by.is_player()) {
    brain.lead = {percepts.noise->at, 0, mind.tick, Lead::Source::noise, percepts.noise->by};
  } else {
    return is_fleeing(brain) && mind.tick <= brain.errand->until_tick;
  }
  if (!is_fleeing(brain)) brain.has_plan = false;
  brain.errand = Errand{Errand::Aim::flee, brain.lead.feet, mind.tick + kAlarmedTicks};
  return true;
}

/// It comes toward a noise, but never right up to it, where someone might be waiting.
std::optional<physics::Buttons> peer_at_noise(const Mind& mind) {
  const Brain& brain = mind.brain;
  if (brain.mode != Mode::investigate || brain.errand || brain.follower.leaping() ||
      mind.body.stance != physics::Stance::grounded ||
      !within(mind.body.feet, brain.lead.feet, kShyOfNoise))
    return std::nullopt;
  if (mind.lead_age() > kPeersTicks) mind.enter(Mode::go_home);
  return mind.face(sign(brain.lead.feet.x - mind.body.feet.x));
}

}  // namespace

bool is_fleeing(const Brain& brain) {
  return brain.errand && brain.errand->aim == Errand::Aim::flee;
}

bool is_winded(const Brain& brain) { return brain.flight_ticks >= kStaminaTicks; }

std::optional<physics::Buttons> take_flight(const Mind& mind) {
  Brain& brain = mind.brain;
  if (!take_alarm(mind)) {
    brain.flight_ticks = std::clamp(brain.flight_ticks - 1, 0, kStaminaTicks - 1);
    if (is_fleeing(brain) || brain.mode == Mode::search) mind.enter(Mode::go_home);
    if (is_fleeing(brain)) brain.errand.reset();
    return peer_at_noise(mind);
  }
  brain.flight_ticks = (brain.flight_ticks + 1) % (kStaminaTicks + kWindedTicks);
  const int toward = sign(brain.lead.feet.x - mind.body.feet.x);
  if (is_winded(brain)) {
    brain.has_plan = false;
    return mind.face(toward);
  }
  const nav::PlaceId here = mind.here();
  if ((!brain.has_plan || mind.on_beat(kFlightBeats)) && here != nav::kNowhere &&
      !brain.follower.leaping()) {
    brain.follower.head_for(refuge_from(brain.lead.feet, here, mind));
    brain.has_plan = true;
  }
  const physics::Buttons buttons =
      brain.follower.goal() == here ? mind.face(toward) : mind.travel();
  const bool squeals =
      mind.kind.calls && mind.percepts.sighting && mind.tick >= brain.next_call_tick;
  if (squeals) brain.next_call_tick = mind.tick + kSquealEveryTicks;
  return buttons.with(physics::Button::whistle, squeals);
}

}  // namespace hollowrun::ai
