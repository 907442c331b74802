#include "mind.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "ideas.hpp"
#include "panic.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kFarthestInATick = tiles(2);
constexpr int kDaringAfterTicks = seconds(20);
constexpr int kWhistleEveryTicks = seconds(8);
constexpr int kHeadway = tiles(12);  // With no destination to measure by.
constexpr int kRemembersDeathWithin = tiles(24);

}  // namespace

Mind::Mind(const sim::World& world, const Temper& temper, int seat, Bot::Lack lack)
    : role_(std::make_shared<Role>(world, temper, seat, lack)),
      random_(world.level().seed, "bot", seat) {
  if (!temper.knows_level) explorer_.emplace(*role_);
}

void Mind::think_again(int attempt) {
  random_ = Random(role_->world.level().seed, "bot again", attempt);
}

void Mind::note_headway(const sim::State& state) {
  int deeds = std::popcount(state.keys) + state.tally.deaths + role_->player_in(state).gems;
  for (const sim::Enemy& enemy : state.enemies) deeds += enemy.wounds;
  if (explorer_) deeds += explorer_->discoveries();
  if (std::exchange(deeds_, deeds) != deeds) least_ticks_left_ = std::numeric_limits<int>::max();
  const nav::PlaceId destination = performer_.destination(state);
  const int ticks_left = role_->atlas.ticks_between(performer_.place(), destination, state.keys);
  const bool gains = destination == nav::kNowhere ? !within(last_feet_, headway_feet_, kHeadway)
                                                  : ticks_left < least_ticks_left_;
  if (!gains) return;
  headway_feet_ = last_feet_;
  if (destination != nav::kNowhere) least_ticks_left_ = ticks_left;
  headway_tick_ = state.tick;
}

/// Held up, it gives up first its niceties and then its caution.
Temper Mind::temper_now(const sim::State& state) const {
  Temper temper = role_->temper;
  const int spells = stalled_ticks(state) / temper.patience_ticks;
  if (state.tide) temper.prices.gem = temper.prices.trapped = 0;
  if ((spells >= 1 || is_pressed(state)) && !temper.must_be_unseen)
    temper.prices.chase = temper.prices.stir = temper.prices.trapped = 0;
  if (spells >= 1) temper.prices.reprieve_percent = 0;
  temper.is_stuck = spells >= 1;
  if (spells >= 2 && !temper.must_be_unseen && !boss_stands(state, role_->world))
    temper.prices.heart /= spells * spells;
  return temper;
}

void Mind::think(const sim::State& present) {
  thought_tick_ = present.tick;
  if (explorer_) performer_.set_goal(explorer_->goal_from(performer_.place(), present));
  note_headway(present);
  const int stalled = stalled_ticks(present);
  performer_.set_daring(stalled % (2 * kDaringAfterTicks) > kDaringAfterTicks ||
                        performer_.destination(present) == nav::kNowhere);
  const Temper temper = temper_now(present);
  // Whoever has the key, or bars the exit, is not where it should be.
  const bool calls = stalled % kWhistleEveryTicks >= kWhistleEveryTicks - kGlanceTicks &&
                     performer_.follower().arrived() && !performer_.has_plan() &&
                     role_->lack != Bot::Lack::whistle && !temper.must_be_unseen;
  if (calls) interrupt(present, {tap(physics::Button::whistle)});
  const auto is_here = [&](Vec death) { return within(death, last_feet_, kRemembersDeathWithin); };
  const bool is_impulsive = temper.panics && std::ranges::none_of(deaths_, is_here);
  if (temper.is_stuck || (temper.tries > 0 && !is_impulsive)) {
    foresight_.think(present, performer_, temper, random_);
  } else if (is_impulsive) {
    act_on_impulse(present);
  }
}

void Mind::interrupt(const sim::State& present, const Plan& plan) {
  performer_.amend(present.tick, plan);
  foresight_.forget();
}

void Mind::act_on_impulse(const sim::State& present) {
  const Moment now{present, performer_};
  const Occasion occasion{*role_, role_->temper, now, present, random_};
  Plan plan = panic(occasion);
  if (plan.empty() && std::ranges::none_of(present.enemies, is_chasing))
    plan = fetch_something(occasion);
  if (!plan.empty()) interrupt(present, plan);
}

physics::Buttons Mind::play(const sim::State& real) {
  const Vec feet = role_->player_in(real).body.feet;
  if (real.tally.deaths > std::ssize(deaths_)) deaths_.push_back(last_feet_);
  if (!within(std::exchange(last_feet_, feet), feet, kFarthestInATick)) performer_.start_afresh();
  const sim::State& present = role_->temper.sees_all ? real : lookout_.watch(real);
  const bool is_due = role_->temper.sees_all ? magnitude(real.tick - thought_tick_) >= kGlanceTicks
                                             : lookout_.has_just_looked();
  if (is_due) think(present);
  return role_->temper.fumbles ? fumble_.play(performer_, present, *role_, random_)
                               : performer_.play(present);
}

}  // namespace hollowrun::bots
