#include "occasion.hpp"

#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kLongestWalkTicks = seconds(5);
constexpr int kShortestWaitTicks = 4;
constexpr int kOtherGaitPercent = 30;

}  // namespace

std::optional<int> Occasion::culprit() const {
  const Vec victim = role.player_in(trouble).body.feet;
  std::optional<int> nearest;
  std::int64_t least = 0;
  for (const sim::Enemy& enemy : trouble.enemies) {
    if (!is_about(enemy)) continue;
    const std::int64_t gap =
        squared_length(enemy.body.feet - victim) / (is_chasing(enemy) ? 16 : 1);
    if (nearest && gap >= least) continue;
    nearest = enemy.id.index;
    least = gap;
  }
  return nearest;
}

nav::PlaceId Occasion::place_within(int ticks,
                                    const std::function<bool(nav::PlaceId)>& suits) const {
  const nav::PlaceId here = moment.performer.place();
  if (here == nav::kNowhere) return here;
  std::vector<nav::PlaceId> found;
  nav::Dijkstra(role.world.player_router().graph(), here)
      .run(costs_under(role.bearings_in(state()).permit()), [&](nav::PlaceId place, int taken) {
        if (taken <= ticks && suits(place)) found.push_back(place);
        return taken > ticks;
      });
  return found.empty() ? nav::kNowhere : random.pick(found);
}

std::optional<int> Occasion::any_of(std::size_t count,
                                    const std::function<bool(int)>& suits) const {
  std::vector<int> found;
  for (int index = 0; index < static_cast<int>(count); ++index) {
    if (suits(index)) found.push_back(index);
  }
  if (found.empty()) return std::nullopt;
  return random.pick(found);
}

Act Occasion::go_to(nav::PlaceId place) const {
  const Gait other = temper.sneaks ? Gait::run : Gait::sneak;
  const bool varies = temper.habits.change_gait > 0 && random.percent(kOtherGaitPercent);
  return {.verb = Act::Verb::go,
          .ticks = kLongestWalkTicks,
          .gait = varies ? other : Gait::usual,
          .place = place};
}

Act Occasion::wait_a_while() const {
  // Short waits come more often than long ones.
  const int most_ticks = random.between(kShortestWaitTicks, temper.longest_wait_ticks);
  return {.verb = Act::Verb::stay,
          .ticks = random.between(most_ticks / 2, most_ticks),
          .gait = Gait::sneak};
}

}  // namespace hollowrun::bots
