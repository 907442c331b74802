#include "halls/halls.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kPorchTiles = 2;  // Between the hall and the cell that it opens from.
constexpr int kApronTiles = 5;  // Of level floor before the lookout, for a lantern.
constexpr int kApronHeadroom = 4;
constexpr Range kHallTiles{28, 32};
constexpr Range kBareKey{1, 4};  // The one hall, if a level has so many, whose key is not carried.
constexpr int kLureTiles = 4;
constexpr int kShortestLuredBeatTiles = 3;
constexpr int kLureDifficulty = 4;  // From here, even the first guard has to be lured.
constexpr Range kStretchTiles{0, 4};

/// Of a second guard.
struct Odds {
  int from = 0;  // A difficulty.
  int percent_per_difficulty = 0;
};
constexpr Odds kMateOnOneFloor{4, 15};
constexpr Odds kMateOnAnotherFloor{3, 25};

/// The floor of a hall's cells, back from its wall.
Stretch floor_of(const Hall& hall, const Strata& strata) {
  const TileRect cells = hall.cells();
  Stretch floor{cells.y, strata.edges[{cells.x, cells.y}], strata.edges[{cells.right(), cells.y}]};
  while (!strata.at(floor.left, floor.row).open) ++floor.left;
  while (!strata.at(floor.right - 1, floor.row).open) --floor.right;
  (hall.heading > 0 ? floor.left : floor.right) += hall.heading * kPorchTiles;
  return floor;
}

/// Matches halls with patterns and guards, so that a level repeats as little as it can.
class Castellan {
 public:
  Castellan(Strata& strata, const Order& order)
      : strata_(strata),
        order_(order),
        random_(order.stream("hall sites")),
        bare_key_(draw(random_, kBareKey)) {}

  void reserve(const Hall& hall, int colour, bool is_objective, bool is_last) {
    HallSite site{floor_of(hall, strata_), hall.heading, colour};
    site.is_first = strata_.halls.empty();
    outlaw_ = is_objective ? order_.quarry : nullptr;
    const std::optional<Casting> casting = cast(site, is_objective && is_last);
    if (!casting) return;
    site.design = casting->design;
    site.teaches = site.is_first && (order_.novelty || order_.difficulty < kLureDifficulty);
    // With a way round its guard, a key that only lay there would be a gift.
    site.carried = is_objective
                       ? outlaw_ != nullptr
                       : site.design->drawing != nullptr || std::ssize(strata_.halls) != bare_key_;
    if (casting->guard != nullptr) site.guards.push_back(casting->guard);
    const HallRoom room = site.design->drawing != nullptr ? fit_drawing(site) : fit_parts(site);

    const int spare = std::max(0, site.width() - room.length);
    (site.heading > 0 ? site.left : site.right) += site.heading * spare;
    const int apron = std::min(spare + kPorchTiles, kApronTiles);
    const int apron_left = site.heading > 0 ? site.left - apron : site.right;
    strata_.keep({site.row, apron_left, apron_left + apron}, kApronHeadroom, 0);
    strata_.keep(site, room.headroom, room.bed);
    strata_.halls.push_back(site);
  }

 private:
  struct Casting {
    const EncounterDesign* design = nullptr;
    const ai::Kind* guard = nullptr;
  };

  const EnemyQuota& quota_of(const ai::Kind* kind) const {
    return *std::ranges::find(order_.enemies, kind, &EnemyQuota::kind);
  }

  /// Only an exact count limits mates.
  int unposted(const ai::Kind* kind) const {
    const EnemyQuota& quota = quota_of(kind);
    int count = quota.count;
    for (const HallSite& hall : strata_.halls) {
      const int posted = static_cast<int>(std::ranges::count(hall.guards, kind));
      count -= quota.exact ? posted : std::min(posted, 1);
    }
    return count;
  }

  /// Each later key must still get its guard.
  bool adds_mate(HallSite& site, Odds odds) {
    const bool adds =
        random_.percent(odds.percent_per_difficulty * (order_.difficulty + 1 - odds.from)) &&
        !site.is_first && outlaw_ == nullptr && !site.guards.empty() && site.is_roofed() &&
        site.guards.front()->roaming == ai::Roaming::hunts &&
        (!quota_of(site.guards.front()).exact ||
         unposted(site.guards.front()) > order_.guarded_keys() - std::ssize(strata_.halls));
    if (adds) site.guards.push_back(site.guards.front());
    return adds;
  }

  HallRoom fit_parts(HallSite& site) {
    site.approach = random_.pick(site.design->approaches);
    int length = std::max(draw(random_, kHallTiles), site.design->least_length);
    if (site.width() >= kHallTiles.least + kSecondBeatTiles && adds_mate(site, kMateOnOneFloor))
      length += kSecondBeatTiles;
    const int sink = site.approach->sink;
    return {length, kHallHeightTiles - sink,
            std::max(0, sink + (site.design->has_pit() ? kHallPitTiles : 0))};
  }

  HallRoom fit_drawing(HallSite& site) {
    if (site.design->drawing->mate_beat_tiles != 0) adds_mate(site, kMateOnAnotherFloor);
    HallRoom room = room_for(*site.design->drawing);
    room.length += draw(random_, kStretchTiles);
    return room;
  }

  bool has_room(const EncounterDesign& design, const HallSite& site) const {
    if (design.needs_roof && !site.is_roofed()) return false;
    if (design.drawing == nullptr) return site.width() >= design.least_length;
    return site.width() >= room_for(*design.drawing).length &&
           (design.drawing->needs == nullptr || order_.moves.*design.drawing->needs);
  }

  /// In a level that brings in a contraption, the first hall shows it.
  bool shows_novelty(const EncounterDesign& design, const HallSite& site) const {
    return site.is_first && order_.novelty == design.newest;
  }

  bool fits(const EncounterDesign& design, const HallSite& site) const {
    const bool has_pit_left = 2 * strata_.hall_pits() < order_.pits.count;
    return has_room(design, site) && (has_pit_left || !design.has_pit()) &&
           order_.allows(design.newest) &&
           (static_cast<int>(design.intricacy) <= std::ssize(strata_.halls) ||
            shows_novelty(design, site));
  }

  std::vector<Casting> castings_for(const HallSite& site) const {
    std::vector<Casting> castings;
    for (const EncounterDesign& design : encounter_designs()) {
      if (!fits(design, site)) continue;
      if (outlaw_ != nullptr) {
        // The exit stands at the back, so the hall must be a plain one.
        if (design.drawing == nullptr && design.suits(*outlaw_))
          castings.insert(castings.end(), design.weight, {&design, outlaw_});
        continue;
      }
      castings.insert(castings.end(), design.weight, {&design});
      for (const EnemyQuota& quota : order_.enemies) {
        if (quota.may_guard() && unposted(quota.kind) > 0 && design.suits(*quota.kind))
          castings.insert(castings.end(), design.weight, {&design, quota.kind});
      }
    }
    return castings;
  }

  /// How much of the level's halls so far it would repeat, the worst kind of repeat first.
  std::array<int, 4> sameness(const Casting& casting) const {
    if (strata_.halls.empty()) return {};
    const EncounterDesign& design = *casting.design;
    const HallSite& last = strata_.halls.back();
    return {static_cast<int>(std::ranges::count(strata_.halls, &design, &HallSite::design)),
            int{last.design->weapon == design.weapon},
            static_cast<int>(std::ranges::count(last.guards, casting.guard)),
            int{(last.design->drawing == nullptr) == (design.drawing == nullptr)}};
  }

  /// By weight, of those with a guard that repeat the least. A goal's finale is a grand one.
  std::optional<Casting> cast(const HallSite& site, bool is_finale) {
    std::vector<Casting> castings = castings_for(site);
    if (castings.empty()) return std::nullopt;
    random_.shuffle(castings);
    return std::ranges::min(castings, {}, [&](const Casting& casting) {
      const EncounterDesign& design = *casting.design;
      const bool is_novel = shows_novelty(design, site);
      const bool is_grand = design.drawing != nullptr || design.intricacy == Intricacy::chain;
      return std::tuple(casting.guard == nullptr, !is_novel,
                        is_novel ? design.intricacy : Intricacy{}, is_finale && !is_grand,
                        sameness(casting));
    });
  }

  Strata& strata_;
  const Order& order_;
  Random random_;
  int bare_key_;
  const ai::Kind* outlaw_ = nullptr;  // If the hall being reserved is for one.
};

Encounter build_from_parts(Land& land, const HallSite& site, int floor_row, const Order& order,
                           Random& random) {
  HallYard yard(land, site, floor_row, order, random);
  shape_hall_roof(yard);
  yard.approach.build(yard);
  yard.keep_floor(0, yard.approach.foot);
  site.design->build(yard);
  // A guard turns short of its trap, and has to be lured to it.
  const int wary = std::max(yard.near + kLureTiles, yard.past_pit + 1);
  const bool walks = !site.guards.empty() && site.guards.front()->roaming == ai::Roaming::hunts;
  if (walks && !site.teaches && yard.far - wary >= kShortestLuredBeatTiles) yard.near = wary;
  if (site.guards.size() > 1)
    yard.hang(level::ContraptionKind::rock, yard.second_beat().least, kHangHeight);
  build_hall_back(yard);
  build_high_road(yard);
  plant_hall_cover(yard);
  yard.post_guards();
  return {site.design->name, site.colour, yard.area(), yard.on_ground(kLookoutAlong), yard.key};
}

}  // namespace

std::string HallSite::name_for(std::string_view circuit) const {
  return std::string(level::kColourNames.at(colour)) + " " + std::string(circuit);
}

/// The first has the key, if any has.
level::Spawn HallSite::guard_at(std::size_t index, TilePos post, int turn_x) const {
  return {.kind = guards.at(index)->name,
          .at = post,
          .facing = -heading,
          .carries = carried && index == 0 ? std::optional(colour) : std::nullopt,
          .patrol_tiles = turn_x - post.x};
}

int Strata::hall_pits() const {
  return static_cast<int>(
      std::ranges::count_if(halls, [](const HallSite& hall) { return hall.design->has_pit(); }));
}

void reserve_halls(Strata& strata, const Plan& plan, const Order& order) {
  Castellan castellan(strata, order);
  for (const Cache* cache : plan.caches()) {
    const bool is_objective =
        std::ranges::count(plan.objectives, cache->colour, &Cache::colour) > 0;
    if (cache->hall)
      castellan.reserve(*cache->hall, cache->colour, is_objective, cache == plan.caches().back());
  }
}

void build_halls(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("halls");
  for (const HallSite& site : strata.halls) {
    const auto build = site.design->drawing != nullptr ? build_drawn_hall : build_from_parts;
    const Encounter& encounter = land.encounters.emplace_back(
        build(land, site, strata.at(site.left, site.row).floor, order, random));
    land.remove_footing(encounter.area);
    land.fill(encounter.area);
    TileRect& cell_area = land.level.maze[land.mark(encounter.key).cell()].area;
    cell_area = stretched_to(cell_area, encounter.key);
  }
}

}  // namespace hollowrun::gen
