#include "hollowrun/gen/generate.hpp"

#include <algorithm>

#include "hollowrun/core/message.hpp"
#include "plan/plan.hpp"
#include "stages.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kCellsInAllAttempts = 4000;
constexpr Range kAttempts{4, 200};

/// A small level is quick to try again, and more often needs it.
int most_attempts(Size size) {
  return std::clamp(kCellsInAllAttempts / size.cells(), kAttempts.least, kAttempts.most);
}

Generated run_stages(const Order& order, const ai::Bestiary& bestiary, Stage last,
                     const OnStage& on_stage) {
  const auto starts = [&](Stage stage) {
    if (stage <= last && on_stage) on_stage(stage);
    return stage <= last;
  };
  Generated result{.restarts = order.attempt};

  starts(Stage::maze);
  Plan plan = grow_maze(order);
  if (starts(Stage::locks)) plan = add_locks(plan, order);
  if (starts(Stage::loops)) plan = add_loops(std::move(plan), order);
  if (starts(Stage::air)) plan = name_loops(add_air(std::move(plan), order), order);
  for (const Loop& loop : plan.loops)
    result.loops.push_back(kLoopPatternNames.at(static_cast<std::size_t>(loop.pattern)));
  if (!starts(Stage::cells)) {
    result.level = diagram_of(plan, order);
    return result;
  }
  Land land = build_land(plan, order);
  if (starts(Stage::ground)) land = split_ground(std::move(land), plan, order);
  if (starts(Stage::things)) land = add_things(std::move(land), plan, order);
  if (starts(Stage::proof)) {
    const Proven proven = prove_and_repair(land, plan, order, bestiary);
    result.repairs = proven.repairs;
    result.player_graph = proven.player_graph;
  }
  if (starts(Stage::tiles)) land = dress(std::move(land), plan, order);
  result.encounters = std::move(land.encounters);
  result.pieces = std::move(land.pieces);
  result.level = std::move(land.level);
  return result;
}

}  // namespace

Generated generate(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary,
                   Stage last, const OnStage& on_stage) {
  Order order = make_order(recipe, zones, bestiary);
  if (recipe.tutorial) return {tutorial_level(order)};
  for (;; ++order.attempt) {
    try {
      return run_stages(order, bestiary, last, on_stage);
    } catch (const Setback& setback) {
      if (order.attempt + 1 < most_attempts(order.size)) continue;
      throw Refusal(setback.refusal, order.size.width, order.size.height, setback.kind);
    }
  }
}

void check_recipe(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary) {
  make_order(recipe, zones, bestiary);
}

}  // namespace hollowrun::gen
