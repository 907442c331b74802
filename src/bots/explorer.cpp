#include "explorer.hpp"

#include <algorithm>

#include "hollowrun/nav/dijkstra.hpp"
#include "lookout.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kRethinkTicks = seconds(1);
constexpr int kTrialDreadTicks =
    seconds(120);  // They are marked as optional, so it tries them last.

}  // namespace

bool Explorer::has_seen(nav::PlaceId place) const {
  return seen_.has_seen(role_->places()[place].tile());
}

bool Explorer::is_in_trial(nav::PlaceId place) const {
  return std::ranges::any_of(role_->world.level().trials, [&](const level::Trial& trial) {
    return trial.area.contains(role_->places()[place].tile());
  });
}

Goal Explorer::choose(nav::PlaceId here, const sim::State& state) const {
  const level::DoorSet unlocked = doors_opened_by(role_->world.level(), state.keys);
  const nav::Permit permit{unlocked, true};
  Goal prize;
  nav::PlaceId past_door = nav::kNowhere;
  nav::PlaceId unseen = nav::kNowhere;
  const auto cost = [&](const nav::Edge& edge) {
    if (!has_seen(edge.from) || !permit.allows(edge)) return nav::Dijkstra::kBarred;
    if (past_door == nav::kNowhere && (edge.needs_open & ~state.open_doors) != 0)
      past_door = edge.to;
    return reluctant_ticks(edge) + (is_in_trial(edge.to) ? kTrialDreadTicks : 0);
  };
  const auto has_prize = [&](nav::PlaceId place, int /*ticks*/) {
    if (unseen == nav::kNowhere && !has_seen(place)) unseen = place;
    for (const proof::Errand& errand : role_->atlas.errands()) {
      const bool is_wanted = errand.key != 0 ? (errand.key & state.keys) == 0
                                             : role_->world.level().is_goal_met(state.keys);
      if (errand.edge.from == place && is_wanted && permit.allows(errand.edge) &&
          seen_.has_seen_any(tiles_under(errand.prize)))
        prize = {place, &errand};
    }
    return prize.errand != nullptr;
  };
  nav::Dijkstra(role_->world.player_router().graph(), here).run(cost, has_prize);
  if (prize.errand != nullptr) return prize;
  return {past_door != nav::kNowhere ? past_door : unseen};
}

Goal Explorer::goal_from(nav::PlaceId here, const sim::State& state) {
  seen_.reveal(tiles_under(screen_round(role_->player_in(state).body.feet)));
  const bool is_stale =
      state.tick - chosen_tick_ >= kRethinkTicks || state.keys != chosen_keys_ || chosen_tick_ == 0;
  if (is_stale && here != nav::kNowhere) {
    goal_ = choose(here, state);
    chosen_tick_ = state.tick;
    chosen_keys_ = state.keys;
  }
  return goal_;
}

}  // namespace hollowrun::bots
