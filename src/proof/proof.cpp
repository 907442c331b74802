#include "hollowrun/proof/proof.hpp"

#include <algorithm>

#include "checkpoints.hpp"
#include "evidence.hpp"

namespace hollowrun::proof {
namespace {

using Access = Problem::Access;
using Kind = Problem::Kind;

constexpr std::size_t kMostStrandingProblems = 20;

/// Finds out once what is seen to work, and then weighs it against what might happen.
class Examination {
 public:
  Examination(Quest& quest, nav::PlaceId start, const ai::Bestiary& bestiary)
      : level_(quest.level()), quest_(quest), roaming_(roam(quest, start)) {
    const bool finishes = quest.can_finish_with(0)[quest.area_of(start)] != 0;
    crumbles_ = finishes && might_recross_crumbled_ledges() && !solve(level_);
    check_bosses(bestiary);
    solvable_ = finishes && !crumbles_ && bosses_.empty();
    check_gems(start);
    if (!finishes || crumbles_) exit_access_ = access_to_exit();
  }

  Verdict judge(const Possibilities& possible) const {
    Verdict verdict{.solvable = solvable_};
    std::vector<Problem>& problems = verdict.problems;
    if (possible.unsafe_start) problems.push_back({Kind::unsafe_start, level_.start});
    if (exit_access_) {
      problems.push_back({Kind::exit_unreachable,
                          {level_.exit.x, level_.exit.y},
                          possible.reaches_exit ? *exit_access_ : Access::none});
    }
    problems.insert(problems.end(), bosses_.begin(), bosses_.end());
    judge_keys(possible, problems);
    for (const auto& [index, access] : missed_gems_) {
      const bool ruled_out = access == Access::unproven && possible.gems[index] == 0;
      problems.push_back(
          {Kind::gem_unreachable, level_.gems[index], ruled_out ? Access::none : access});
    }
    const std::vector<Checkpoint> checkpoints = checkpoints_of(level_);
    for (std::size_t index = 0; index < checkpoints.size(); ++index) {
      const Kind kind = checkpoints[index].of_trial ? Kind::unsafe_start : Kind::unsafe_lantern;
      if (possible.unsafe_checkpoints[index] != 0)
        problems.push_back({kind, checkpoints[index].at});
    }
    for (std::size_t index = 0; index < possible.strandings.size(); ++index) {
      const std::vector<TilePos>& tiles = possible.strandings[index];
      verdict.stranded.insert(verdict.stranded.end(), tiles.begin(), tiles.end());
      if (solvable_ && index < kMostStrandingProblems)
        problems.push_back({Kind::stranded, tiles.front()});
    }
    return verdict;
  }

 private:
  Access access_to_exit() const {
    if (crumbles_) return Access::crumbles;
    return roaming_.reaches_exit ? Access::hard : Access::unproven;
  }

  /// Only a key brings a route back on itself, to ledges that may have gone. The graph cannot tell.
  bool might_recross_crumbled_ledges() const {
    return !is_generated(level_) && !level_.keys.empty() &&
           std::ranges::count(level_.tiles.values(), level::Tile::crumbling) > 0;
  }

  void check_bosses(const ai::Bestiary& bestiary) {
    for (int index = 0; index < std::ssize(level_.enemies); ++index) {
      const level::Spawn& spawn = level_.enemies[index];
      const ai::Kind& kind = kind_named(bestiary, spawn.kind);
      if (!kind.is_boss()) continue;
      if (const auto weakness = missing_weakness(kind, spawn.at, quest_, roaming_)) {
        bosses_.push_back(
            {.kind = Kind::boss_unbeatable, .at = spawn.at, .enemy = index, .weakness = *weakness});
      }
    }
  }

  void check_gems(nav::PlaceId start) {
    if (level_.gems.empty()) return;
    const std::vector<std::uint8_t> before_exit = places_before_exit(quest_, start, roaming_);
    const nav::Permit permit{doors_opened_by(level_, roaming_.keys)};
    for (std::size_t index = 0; index < level_.gems.size(); ++index) {
      const Box gem = box_of(level_.gems[index]);
      Access access = Access::unproven;
      const auto is_roamed = [&](nav::PlaceId place) {
        return roaming_.areas[quest_.area_of(place)] != 0;
      };
      const auto takes_it = [&](const nav::Edge& edge) {
        if (!permit.allows(edge)) return false;
        access = Access::past_exit;
        return before_exit[edge.from] != 0 && !meets_exit(edge, quest_, gem);
      };
      if (!find_pickups(gem, quest_.graph(), quest_.layout(), is_roamed, takes_it)) {
        missed_gems_.emplace_back(index, access);
      }
    }
  }

  void judge_keys(const Possibilities& possible, std::vector<Problem>& problems) const {
    for (const level::Key& key : level_.keys) {
      const level::KeySet bit = level::key_bit(key.colour);
      if ((roaming_.keys & bit) == 0) {
        const Access access = (possible.keys & bit) != 0 ? Access::unproven : Access::none;
        problems.push_back({Kind::key_unreachable, key.at, access, key.colour});
      } else if ((possible.skippable & bit) != 0) {
        problems.push_back({.kind = Kind::key_not_needed, .at = key.at, .colour = key.colour});
      }
    }
  }

  const level::Level& level_;
  const Quest& quest_;
  Roaming roaming_;
  bool crumbles_ = false;
  bool solvable_ = false;
  std::optional<Access> exit_access_;  // Unless it is easy.
  std::vector<Problem> bosses_;
  std::vector<std::pair<std::size_t, Access>> missed_gems_;
};

Verdict examine(const level::Level& level, const ai::Bestiary& bestiary,
                const physics::Layout& layout, const nav::MoveGraph& graph) {
  Quest quest(level, layout, graph);
  const nav::PlaceId start = quest.footing_from(level.start, {.layout = &layout});
  if (start == nav::kNowhere) return {.problems = {{Kind::unsafe_start, level.start}}};
  const Examination examination(quest, start, bestiary);
  const AirSpaces air = find_air_spaces(layout);
  Possibilities in_air = possibilities_in_air(quest, air);
  // A generated level must be sound wherever its air goes. A hand-made one may have a pit that
  // nobody can get into, or a door that is only too high to jump.
  if (!is_generated(level)) {
    Verdict verdict = examination.judge(in_air);
    if (!verdict.passed()) verdict = examination.judge(possibilities_in_envelope(quest, bestiary));
    // Where some keys strand a player, the route itself may brush past them.
    if (verdict.solvable && !verdict.stranded.empty() && !level.keys.empty() && !solve(level)) {
      verdict.solvable = false;
      verdict.problems.insert(
          verdict.problems.begin(),
          {Kind::exit_unreachable, {level.exit.x, level.exit.y}, Access::unproven});
    }
    return verdict;
  }
  std::vector<Problem> leaks;
  for (const level::Door& door : level.doors) {
    if (is_airtight(door, air)) continue;
    leaks.push_back(
        {.kind = Kind::door_leaks, .at = {door.area.x, door.area.y}, .colour = door.colour});
    in_air.skippable &= ~level::key_bit(door.colour);  // It is the same fault.
  }
  Verdict verdict = examination.judge(in_air);
  verdict.problems.insert(verdict.problems.end(), leaks.begin(), leaks.end());
  return verdict;
}

}  // namespace

Verdict prove(const level::Level& level, const ai::Bestiary& bestiary) {
  const physics::Layout layout(level);
  return examine(level, bestiary, layout, nav::MoveGraph(layout, physics::player_tuning(level)));
}

Verdict prove(const level::Level& level, const ai::Bestiary& bestiary,
              const nav::MoveGraph& graph) {
  return examine(level, bestiary, physics::Layout(level), graph);
}

}  // namespace hollowrun::proof
