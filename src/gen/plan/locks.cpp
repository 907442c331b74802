#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

#include "goals.hpp"
#include "hollowrun/level/keys.hpp"
#include "plan/junction_tree.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kRoomyCells = 8;
constexpr int kFarCells = 5;
constexpr int kPlainnessCost = 6;
constexpr int kUnfairDetourCost = 3;      // For each cell more or less than is fair.
constexpr std::size_t kPlainColours = 4;  // The rest are used only when these run out.
constexpr int kWhimPercent = 20;
constexpr int kArrangements = 5;       // The best is kept.
constexpr int kMostArrangements = 30;  // While some door has found no place.

/// A place in the tree: the way into one cell of a branch's corridor.
struct TreeSpot {
  int branch = 0;
  int index = 0;
};

/// Arranges locks from the last to the first. Each door shuts off part of what is still open, and
/// its key goes into the rest; so the level can be finished. Each door hides the exit, or a later
/// door, or its key; so every key is needed.
class Locksmith {
 public:
  Locksmith(Plan& plan, Random& random, int whim_percent)
      : plan_(plan),
        random_(random),
        whim_percent_(whim_percent),
        tree_(junction_tree(plan)),
        shut_(tree_.size()),
        needed_(tree_.size()) {
    for (int branch = 0; branch < std::ssize(tree_); ++branch) {
      const std::vector<TilePos>& corridor = tree_[branch].corridor;
      if (!corridor.empty() && corridor.back() == plan.exit) next_door_ = next_key_ = branch;
    }
  }

  /// `section` is the number of the section behind it, and so how many doors are left to place.
  bool add_lock(int section) {
    count_open_cells();
    const std::optional<TreeSpot> door = choose_door(section);
    if (!door) return false;
    const Branch& branch = tree_[door->branch];
    Lock lock{{}, branch.cell_before(door->index), branch.corridor[door->index]};
    shut_off(*door, section);
    next_door_ = door->branch;
    lock.key = choose_key(section, lock.before);
    plan_.locks.insert(plan_.locks.begin(), lock);
    return true;
  }

 private:
  bool is_spare_dead_end(int branch) const {
    if (shut_[branch] != 0 || !tree_[branch].is_leaf()) return false;
    const TilePos end = tree_[branch].corridor.back();
    return end != plan_.exit && !plan_.holds_key(end);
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

  bool has_room_for_door(const Branch& branch) const {
    for (int index = 0; index < std::ssize(branch.corridor); ++index) {
      if (suits_door(branch.cell_before(index), branch.corridor[index])) return true;
    }
    return false;
  }

  /// In cells. `share` is a fair size for the section behind the door.
  int door_cost(TreeSpot door, int section, int share, int hidden) const {
    // Sections of even size are best: each then has room for a loop.
    const int cells_behind = cells_[door.branch] - door.index;
    const int uneven = magnitude(cells_behind - share);
    const int cramped = cells_behind < kRoomyCells ? share / 2 : 0;
    // It would best hide both the next door and its key.
    const int hides_little = (2 - hidden) * share / 3;
    const int dead_ends_left = dead_ends_[0] - dead_ends_[door.branch];
    const int keys_without_home = std::max(0, section - dead_ends_left);
    return uneven + cramped + hides_little + 2 * share * keys_without_home;
  }

  std::optional<TreeSpot> choose_door(int section) {
    const int share = cells_[0] / (section + 1);
    const int most_whim = share * whim_percent_ / 100;
    const std::vector<std::uint8_t> hides_door = way_to(next_door_);
    const std::vector<std::uint8_t> hides_key = way_to(next_key_);
    std::optional<TreeSpot> best;
    int least_cost = std::numeric_limits<int>::max();
    for (int branch = 0; branch < std::ssize(tree_); ++branch) {
      const int hidden = hides_door[branch] + hides_key[branch];
      if (hidden > 0) needed_[branch] = 1;
      if (needed_[branch] == 0) continue;
      for (int index = 0; index < std::ssize(tree_[branch].corridor); ++index) {
        if (!suits_door(tree_[branch].cell_before(index), tree_[branch].corridor[index])) continue;
        const int whim = random_.between(0, most_whim);
        const int cost = door_cost({branch, index}, section, share, hidden) + whim;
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

  /// Loops and open spaces will make a short walk of anything that is near as the crow flies. And a
  /// vault needs a dead end that is entered from the side.
  int plainness_of(const Branch& leaf, TilePos door) const {
    const TilePos end = leaf.corridor.back();
    const auto nearness = [&](TilePos cell) {
      return std::max(0, kFarCells - magnitude(end.x - cell.x) - magnitude(end.y - cell.y));
    };
    const bool suits_vault =
        end.y == leaf.cell_before(static_cast<int>(leaf.corridor.size()) - 1).y;
    return kPlainnessCost * (nearness(door) + nearness(plan_.start) + int{!suits_vault});
  }

  /// The best dead end is well off the way to the door, and forks from it late: the player has
  /// then seen the door, or is about to, and the key stays in the door's own section.
  TilePos choose_key(int section, TilePos door) {
    count_open_cells();
    const int share = cells_[0] / section;
    const int fair_detour = square_root(share) + 1;
    const std::vector<std::uint8_t> on_way = way_to(next_door_);
    std::vector<int> detour(tree_.size());
    std::vector<std::uint8_t> lockable(tree_.size());
    std::vector<int> cells_past_fork(tree_.size());
    std::optional<TilePos> best;
    int least_cost = std::numeric_limits<int>::max();
    for (int index = 0; index < std::ssize(tree_); ++index) {
      const Branch& branch = tree_[index];
      const int length = static_cast<int>(branch.corridor.size());
      lockable[index] = static_cast<std::uint8_t>(
          index > 0 && (lockable[branch.parent] != 0 || has_room_for_door(branch)));
      if (on_way[index] != 0) {
        cells_past_fork[index] = cells_[index] - length;
        continue;
      }
      detour[index] = detour[branch.parent] + length;
      cells_past_fork[index] = cells_past_fork[branch.parent];
      if (!is_spare_dead_end(index)) continue;
      const TilePos end = branch.corridor.back();
      const int cost =
          kUnfairDetourCost * magnitude(detour[index] - fair_detour) + cells_past_fork[index] / 4 +
          std::max(0, cells_past_fork[index] - share) + plainness_of(branch, door) +
          (section > 1 && lockable[index] == 0 ? 3 * share : 0) + random_.below(whim_percent_ / 5);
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
    throw Setback{marked(
        "in {}x{} cells there is no room for so many keys: ask for fewer, or for a larger level")};
  }

  Plan& plan_;
  Random& random_;
  int whim_percent_;          // How far it may stray from sections of even size.
  std::vector<Branch> tree_;  // Corridors lose their cells as doors shut them off.
  std::vector<std::uint8_t> shut_;
  std::vector<std::uint8_t> needed_;  // On the way to the exit, or to any lock placed so far.
  std::vector<int> cells_;            // Still open, in each branch and its descendants.
  std::vector<int> dead_ends_;        // Likewise, of those with no key.
  int next_door_ = 0;  // The branches that hold the last lock placed, or at first the exit.
  int next_key_ = 0;
};

Plan arranged(Plan plan, const Order& order, int whim_percent, Random& random) {
  Locksmith locksmith(plan, random, whim_percent);
  int unplaced = order.doors.count;
  while (unplaced > 0 && locksmith.add_lock(unplaced)) --unplaced;
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    plan.sections[cell] = std::max(0, plan.sections[cell] - unplaced);
  });
  plan = add_objectives(std::move(plan), order);
  if (order.has_room_for_halls()) plan = add_halls(std::move(plan));
  if (order.objectives > 0 && whereabouts_of(order.goal) == Whereabouts::at_exit)
    plan.exit = plan.objectives.front().key;
  return plan;
}

/// More doors are better; then keys in halls, or dead ends; then sections of even size.
auto merit_of(const Plan& plan) {
  std::vector<int> cells(plan.locks.size() + 1);
  for (const int section : plan.sections.values()) ++cells[section];
  const auto hidden_keys = std::ranges::count_if(
      plan.locks, [&](const Lock& lock) { return plan.is_dead_end(lock.key); });
  const auto halls = std::ranges::count_if(
      plan.caches(), [](const Cache* cache) { return cache->hall.has_value(); });
  return std::tuple(plan.locks.size(), halls, hidden_keys,
                    -std::inner_product(cells.begin(), cells.end(), cells.begin(), 0));
}

}  // namespace

Plan add_locks(const Plan& maze, const Order& order) {
  Random random = order.stream("locks");
  const int doors = order.doors.count;
  Plan plan = arranged(maze, order, kWhimPercent, random);
  for (int tries = 2; tries <= (std::ssize(plan.locks) < doors ? kMostArrangements : kArrangements);
       ++tries) {
    Plan other = arranged(maze, order, tries * kWhimPercent, random);
    if (merit_of(other) > merit_of(plan)) plan = std::move(other);
  }
  order.doors.check(static_cast<int>(plan.locks.size()));

  std::vector<int> colours(std::max<std::size_t>(plan.locks.size(), kPlainColours));
  std::iota(colours.begin(), colours.end(), 0);
  random.shuffle(colours);
  for (std::size_t index = 0; index < plan.locks.size(); ++index) {
    plan.locks[index].colour = colours[index];
  }
  return plan;
}

}  // namespace hollowrun::gen
