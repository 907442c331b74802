#include "halls/halls.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kPorchTiles = 2;  // Between the hall and the cell that it opens from.
constexpr int kApronTiles = 5;  // Of level floor before the lookout, for a lantern.
constexpr int kApronHeadroom = 4;
constexpr Range kHallTiles{26, 30};
constexpr Range kBareKey{1, 4};  // The one hall, if a level has so many, whose key is not carried.
constexpr int kLureTiles = 4;
constexpr int kShortestLuredBeatTiles = 3;
constexpr int kLurePercent = 60;
constexpr int kSecondGuardDifficulty = 6;
constexpr int kSecondGuardPercentPerDifficulty = 15;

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

  void reserve(const Lock& lock) {
    HallSite site{floor_of(*lock.hall, strata_), lock.hall->heading, lock.colour};
    site.is_first = strata_.halls.empty();
    const std::optional<Casting> casting = cast(site);
    if (!casting) return;
    site.design = casting->design;
    site.approach = random_.pick(site.design->approaches);
    site.carried = std::ssize(strata_.halls) != bare_key_;
    if (casting->guard != nullptr) site.guards.push_back(casting->guard);

    int length = std::max(draw(random_, kHallTiles), site.design->least_length);
    const bool doubles = random_.percent(kSecondGuardPercentPerDifficulty *
                                         (order_.difficulty + 1 - kSecondGuardDifficulty));
    if (doubles && may_double(site)) {
      site.guards.push_back(casting->guard);
      length += kSecondBeatTiles;
    }
    const int spare = std::max(0, site.width() - length);
    (site.heading > 0 ? site.left : site.right) += site.heading * spare;
    const int apron = std::min(spare + kPorchTiles, kApronTiles);
    const int apron_left = site.heading > 0 ? site.left - apron : site.right;
    strata_.keep({site.row, apron_left, apron_left + apron}, kApronHeadroom, 0);
    const int sink = site.approach->sink;
    strata_.keep(site, kHallHeightTiles - sink,
                 std::max(0, sink + (site.design->has_pit() ? kHallPitTiles : 0)));
    strata_.halls.push_back(site);
  }

 private:
  struct Casting {
    const EncounterDesign* design = nullptr;
    const ai::Kind* guard = nullptr;
  };

  template <typename Test>
  int halls_where(Test test) const {
    return static_cast<int>(std::ranges::count_if(strata_.halls, test));
  }

  int posted(const ai::Kind* kind) const {
    int count = 0;
    for (const HallSite& hall : strata_.halls)
      count += static_cast<int>(std::ranges::count(hall.guards, kind));
    return count;
  }

  int unposted(const ai::Kind* kind) const {
    return std::ranges::find(order_.enemies, kind, &EnemyQuota::kind)->count - posted(kind);
  }

  /// Each later key must still get its guard.
  bool may_double(const HallSite& site) const {
    return !site.is_first && !site.guards.empty() && site.is_roofed() &&
           site.guards.front()->roaming == ai::Roaming::hunts &&
           site.width() >= kHallTiles.least + kSecondBeatTiles &&
           unposted(site.guards.front()) > order_.doors.count - std::ssize(strata_.halls);
  }

  /// In a level that brings in a contraption, the first hall shows it.
  bool shows_novelty(const EncounterDesign& design, const HallSite& site) const {
    return site.is_first && order_.novelty == design.newest;
  }

  bool fits(const EncounterDesign& design, const HallSite& site) const {
    const bool has_pit_left = 2 * strata_.hall_pits() < order_.pits.count;
    return site.width() >= design.least_length && (site.is_roofed() || !design.needs_roof) &&
           (has_pit_left || !design.has_pit()) && order_.allows(design.newest) &&
           (static_cast<int>(design.intricacy) <= std::ssize(strata_.halls) ||
            shows_novelty(design, site));
  }

  std::vector<Casting> castings_for(const HallSite& site) const {
    std::vector<Casting> castings;
    for (const EncounterDesign& design : encounter_designs()) {
      if (!fits(design, site)) continue;
      castings.insert(castings.end(), design.weight, {&design});
      for (const EnemyQuota& quota : order_.enemies) {
        if (quota.may_guard() && unposted(quota.kind) > 0 && design.suits(*quota.kind))
          castings.insert(castings.end(), design.weight, {&design, quota.kind});
      }
    }
    return castings;
  }

  /// By weight, of those with a guard and a weapon that the level has used least.
  std::optional<Casting> cast(const HallSite& site) {
    std::vector<Casting> castings = castings_for(site);
    if (castings.empty()) return std::nullopt;
    random_.shuffle(castings);
    return std::ranges::min(castings, {}, [&](const Casting& casting) {
      const EncounterDesign& design = *casting.design;
      const bool is_novel = shows_novelty(design, site);
      return std::tuple(
          casting.guard == nullptr, !is_novel, is_novel ? design.intricacy : Intricacy{},
          halls_where([&](const HallSite& hall) { return hall.design->weapon == design.weapon; }));
    });
  }

  Strata& strata_;
  const Order& order_;
  Random random_;
  int bare_key_;
};

Encounter build_hall(HallYard& yard) {
  const HallSite& site = yard.site;
  shape_hall_roof(yard);
  yard.approach.build(yard);
  yard.keep_floor(0, yard.approach.foot);
  site.design->build(yard);
  // Some guards turn short of their trap, and have to be lured to it.
  if (!site.is_first && yard.far - yard.near >= kLureTiles + kShortestLuredBeatTiles &&
      yard.random.percent(kLurePercent))
    yard.near += kLureTiles;
  if (site.guards.size() > 1)
    yard.hang(level::ContraptionKind::rock, yard.second_beat().least, kHangHeight);
  build_hall_back(yard);
  build_high_road(yard);
  plant_hall_cover(yard);
  yard.post_guards();
  return {site.design->name, site.colour, yard.area(), yard.on_ground(kLookoutAlong), yard.key};
}

}  // namespace

int Strata::hall_pits() const {
  return static_cast<int>(
      std::ranges::count_if(halls, [](const HallSite& hall) { return hall.design->has_pit(); }));
}

void reserve_halls(Strata& strata, const Plan& plan, const Order& order) {
  Castellan castellan(strata, order);
  for (const Lock& lock : plan.locks) {
    if (lock.hall) castellan.reserve(lock);
  }
}

void build_halls(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("halls");
  for (const HallSite& site : strata.halls) {
    HallYard yard(land, site, strata.at(site.left, site.row).floor, order, random);
    const Encounter& encounter = land.encounters.emplace_back(build_hall(yard));
    land.remove_footing(encounter.area);
    land.fill(encounter.area);
    TileRect& cell_area = land.level.maze[land.mark(encounter.key).cell()].area;
    cell_area = stretched_to(cell_area, encounter.key);
  }
}

}  // namespace hollowrun::gen
