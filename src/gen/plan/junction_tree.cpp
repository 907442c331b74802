#include "plan/junction_tree.hpp"

namespace hollowrun::gen {
namespace {

std::vector<TilePos> cells_onward(const Plan& plan, TilePos cell, TilePos came_from) {
  std::vector<TilePos> onward;
  for (const TilePos way : kFourWays) {
    if (plan.is_open(cell, way) && cell + way != came_from) onward.push_back(cell + way);
  }
  return onward;
}

int add_branch(std::vector<Branch>& tree, int parent, TilePos fork, std::vector<TilePos> corridor) {
  const int index = static_cast<int>(tree.size());
  tree[parent].children[tree[parent].is_leaf() ? 0 : 1] = index;
  tree.push_back({parent, fork, std::move(corridor)});
  return index;
}

}  // namespace

std::vector<Branch> junction_tree(const Plan& plan) {
  std::vector<Branch> tree{{kNoBranch, plan.start, {plan.start}}};
  for (int index = 0; index < std::ssize(tree); ++index) {
    std::vector<TilePos>& corridor = tree[index].corridor;
    if (corridor.empty()) continue;
    std::vector<TilePos> onward = cells_onward(plan, corridor.back(), tree[index].fork);
    while (onward.size() == 1) {
      corridor.push_back(onward.front());
      onward = cells_onward(plan, corridor.back(), corridor[corridor.size() - 2]);
    }
    const TilePos fork = corridor.back();
    int parent = index;
    for (std::size_t child = 0; child < onward.size(); ++child) {
      if (onward.size() == 3 && child == 1) parent = add_branch(tree, parent, fork, {});
      add_branch(tree, parent, fork, {onward[child]});
    }
  }
  return tree;
}

}  // namespace hollowrun::gen
