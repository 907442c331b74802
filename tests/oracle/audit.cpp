#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "hollowrun/nav/follower.hpp"
#include "hollowrun/proof/eras.hpp"
#include "hollowrun/proof/proof.hpp"
#include "oracle/oracle.hpp"
#include "support/playground.hpp"

namespace hollowrun::oracle {
namespace {

using proof::Problem;

/// What the search was seen to do.
struct Seen {
  Grid<std::uint8_t> tiles;
  std::optional<Vec> outside;  // The first feet that were not in the envelope.
  level::KeySet keys = 0;
  level::KeySet skipped = 0;
  bool won = false;
  bool took_gem = false;
  std::vector<TilePos> stranded;
  std::optional<TilePos> stranded_by_change;  // The first place, after some lasting change.
};

bool is_denied(const Problem& problem, const Seen& seen) {
  if (problem.access != Problem::Access::none) return false;
  switch (problem.kind) {
    case Problem::Kind::exit_unreachable: return seen.won;
    case Problem::Kind::key_unreachable: return (seen.keys & level::key_bit(problem.colour)) != 0;
    case Problem::Kind::gem_unreachable: return seen.took_gem;
    default: return false;
  }
}

void compare(const proof::Verdict& verdict, const Seen& seen, const level::Level& level,
             Audit& audit) {
  for (const Problem& problem : verdict.problems) {
    if (!is_denied(problem, seen)) continue;
    audit.faults.push_back(
        fmt::format("{},{} is called unreachable, and was reached", problem.at.x, problem.at.y));
  }
  for (const level::Key& key : level.keys) {
    const bool named = std::ranges::count(verdict.problems, key.at, &Problem::at) > 0;
    if ((seen.skipped & level::key_bit(key.colour)) == 0 || named) continue;
    audit.faults.push_back(
        fmt::format("the key at {},{} passes, and was skipped", key.at.x, key.at.y));
  }
  if (const std::optional<TilePos> at = seen.stranded_by_change; at && verdict.stranded.empty())
    audit.faults.push_back(
        fmt::format("{},{} strands after a change, and nothing is counted", at->x, at->y));
  for (const TilePos at : seen.stranded) {
    if (std::ranges::count(verdict.stranded, at) > 0) continue;
    audit.faults.push_back(fmt::format("{},{} is not counted as stranded", at.x, at.y));
  }
}

void note_stranding(const sim::State& state, proof::Eras& eras, Seen& seen) {
  const physics::Body& body = state.players.front().body;
  const proof::Changes era = proof::lasting(state.changes, eras.at_rest().layout());
  proof::Quest& quest = *eras.after(era);
  const nav::Places& places = quest.graph().places();
  const nav::PlaceId place = places.under(body, state.open_doors);
  if (place == nav::kNowhere || body.riding != physics::kNoMover) return;
  const TilePos at = places[place].tile();
  // A change that is under way may yet come to the rescue.
  const bool awaits = std::ranges::any_of(state.busy, [&](int index) {
    return state.workings[index].phase != sim::Working::Phase::sprung;
  });
  if (awaits || at != tile_of_feet(body.feet) ||
      quest.is_not_stranded_with(state.keys)[quest.area_of(place)] != 0 ||
      (places[place].door_under & doors_opened_by(quest.level(), state.keys)) != 0 ||
      eras.can_finish(era, place, state.keys))
    return;
  if (!era.empty()) {
    seen.stranded_by_change = seen.stranded_by_change.value_or(at);
  } else if (std::ranges::count(seen.stranded, at) == 0) {
    seen.stranded.push_back(at);
  }
}

bool bot_takes(const nav::Edge& leap, const sim::World& world, int tick) {
  const nav::Router& router = world.player_router();
  sim::State state = begin(world);
  state.tick = tick;
  state.open_doors = leap.needs_open;
  const auto bearings = [&] { return nav::Bearings{router, terrain_of(state, world), true}; };
  state.players.front().body = body_at(leap.from, bearings().stage());
  nav::Follower follower;
  follower.fetch(leap, box_of(world.layout().bounds()));
  sim::Events events;
  for (bool leapt = false; state.tick < tick + 3 * level::kCycleTicks && state.tally.damage == 0;) {
    const physics::Buttons buttons = follower.follow(state.players.front().body, bearings());
    leapt |= follower.leaping();
    const bool landed = floor_under(state.players.front().body, bearings().stage()) ==
                        router.places()[leap.to].floor;
    if (leapt && landed && follower.arrived()) return true;
    step(state, world, buttons, events);
  }
  return false;
}

}  // namespace

proof::Envelope envelope_of(const sim::World& world, level::KeySet keys) {
  return proof::player_envelope(world.level(), world.layout(), world.player_tuning(),
                                support::bestiary(), keys, proof::lasting_changes(world.layout()));
}

void audit_possible(const level::Level& level, int grain, Audit& audit, const Estimate& estimate) {
  const sim::World world(level, support::bestiary());
  const nav::MoveGraph& graph = world.player_router().graph();
  proof::Eras eras(level, world.layout(), graph);
  std::array<std::optional<proof::Envelope>, proof::kKeySets> envelopes;
  Seen seen{.tiles = {level.tiles.width(), level.tiles.height()}};
  audit.states += search(world, grain, [&](const sim::State& state) {
    const physics::Body& body = state.players.front().body;
    const level::KeySet keys = state.keys;
    std::optional<proof::Envelope>& envelope = envelopes.at(keys);
    if (!envelope) envelope = estimate(world, keys);
    if (!seen.outside && !envelope->holds(body.feet)) seen.outside = body.feet;
    seen.tiles.fill({tile_of_feet(body.feet).x, tile_of_feet(body.feet).y}, 1);
    seen.keys |= keys;
    seen.took_gem |= !state.gems_taken.empty() && state.gems_taken[0];
    if (state.outcome == sim::Outcome::won) {
      seen.won = true;
      seen.skipped |= static_cast<level::KeySet>(~keys);
      return;
    }
    note_stranding(state, eras, seen);
  });

  if (seen.outside) {
    audit.faults.push_back(fmt::format("feet at {:.3f},{:.3f} are outside the envelope",
                                       seen.outside->x / double{kUnitsPerTile},
                                       seen.outside->y / double{kUnitsPerTile}));
  }
  compare(proof::prove(level, support::bestiary(), graph), seen, level, audit);
  const proof::Envelope widest = estimate(world, seen.keys);
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    audit.open_tiles +=
        static_cast<int>(!is_solid(level.tile(at)) && !is_rock(level.tile({at.x, at.y - 1})));
    audit.tiles_in_envelope += static_cast<int>(widest.holds(feet_in(at)));
    audit.tiles_searched += seen.tiles[at];
  });
}

void audit_easy(const level::Level& level, Audit& audit) {
  audit.solvable = proof::prove(level, support::bestiary()).solvable;
  if (audit.solvable && !proof::solve(level))
    audit.faults.emplace_back("it is called solvable, and the bot failed");

  level::Level bare = level;
  bare.keys.clear();
  // The graph is of the level at rest.
  std::erase_if(bare.contraptions, [](const level::Contraption& contraption) {
    return !design_of(contraption.kind).at_rest;
  });
  bare.exit = {-9, -9};
  const sim::World world(bare);
  const nav::MoveGraph& graph = world.player_router().graph();
  for (const nav::Edge& leap : graph.leaps()) {
    if (!leap.easy) continue;
    // Each is begun at another moment of the clockwork's cycle.
    if (bot_takes(leap, world, ++audit.easy_leaps * 61 % level::kCycleTicks)) continue;
    const TilePos from = graph.places()[leap.from].tile();
    const TilePos to = graph.places()[leap.to].tile();
    audit.faults.push_back(
        fmt::format("the leap from {},{} to {},{} is called easy, and the bot failed", from.x,
                    from.y, to.x, to.y));
  }
}

}  // namespace hollowrun::oracle
