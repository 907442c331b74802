#include <algorithm>
#include <limits>
#include <numeric>

#include "hollowrun/level/keys.hpp"
#include "plan/junction_tree.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kRoomyCells = 8;

/// A place in the tree: the way into one cell of a branch's corridor.
struct TreeSpot {
  int branch = 0;
  int index = 0;
};

/// Arranges locks from the last to the first. Each door shuts off part of what is still open, and
/// its key goes into the rest; so the level can be finished. Each door hides the goal, or the next
/// door, or that door's key; so every key is needed.
class Locksmith {
 public:
  Locksmith(Plan& plan, Random& random)
      : plan_(plan), random_(random), tree_(junction_tree(plan)), shut_(tree_.size()) {
    for (int branch = 0; branch < std::ssize(tree_); ++branch) {
      const std::vector<TilePos>& corridor = tree_[branch].corridor;
      if (!corridor.empty() && corridor.back() == plan.goal) next_door_ = next_key_ = branch;
    }
  }

  /// `section` is the number of the section behind it, and so how many doors are left to place.
  bool add_lock(int section) {
    count_open_cells();
    const std::optional<TreeSpot> door = choose_door(section);
    if (!door) return false;
    const Branch& branch = tree_[door->branch];
    Lock lock{.before = branch.cell_before(door->index), .beyond = branch.corridor[door->index]};
    shut_off(*door, section);
    next_door_ = door->branch;
    lock.key = choose_key(section);
    plan_.locks.insert(plan_.locks.begin(), lock);
    return true;
  }

 private:
  bool is_spare_dead_end(int branch) const {
    if (shut_[branch] != 0 || !tree_[branch].is_leaf()) return false;
    const TilePos end = tree_[branch].corridor.back();
    return end != plan_.goal && !plan_.holds_key(end);
  }

  void count_open_cells() {
    cells_.assign(tree_.size(), 0);
    dead_ends_.assign(tree_.size(), 0);
    for (int branch = static_cast<int>(tree_.size()) - 1; branch >= 0; --branch) {
      cells_[branch] += static_cast<int>(tree_[branch].corridor.size());
      dead_ends_[branch] += int{is_spare_dead_end(branch)};
      if (branch == 0) break;
      cells_[tree_[branch].parent] += cells_[branch];
      dead_ends_[tree_[branch].parent] += dead_ends_[branch];
    }
  }

  std::vector<std::uint8_t> way_to(int branch) const {
    std::vector<std::uint8_t> on_way(tree_.size());
    for (; branch != kNoBranch; branch = tree_[branch].parent) on_way[branch] = 1;
    return on_way;
  }

  /// Doors stand upright, underground, and at least a cell apart.
  bool suits_door(TilePos before, TilePos beyond) const {
    const auto shares_cell = [&](const Lock& lock) { return lock.before == beyond; };
    return before.y == beyond.y && before.x != beyond.x && before.y > 0 &&
           !plan_.in_arena(before) && !plan_.in_arena(beyond) &&
           std::ranges::none_of(plan_.locks, shares_cell);
  }

  /// Sections of even size are best: each then has room for a loop.
  std::optional<TreeSpot> choose_door(int section) {
    const int share = cells_[0] / (section + 1);
    const std::vector<std::uint8_t> hides_door = way_to(next_door_);
    const std::vector<std::uint8_t> hides_key = way_to(next_key_);
    std::optional<TreeSpot> best;
    int least_cost = std::numeric_limits<int>::max();
    for (int branch = 0; branch < std::ssize(tree_); ++branch) {
      const int hidden = hides_door[branch] + hides_key[branch];
      const int keys_without_home = std::max(0, section - (dead_ends_[0] - dead_ends_[branch]));
      for (int index = 0; hidden > 0 && index < std::ssize(tree_[branch].corridor); ++index) {
        if (!suits_door(tree_[branch].cell_before(index), tree_[branch].corridor[index])) continue;
        const int cost = magnitude(cells_[branch] - index - share) + (hidden == 2 ? 0 : share / 3) +
                         2 * share * keys_without_home +
                         (cells_[branch] - index < kRoomyCells ? share / 2 : 0) +
                         random_.below(share / 5 + 1);
        if (cost >= least_cost) continue;
        best = {branch, index};
        least_cost = cost;
      }
    }
    return best;
  }

  void shut_off(TreeSpot door, int section) {
    std::vector<std::uint8_t> behind(tree_.size());
    for (int branch = door.branch; branch < std::ssize(tree_); ++branch) {
      const bool holds_door = branch == door.branch;
      if (!holds_door && behind[tree_[branch].parent] == 0) continue;
      behind[branch] = shut_[branch] = 1;
      std::vector<TilePos>& corridor = tree_[branch].corridor;
      for (const int kept = holds_door ? door.index : 0; std::ssize(corridor) > kept;) {
        plan_.sections[corridor.back()] = section;
        corridor.pop_back();
      }
    }
  }

  /// The best dead end is well off the way to the door, and forks from it late: the player has
  /// then seen the door, or is about to, and the key stays in the door's own section.
  TilePos choose_key(int section) {
    count_open_cells();
    const int share = cells_[0] / section;
    const int fair_detour = square_root(share) + 1;
    const std::vector<std::uint8_t> on_way = way_to(next_door_);
    std::vector<int> detour(tree_.size());
    std::vector<int> cells_past_fork(tree_.size());
    std::optional<TilePos> best;
    int least_cost = std::numeric_limits<int>::max();
    for (int index = 0; index < std::ssize(tree_); ++index) {
      const Branch& branch = tree_[index];
      const int length = static_cast<int>(branch.corridor.size());
      if (on_way[index] != 0) {
        cells_past_fork[index] = cells_[index] - length;
        continue;
      }
      detour[index] = detour[branch.parent] + length;
      cells_past_fork[index] = cells_past_fork[branch.parent];
      if (!is_spare_dead_end(index)) continue;
      const TilePos end = branch.corridor.back();
      const bool suits_vault = end.y == branch.cell_before(length - 1).y;
      const int cost = 3 * magnitude(detour[index] - fair_detour) + cells_past_fork[index] / 4 +
                       std::max(0, cells_past_fork[index] - share) + (suits_vault ? 0 : 6) +
                       random_.below(4);
      if (cost >= least_cost) continue;
      best = end;
      next_key_ = index;
      least_cost = cost;
    }
    return best ? *best : key_on_the_way();
  }

  /// For a maze too small to have a dead end to spare.
  TilePos key_on_the_way() {
    for (next_key_ = next_door_; next_key_ != kNoBranch; next_key_ = tree_[next_key_].parent) {
      const std::vector<TilePos>& corridor = tree_[next_key_].corridor;
      for (const TilePos cell : corridor) {
        if (cell == plan_.start || plan_.holds_key(cell)) continue;
        next_key_ = next_door_;
        return cell;
      }
    }
    throw Setback{"there is no room for so many keys"};
  }

  Plan& plan_;
  Random& random_;
  std::vector<Branch> tree_;  // Corridors lose their cells as doors shut them off.
  std::vector<std::uint8_t> shut_;
  std::vector<int> cells_;      // Still open, in each branch and its descendants.
  std::vector<int> dead_ends_;  // Likewise, of those with no key.
  int next_door_ = 0;  // The branches that hold the last lock placed, or at first the goal.
  int next_key_ = 0;
};

}  // namespace

Plan add_locks(Plan plan, const Order& order) {
  Random random = order.stream("locks");
  Locksmith locksmith(plan, random);
  int unplaced = order.doors.count;
  while (unplaced > 0 && locksmith.add_lock(unplaced)) --unplaced;
  order.doors.check(order.doors.count - unplaced);
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    plan.sections[cell] = std::max(0, plan.sections[cell] - unplaced);
  });

  std::vector<int> colours(std::max<std::size_t>(plan.locks.size(), 4));
  std::iota(colours.begin(), colours.end(), 0);
  random.shuffle(colours);
  for (std::size_t index = 0; index < plan.locks.size(); ++index) {
    plan.locks[index].colour = colours[index];
  }
  return plan;
}

}  // namespace hollowrun::gen
