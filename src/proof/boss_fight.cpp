#include <algorithm>
#include <array>

#include "evidence.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/blows.hpp"

namespace hollowrun::proof {
namespace {

using ai::Weakness;

/// Runs a boss along in the real physics, to see what a player could lure it into.
class Baiting {
 public:
  Baiting(const ai::Kind& boss, const Quest& quest, const Roaming& roaming)
      : boss_(boss),
        quest_(quest),
        roaming_(roaming),
        rams_(boss.attack.rams),
        tuning_(rams_ ? sim::charge_tuning(boss, 0) : boss.tuning),
        terrain_{.layout = &quest.layout(),
                 .open_doors = doors_opened_by(quest.level(), roaming.keys),
                 .clockwork_runs = false},
        missing_(boss.weaknesses) {}

  std::optional<Weakness> missing() const {
    return missing_.empty() ? std::nullopt : std::optional(missing_.front());
  }

  void run_from(TilePos at) {
    const physics::Body body = body_in(at, tuning_, terrain_);
    if (overlaps_rock(box_at(body.feet, tuning_), terrain_)) return;
    for (const int direction : {-1, 1}) run(body, direction);
  }

  /// From the ends of every floor that it can leave its post for, and get back from.
  void run_from_haunts(TilePos post) {
    const nav::MoveGraph graph(quest_.layout(), boss_.tuning);
    const nav::PlaceId home = graph.places().near(feet_in(post));
    if (home == nav::kNowhere) return;
    const nav::Components parts = strong_components(graph, nav::Permit{terrain_.open_doors});
    for (const nav::Floor& floor : graph.places().floors()) {
      if (!missing() || parts.of_place[floor.first] != parts.of_place[home]) continue;
      for (const nav::PlaceId end : {floor.first, floor.last}) run_from(graph.places()[end].tile());
    }
  }

 private:
  void run(physics::Body body, int direction) {
    bool baited = false;
    const int most_ticks =
        to_units(quest_.layout().bounds().width) / tuning_.run_speed + seconds(2);
    for (int tick = 0; tick < most_ticks; ++tick) {
      const int wall_speed =
          step(body, physics::Buttons::toward(direction), tuning_, terrain_).wall_speed;
      baited = baited || player_stands_by(body.feet);
      const bool in_pit = harm_at(body.feet, tuning_, terrain_) == physics::Harm::pit;
      // Only a charge is reckless enough for a wall or a pit.
      if (baited && rams_ && in_pit) std::erase(missing_, Weakness::pit);
      if (baited && rams_ && wall_speed > boss_.tuning.run_speed)
        std::erase(missing_, Weakness::wall);
      if (baited && std::ranges::count(missing_, Weakness::trap) > 0 && trap_strikes(body.feet)) {
        std::erase(missing_, Weakness::trap);
      }
      if (in_pit || wall_speed > 0) return;
    }
  }

  bool player_stands_by(Vec feet) const {
    return std::ranges::any_of(std::array{-1, 0, 1}, [&](int rows) {
      const nav::PlaceId place =
          quest_.graph().places().in_tile(tile_of_feet(feet) + TilePos{0, rows});
      return place != nav::kNowhere && roaming_.areas[quest_.area_of(place)] != 0;
    });
  }

  bool trap_strikes(Vec feet) const {
    if (!quest_.layout().square(tile_of_feet(feet)).near_clockwork) return false;
    physics::Terrain terrain = terrain_;
    terrain.clockwork_runs = true;
    for (; terrain.tick < level::kCycleTicks; ++terrain.tick) {
      if (harm_at(feet, tuning_, terrain) == physics::Harm::trap) return true;
    }
    return false;
  }

  const ai::Kind& boss_;
  const Quest& quest_;
  const Roaming& roaming_;
  bool rams_;
  physics::Tuning tuning_;
  physics::Terrain terrain_;
  std::vector<Weakness> missing_;
};

}  // namespace

std::optional<Weakness> missing_weakness(const ai::Kind& boss, TilePos post, const Quest& quest,
                                         const Roaming& roaming) {
  Baiting baiting(boss, quest, roaming);
  baiting.run_from(post);
  // An arena has everything in line with the post, which saves building the boss's own graph.
  if (baiting.missing()) baiting.run_from_haunts(post);
  return baiting.missing();
}

}  // namespace hollowrun::proof
