#include "goals.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

using level::Goal;

constexpr int kCellsForObjective = 36;
constexpr int kFewestOfSeveralObjectives = 2;
constexpr int kHeistRubblePer100Cells = 11;
constexpr int kHeistSleepersPer100Cells = 2;

struct GoalPlan {
  int weight = 0;
  int from_difficulty = kEasiest;  // If the seed is to choose it.
  int most_objectives = 1;
  int doors_spared = 0;
  Whereabouts whereabouts{};
  bool wakes_lurkers = true;  // Not if it has a climax of its own.
};

/// In the order of level::Goal.
constexpr std::array<GoalPlan, level::kGoalKinds> kGoalPlans{{
    {20, kEasiest, 0},
    {13, kEasiest, 1, 2, Whereabouts::deepest},
    {14, kEasiest, 3, 3, Whereabouts::by_the_way},
    {14, 2, 1, 0, Whereabouts::at_large},
    {13, 2, 1, 1, Whereabouts::deepest, false},
    {14, 3, 1, 1, Whereabouts::at_exit, false},
    {12, 2, 4, 3, Whereabouts::by_the_way, false},
}};

const GoalPlan& plan_of(Goal goal) { return kGoalPlans.at(static_cast<std::size_t>(goal)); }

bool is_quarry_of(Goal goal, const ai::Kind& kind) {
  return (goal == Goal::thief && kind.flees) || (goal == Goal::bounty && kind.plates > 0);
}

/// A recipe that asks for peace, or counts the goal's own hunter, is given none by the seed.
bool may_bring_quarry(Goal goal, const Order& order, const Recipe& recipe,
                      const ai::Bestiary& bestiary) {
  const auto is_stocked = [&](const Stock& stock) {
    const auto kind = std::ranges::find(bestiary, stock.kind, &ai::Kind::name);
    const auto given = recipe.enemies.find(stock.kind);
    return kind != bestiary.end() && kind->is_of_the_pack() &&
           (given == recipe.enemies.end() || given->second > 0);
  };
  const auto is_free = [&](const ai::Kind& kind) {
    return is_quarry_of(goal, kind) && !recipe.enemies.contains(kind.name);
  };
  return std::ranges::any_of(order.zone->enemies, is_stocked) &&
         std::ranges::any_of(bestiary, is_free);
}

bool suits(Goal goal, const Order& order, const Recipe& recipe, const ai::Bestiary& bestiary) {
  if (order.difficulty < plan_of(goal).from_difficulty) return false;
  if (goal == Goal::beacons) return order.allows(level::ContraptionKind::lamp);
  return (goal != Goal::thief && goal != Goal::bounty) ||
         may_bring_quarry(goal, order, recipe, bestiary);
}

void stock_for_heist(Order& order) {
  TrapQuota& rubble = order.traps.at(static_cast<std::size_t>(level::TrapKind::rubble));
  if (!rubble.exact) rubble.count += order.per_100_cells(kHeistRubblePer100Cells);
  const auto sleepers = std::ranges::find_if(order.enemies, [](const EnemyQuota& quota) {
    return !quota.exact && quota.count > 0 && quota.kind->is_of_the_pack();
  });
  if (sleepers == order.enemies.end()) return;
  sleepers->sleepers = order.per_100_cells(kHeistSleepersPer100Cells);
  sleepers->count += sleepers->sleepers;
}

}  // namespace

Whereabouts whereabouts_of(Goal goal) { return plan_of(goal).whereabouts; }

Goal goal_for(const Order& order, const Recipe& recipe, const ai::Bestiary& bestiary) {
  if (recipe.goal) return *recipe.goal;
  if (recipe.tutorial || recipe.warden || order.size.cells() < kFewestCellsForGoals)
    return Goal::keys;
  std::array<int, level::kGoalKinds> weights{};
  for (std::size_t index = 0; index < weights.size(); ++index) {
    if (suits(static_cast<Goal>(index), order, recipe, bestiary))
      weights.at(index) = kGoalPlans.at(index).weight;
  }
  Random random = order.stream("goal");
  return draw_weighted<Goal>(random, weights).value_or(Goal::keys);
}

int objectives_wanted(const Order& order) {
  const int fitting = order.size.cells() / kCellsForObjective;
  const int least = order.size.cells() < kFewestCellsForGoals ? 1 : kFewestOfSeveralObjectives;
  return std::min(plan_of(order.goal).most_objectives, std::max(least, fitting));
}

bool wakes_lurkers(Goal goal) { return plan_of(goal).wakes_lurkers; }

int doors_spared(const Order& order) { return plan_of(order.goal).doors_spared; }

void stock_for_goal(Order& order) {
  if (order.goal == Goal::heist) stock_for_heist(order);
  if (order.goal != Goal::thief && order.goal != Goal::bounty) return;
  const auto quota = std::ranges::find_if(order.enemies, [&](const EnemyQuota& one) {
    return is_quarry_of(order.goal, *one.kind) && (!one.exact || one.count > 0);
  });
  if (quota == order.enemies.end())
    throw Refusal(marked("the goal {} needs its hunter: ask for at least one"),
                  name_of(order.goal));
  quota->count = std::max(quota->count, 1);
  order.quarry = quota->kind;
}

}  // namespace hollowrun::gen
