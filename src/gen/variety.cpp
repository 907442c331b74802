#include "hollowrun/gen/variety.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "goals.hpp"
#include "pieces/pieces.hpp"

namespace hollowrun::gen {
namespace {

constexpr std::string_view kPieceSight = "piece ";
constexpr std::string_view kGoalSight = "goal ";
constexpr std::string_view kMoodSight = "mood ";
constexpr std::string_view kHunterSight = "hunter ";
constexpr int kMostTimes = 2;
constexpr int kMostCellsVaried = 400;  // A larger level has too many pieces to be choosy.
constexpr int kMostSeeds = 20'000;
constexpr int kMostPreviews = 150;
constexpr int kMostChoosyPreviews = 25;  // After these, it need show nothing new.

// What is wrong with a level, from bad to worse.
constexpr int kSameMoodAgain = 1;
constexpr int kNothingNew = 2;
constexpr int kWornPiece = 4;
constexpr int kSameGoalAgain = 16;

std::string sight(std::string_view kind, std::string_view name) {
  return std::string(kind).append(name);
}

class Memory {
 public:
  explicit Memory(std::span<const Sights> earlier) {
    for (const Sights& level : earlier.last(std::min(earlier.size(), kVariedLevels - 1))) {
      for (const std::string& one : level) ++times_[one];
      latest_ = level;
    }
  }

  int times(const std::string& one) const {
    const auto found = times_.find(one);
    return found == times_.end() ? 0 : found->second;
  }

  bool is_in_latest(const std::string& one) const { return std::ranges::count(latest_, one) > 0; }

  int staleness_of(const Sights& level) const {
    int staleness = 0;
    for (const std::string& one : level) {
      if (one.starts_with(kPieceSight) && times(one) >= kMostTimes) staleness += kWornPiece;
      if (one.starts_with(kMoodSight) && is_in_latest(one)) staleness |= kSameMoodAgain;
      if (one.starts_with(kGoalSight) && is_in_latest(one)) staleness += kSameGoalAgain;
    }
    const auto is_new = [&](const std::string& one) { return times(one) == 0; };
    return staleness + (std::ranges::any_of(level, is_new) ? 0 : kNothingNew);
  }

  /// Far quicker than making the level, and usually right.
  bool looks_promising(const Order& order, bool wants_new) const {
    bool has_new = false;
    for (const Piece* piece : likely_pieces(order)) {
      const int count = times(sight(kPieceSight, piece->name));
      if (count >= kMostTimes) return false;
      has_new |= count == 0;
    }
    return has_new || !wants_new;
  }

 private:
  std::map<std::string, int> times_;
  Sights latest_;
};

}  // namespace

Sights sights_of(const Generated& made) {
  Sights sights;
  // A level that is too small for any other goal repeats none by having keys.
  if (made.level.maze.values().size() >= kFewestCellsForGoals)
    sights.push_back(sight(kGoalSight, name_of(made.level.goal)));
  for (const PlacedPiece& piece : made.pieces) sights.push_back(sight(kPieceSight, piece.name));
  made.level.moods.for_each(
      [&](level::Mood mood) { sights.push_back(sight(kMoodSight, name_of(mood))); });
  for (const level::Spawn& spawn : made.level.enemies) {
    if (std::string one = sight(kHunterSight, spawn.kind); std::ranges::count(sights, one) == 0)
      sights.push_back(std::move(one));
  }
  return sights;
}

Recipe freshened(const Recipe& recipe, std::span<const Sights> earlier, const Zones& zones,
                 const ai::Bestiary& bestiary) {
  Order order = make_order(recipe, zones, bestiary);
  if (earlier.empty() || recipe.tutorial || order.size.cells() > kMostCellsVaried) return recipe;
  const Memory memory(earlier);
  Recipe best = recipe;
  int least = std::numeric_limits<int>::max();
  for (int number = 1, previews = 0; number <= kMostSeeds && previews < kMostPreviews; ++number) {
    const bool is_choosy = previews < kMostChoosyPreviews && number < kMostSeeds / 4;
    if (least < (is_choosy ? kSameMoodAgain : kWornPiece)) break;
    order.seed = number == 1 ? recipe.seed : recipe.seed + "-" + std::to_string(number);
    const bool repeats_goal =
        !recipe.goal && !recipe.warden &&
        memory.is_in_latest(sight(kGoalSight, name_of(goal_for(order, recipe, bestiary))));
    if (number > 1 && (repeats_goal || !memory.looks_promising(order, is_choosy))) continue;
    ++previews;
    Recipe next = recipe;
    next.seed = order.seed;
    Sights sights = sights_of(generate(next, zones, bestiary, Stage::cells));
    // No seed would change such a goal.
    if (recipe.goal || recipe.warden)
      std::erase_if(sights, [](const std::string& one) { return one.starts_with(kGoalSight); });
    const int staleness = memory.staleness_of(sights);
    if (staleness >= least) continue;
    least = staleness;
    best = std::move(next);
  }
  return best;
}

}  // namespace hollowrun::gen
