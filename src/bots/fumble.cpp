#include "fumble.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::bots {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kMostErrorTicks = seconds(0.05);
constexpr int kLongestFlightTicks = seconds(3);

Buttons without_jump(Buttons buttons) {
  return {static_cast<std::uint8_t>(buttons.bits & ~Buttons{}.with(Button::jump).bits)};
}

/// A body on its way, with nobody else about.
struct DryRun {
  nav::Follower follower;
  physics::Body body;
  nav::Bearings bearings;

  /// Says whether it starts a jump.
  bool step(bool may_jump) {
    const Buttons buttons = follower.follow(body, bearings);
    const bool jumps = buttons.has(Button::jump) && !body.jump_held;
    ++bearings.terrain.tick;
    physics::step(body, may_jump ? buttons : without_jump(buttons), tuning(), bearings.terrain);
    return jumps;
  }
  const physics::Tuning& tuning() const { return bearings.router.graph().tuning(); }
};

/// -1 if none is due soon.
int ticks_to_jump(DryRun run) {
  for (int ticks = 0; ticks <= kMostErrorTicks; ++ticks) {
    if (run.step(true)) return ticks;
  }
  return -1;
}

nav::FloorId landing_after(int wait_ticks, DryRun run) {
  for (int tick = 0; tick < kLongestFlightTicks; ++tick) {
    run.step(tick >= wait_ticks);
    if (harm_to(run.body, run.tuning(), run.bearings.terrain) != physics::Harm::none) break;
    const nav::FloorId floor = floor_under(run.body, run.bearings.stage());
    if (tick > wait_ticks && floor != nav::kNowhere) return floor;
  }
  return nav::kNowhere;
}

/// The follower jumps as soon as a jump would work. This is how long it goes on working.
int slack_ticks(int soonest, const DryRun& run) {
  const nav::FloorId landing = landing_after(soonest, run);
  int slack = 2 * kMostErrorTicks;
  while (slack > 0 && landing_after(soonest + slack, run) != landing) slack -= 2;
  return slack;
}

}  // namespace

Buttons Fumble::play(Performer& performer, const sim::State& state, Role& role, Random& random) {
  const physics::Body& body = role.player_in(state).body;
  DryRun run{performer.follower(), body, performer.bearings_in(state)};
  const Buttons buttons = performer.play(state);
  const bool stands = body.stance == physics::Stance::grounded;
  const int soonest = stands && !body.jump_held ? ticks_to_jump(run) : -1;
  if (jump_tick_ < state.tick && soonest >= 0) {
    const int error = random.between(-kMostErrorTicks, kMostErrorTicks);
    jump_tick_ = state.tick + std::max(0, soonest + slack_ticks(soonest, run) / 2 + error);
  } else if (jump_tick_ < state.tick && !body.jump_held && buttons.has(Button::jump)) {
    jump_tick_ = state.tick + random.between(0, kMostErrorTicks);
  }
  if (state.tick < jump_tick_) return without_jump(buttons);
  if (state.tick > jump_tick_ || soonest < 0 || buttons.has(Button::jump)) return buttons;
  // It is early, and goes through with the leap that it was about to make.
  for (int tick = 0; tick <= soonest; ++tick) run.step(true);
  performer.set_follower(run.follower);
  return buttons.with(Button::jump);
}

}  // namespace hollowrun::bots
