#include "hollowrun/proof/proof.hpp"

#include <algorithm>
#include <utility>

#include "checkpoints.hpp"
#include "evidence.hpp"
#include "exploits.hpp"

namespace hollowrun::proof {
namespace {

using Access = Problem::Access;
using Kind = Problem::Kind;

constexpr std::size_t kMostStrandingProblems = 20;
constexpr std::size_t kLargeMapTiles = 10'000;

/// Finds out once what is seen to work, and then weighs it against what might happen.
class Examination {
 public:
  Examination(Eras& eras, nav::PlaceId start, const ai::Bestiary& bestiary)
      : level_(eras.at_rest().level()), seen_(find_exploits(eras, start, bestiary)) {
    Quest& quest = eras.at_rest();
    const bool finishes_at_rest = quest.can_finish_with(0)[quest.area_of(start)] != 0;
    takes_deeds_ = !finishes_at_rest && !is_generated(level_) && eras.can_finish({}, start, 0);
    // The graph knows nothing of the plates that a route treads on, or the levers by its vines.
    // Nor of the tide.
    const bool might_spring_something =
        !is_generated(level_) &&
        (!level_.contraptions.empty() || level_.goal == level::Goal::escape);
    if (!finishes_at_rest && !takes_deeds_) {
      exit_access_ = seen_.reaches_exit ? Access::hard : Access::unproven;
    } else if ((might_spring_something || might_recross_crumbled_ledges()) && !solve(level_)) {
      exit_access_ = might_spring_something ? Access::unproven : Access::crumbles;
    }
    solvable_ = !exit_access_ && seen_.unbeaten_bosses.empty();
  }

  bool takes_deeds() const { return takes_deeds_; }

  Verdict judge(const Possibilities& possible) const {
    Verdict verdict{.solvable = solvable_};
    std::vector<Problem>& problems = verdict.problems;
    if (possible.unsafe_start) problems.push_back({Kind::unsafe_start, level_.start});
    if (exit_access_) {
      problems.push_back({Kind::exit_unreachable,
                          {level_.exit.x, level_.exit.y},
                          possible.reaches_exit ? *exit_access_ : Access::none});
    }
    problems.insert(problems.end(), seen_.unbeaten_bosses.begin(), seen_.unbeaten_bosses.end());
    judge_keys(possible, problems);
    for (const auto& [index, access] : seen_.missed_gems) {
      const bool ruled_out = access == Access::unproven && possible.gems[index] == 0;
      problems.push_back(
          {Kind::gem_unreachable, level_.gems[index], ruled_out ? Access::none : access});
    }
    for (const TilePos heart : seen_.missed_secrets)
      problems.push_back({Kind::secret_unreachable, heart, Access::unproven});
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
  /// Only a key brings a route back on itself, to ledges that may have gone. The graph cannot tell.
  bool might_recross_crumbled_ledges() const {
    return !is_generated(level_) && !level_.keys.empty() &&
           std::ranges::count(level_.tiles.values(), level::Tile::crumbling) > 0;
  }

  void judge_keys(const Possibilities& possible, std::vector<Problem>& problems) const {
    for (const level::Key& key : level_.keys) {
      const level::KeySet bit = level::key_bit(key.colour);
      if ((seen_.keys & bit) == 0) {
        const Access access = (possible.keys & bit) != 0 ? Access::unproven : Access::none;
        problems.push_back({Kind::key_unreachable, key.at, access, key.colour});
      } else if ((possible.skippable & bit) != 0) {
        problems.push_back({.kind = Kind::key_not_needed, .at = key.at, .colour = key.colour});
      }
    }
  }

  const level::Level& level_;
  Exploits seen_;
  bool takes_deeds_ = false;
  bool solvable_ = false;
  std::optional<Access> exit_access_;  // Unless it is easy.
};

/// It takes seconds on a large map, and cannot save one that is not solvable. There it would only
/// sharpen the faults, which airtight doors make sharp enough.
bool is_worth_an_envelope(const Verdict& in_air, const level::Level& level, const AirSpaces& air) {
  const auto holds = [&](const level::Door& door) { return is_airtight(door, air); };
  return !in_air.passed() && (in_air.solvable || level.tiles.values().size() < kLargeMapTiles ||
                              !std::ranges::all_of(level.doors, holds));
}

Verdict examine(const level::Level& level, const ai::Bestiary& bestiary,
                const physics::Layout& layout, const nav::MoveGraph& graph) {
  Eras eras(level, layout, graph);
  const Quest& quest = eras.at_rest();
  const nav::PlaceId start = quest.footing_from(level.start, {.layout = &layout});
  if (start == nav::kNowhere) return {.problems = {{Kind::unsafe_start, level.start}}};
  const Examination examination(eras, start, bestiary);
  const AirSpaces air = find_air_spaces(layout);
  const Estimate anywhere_in_air = by_air(quest, air);
  // A generated level must be sound wherever its air goes. A hand-made one may have a pit that
  // nobody can get into, or a door that is only too high to jump.
  if (!is_generated(level)) {
    const auto judge_by = [&](const Estimate& estimate) {
      return examination.judge(possibilities_by(estimate, eras));
    };
    // The air goes beyond a drawbridge before it is out, and would have that side judged so too.
    Verdict verdict = examination.takes_deeds() ? Verdict{} : judge_by(anywhere_in_air);
    if (examination.takes_deeds() || is_worth_an_envelope(verdict, level, air))
      verdict = judge_by(by_envelope(quest, bestiary, anywhere_in_air));
    // Where some keys strand a player, the route itself may brush past them. And the graph knows
    // nothing of a tide.
    const bool needs_playing =
        (!verdict.stranded.empty() && !level.keys.empty()) || level.goal == level::Goal::escape;
    if (verdict.solvable && needs_playing && !solve(level)) {
      verdict.solvable = false;
      verdict.problems.insert(
          verdict.problems.begin(),
          {Kind::exit_unreachable, {level.exit.x, level.exit.y}, Access::unproven});
    }
    return verdict;
  }
  Possibilities in_air = possibilities_by(anywhere_in_air, eras);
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

/// The level as it is to someone who finds no secret.
level::Level without_secrets(level::Level level) {
  for (const level::Secret& secret : std::exchange(level.secrets, {}))
    level.tiles.fill(secret.area, level::Tile::solid);
  level.gems.clear();
  return level;
}

/// A generated level's secrets are nooks, or are shut until a wall is broken, so none is needed.
Verdict examine_with_secrets(const level::Level& level, const ai::Bestiary& bestiary,
                             const physics::Layout& layout, const nav::MoveGraph& graph) {
  Verdict verdict = examine(level, bestiary, layout, graph);
  if (!verdict.solvable || level.secrets.empty() || is_generated(level)) return verdict;
  const level::Level plain = without_secrets(level);
  const physics::Layout plain_layout(plain);
  if (!examine(plain, bestiary, plain_layout, {plain_layout, graph.tuning()}).solvable)
    verdict.problems.push_back({Kind::secret_needed, {level.exit.x, level.exit.y}});
  return verdict;
}

}  // namespace

Verdict prove(const level::Level& level, const ai::Bestiary& bestiary) {
  const physics::Layout layout(level);
  return examine_with_secrets(level, bestiary, layout,
                              nav::MoveGraph(layout, physics::player_tuning(level)));
}

Verdict prove(const level::Level& level, const ai::Bestiary& bestiary,
              const nav::MoveGraph& graph) {
  return examine_with_secrets(level, bestiary, physics::Layout(level), graph);
}

}  // namespace hollowrun::proof
