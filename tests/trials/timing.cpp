#include <algorithm>
#include <deque>
#include <utility>

#include "hollowrun/physics/step.hpp"
#include "hollowrun/proof/guide.hpp"
#include "hollowrun/sim/play.hpp"
#include "trials/routes.hpp"

namespace hollowrun::trials {
namespace {

using physics::Button;
using physics::Buttons;
using Happened = sim::Event::Kind;

constexpr int kSlopTicks = 3;
constexpr int kAimedTicks = 12;  // Either way: a window with this much room needs no more care.
constexpr int kLongestLeapTicks = seconds(12);
constexpr int kSettlingTicks = 15;        // After a landing, for which it must still be unhurt.
constexpr int kOnwardTicks = seconds(1);  // A leap may overshoot to where the route is by then.
constexpr int kLongestRunTicks = seconds(900);
constexpr int kLongestTrialTicks = seconds(40);

/// A run as it stands: a value, to copy and play on.
struct Take {
  sim::State state;
  nav::Follower follower;
  bool fell = false;  // Into a pit, since the last tick that was played for real.

  const physics::Body& body() const { return state.players.front().body; }
};

/// The follower slips past a trap with a tick to spare, where a player would wait for the next
/// lull.
enum class Traps : std::uint8_t { strike, waited_out };

/// Ticks from the follower's own press, both included.
struct Leeway {
  int first = 0;
  int last = 0;
  Buttons approach;  // Held by one who is late.

  int ticks() const { return last + 1 - first; }
};

/// Plays as the follower says, and stops at each press of jump, to try it earlier or later.
class Understudy {
 public:
  Understudy(const sim::World& world, bool easy_only)
      : world_(world), wayfarer_(world), easy_only_(easy_only), take_{begin(world)} {}

  /// From now on, each turn that it makes in the air comes up to kSlopTicks late.
  void steer_sloppily(Random random) { steering_slop_ = random; }

  Take& take() { return take_; }
  bool is_playing() const {
    return take_.state.outcome == sim::Outcome::playing && take_.state.tick < kLongestRunTicks;
  }
  void make_for_next_errand() { wayfarer_.direct(take_.follower, take_.body(), take_.state); }

  /// Plays a tick, unless it would start with a press of jump. Then it says so, and waits for
  /// `press`.
  bool comes_to_press() {
    const Buttons buttons = steered_late(choose(take_));
    past_.push_back({take_.state, buttons});
    if (std::ssize(past_) > PressWindow::kWidestTicks + 1) past_.pop_front();
    if (buttons.has(Button::jump) && !take_.body().jump_held) return true;
    const int damage = take_.state.tally.damage;
    play(take_, buttons);
    // No earlier press may undo a mishap.
    if (std::exchange(take_.fell, false) || take_.state.tally.damage > damage) past_.clear();
    return false;
  }

  void press(int offset_ticks = 0, Buttons approach = {}) {
    take_ = pressed(std::max(offset_ticks, -most_early()), approach);
    take_.fell = false;
    past_.clear();
  }

  Leeway on_time() const { return {0, 0, approaches().front()}; }

  /// The widest within `most` ticks each way, or any that is `enough` ticks wide. None if the press
  /// is no jump or kick, or fails even on time.
  std::optional<Leeway> leeway(int most, int enough, Traps traps) const {
    Take punctual = take_;
    if (!play(punctual, past_.back().buttons)) return std::nullopt;
    const std::vector<nav::FloorId> landing = floors_reached(punctual, traps, kOnwardTicks);
    if (landing.empty()) return std::nullopt;
    // A kick that comes out on the chimney's other side has only to step across.
    const bool kicks = take_.body().stance == physics::Stance::airborne;
    const int ticks_after = kicks ? kOnwardTicks : kSettlingTicks;
    const auto works = [&](int offset, Buttons approach) {
      if (magnitude(offset) > most || offset < -most_early()) return false;
      const std::vector<nav::FloorId> reached =
          floors_reached(pressed(offset, approach), traps, ticks_after);
      return std::ranges::find_first_of(reached, landing) != reached.end();
    };
    const auto widened = [&](Leeway run) {
      while (run.ticks() < enough && works(run.last + 1, run.approach)) ++run.last;
      while (run.ticks() < enough && works(run.first - 1, run.approach)) --run.first;
      return run;
    };
    // The follower takes the first chance that it sees, which may be a freak.
    Leeway widest;
    for (const Buttons approach : approaches()) {
      widest = std::ranges::max(widened({0, 0, approach}), widest, {}, &Leeway::ticks);
      for (int offset = -most; offset <= most && widest.ticks() < enough;
           offset += widest.ticks()) {
        if (works(offset, approach))
          widest =
              std::ranges::max(widest, widened({offset, offset, approach}), {}, &Leeway::ticks);
      }
    }
    return widest;
  }

 private:
  struct Moment {
    sim::State state;
    Buttons buttons;  // That were held next.
  };

  Buttons choose(Take& take) const {
    nav::Bearings bearings = wayfarer_.bearings(take.state);
    bearings.easy_only = easy_only_;
    return take.follower.follow(take.body(), bearings);
  }

  Buttons steered_late(Buttons wanted) {
    const int held = take_.state.players.front().held.across();
    if (!steering_slop_ || take_.body().stance != physics::Stance::airborne ||
        wanted.across() == held) {
      late_ticks_.reset();
      return wanted;
    }
    if (!late_ticks_) late_ticks_ = steering_slop_->between(0, kSlopTicks);
    if ((*late_ticks_)-- > 0)
      return Buttons::toward(held, wanted.upright()).with(Button::jump, wanted.has(Button::jump));
    late_ticks_.reset();
    return wanted;
  }

  /// Says whether it jumped or kicked.
  bool play(Take& take, Buttons buttons) const {
    sim::Events events;
    sim::Player& player = take.state.players.front();
    player.hearts = player.gear.heart_capacity;
    step(take.state, world_, buttons, events);
    const auto happened = [&](Happened kind) {
      return std::ranges::count(events, kind, &sim::Event::kind) > 0;
    };
    take.fell |= happened(Happened::fell_in_pit) || happened(Happened::failed_trial);
    return happened(Happened::jumped) || happened(Happened::kicked);
  }

  static Buttons without_jump(Buttons buttons) {
    return buttons.pressed_since(Buttons{}.with(Button::jump));
  }

  /// A tick must be left in which to let go of the press before.
  int most_early() const { return std::max(0, static_cast<int>(past_.size()) - 2); }

  /// Just after the press, with the follower about to steer as it would have after its own.
  Take pressed(int offset, Buttons approach) const {
    if (offset >= 0) {
      Take take = take_;
      for (int tick = 0; tick < offset; ++tick) play(take, approach);
      play(take, past_.back().buttons);
      return take;
    }
    auto moment = past_.end() - 2 + offset;
    Take take{moment->state, take_.follower};
    play(take, without_jump(moment->buttons));
    // A press may come before the ground or the wall does, and wait in the buffer.
    for (bool took_off = false; ++moment != past_.end() && !took_off;)
      took_off = play(take, moment->buttons.with(Button::jump));
    return take;
  }

  /// A player who is late goes on as they were. One who is braking or turning round may instead let
  /// go, or run on first.
  std::vector<Buttons> approaches() const {
    const Buttons held = without_jump(take_.state.players.front().held);
    const int speed = take_.body().velocity.x;
    const bool turns = held.across() * speed < 0 || past_.back().buttons.across() * speed < 0;
    if (!turns || take_.body().stance != physics::Stance::grounded) return {held};
    return {Buttons{}, Buttons::toward(speed)};
  }

  /// Where it lands, and where it is for a while after. None if it is hurt.
  std::vector<nav::FloorId> floors_reached(Take take, Traps traps, int ticks_after) const {
    const nav::Places& places = world_.player_router().places();
    std::vector<nav::FloorId> floors;
    for (int ticks_left = kLongestLeapTicks; ticks_left > 0; --ticks_left) {
      if (traps == Traps::waited_out) take.state.players.front().safe_ticks = 2;
      play(take, choose(take));
      if (take.state.tally.damage > take_.state.tally.damage || take.fell) return {};
      const nav::PlaceId place = places.under(take.body(), take.state.open_doors);
      if (place == nav::kNowhere) continue;
      floors.push_back(places[place].floor);
      ticks_left = std::min(ticks_left, ticks_after);
    }
    return floors;
  }

  const sim::World& world_;
  proof::Wayfarer wayfarer_;
  bool easy_only_;
  Take take_;
  std::optional<Random> steering_slop_;
  std::optional<int> late_ticks_;  // Left, before the turn that it wants.
  std::deque<Moment> past_;        // Since the last press.
};

void play_and_measure(Understudy& understudy, PressWindow& tightest) {
  if (!understudy.comes_to_press()) return;
  const std::optional<Leeway> leeway =
      understudy.leeway(PressWindow::kWidestTicks, tightest.ticks, Traps::waited_out);
  if (leeway && leeway->ticks() < tightest.ticks)
    tightest = {leeway->ticks(), understudy.take().body().feet};
  understudy.press();
}

std::optional<TilePos> furthest_gem(const level::Level& level, const level::Trial& trial) {
  std::optional<TilePos> furthest;
  const auto gap = [&](TilePos at) { return distance(feet_in(at), feet_in(trial.start)); };
  for (const TilePos gem : level.gems) {
    if (trial.area.contains(gem) && (!furthest || gap(gem) > gap(*furthest))) furthest = gem;
  }
  return furthest;
}

std::optional<PressWindow> window_on_quickest_way(const sim::World& world,
                                                  const level::Trial& trial) {
  const std::optional<TilePos> prize = furthest_gem(world.level(), trial);
  if (!prize) return std::nullopt;
  Understudy understudy(world, false);
  Take& take = understudy.take();
  take.state.players.front().body = body_in(trial.start, world.player_tuning(), {&world.layout()});
  take.follower.head_for(world.player_router().places().near(feet_in(*prize)));
  PressWindow tightest;
  while (!take.follower.arrived() && take.state.tick < kLongestTrialTicks)
    play_and_measure(understudy, tightest);
  if (!take.follower.arrived() || take.follower.fell_short()) return std::nullopt;
  return tightest;
}

}  // namespace

PressWindow tightest_window(const sim::World& world) {
  Understudy understudy(world, true);
  PressWindow tightest;
  while (understudy.is_playing()) {
    understudy.make_for_next_errand();
    play_and_measure(understudy, tightest);
  }
  return tightest;
}

std::optional<PressWindow> tightest_window(const sim::World& world, const level::Trial& trial) {
  const std::optional<PressWindow> quickest = window_on_quickest_way(world, trial);
  if (!quickest || !world.level().moves.slide) return quickest;
  // A slide down a hill behind the start may be quicker, and far harder than is asked.
  level::Level without_slide = world.level();
  without_slide.moves.slide = false;
  const std::optional<PressWindow> plain = window_on_quickest_way(sim::World(without_slide), trial);
  return plain && plain->ticks > quickest->ticks ? plain : quickest;
}

SloppyRun run_sloppily(const sim::World& world, Random random) {
  Understudy understudy(world, true);
  understudy.steer_sloppily(Random(random.next()));
  while (understudy.is_playing()) {
    understudy.make_for_next_errand();
    if (!understudy.comes_to_press()) continue;
    const Leeway leeway = understudy.leeway(kAimedTicks, PressWindow::kWidestTicks, Traps::strike)
                              .value_or(understudy.on_time());
    understudy.press((leeway.first + leeway.last) / 2 + random.between(-kSlopTicks, kSlopTicks),
                     leeway.approach);
  }
  const sim::State& state = understudy.take().state;
  return {state.tally.damage, state.outcome == sim::Outcome::won};
}

}  // namespace hollowrun::trials
