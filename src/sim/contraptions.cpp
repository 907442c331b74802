#include <algorithm>
#include <array>
#include <utility>

#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

// The life of every contraption: worked, a warning, sprung, and ready again.
namespace hollowrun::sim {
namespace {

using level::ContraptionKind;
using level::Force;
using Phase = Working::Phase;

constexpr int kTumbleTicks = seconds(1.2);
constexpr int kGrazeDepth = tiles(0.15);  // A body no farther under a gate is only pushed aside.
constexpr int kLipHeight = tiles(0.15);

/// What a kind does in play. level::ContraptionDesign has the rest.
struct Mechanism {
  ContraptionKind kind{};
  int carry_tiles = 0;  // Of its noise, as it springs.
  Downfall downfall = Downfall::none;
  level::Forces undone_by = 0;
  /// Moves it for a tick, and says whether it goes on.
  bool (*move)(const Turn& turn, int index) = nullptr;
  void (*spring)(const Turn& turn, int index) = nullptr;
};

void burst(const Turn& turn, int index) {
  explode(turn, centre_of(turn.contraption(index).at()), turn.state.workings[index].by);
}

void free_boulders(const Turn& turn, int index) {
  const TileRect beside = turn.contraption(index).area.grown(1);
  for (const int other : turn.world.contraptions_near({beside.x + 1, beside.y + 1})) {
    const level::Contraption& boulder = turn.contraption(other);
    if (boulder.kind == ContraptionKind::boulder && beside.contains(boulder.at()))
      work(turn, other, Force::impact, turn.state.workings[index].by);
  }
}

constexpr auto kMechanisms = std::to_array<Mechanism>({
    {ContraptionKind::rock, 16, Downfall::rock, 0, drop_rock},
    {ContraptionKind::trapdoor, 8, Downfall::trapdoor},
    {ContraptionKind::gate, 12, Downfall::gate, forces(Force::control)},
    {ContraptionKind::rope_bridge, 8, Downfall::rope_bridge},
    {ContraptionKind::boulder, 20, Downfall::boulder, 0, roll_boulder},
    {ContraptionKind::drawbridge, 12},
    {ContraptionKind::lamp, 0, Downfall::none, forces(Force::hand, Force::flame)},
    {ContraptionKind::bell, 60},
    {ContraptionKind::pod, 0, Downfall::blast, 0, nullptr, burst},
    {ContraptionKind::cracked_wall, 20, Downfall::none, 0, nullptr, free_boulders},
});

Mechanism mechanism_of(ContraptionKind kind) {
  const auto* const found = std::ranges::find(kMechanisms, kind, &Mechanism::kind);
  return found == kMechanisms.end() ? Mechanism{kind} : *found;
}

void enter_phase(const Turn& turn, int index, Phase phase) {
  turn.state.workings[index].phase = phase;
  turn.state.workings[index].since_tick = turn.state.tick;
}

/// Moves a body out of an area that is about to be solid, the shortest way. Says whether it could.
bool shove_out(const Turn& turn, Actor& actor, const Box& area) {
  const Box box = body_box(actor.body, turn.world.tuning_of(actor.id));
  // A ledge that has grown would be climbed on into the roof.
  const bool is_on_ledge = actor.body.stance == physics::Stance::hanging ||
                           actor.body.stance == physics::Stance::mantling;
  if (is_on_ledge && box.grown(kUnitsPerTile).overlaps(area)) knock_loose(actor.body, {});
  if (actor.is_finished() || !box.overlaps(area)) return true;
  std::array<Vec, 4> shoves{{{area.left - box.right, 0},
                             {area.right - box.left, 0},
                             {0, area.top - box.bottom},
                             {0, area.bottom - box.top}}};
  std::ranges::stable_sort(shoves, {}, squared_length);
  for (const Vec shove : shoves) {
    if (!within(shove, {}, kFarthestShove) || overlaps_rock(box.moved(shove), turn.terrain()) ||
        overlaps_rock(box.moved({shove.x / 2, shove.y / 2}), turn.terrain()))
      continue;
    actor.body.feet = actor.body.feet + shove;
    knock_loose(actor.body, actor.body.velocity);
    return true;
  }
  return false;
}

/// Says whether the contraption's area is fit to be filled with this.
bool make_way(const Turn& turn, int index, std::optional<level::Tile> filling) {
  if (!filling || !is_solid(*filling)) return true;
  const Box area = box_of(turn.contraption(index).area);
  bool is_clear = true;
  turn.for_each_actor([&](Actor& actor) { is_clear &= shove_out(turn, actor, area); });
  return is_clear;
}

void crush_whoever_is_in(const Turn& turn, int index, Downfall downfall) {
  const Box area = box_of(turn.contraption(index).area);
  turn.for_each_actor([&](const Actor& actor) {
    if (turn.box_of(actor).grown(-kGrazeDepth).overlaps(area))
      crush(turn, actor, area.centre(), downfall);
  });
}

/// A hunter that finds no floor under it tumbles, so it catches no ledge.
void tip_in_hunters(const Turn& turn, int index, Downfall downfall) {
  Box mouth = box_of(turn.contraption(index).area);
  mouth.top -= kLipHeight;
  for (Enemy& enemy : turn.state.enemies) {
    const physics::Tuning& tuning = turn.kind_of(enemy).tuning;
    const Box box = body_box(enemy.body, tuning);
    const bool is_over = box.left >= mouth.left && box.right <= mouth.right &&
                         box.bottom >= mouth.top && box.bottom <= mouth.bottom;
    if (!is_over || tuning.flies || enemy.is_finished() || enemy.body.velocity.y < 0 ||
        enemy.downfall == downfall)
      continue;
    stun(turn, enemy, kTumbleTicks, {enemy.body.velocity.x / 4, 0});
    enemy.downfall = downfall;
    turn.state.mishaps.push_back({{enemy.body.feet.x, mouth.top}, turn.contraption(index).kind});
  }
}

void come_to_an_end(const Turn& turn, int index, Vec at) {
  enter_phase(turn, index, Phase::sprung);
  if (const int carry_tiles = mechanism_of(turn.contraption(index).kind).carry_tiles)
    turn.make_noise({turn.state.workings[index].by, at, carry_tiles});
}

void work_all_of_its_name(const Turn& turn, int control) {
  const level::Contraption& own = turn.contraption(control);
  // A plate is trodden again and again, and must not lift the gate that it has just dropped.
  const bool may_undo = design_of(own.kind).yields_to(Force::hand);
  for (int index = 0; index < std::ssize(turn.state.workings); ++index) {
    if (!own.name.empty() && turn.contraption(index).name == own.name &&
        (may_undo || turn.state.workings[index].phase == Phase::ready))
      work(turn, index, Force::control, turn.state.workings[control].by);
  }
}

void spring(const Turn& turn, int index) {
  const level::Contraption& contraption = turn.contraption(index);
  const level::ContraptionDesign& design = design_of(contraption.kind);
  const Mechanism mechanism = mechanism_of(contraption.kind);
  if (design.sprung == level::Tile::solid) crush_whoever_is_in(turn, index, mechanism.downfall);
  if (!make_way(turn, index, design.sprung)) return;
  const Vec middle = box_of(contraption.area).centre();
  turn.tell(Happened::sprang, middle, turn.state.workings[index].by, index);
  if (mechanism.move != nullptr) return enter_phase(turn, index, Phase::moving);
  come_to_an_end(turn, index, middle);
  if (alters_level(contraption.kind)) turn.state.changes.push_back({index, turn.state.tick});
  if (design.controls) work_all_of_its_name(turn, index);
  if (mechanism.spring != nullptr) mechanism.spring(turn, index);
}

void put_at_rest(State& state, const level::Contraption& contraption, int index, int tick) {
  state.workings[index] = working_at_rest(contraption, tick);
  std::erase_if(state.changes,
                [&](const physics::Change& change) { return change.contraption == index; });
}

void reset(const Turn& turn, int index) {
  const level::Contraption& contraption = turn.contraption(index);
  if (!make_way(turn, index, design_of(contraption.kind).at_rest)) return;
  put_at_rest(turn.state, contraption, index, turn.state.tick);
  turn.tell(Happened::reset, box_of(contraption.area).centre(), {}, index);
}

void run_contraption(const Turn& turn, int index) {
  const Working& working = turn.state.workings[index];
  const level::ContraptionDesign& design = design_of(turn.contraption(index).kind);
  const Mechanism mechanism = mechanism_of(turn.contraption(index).kind);
  const auto age = [&] { return turn.state.tick - working.since_tick; };
  if (working.phase == Phase::warning && age() >= design.warning_ticks) spring(turn, index);
  if (working.phase == Phase::moving && !mechanism.move(turn, index)) {
    turn.tell(Happened::shattered, working.feet, working.by, index);
    come_to_an_end(turn, index, working.feet - Vec{0, kUnitsPerTile / 2});
  }
  if (working.phase != Phase::sprung || design.lasts_ticks == level::kForGood) return;
  if (design.sprung == level::Tile::air) tip_in_hunters(turn, index, mechanism.downfall);
  if (age() >= design.lasts_ticks) reset(turn, index);
}

}  // namespace

bool alters_level(ContraptionKind kind) {
  return design_of(kind).at_rest || kind == ContraptionKind::lamp || kind == ContraptionKind::lift;
}

std::optional<ContraptionKind> contraption_behind(Downfall downfall) {
  const auto* const found = std::ranges::find(kMechanisms, downfall, &Mechanism::downfall);
  if (downfall == Downfall::none || found == kMechanisms.end()) return std::nullopt;
  return found->kind;
}

Working working_at_rest(const level::Contraption& contraption, int tick) {
  return {.since_tick = tick, .feet = feet_in(contraption.at())};
}

bool is_locked(const State& state, const World& world, int contraption) {
  const Working& working = state.workings[contraption];
  return world.layout().contraptions()[contraption].kind == ContraptionKind::gate &&
         working.phase == Phase::sprung && working.by.is_enemy() &&
         world.kind_of(working.by.index).springs_traps;
}

bool would_work(const State& state, const World& world, int index, Force force) {
  const ContraptionKind kind = world.layout().contraptions()[index].kind;
  const Phase phase = state.workings[index].phase;
  if (phase == Phase::sprung) return (mechanism_of(kind).undone_by & forces(force)) != 0;
  return phase == Phase::ready && design_of(kind).yields_to(force);
}

bool work(const Turn& turn, int index, Force force, ActorId by) {
  if (!would_work(turn.state, turn.world, index, force)) return false;
  if (turn.state.workings[index].phase == Phase::sprung) {
    if (by.is_player() && is_locked(turn.state, turn.world, index)) return false;
    reset(turn, index);
    return true;
  }
  const level::Contraption& contraption = turn.contraption(index);
  const Vec middle = box_of(contraption.area).centre();
  enter_phase(turn, index, Phase::warning);
  turn.state.workings[index].by = by;
  if (std::ranges::count(turn.state.busy, index) == 0) turn.state.busy.push_back(index);
  turn.tell(Happened::worked, middle, by, index);
  if (contraption.kind == ContraptionKind::lamp && force == Force::missile)
    turn.state.stones.push_back(
        {.id = ++turn.state.stones_thrown, .thrower = by, .at = middle, .is_ember = true});
  return true;
}

void run_contraptions(const Turn& turn) {
  State& state = turn.state;
  if (state.workings.empty()) return;
  apply_standing_forces(turn);
  // One may set off another, which joins the list.
  for (std::size_t next = 0; next < state.busy.size();) run_contraption(turn, state.busy[next++]);
  std::erase_if(state.busy, [&](int index) {
    const Phase phase = state.workings[index].phase;
    return phase == Phase::ready ||
           (phase == Phase::sprung &&
            design_of(turn.contraption(index).kind).lasts_ticks == level::kForGood);
  });
}

void settle_contraptions(State& state, const World& world) {
  for (const int index : std::exchange(state.busy, {})) {
    const level::Contraption& contraption = world.layout().contraptions()[index];
    if (design_of(contraption.kind).lasts_ticks == level::kForGood) {
      state.busy.push_back(index);
    } else {
      put_at_rest(state, contraption, index, 0);
    }
  }
}

}  // namespace hollowrun::sim
