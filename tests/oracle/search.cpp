#include <algorithm>
#include <array>
#include <deque>
#include <unordered_map>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/physics/step.hpp"
#include "oracle/oracle.hpp"
#include "support/playground.hpp"

namespace hollowrun::oracle {
namespace {

using support::press;

constexpr std::array kChoices{press("left jump"), press("right jump"), press("jump"),
                              press("left"),      press("right"),      press(""),
                              press("up"),        press("down"),       press("down jump")};
constexpr std::array kLowChoices{press("left down"), press("right down")};
constexpr int kPhaseTicks = level::kCycleTicks / 4;
constexpr int kLongestHoldTicks = 12;
constexpr int kLongestWaitTicks = seconds(10);

class Search {
 public:
  Search(const sim::World& world, int grain, const std::function<void(const sim::State&)>& visit)
      : world_(world),
        tuning_(world.player_tuning()),
        grain_(grain),
        visit_(visit),
        timed_(!world.level().traps.empty() || !world.level().movers.empty() ||
               world.enemy_count() > 0) {}

  int run() {
    keep(begin(world_));
    int states = 0;
    for (sim::State state; !pending_.empty(); pending_.pop_front(), ++states) {
      const std::uint64_t from = likeness(pending_.front());
      for (const physics::Buttons buttons : kChoices) {
        state = pending_.front();
        hold(buttons, from, state);
      }
      if (!world_.level().contraptions.empty()) tinker(pending_.front(), from);
      if (!might_duck(pending_.front().players.front().body)) continue;
      for (const physics::Buttons buttons : kLowChoices) {
        state = pending_.front();
        hold(buttons, from, state);
      }
    }
    return states;
  }

 private:
  /// Throws at whatever there is to aim at, and waits for the next contraption to stir.
  void tinker(const sim::State& first, std::uint64_t from) {
    const sim::Player& player = first.players.front();
    if (player.body.stance != physics::Stance::grounded) return;
    sim::State state = first;
    if (aim_of(first, world_, player, player.body.facing)) {
      step(state, world_, press("up throw"), events_);
      visit_(state);
      hold({}, from, state, seconds(1));
    }
    if (!first.busy.empty()) hold({}, from, state = first, kLongestWaitTicks);
  }

  bool might_duck(const physics::Body& body) const {
    return body.stance == physics::Stance::swimming ||
           (tuning_.moves.slide && (body.stance == physics::Stance::grounded || is_low(body)));
  }

  /// Whether letting go of jump, to press it again, could do anything.
  bool might_press_again(const physics::Body& body) const {
    if (body.stance != physics::Stance::airborne || body.coyote_ticks > 0) return true;
    return can_kick(body, tuning_) || (tuning_.moves.glide && body.velocity.y >= 0);
  }

  std::uint64_t likeness(const sim::State& state) const {
    const sim::Player& player = state.players.front();
    const physics::Body& body = player.body;
    const bool flying = body.stance == physics::Stance::airborne;
    std::uint64_t bits = 0;
    const auto add = [&](int value, int count) { bits = bits * count + (value + count) % count; };
    add(body.feet.x / grain_, 256);
    add(body.feet.y / grain_, 256);
    add(body.velocity.x * 3 / (2 * tuning_.air_speed), 8);
    add(sign(body.velocity.y) + body.velocity.y * 2 / (grain_ + tuning_.fall_speed / 2), 16);
    add(static_cast<int>(body.stance), 8);
    add(static_cast<int>(body.coyote_ticks > 0), 2);
    add(static_cast<int>(body.jump_held && might_press_again(body)), 2);
    add(static_cast<int>(body.manoeuvre), 8);
    add(static_cast<int>(body.glide_asked), 2);
    add(static_cast<int>(can_kick(body, tuning_)), 2);
    add(body.wall.kicked_side, 3);
    add(static_cast<int>(body.slide.ramp_speed > 0), 2);
    add(body.stance == physics::Stance::swinging ? to_tile(body.rope.anchor.x) : 0, 32);
    add(static_cast<int>(player.safe_ticks > 0 && flying && !body.rise_is_cuttable), 2);
    add(timed_ ? state.tick / kPhaseTicks : 0, 4);
    for (const sim::Enemy& enemy : state.enemies) add(static_cast<int>(enemy.is_up()), 2);
    const auto is_about_to_strike = [&](int index) {
      return state.workings[index].phase != sim::Working::Phase::sprung &&
             !design_of(world_.layout().contraptions()[index].kind).controls;
    };
    add(static_cast<int>(std::ranges::any_of(state.busy, is_about_to_strike)), 2);
    for (const physics::Change& change : state.changes) bits += hash_of(change.contraption, -1);
    return hash_of(bits, state.keys, state.open_doors, player.checkpoint.x, player.checkpoint.y);
  }

  /// Roughly how far along the body's arc comes down, and how high it goes.
  Vec promise_of(const physics::Body& body) const {
    const Vec velocity = body.velocity;
    const int gravity = velocity.y < 0 ? tuning_.rise_gravity : tuning_.fall_gravity;
    const int height = to_units(world_.layout().bounds().height) - body.feet.y +
                       velocity.y * velocity.y / (2 * gravity);
    const int speed = magnitude(velocity.x);
    const int fall = square_root(std::int64_t{2} * height * speed * speed / tuning_.fall_gravity);
    return {sign(velocity.x) * body.feet.x - speed * velocity.y / gravity + fall, height};
  }

  void keep(const sim::State& state) {
    const physics::Body& body = state.players.front().body;
    const Vec promise = promise_of(body);
    const auto [like, is_new] = best_promises_.try_emplace(likeness(state), promise);
    Vec& best = like->second;
    const bool further =
        magnitude(body.velocity.x) >= tuning_.air_speed && promise.x > best.x + grain_ / 4;
    const bool higher = body.velocity.y < 0 && promise.y > best.y + grain_ / 2;
    if (further) best.x = promise.x;
    if (higher) best.y = promise.y;
    if (is_new || further || higher) pending_.push_back(state);
  }

  void hold(physics::Buttons buttons, std::uint64_t from, sim::State& state) {
    const bool waits = timed_ && buttons == physics::Buttons{};
    hold(buttons, from, state, waits ? kPhaseTicks : kLongestHoldTicks);
  }

  void hold(physics::Buttons buttons, std::uint64_t from, sim::State& state, int most_ticks) {
    for (int tick = 0; tick < most_ticks; ++tick) {
      const int hearts = state.players.front().hearts = state.players.front().gear.heart_capacity;
      step(state, world_, buttons, events_);
      visit_(state);
      if (state.outcome != sim::Outcome::playing) return;
      // Any hurt could have taken the last heart.
      if (state.players.front().hearts < hearts) {
        sim::State woken = state;
        revive(woken, world_);
        keep(woken);
      }
      if (likeness(state) != from) return keep(state);
    }
  }

  const sim::World& world_;
  const physics::Tuning& tuning_;
  int grain_;
  const std::function<void(const sim::State&)>& visit_;
  bool timed_;
  std::deque<sim::State> pending_;
  std::unordered_map<std::uint64_t, Vec> best_promises_;  // Among like states.
  sim::Events events_;
};

}  // namespace

int search(const sim::World& world, int grain,
           const std::function<void(const sim::State&)>& visit) {
  return Search(world, grain, visit).run();
}

}  // namespace hollowrun::oracle
