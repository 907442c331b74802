#include "order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "goals.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/gen/piece.hpp"
#include "moods.hpp"

namespace hollowrun::gen {
namespace {

constexpr Size kSmallestWithArena{8, 5};
constexpr int kFewestCellsForDoor = 3;
constexpr int kUsualCellsForDoor = 20;
constexpr int kCellsForExtraDoor = 400;
constexpr int kPercentPerDifficulty = 20;
constexpr int kUsualGemsPer100Cells = 40;
constexpr int kHeartsPer100Cells = 2;
constexpr int kMostGemsPerCell = 10;
constexpr int kMostHazardsPerCell = 1;
constexpr int kMostEnemiesPerCell = 2;
constexpr int kMostCrowdingWithHalls = 40;
constexpr int kAttemptsWithHalls = 3;
constexpr int kFewestCellsForLurkers = 40;
constexpr int kMostEnemies = 10'000;  // Every brain runs every tick: more would not fit in a frame.

constexpr Message kTooManyDoors =
    marked_plural("{} door does not fit in {}x{} cells: ask for at most {}, or for a larger level",
                  "{} doors do not fit in {}x{} cells: ask for at most {}, or for a larger level");
constexpr Message kTooManyHazards = marked_plural(
    "{} pit or trap does not fit in {}x{} cells: ask for at most {}, or for a larger level",
    "{} pits and traps do not fit in {}x{} cells: ask for at most {}, or for a larger level");
constexpr Message kTooManyEnemies = marked_plural(
    "{} enemy does not fit in {}x{} cells: ask for at most {}, or for a larger level",
    "{} enemies do not fit in {}x{} cells: ask for at most {}, or for a larger level");
constexpr Message kTooManyGems =
    marked_plural("{} gem does not fit in {}x{} cells: ask for at most {}, or for a larger level",
                  "{} gems do not fit in {}x{} cells: ask for at most {}, or for a larger level");

constexpr Message kNoRoomForDoors = marked(
    "in {}x{} cells there is no room for so many doors: ask for fewer, or for a larger level");
constexpr Message kNoRoomForPits = marked(
    "in {}x{} cells there is no room for so many pits: ask for fewer, or for a larger level");
constexpr Message kNoRoomForTraps = marked(
    "in {}x{} cells there is no room for so many {} traps: ask for fewer, or for a larger level");
constexpr Message kNoRoomForEnemies = marked(
    "in {}x{} cells there is no room for so many {} enemies: ask for fewer, or for a larger level");
constexpr Message kNoRoomForGems = marked(
    "in {}x{} cells there is no room for so many gems: ask for fewer, or for a larger level");

constexpr Message kArenaNeedsPits = marked("the number of pits must be at least {} for the arena");
constexpr Message kArenaNeedsCrushers =
    marked("the number of crusher traps must be at least {} for the arena");

void check_size(const Recipe& recipe, Size size) {
  const Size least = recipe.warden ? kSmallestWithArena : kSmallestSize;
  if (size.width < least.width || size.height < least.height || size.width > kLargestSize.width ||
      size.height > kLargestSize.height) {
    throw Refusal(recipe.warden
                      ? marked("a level with an arena is from {}x{} to {}x{} cells, not {}x{}")
                      : marked("a level is from {}x{} to {}x{} cells, not {}x{}"),
                  least.width, least.height, kLargestSize.width, kLargestSize.height, size.width,
                  size.height);
  }
}

void check_tutorial(const Recipe& recipe) {
  if (recipe.size || recipe.doors || recipe.gems || recipe.pits || recipe.contraptions ||
      !recipe.traps.empty() || !recipe.enemies.empty() || recipe.warden ||
      recipe.moods.value_or(level::Moods{}).any()) {
    throw Refusal(
        marked("the tutorial has a fixed layout: it takes no size, counts, mood or arena"));
  }
}

void check_goal(const Recipe& recipe) {
  if ((recipe.tutorial || recipe.warden) &&
      recipe.goal.value_or(level::Goal::keys) != level::Goal::keys)
    throw Refusal(marked("the tutorial and a level with an arena have no goal but keys"));
}

void check_room(Message refusal, std::int64_t count, int most, Size size) {
  if (count > most) throw Refusal(refusal, count, size.width, size.height, most);
}

/// The game never offers such a count, so this is not translated.
void check_none_negative(const Recipe& recipe) {
  const auto check = [](std::string_view what, int count) {
    if (count >= 0) return;
    throw InputError(fmt::format("the number of {} cannot be negative, as {} is", what, count));
  };
  check("doors", recipe.doors.value_or(0));
  check("gems", recipe.gems.value_or(0));
  check("pits", recipe.pits.value_or(0));
  for (const auto& [kind, count] : recipe.traps)
    check(fmt::format("{} traps", name_of(kind)), count);
  for (const auto& [kind, count] : recipe.enemies) check(fmt::format("{} enemies", kind), count);
}

Quota quota_of(Setback no_room, std::optional<int> given, int usual, Habitat habitat = {}) {
  return {std::move(no_room), given.value_or(usual), given.has_value(), habitat};
}

/// The standard difficulty gives the zone's own rate, the easiest 60% of it and the hardest 240%.
int usual_count(const Stock& stock, const Order& order) {
  if (stock.per_1000_cells == 0) return 0;
  const int percent = 100 + kPercentPerDifficulty * (order.difficulty - kStandardDifficulty);
  return std::max(1, (stock.per_1000_cells * order.size.cells() / 10 * percent + 5000) / 10000);
}

Quota stocked_quota(const std::vector<Stock>& stocks, std::string_view kind, Message no_room,
                    std::optional<int> given, const Order& order) {
  const auto found = std::ranges::find(stocks, kind, &Stock::kind);
  const Stock stock = found == stocks.end() ? Stock{} : *found;
  return quota_of({no_room, std::string(kind)}, given, usual_count(stock, order), stock.habitat);
}

template <typename Key>
std::optional<int> given_in(const std::map<Key, int>& counts, const Key& key) {
  const auto found = counts.find(key);
  return found == counts.end() ? std::nullopt : std::optional(found->second);
}

void leave_for_arena(Quota& quota, int count, Message refusal) {
  if (quota.exact && quota.count < count) throw Refusal(refusal, count);
  quota.count = std::max(0, quota.count - count);
}

Quota door_quota(const Recipe& recipe, const Order& order) {
  const int cells = order.size.cells();
  const int usual =
      std::min({(order.difficulty + 3) / 2 + cells / kCellsForExtraDoor, kMostRecipeDoors,
                (cells + kUsualCellsForDoor / 2) / kUsualCellsForDoor});
  Quota doors = quota_of({kNoRoomForDoors}, recipe.doors,
                         std::max(std::min(usual, 1), usual - doors_spared(order)));
  if (doors.count > kMostRecipeDoors) {
    throw Refusal(marked_plural("a level has at most {} door, not {}",
                                "a level has at most {} doors, not {}"),
                  kMostRecipeDoors, doors.count);
  }
  check_room(kTooManyDoors, doors.count, cells / kFewestCellsForDoor - 1, order.size);
  return doors;
}

void add_hazards(Order& order, const Recipe& recipe) {
  const Zone& zone = *order.zone;
  // On the easiest levels a miss seldom costs more than a ducking.
  const int pits =
      usual_count(zone.pits, order) * (std::min(order.difficulty, kStandardDifficulty) + 1);
  order.pits =
      quota_of({kNoRoomForPits}, recipe.pits,
               (pits + kStandardDifficulty) / (kStandardDifficulty + 1), zone.pits.habitat);
  std::int64_t given = recipe.pits.value_or(0);
  if (recipe.warden) leave_for_arena(order.pits, kArenaPits, kArenaNeedsPits);
  for (int index = 0; index < level::kTrapKinds; ++index) {
    const auto kind = static_cast<level::TrapKind>(index);
    const std::optional<int> count = given_in(recipe.traps, kind);
    Quota quota = stocked_quota(zone.traps, name_of(kind), kNoRoomForTraps, count, order);
    given += count.value_or(0);
    if (recipe.warden && kind == kArenaTrap)
      leave_for_arena(quota, kArenaCrushers, kArenaNeedsCrushers);
    order.traps.push_back({quota, kind});
  }
  check_room(kTooManyHazards, given, order.size.cells() * kMostHazardsPerCell, order.size);
}

void check_zone_enemies(const Zone& zone, const ai::Bestiary& bestiary) {
  try {
    for (const Stock& stock : zone.enemies) ai::kind_named(bestiary, stock.kind);
    for (const Lurker& lurker : zone.lurkers) ai::kind_named(bestiary, lurker.kind);
  } catch (const InputError& error) {
    throw InputError(fmt::format("zones/{}/zone.toml: {}", zone.name, error.what()));
  }
}

void check_piece_enemies(const Piece& piece, const ai::Bestiary& bestiary) {
  try {
    for (const level::Level& variant : piece.variants) {
      for (const level::Spawn& spawn : variant.enemies) ai::kind_named(bestiary, spawn.kind);
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("pieces/{}.tmj: {}", piece.name, error.what()));
  }
}

/// A level has one of each, once it is hard enough. A sleeper needs a key to wake it.
void add_lurkers(Order& order) {
  const bool has_room = order.size.cells() >= kFewestCellsForLurkers && order.boss == nullptr;
  const bool can_wake = order.doors.count + order.objectives > 0 && wakes_lurkers(order.goal);
  for (EnemyQuota& quota : order.enemies) {
    const auto lurker = std::ranges::find(order.zone->lurkers, quota.kind->name, &Lurker::kind);
    if (lurker == order.zone->lurkers.end()) continue;
    quota.lurks = true;
    quota.asleep = lurker->asleep;
    if (!quota.exact) {
      quota.count = int{has_room && order.difficulty >= lurker->from_difficulty &&
                        (can_wake || !lurker->asleep)};
    }
  }
}

/// One more for each key, of the zone's patrolling kinds by turns, where no count was given.
void add_guards(Order& order) {
  std::vector<EnemyQuota*> kinds;
  for (EnemyQuota& quota : order.enemies) {
    if (!quota.exact && quota.count > 0 && quota.may_guard() &&
        quota.kind->roaming == ai::Roaming::hunts) {
      kinds.push_back(&quota);
    }
  }
  std::ranges::stable_sort(kinds, std::greater{}, &EnemyQuota::count);
  for (int key = 0; key < order.guarded_keys() && !kinds.empty(); ++key)
    ++kinds[key % kinds.size()]->count;
}

std::optional<level::ContraptionKind> novelty_of(const Recipe& recipe) {
  if (!recipe.contraptions) return std::nullopt;
  if (*recipe.contraptions < 1 || *recipe.contraptions > std::ssize(kContraptionLessons)) {
    // The game never offers such a count, so this is not translated.
    throw InputError(fmt::format("the kinds of contraption are from 1 to {}, not {}",
                                 kContraptionLessons.size(), *recipe.contraptions));
  }
  return kContraptionLessons.at(*recipe.contraptions - 1);
}

void add_enemies(Order& order, const Recipe& recipe, const ai::Bestiary& bestiary) {
  for (const auto& asked : recipe.enemies) ai::kind_named(bestiary, asked.first);
  check_zone_enemies(*order.zone, bestiary);
  for (const auto& piece : order.zone->pieces) check_piece_enemies(*piece, bestiary);
  std::int64_t given = 0;
  for (const ai::Kind& kind : bestiary) {
    const std::optional<int> count = given_in(recipe.enemies, kind.name);
    const Quota quota =
        stocked_quota(order.zone->enemies, kind.name, kNoRoomForEnemies, count, order);
    given += count.value_or(0);
    if (!kind.is_boss()) {
      order.enemies.push_back({quota, &kind});
      continue;
    }
    const bool in_arena = recipe.warden && order.boss == nullptr;
    if (in_arena) order.boss = &kind;
    if (count && *count != int{in_arena}) {
      throw Refusal(
          marked("the {} is a boss: there is one in a level with an arena, and none elsewhere"),
          kind.name);
    }
  }
  if (recipe.warden && order.boss == nullptr)
    throw Refusal(marked("there is no boss for the arena"));
  if (given > kMostEnemies) {
    throw Refusal(marked_plural("a recipe asks for at most {} enemy, not {}",
                                "a recipe asks for at most {} enemies, not {}"),
                  kMostEnemies, given);
  }
  check_room(kTooManyEnemies, given, order.size.cells() * kMostEnemiesPerCell, order.size);
}

}  // namespace

void Quota::check(int made) const {
  if (exact && made != count) throw Setback(no_room);
}

Random Order::stream(std::string_view purpose) const {
  return Random(hash_of(hash_text(purpose, hash_text(zone->name, hash_text(seed))), attempt));
}

int Order::most_of(SetPiece piece) const {
  const int standard_count = zone->set_pieces.at(static_cast<std::size_t>(piece));
  return (standard_count * size.cells() + kStandardSize.cells() - 1) / kStandardSize.cells();
}

bool Order::allows(level::ContraptionKind kind) const {
  return !novelty || std::ranges::find(kContraptionLessons, kind) <=
                         std::ranges::find(kContraptionLessons, *novelty);
}

bool Order::has_room_for_halls() const {
  return attempt < kAttemptsWithHalls && exact_crowding() <= kMostCrowdingWithHalls;
}

int Order::hearts() const { return per_100_cells(kHeartsPer100Cells); }

int Order::crowding() const {
  int hazards = pits.count;
  for (const TrapQuota& trap : traps) hazards += trap.count;
  return hazards * 100 / size.cells();
}

int Order::exact_crowding() const {
  int hazards = pits.exact ? pits.count : 0;
  for (const TrapQuota& trap : traps) hazards += trap.exact ? trap.count : 0;
  return hazards * 100 / size.cells();
}

Order make_order(const Recipe& recipe, const Zones& zones, const ai::Bestiary& bestiary) {
  Order order{.seed = recipe.seed,
              .zone = &zone_named(zones, recipe.zone),
              .size = recipe.size.value_or(kStandardSize),
              .difficulty = recipe.difficulty,
              .moves = recipe.moves};
  if (recipe.difficulty < kEasiest || recipe.difficulty > kHardest) {
    throw Refusal(marked("the difficulty is from {} to {}, not {}"), kEasiest, kHardest,
                  recipe.difficulty);
  }
  if (recipe.tutorial) check_tutorial(recipe);
  check_size(recipe, order.size);
  check_none_negative(recipe);
  order.novelty = novelty_of(recipe);
  check_goal(recipe);
  order.goal = goal_for(order, recipe, bestiary);
  take_on_moods(order, recipe, bestiary);
  order.doors = door_quota(recipe, order);
  order.objectives = std::min(objectives_wanted(order), level::kKeyColours - order.doors.count);
  order.gems = quota_of({kNoRoomForGems}, recipe.gems, order.per_100_cells(kUsualGemsPer100Cells));
  check_room(kTooManyGems, order.gems.count, order.size.cells() * kMostGemsPerCell, order.size);
  add_hazards(order, recipe);
  add_enemies(order, recipe, bestiary);
  add_lurkers(order);
  stock_for_goal(order);
  add_guards(order);
  return order;
}

}  // namespace hollowrun::gen
