#include "hollowrun/proof/proof.hpp"

#include <fmt/core.h>

#include "pickups.hpp"
#include "roaming.hpp"

namespace hollowrun::proof {
namespace {

using Kind = Problem::Kind;

constexpr std::size_t kMostStrandingProblems = 20;
// Enough to clear a standing hunter's head by a full jump.
constexpr int kStompBoostPercent = 125;

class Examination {
 public:
  Examination(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph)
      : level_(level), quest_(level, layout, graph), start_(quest_.footing_from(level.start)) {}

  Verdict run() {
    if (start_ == nav::kNowhere) {
      report(Kind::unsafe_start, level_.start, "the start", "has no safe ground or no headroom");
      return std::move(verdict_);
    }
    const AirSpaces air = find_air_spaces(quest_.layout());
    const Roaming roaming = roam(quest_, start_);
    check_exit(roaming);
    check_keys(roaming);
    check_gems(roaming);
    if (is_generated()) check_doors(air);
    check_stranding(air);
    return std::move(verdict_);
  }

 private:
  bool is_generated() const { return level_.maze.width() > 0; }

  void report(Kind kind, TilePos at, std::string_view subject, std::string_view fault) {
    verdict_.problems.push_back(
        {kind, at, fmt::format("{} at {},{} {}", subject, at.x, at.y, fault)});
  }

  void check_exit(const Roaming& roaming) {
    verdict_.solvable = quest_.can_finish_with(0)[quest_.area_of(start_)] != 0;
    if (verdict_.solvable) return;
    report(Kind::exit_unreachable, {level_.exit.x, level_.exit.y}, "the exit",
           roaming.reaches_exit ? "can be reached only by a jump that needs exact timing"
                                : "cannot be reached unhurt");
  }

  void check_keys(const Roaming& roaming) {
    for (const level::Key& key : level_.keys) {
      const level::KeySet bit = level::key_bit(key.colour);
      const std::string name = fmt::format("the {} key", colour_name(level_, key.colour));
      if ((roaming.keys & bit) == 0) {
        report(Kind::key_unreachable, key.at, name, "cannot be reached");
      } else if (roam(quest_, start_, {}, bit).reaches_exit) {
        report(Kind::key_not_needed, key.at, name,
               "is not needed: the exit can be reached without it");
      }
    }
  }

  void check_gems(const Roaming& roaming) {
    AreaSet visited(quest_.areas().size());
    for (const AreaSet& areas : roaming.areas) {
      for (std::size_t area = 0; area < areas.size(); ++area) visited[area] |= areas[area];
    }
    const nav::Permit permit{doors_opened_by(level_, roaming.keys)};
    for (const TilePos gem : level_.gems) {
      const bool reachable = find_pickups(
          box_of(gem), quest_.graph(), quest_.layout(),
          [&](nav::PlaceId place) { return visited[quest_.area_of(place)] != 0; },
          [&](const nav::Edge& edge) { return permit.allows(edge); });
      if (!reachable) report(Kind::gem_unreachable, gem, "the gem", "cannot be reached unhurt");
    }
  }

  void check_doors(const AirSpaces& air) {
    for (const level::Door& door : level_.doors) {
      if (is_airtight(door, air)) continue;
      report(Kind::door_leaks, {door.area.x, door.area.y},
             fmt::format("the {} door", colour_name(level_, door.colour)), "has a way round it");
    }
  }

  std::vector<nav::Floor> stranding_floors(std::vector<Crossing> allowance) {
    const Roaming roaming = roam(quest_, start_, std::move(allowance));
    AreaSet strands(quest_.areas().size());
    for (int held = 0; held < kKeySets; ++held) {
      const AreaSet& areas = roaming.areas.at(held);
      if (areas.empty()) continue;
      const AreaSet& finishes = quest_.can_finish_with(static_cast<level::KeySet>(held));
      for (std::size_t area = 0; area < areas.size(); ++area) {
        strands[area] |= static_cast<std::uint8_t>(areas[area] > finishes[area]);
      }
    }
    std::vector<nav::Floor> found;
    for (const nav::Floor& floor : quest_.graph().places().floors()) {
      if (strands[quest_.area_of(floor.first)] != 0) found.push_back(floor);
    }
    return found;
  }

  std::vector<Crossing> crossings_by_stomping() const {
    if (level_.enemies.empty()) return {};
    physics::Tuning boosted = quest_.graph().tuning();
    boosted.jump_speed = boosted.jump_speed * kStompBoostPercent / 100;
    return quest_.areas().crossings_in(nav::MoveGraph(quest_.layout(), boosted));
  }

  /// A generated level must be safe wherever its air goes, whatever throws the player there. A
  /// hand-made one may have pits that nobody can get into, so there it takes a closer look.
  void check_stranding(const AirSpaces& air) {
    std::vector<nav::Floor> floors = stranding_floors(crossings_by_air(quest_, air));
    if (!floors.empty() && !is_generated()) floors = stranding_floors(crossings_by_stomping());
    const nav::Places& places = quest_.graph().places();
    for (std::size_t index = 0; index < floors.size(); ++index) {
      const nav::Floor floor = floors[index];
      for (nav::PlaceId place = floor.first; place <= floor.last; ++place) {
        verdict_.stranded.push_back(places[place].tile());
      }
      if (verdict_.solvable && index < kMostStrandingProblems) {
        report(Kind::stranded, places[floor.first].tile(), "a player standing", "cannot finish");
      }
    }
  }

  const level::Level& level_;
  Quest quest_;
  nav::PlaceId start_;
  Verdict verdict_;
};

}  // namespace

Verdict prove(const level::Level& level) {
  const physics::Layout layout(level);
  return Examination(level, layout, nav::MoveGraph(layout, physics::kPlayerTuning)).run();
}

Verdict prove(const level::Level& level, const nav::MoveGraph& graph) {
  return Examination(level, physics::Layout(level), graph).run();
}

}  // namespace hollowrun::proof
