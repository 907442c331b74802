#include <algorithm>

#include "crowd.hpp"

// What any snare does, and those that hunters set.
namespace hollowrun::sim {
namespace {

constexpr int kSnareRadius = tiles(0.3);
constexpr int kSnaredHunterTicks = seconds(6);
constexpr int kSnaredPlayerTicks = seconds(1.5);
constexpr int kSnareLastsTicks = seconds(40);
constexpr int kMostSnaresEach = 3;
constexpr int kBetweenSnares = tiles(4);
constexpr int kSnareCarryTiles = 30;
constexpr int kSprungByPebbleWithin = tiles(0.8);

/// Hunters know where they are, but a chaser forgets.
bool would_step_in(const Turn& turn, const Snare& snare, const Actor& actor) {
  if (actor.id.is_player()) return actor.safe_ticks == 0;
  return actor.id != snare.by && is_on_guard(turn.state.enemies[actor.id.index]);
}

void run_hunters_snare(const Turn& turn, Snare& snare) {
  const int held_ticks = spring_snare(
      turn, snare.at, [&](const Actor& actor) { return would_step_in(turn, snare, actor); });
  const bool is_pelted = std::ranges::any_of(turn.state.stones, [&](const Stone& stone) {
    return !stone.resting && within(stone.at, snare.at, kSprungByPebbleWithin);
  });
  if (held_ticks == 0 && !is_pelted) return;
  if (held_ticks == 0) turn.tell(Happened::snared, snare.at);
  turn.make_noise({snare.by, snare.at, kSnareCarryTiles});
  snare.sprung = true;
  snare.until_tick = turn.state.tick + held_ticks;
}

}  // namespace

int spring_snare(const Turn& turn, Vec at, const std::function<bool(const Actor&)>& is_caught) {
  const Actor* caught = Crowd(turn).first_in(box_round(at, kSnareRadius), [&](const Actor& actor) {
    return actor.is_up() &&
           !(actor.id.is_enemy() && turn.world.kind_of(actor.id.index).is_boss()) &&
           is_caught(actor);
  });
  if (caught == nullptr) return 0;
  turn.tell(Happened::snared, at, caught->id);
  if (caught->id.is_enemy()) {
    stun(turn, turn.state.enemies[caught->id.index], kSnaredHunterTicks, {});
    return kSnaredHunterTicks;
  }
  Player& player = turn.state.players[caught->id.index];
  knock_loose(player.body, {});
  stagger(player, kSnaredPlayerTicks);
  return kSnaredPlayerTicks;
}

void set_snare(const Turn& turn, const Enemy& enemy) {
  std::vector<Snare>& snares = turn.state.snares;
  const Vec at = enemy.body.feet - Vec{0, kSnareRadius};
  const auto crowds = [&](const Snare& other) {
    return other.by == enemy.id && within(other.at, at, kBetweenSnares);
  };
  const physics::Layout::Square ground = turn.world.layout().square(tile_of(enemy.body.feet));
  if (enemy.body.stance != physics::Stance::grounded || ground.shifts ||
      ground.tile == level::Tile::crumbling || std::ranges::any_of(snares, crowds))
    return;
  if (std::ranges::count(snares, enemy.id, &Snare::by) == kMostSnaresEach)
    snares.erase(std::ranges::find(snares, enemy.id, &Snare::by));
  snares.push_back({enemy.id, at, turn.state.tick + kSnareLastsTicks});
  turn.tell(Happened::set_snare, enemy);
}

void run_snares(const Turn& turn) {
  for (Snare& snare : turn.state.snares) {
    if (!snare.sprung) run_hunters_snare(turn, snare);
  }
  std::erase_if(turn.state.snares,
                [&](const Snare& snare) { return snare.until_tick <= turn.state.tick; });
}

}  // namespace hollowrun::sim
