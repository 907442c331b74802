#include "perception.hpp"

#include <algorithm>

#include "hollowrun/sense/hearing.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kCallCarryTiles = 26;
constexpr int kAlarmCarryTiles = 50;
constexpr int kRummageReach = tiles(1.5);
constexpr int kBumpReach = tiles(0.25);
constexpr int kSniffRange = tiles(4.5);
constexpr int kSniffEveryTicks = 8;
constexpr int kSignRange = tiles(9);

}  // namespace

Perception::Perception(const Turn& turn) : turn_(turn) {
  for (const Event& event : turn.events) {
    if (event.kind == Happened::noise) spread(event.at, event.amount, nullptr);
  }
  for (const ai::Call& call : turn.state.calls) {
    const bool alarm = turn.world.kind_of(call.caller).attack == ai::Attack::alarm;
    spread(call.from - Vec{0, kUnitsPerTile / 2}, alarm ? kAlarmCarryTiles : kCallCarryTiles,
           &call);
  }
}

void Perception::spread(Vec source, int carry_tiles, const ai::Call* call) {
  std::vector<sense::Ear> ears;
  ears.reserve(turn_.state.enemies.size());
  for (int index = 0; index < std::ssize(turn_.state.enemies); ++index) {
    const Enemy& enemy = turn_.state.enemies[index];
    const ai::Kind& kind = turn_.world.kind_of(index);
    const bool listens = is_up(enemy) && (call == nullptr || call->caller != index);
    ears.push_back({middle_of(enemy.body, kind.tuning),
                    listens ? carry_tiles * kind.hearing_percent / 100 : 0});
  }
  for (const int index : ears_reached(source, ears, turn_.terrain()))
    heard_.push_back({index, source, call});
}

bool Perception::sees_player(int enemy) const {
  const Enemy& self = turn_.state.enemies[enemy];
  const Player& player = turn_.state.player;
  // A bush is no cover from a hunter that watched the player go in.
  if (player.hidden && !self.sees_player) {
    return is_rummaging(self.brain) && within(self.body.feet, player.body.feet, kRummageReach);
  }
  const Box bump = touch_box(self.body.feet, turn_.world.kind_of(enemy)).grown(kBumpReach);
  return bump.overlaps(turn_.player_box()) ||
         could_see(turn_.state, turn_.world, enemy, player.body.feet);
}

void Perception::add_sounds(int enemy, ai::Percepts& percepts) const {
  const Vec feet = percepts.self.feet;
  for (const Heard& heard : heard_) {
    if (heard.listener != enemy) continue;
    if (heard.call != nullptr) {
      percepts.calls.push_back(*heard.call);
    } else if (!percepts.noise ||
               squared_length(heard.at - feet) < squared_length(*percepts.noise - feet)) {
      percepts.noise = heard.at;
    }
  }
}

void Perception::add_signs(int enemy, ai::Percepts& percepts) const {
  const State& state = turn_.state;
  const ai::Kind& kind = turn_.world.kind_of(enemy);
  const Vec eye = middle_of(percepts.self, kind.tuning);
  const auto in_view = [&](Vec at, int range) {
    return within(eye, at, range) && sense::clear_line(eye, at, turn_.terrain());
  };
  const std::vector<level::Door>& doors = turn_.world.level().doors;
  const level::DoorSet news = state.open_doors & ~state.enemies[enemy].brain.known_open_doors;
  for (int index = 0; news != 0 && index < std::ssize(doors); ++index) {
    if ((news & level::door_bit(index)) != 0 &&
        in_view(box_of(doors[index].area).centre(), kSignRange)) {
      percepts.open_doors |= level::door_bit(index);
    }
  }
  for (const physics::Crumble& crumble : state.crumbles) {
    if (in_view(centre_of(crumble.at), kSignRange)) percepts.crumbles.push_back(crumble);
  }
  if (!kind.tracks || (state.tick + enemy) % kSniffEveryTicks != 0) return;
  for (const Footprint& print : state.footprints) {
    if (in_view(print.feet - Vec{0, kUnitsPerTile / 2}, kSniffRange))
      percepts.footprints.push_back(print);
  }
}

ai::Percepts Perception::percepts_of(int enemy) const {
  const Enemy& self = turn_.state.enemies[enemy];
  ai::Percepts percepts{
      .tick = turn_.state.tick, .self = self.body, .landed_blow = self.landed_blow};
  const physics::Body& player = turn_.state.player.body;
  if (sees_player(enemy)) percepts.sighting = ai::Sighting{player.feet, player.velocity};
  add_sounds(enemy, percepts);
  add_signs(enemy, percepts);
  return percepts;
}

}  // namespace hollowrun::sim
