#include "hollowrun/sim/run.hpp"

#include <algorithm>
#include <utility>

namespace hollowrun::sim {
namespace {

using Kind = Event::Kind;

// A little more than a 16:9 window shows, wherever its camera leads.
constexpr int kViewAcrossTiles = 18;
constexpr int kViewUprightTiles = 10;
constexpr int kPeerTiles = 5;  // Farther, for one who stands and looks up or down.

struct HitStop {
  Kind cause;
  int steps;
};

constexpr auto kHitStops = std::to_array<HitStop>({
    {Kind::tripped, 3},
    {Kind::stomped, 4},
    {Kind::crashed, 4},
    {Kind::exploded, 4},
    {Kind::finished, 5},
    {Kind::took_key, 5},
    {Kind::hurt, 6},
    {Kind::found_secret, 6},
    {Kind::opened_door, 7},
    {Kind::wounded, 12},
});

TileRect view_of(const Player& player) {
  const physics::Body& body = player.body;
  const bool at_rest = body.stance == physics::Stance::grounded && body.velocity.x == 0;
  const TilePos at = tile_of_feet(body.feet);
  return {at.x - kViewAcrossTiles,
          at.y - kViewUprightTiles + (at_rest ? kPeerTiles * player.held.upright() : 0),
          2 * kViewAcrossTiles + 1, 2 * kViewUprightTiles + 1};
}

/// Only what happens in someone's view stops play.
int hit_stop_after(const Events& events, const Run& run) {
  int steps = 0;
  for (const Event& event : events) {
    const auto* const stop = std::ranges::find(kHitStops, event.kind, &HitStop::cause);
    const auto sees = [&](const Run::Seat& seat) { return seat.view.contains(tile_of(event.at)); };
    if (stop != kHitStops.end() && std::ranges::any_of(run.seats, sees))
      steps = std::max(steps, stop->steps);
  }
  return steps;
}

void play_tick(Run& run, const World& world, std::span<const Input> inputs, Events& events) {
  std::vector<physics::Buttons> buttons;
  for (Player& player : run.state.players) {
    const Input& input = inputs[player.id.index];
    const physics::Buttons tapped = std::exchange(run.seats[player.id.index].tapped, {});
    buttons.push_back(input.buttons | tapped);
    player.gear.invulnerable = input.assists.no_damage;
    run.assisted |= input.assists != Assists{};
  }
  const auto is_idle = [](physics::Buttons held) { return held == physics::Buttons{}; };
  if (run.timed_ticks() == 0 && std::ranges::all_of(buttons, is_idle)) ++run.idle_ticks;
  step(run.state, world, buttons, events);
  look_round(run, world);
  if (run.state.outcome == Outcome::playing) run.hit_stop_steps = hit_stop_after(events, run);
}

void stand_still(Run& run, std::span<const Input> inputs) {
  --run.hit_stop_steps;
  for (std::size_t index = 0; index < run.seats.size(); ++index) {
    Run::Seat& seat = run.seats[index];
    seat.tapped = seat.tapped | inputs[index].buttons.pressed_since(seat.held);
  }
}

void lie_fainted(Run& run, const World& world, Events& events) {
  if (++run.fainted_steps < kFaintSteps) return;
  run.fainted_steps = 0;
  revive(run.state, world);
  look_round(run, world);
  for (const Player& player : run.state.players)
    events.push_back({Kind::revived, player.body.feet, player.id});
}

Run run_from(State state, const World& world, HuntRecord hunt) {
  const std::size_t seats = state.players.size();
  Run run{std::move(state), std::vector<Run::Seat>(seats),
          Exploration(world.level().tiles.bounds()), std::move(hunt)};
  look_round(run, world);
  return run;
}

}  // namespace

void look_round(Run& run, const World& world) {
  for (const Player& player : run.state.players) {
    const TileRect view = view_of(player);
    if (std::exchange(run.seats[player.id.index].view, view) != view) run.explored.reveal(view);
  }
  note_hunt(run.hunt, run.state, world);
}

Run begin_run(const World& world, const Gear& gear, std::optional<int> hearts, int seats) {
  State state = begin(world, gear, seats);
  for (Player& player : state.players) {
    if (hearts) player.hearts = std::clamp(*hearts, 1, player.hearts);
  }
  return run_from(std::move(state), world, {});
}

void step(Run& run, const World& world, std::span<const Input> inputs, Events& events) {
  events.clear();
  if (run.state.outcome == Outcome::won) return;
  if (run.state.outcome == Outcome::dead) {
    lie_fainted(run, world, events);
  } else if (run.hit_stop_steps > 0) {
    stand_still(run, inputs);
  } else {
    play_tick(run, world, inputs, events);
  }
  for (std::size_t seat = 0; seat < run.seats.size(); ++seat)
    run.seats[seat].held = inputs[seat].buttons;
}

Progress progress_of(const Run& run, const World& world) {
  Progress progress{bookmark_of(run.state, world), run.explored.grid(), run.hunt,
                    run.timed_ticks()};
  if (run.state.outcome == Outcome::dead) {
    State woken = run.state;
    revive(woken, world);
    progress.bookmark = bookmark_of(woken, world);
  }
  progress.bookmark.assisted = run.assisted;
  progress.bookmark.idle_ticks = run.idle_ticks;
  return progress;
}

Run resume_run(const World& world, const Progress& progress) {
  Run run = run_from(resume(world, progress.bookmark), world, progress.hunt);
  run.explored.restore(progress.explored);
  run.assisted = progress.bookmark.assisted;
  run.idle_ticks = std::clamp(progress.bookmark.idle_ticks, 0, run.state.tick);
  return run;
}

}  // namespace hollowrun::sim
