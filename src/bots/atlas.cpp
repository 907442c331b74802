#include "atlas.hpp"

#include <algorithm>
#include <optional>

#include "hollowrun/proof/changes.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kNoWayTicks = seconds(600);

}  // namespace

Atlas::Atlas(const sim::World& world)
    : world_(world),
      quest_(world.level(), world.layout(), world.player_router().graph()),
      search_(quest_.graph()) {}

const proof::Errand* Atlas::errand_from(nav::PlaceId here, level::KeySet keys) {
  const auto [entry, is_new] = errands_.try_emplace({quest_.area_of(here), keys});
  if (is_new) {
    if (const std::optional<proof::Quest::Leg> leg = quest_.next_leg(here, keys))
      entry->second = leg->errand;
  }
  return entry->second;
}

std::vector<proof::Quest::Leg> Atlas::itinerary() {
  std::vector<proof::Quest::Leg> legs;
  nav::PlaceId here = quest_.footing_from(world_.level().start, {&world_.layout()});
  for (level::KeySet keys = 0; here != nav::kNowhere;) {
    std::optional<proof::Quest::Leg> leg = quest_.next_leg(here, keys);
    if (!leg) break;
    const proof::Errand& errand = *legs.emplace_back(std::move(*leg)).errand;
    if (errand.key == 0) return legs;
    keys |= errand.key;
    here = errand.edge.to;
  }
  return {};
}

bool Atlas::needs_changes() {
  return !proof::lasting_changes(world_.layout()).empty() && itinerary().empty();
}

int Atlas::ticks_between(nav::PlaceId from, nav::PlaceId to, level::KeySet keys) {
  if (from == nav::kNowhere || to == nav::kNowhere) return 0;
  return search_.ticks_between(from, to, {doors_opened_by(world_.level(), keys), true})
      .value_or(kNoWayTicks);
}

const proof::Errand* Atlas::errand_for(level::KeySet keys) const {
  const auto errand = std::ranges::find_if(
      errands(), [&](const proof::Errand& any) { return (any.key & keys) != 0; });
  return errand == errands().end() ? nullptr : &*errand;
}

}  // namespace hollowrun::bots
