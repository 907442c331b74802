#pragma once

#include <array>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::gen {

/// Thrown by a stage that cannot keep its contract with this attempt's level.
struct Setback {
  Message refusal;   // If it was the last. Its values are the width, the height and the kind.
  std::string kind;  // Of trap or enemy.
};

/// How many of something to make.
struct Quota {
  Setback no_room;
  int count = 0;
  bool exact = false;  // The recipe gave it, so fewer will not do.
  Habitat habitat = Habitat::anywhere;

  /// Throws Setback if `made` is not good enough.
  void check(int made) const;
};

struct TrapQuota : Quota {
  level::TrapKind kind{};
};

struct EnemyQuota : Quota {
  const ai::Kind* kind = nullptr;
  bool lurks = false;  // It is one of the zone's lurkers.
  bool asleep = false;
  int sleepers = 0;  // Of its count, those that sleep by the way back from an idol.

  bool may_guard() const {
    return !lurks && !kind->is_quarry() && !kind->tuning.flies && !kind->lies_in_wait() &&
           kind->roaming != ai::Roaming::paces;
  }
};

inline constexpr int kArenaPits = 1;
inline constexpr level::TrapKind kArenaTrap = level::TrapKind::crusher;
inline constexpr int kArenaCrushers = 2;

/// A recipe with every blank filled in. The arena's own pit, crushers and boss are not counted.
struct Order {
  std::string seed;
  const Zone* zone = nullptr;
  Size size;
  int difficulty = kStandardDifficulty;
  level::Moves moves;
  level::Moods moods;
  std::shared_ptr<const Zone> altered_zone;  // Then `zone` is this: the moods have changed it.
  level::Goal goal = level::Goal::keys;
  int objectives = 0;
  const ai::Kind* quarry = nullptr;  // The thief or the outlaw that carries the objective.
  const ai::Kind* boss = nullptr;
  Quota doors;
  Quota gems;
  Quota pits;
  std::vector<TrapQuota> traps;
  std::vector<EnemyQuota> enemies;
  /// The contraption that this level brings in. It has none that is taught later.
  std::optional<level::ContraptionKind> novelty;
  int attempt = 0;

  /// How many keys and objectives want a guard from among `enemies`.
  int guarded_keys() const { return doors.count + (quarry == nullptr ? objectives : 0); }
  bool allows(level::ContraptionKind kind) const;
  /// A level that is crowded with pits and traps, or that keeps failing, needs their floor.
  bool has_room_for_halls() const;
  /// Each stage draws from its own stream, so that a change to one does not move the others.
  Random stream(std::string_view purpose) const;
  /// The zone's count for the standard size, scaled to this one and rounded up.
  int most_of(SetPiece piece) const;
  int per_100_cells(int rate) const { return (rate * size.cells() + 50) / 100; }
  /// There are as many pouches of pebbles.
  int hearts() const;
  /// Pits and traps for each 100 cells. They need flat floor.
  int crowding() const;
  /// The same, of those that the recipe insists on.
  int exact_crowding() const;
};

/// Throws InputError for a recipe that is plainly impossible.
Order make_order(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary);

/// An index, as likely as its weight; none if all are 0.
template <typename Enum, std::size_t kCount>
std::optional<Enum> draw_weighted(Random& random, const std::array<int, kCount>& weights) {
  int pick = random.below(std::accumulate(weights.begin(), weights.end(), 0));
  for (std::size_t index = 0; index < kCount; ++index) {
    pick -= weights[index];
    if (pick < 0) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

inline int draw(Random& random, Range range) { return random.between(range.least, range.most); }

}  // namespace hollowrun::gen
