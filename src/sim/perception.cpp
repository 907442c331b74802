#include "perception.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/sense/senses.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kCallCarryTiles = 26;
constexpr int kAlarmCarryTiles = 50;
constexpr int kRummageReach = tiles(1.5);
constexpr int kBumpReach = tiles(0.25);
constexpr int kTreadFeltWithin = tiles(4.5);
constexpr int kSniffRange = tiles(4.5);
constexpr int kSniffEveryTicks = 8;
constexpr int kSignRange = tiles(9);
constexpr int kChangeRange = tiles(13);
constexpr int kBaitRange = tiles(12);
constexpr int kNeighbourRange = tiles(8);
constexpr int kPreyRange = tiles(4);
constexpr int kLookRoundEveryTicks = 12;
constexpr int kPryingReach = tiles(3);  // More than the reach of a hand to its key.

/// A bush that has whistled is no cover from whoever comes to look.
bool has_heard_noise_at(const ai::Brain& brain, Vec feet) {
  return (brain.mode == ai::Mode::investigate || brain.mode == ai::Mode::search) &&
         brain.lead.source == ai::Lead::Source::noise &&
         within(brain.lead.feet, feet, kRummageReach);
}

bool feels(const Turn& turn, const Enemy& enemy, const Player& player) {
  const Vec feeler = turn.box_of(enemy).centre();
  const Vec swimmer = player.body.feet - Vec{0, kUnitsPerTile / 4};
  return stirs_water(player) && within(feeler, swimmer, kStrokesFeltWithin) &&
         sense::clear_line(feeler, swimmer, turn.terrain());
}

/// A mimic feels them run up along its floor.
bool thunders_up(const Turn& turn, const Enemy& enemy, const Player& player) {
  const Vec gap = player.body.feet - enemy.body.feet;
  return player.body.stance == physics::Stance::grounded && !player.sneaking &&
         player.body.velocity.x * gap.x < 0 && within(gap, {}, kTreadFeltWithin) &&
         sense::clear_line(turn.box_of(enemy).centre(), turn.box_of(player).centre(),
                           turn.terrain());
}

}  // namespace

Perception::Perception(const Turn& turn)
    : turn_(turn),
      mishaps_(std::exchange(turn.state.mishaps, {})),
      crowd_(turn),
      calls_(std::exchange(turn.state.calls, {})) {
  State& state = turn.state;
  if (!calls_.empty() || !state.noises.empty()) heard_.resize(state.enemies.size());
  for (const ai::Noise& noise : state.noises) spread(noise);
  state.noises.clear();
  for (const ai::Call& call : calls_) spread(call);
}

std::vector<int> Perception::listeners_to(Vec source, int carry_tiles) const {
  std::vector<sense::Ear> ears;
  ears.reserve(turn_.state.enemies.size());
  for (const Enemy& enemy : turn_.state.enemies) {
    const ai::Kind& kind = turn_.kind_of(enemy);
    const bool listens = (enemy.is_up() && !is_disguised(enemy.brain, kind)) ||
                         (enemy.action == Action::asleep && dozes(turn_.world, enemy.id.index));
    ears.push_back({middle_of(enemy.body, kind.tuning),
                    listens ? carry_tiles * kind.hearing_percent / 100 : 0});
  }
  return ears_reached(source, ears, turn_.terrain());
}

void Perception::spread(const ai::Noise& noise) {
  for (const int listener : listeners_to(noise.at, noise.carry_tiles)) {
    const Vec feet = turn_.state.enemies[listener].body.feet;
    std::optional<ai::Noise>& nearest = heard_[listener].noise;
    if (!nearest || squared_length(noise.at - feet) < squared_length(nearest->at - feet))
      nearest = noise;
  }
}

void Perception::spread(const ai::Call& call) {
  const auto carry_of = [&](const ai::Call* of) {
    return turn_.world.kind_of(of->caller).attack.calls ? kAlarmCarryTiles : kCallCarryTiles;
  };
  // Of two that call at once, one is drowned out. So a crowd makes no more calls than a pair.
  const auto drowns_it = [&](const ai::Call* other) { return carry_of(other) >= carry_of(&call); };
  if (std::ranges::any_of(heard_[call.caller].calls, drowns_it)) return;
  const int carry_tiles = carry_tiles_now(turn_, carry_of(&call));
  for (const int listener : listeners_to(call.from - Vec{0, kUnitsPerTile / 2}, carry_tiles)) {
    if (listener != call.caller) heard_[listener].calls.push_back(&call);
  }
}

bool Perception::sees(const Enemy& enemy, const Player& player) const {
  if (player.is_finished() || player.unseen_ticks > 0) return false;
  if (turn_.kind_of(enemy).feels_strokes) return feels(turn_, enemy, player);
  if (is_hidden_by_water(player)) return false;
  if (is_disguised(enemy.brain, turn_.kind_of(enemy)) && thunders_up(turn_, enemy, player))
    return true;
  // A bush is no cover from a hunter that watched the player go in.
  if (player.hidden && enemy.watching != player.id) {
    const Vec feet = player.body.feet;
    return (is_rummaging(enemy.brain) && within(enemy.body.feet, feet, kRummageReach)) ||
           (has_heard_noise_at(enemy.brain, feet) && within(enemy.body.feet, feet, kPryingReach) &&
            sense::clear_line(turn_.box_of(enemy).centre(), turn_.box_of(player).centre(),
                              turn_.terrain()));
  }
  const World& world = turn_.world;
  return turn_.box_of(enemy).grown(kBumpReach).overlaps(turn_.box_of(player)) ||
         sense::sees(eye_on(player, enemy, turn_.state, world), player.body.feet,
                     height_of(player.body, world.player_tuning()), turn_.terrain(),
                     world.level().underground);
}

std::optional<ai::Sighting> Perception::sighting_by(const Enemy& enemy) const {
  const auto gap_to = [&](Vec feet) { return squared_length(feet - enemy.body.feet); };
  std::optional<ai::Sighting> nearest;
  for (const Player& player : turn_.state.players) {
    if (!sees(enemy, player)) continue;
    const ai::Sighting sighting{player.id, player.body.feet, player.body.velocity, player.hidden};
    if (player.id == enemy.watching) return sighting;
    if (!nearest || gap_to(sighting.feet) < gap_to(nearest->feet)) nearest = sighting;
  }
  return nearest;
}

void Perception::add_signs(const Enemy& enemy, ai::Percepts& percepts) const {
  const State& state = turn_.state;
  const ai::Kind& kind = turn_.kind_of(enemy);
  const Vec eye = middle_of(percepts.self, kind.tuning);
  const auto in_view = [&](Vec at, int range) {
    return within(eye, at, range) && sense::clear_line(eye, at, turn_.terrain());
  };
  const std::vector<level::Door>& doors = turn_.world.level().doors;
  const level::DoorSet news = state.open_doors & ~enemy.brain.known_open_doors;
  for (int index = 0; news != 0 && index < std::ssize(doors); ++index) {
    if ((news & level::door_bit(index)) != 0 &&
        in_view(box_of(doors[index].area).centre(), kSignRange)) {
      percepts.open_doors |= level::door_bit(index);
    }
  }
  for (const physics::Crumble& crumble : state.crumbles) {
    if (in_view(centre_of(crumble.at), kSignRange)) percepts.crumbles.push_back(crumble);
  }
  if (!kind.tracks || (state.tick + enemy.id.index) % kSniffEveryTicks != 0) return;
  for (const Footprint& print : state.footprints) {
    if (in_view(print.feet - Vec{0, kUnitsPerTile / 2}, kSniffRange))
      percepts.footprints.push_back(print);
  }
}

void Perception::add_changes(const Enemy& enemy, ai::Percepts& percepts) const {
  const State& state = turn_.state;
  const Vec eye = middle_of(percepts.self, turn_.kind_of(enemy).tuning);
  const auto in_view = [&](Vec at) {
    return within(eye, at, kChangeRange) && sense::clear_line(eye, at, turn_.terrain());
  };
  const auto can_see = [&](const physics::Change& change) {
    return in_view(nearest_point(box_of(turn_.contraption(change.contraption).area), eye));
  };
  const std::vector<physics::Change>& known = enemy.brain.known_changes;
  for (const physics::Change& change : state.changes) {
    if (std::ranges::count(known, change) == 0 && can_see(change))
      percepts.changes.push_back(change);
  }
  for (const physics::Change& change : known) {
    if (std::ranges::count(state.changes, change) == 0 && can_see(change))
      percepts.restored.push_back(change.contraption);
  }
  for (const physics::Haze& haze : state.hazes) {
    if (in_view(haze.at)) percepts.hazes.push_back(haze);
  }
}

void Perception::add_dangers(const Enemy& enemy, ai::Percepts& percepts) const {
  const auto in_sight = [&](Vec feet) {
    return sense::sees(eye_of(enemy.brain, enemy.body, turn_.kind_of(enemy)), feet, kUnitsPerTile,
                       turn_.terrain(), turn_.world.level().underground);
  };
  for (const Mishap& mishap : mishaps_) {
    if (in_sight(mishap.at)) percepts.trick = mishap.cause;
  }
  for (const int index : turn_.state.busy) {
    const Working& working = turn_.state.workings[index];
    if (working.phase == Working::Phase::moving && working.velocity.x != 0 &&
        in_sight(working.feet))
      percepts.boulder = {working.feet, working.velocity.x};
  }
}

/// What it fears comes first, then a rival, then food, then company.
std::optional<ai::Neighbour> Perception::neighbour_of(const Enemy& enemy) const {
  if ((turn_.state.tick + enemy.id.index) % kLookRoundEveryTicks != 0) return std::nullopt;
  const Vec eye = turn_.box_of(enemy).centre();
  const auto find = [&](ai::Relation relation, int range) -> std::optional<ai::Neighbour> {
    if (!turn_.world.has_relations(enemy.id.index)) return std::nullopt;
    const Actor* other = crowd_.first_in(box_round(eye, range), [&](const Actor& actor) {
      return actor.action != Action::asleep && turn_.relation_of(enemy, actor) == relation &&
             (relation != ai::Relation::fights || would_fight(turn_, enemy, actor)) &&
             sense::clear_line(eye, turn_.box_of(actor).centre(), turn_.terrain());
    });
    if (other == nullptr) return std::nullopt;
    return ai::Neighbour{relation, other->body.feet};
  };
  if (const auto dread = find(ai::Relation::fears, kPreyRange)) return dread;
  if (const auto rival = find(ai::Relation::fights, kNeighbourRange)) return rival;
  if (const auto bait = bait_near(turn_, eye, turn_.kind_of(enemy).takes_bait ? kBaitRange : 0))
    return ai::Neighbour{ai::Relation::eats, turn_.state.things[*bait].at};
  for (const Captive& captive : turn_.state.captives) {
    const Vec middle = middle_of(captive.body, turn_.world.player_tuning());
    if (captive.is_exposed() && turn_.kind_of(enemy).is_of_the_pack() &&
        within(middle, eye, kPreyRange) && sense::clear_line(eye, middle, turn_.terrain()))
      return ai::Neighbour{ai::Relation::eats, captive.body.feet};
  }
  if (const auto prey = find(ai::Relation::eats, kPreyRange)) return prey;
  return find(ai::Relation::follows, kNeighbourRange);
}

std::optional<ai::Noise> Perception::noise_that_wakes(const Enemy& enemy) const {
  if (enemy.action != Action::asleep || heard_.empty()) return std::nullopt;
  const auto& heard = heard_[enemy.id.index];
  if (heard.noise || heard.calls.empty()) return heard.noise;
  return ai::Noise{ActorId::enemy(heard.calls.front()->caller), heard.calls.front()->from};
}

ai::Percepts Perception::percepts_of(const Enemy& enemy) const {
  ai::Percepts percepts{.tick = turn_.state.tick,
                        .self = enemy.body,
                        .action = enemy.action,
                        .action_ticks = enemy.action_ticks,
                        .can_attack = can_attack(turn_, enemy),
                        .gallops = enemy.gallop_ticks > 0,
                        .landed_blow = enemy.landed_blow,
                        .sighting = sighting_by(enemy),
                        .neighbour = neighbour_of(enemy)};
  if (!heard_.empty()) {
    percepts.noise = heard_[enemy.id.index].noise;
    percepts.calls = heard_[enemy.id.index].calls;
  }
  add_signs(enemy, percepts);
  add_changes(enemy, percepts);
  add_dangers(enemy, percepts);
  return percepts;
}

}  // namespace hollowrun::sim
