#include "foresight.hpp"

#include <algorithm>
#include <utility>

#include "ideas.hpp"
#include "lookout.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kFarthestTicks = seconds(16);
constexpr int kLongestLandingTicks = seconds(2);
constexpr int kKeyTicks = seconds(4);  // What a key in the hand is worth, over one within reach.
constexpr int kPlateTicks = seconds(12);
constexpr int kLostObjectiveTicks = seconds(8);
constexpr int kLeastGainTicks = 6;
constexpr int kUrgentTicks = seconds(0.5);
constexpr int kAsForecastWithin = tiles(0.12);
constexpr int kTooClose = tiles(4);
constexpr int kSecondThoughtPercent = 15;

/// All that can go wrong, so far.
struct Harms {
  Harms(const sim::State& state, int seat) : tally(state.tally), keys(state.keys) {
    const Vec feet = state.players[seat].body.feet;
    for (const sim::Enemy& enemy : state.enemies) {
      const bool hunts =
          enemy.brain.mode == ai::Mode::chase || enemy.brain.mode == ai::Mode::search;
      stirred += static_cast<int>(hunts || enemy.action == sim::Action::stunned);
      // A roused one may not go just where it was expected to.
      stirred += static_cast<int>(enemy.is_up() && enemy.brain.mode != ai::Mode::patrol &&
                                  within(enemy.body.feet, feet, kTooClose));
    }
  }

  sim::Tally tally;
  level::KeySet keys;
  int stirred = 0;  // Hunters that know of the player, or soon may.
};

bool bears_out(const sim::State& present, const sim::State& forecast, int seat) {
  const auto is_alike = [](const sim::Enemy& a, const sim::Enemy& b) {
    return a.action == b.action &&
           (a.is_finished() || (a.brain.mode == b.brain.mode && a.body.facing == b.body.facing &&
                                within(a.body.feet, b.body.feet, kAsForecastWithin)));
  };
  return present.tick == forecast.tick && present.keys == forecast.keys &&
         present.players[seat].body == forecast.players[seat].body &&
         present.players[seat].hearts == forecast.players[seat].hearts &&
         present.stones.size() == forecast.stones.size() &&
         std::ranges::equal(present.enemies, forecast.enemies, is_alike);
}

}  // namespace

class Foresight::Thought {
 public:
  Thought(Role& role, const Temper& temper, Forecast& forecast, Performer& performer)
      : role_(role),
        temper_(temper),
        forecast_(forecast),
        performer_(performer),
        now_(forecast.front()),
        destination_(performer.destination(now_->state)),
        outlaw_(outlaw_of(now_->state, role.world)) {
    play_out(forecast_.size() - 1, *forecast_.back(), true);
    cost_ = cost_of(*forecast_.back(), toll_until(forecast_.size() - 1));
  }

  /// The index of the first moment by which something has gone wrong.
  std::optional<int> trouble() const {
    for (int index = 1; index < std::ssize(forecast_); ++index) {
      if (loss_between(harms_in(forecast_[index - 1]->state), harms_in(forecast_[index]->state)) >
          0)
        return index;
    }
    return std::nullopt;
  }

  /// Adopts the plan, from that moment on, if it turns out better.
  void consider(int index, const Plan& plan) {
    Moment branch = *forecast_[index];
    const int tick = branch.state.tick;
    branch.performer.amend(tick, plan);
    const int cost = play_out(index, branch, false);
    if (cost > cost_ - kLeastGainTicks) return;
    cost_ = cost;
    performer_.amend(tick, plan);
    forecast_.resize(index + 1);
    forecast_.back() = std::make_shared<const Moment>(branch);
    play_out(index, std::move(branch), true);
  }

 private:
  Harms harms_in(const sim::State& state) const { return {state, role_.seat}; }

  int loss_between(const Harms& before, const Harms& after) const {
    const Prices& prices = temper_.prices;
    const int deaths = after.tally.deaths - before.tally.deaths;
    return prices.heart * (after.tally.damage - before.tally.damage + 2 * deaths) +
           (after.tally.chases > before.tally.chases ? prices.chase : 0) +
           ((before.keys & ~after.keys) != 0 ? kLostObjectiveTicks : 0) +
           (after.stirred > before.stirred ? prices.stir : 0);
  }

  /// The sooner a loss comes, the less time is left to think of something.
  int toll_between(const Harms& before, const sim::State& after) const {
    const int loss = loss_between(before, harms_in(after));
    const int reprieve = (after.tick - now_->state.tick) * temper_.prices.reprieve_percent / 100;
    return loss - std::min(reprieve, loss / 2);
  }

  int toll_until(std::size_t last) const {
    int toll = 0;
    for (std::size_t index = 1; index <= last; ++index)
      toll += toll_between(harms_in(forecast_[index - 1]->state), forecast_[index]->state);
    return toll;
  }

  int worth_of(const sim::State& state) const {
    const Prices& prices = temper_.prices;
    const sim::Player& player = role_.player_in(state);
    const int healed = player.hearts + state.tally.damage;
    const int chasers = static_cast<int>(std::ranges::count_if(state.enemies, is_chasing));
    const int trapped = prices.trapped == 0 ? 0 : trapped_count(state, role_.world);
    const int plates = outlaw_ ? state.enemies[*outlaw_].wounds : 0;
    return kPlateTicks * plates + prices.heart / 3 * healed + prices.gem * player.gems +
           prices.pebble * player.pebbles + prices.trapped * trapped - prices.chase / 4 * chasers;
  }

  int cost_of(const Moment& end, int toll) const {
    const sim::State& now = now_->state;
    int arrival_tick = end.state.tick - kKeyTicks;
    if ((end.state.keys & ~now.keys) != 0) {
      arrival_tick = end.key_tick - kKeyTicks;
    } else if (end.state.outcome != sim::Outcome::won) {
      arrival_tick =
          end.state.tick + role_.atlas.ticks_between(end.performer.place(), destination_, now.keys);
    }
    return arrival_tick + toll - worth_of(end.state);
  }

  bool is_last(const Moment& moment) const {
    const sim::State& state = moment.state;
    const sim::State& now = now_->state;
    if (state.outcome != sim::Outcome::playing ||
        role_.player_in(state).hearts < role_.player_in(now).hearts ||
        (temper_.must_be_unseen && state.tally.chases > 0) ||
        state.tick > now.tick + kFarthestTicks)
      return true;
    const int past_ticks =
        state.tick - std::max(now.tick, moment.planned_tick) - temper_.foresight_ticks;
    return !moment.performer.has_plan() &&
           past_ticks >= (moment.performer.follower().leaping() ? kLongestLandingTicks : 0);
  }

  void advance(Moment& moment) const {
    sim::State& state = moment.state;
    for (int tick = 0; tick < kGlanceTicks && state.outcome == sim::Outcome::playing; ++tick) {
      const level::KeySet keys = state.keys;
      role_.imagine(state, moment.performer.play(state));
      if ((state.keys & ~keys) != 0) moment.key_tick = state.tick;
      if (moment.performer.has_plan()) moment.planned_tick = state.tick;
    }
  }

  /// Plays on from a moment that stands at this index, and gives the cost of all of it.
  int play_out(std::size_t index, Moment moment, bool records) {
    int toll = toll_until(index);
    while (!is_last(moment)) {
      const Harms before = harms_in(moment.state);
      advance(moment);
      toll += toll_between(before, moment.state);
      if (records) forecast_.push_back(std::make_shared<const Moment>(moment));
    }
    return cost_of(moment, toll);
  }

  Role& role_;
  const Temper& temper_;
  Forecast& forecast_;
  Performer& performer_;
  std::shared_ptr<const Moment> now_;
  nav::PlaceId destination_;
  std::optional<int> outlaw_;
  int cost_ = 0;
};

void Foresight::think(const sim::State& present, Performer& performer, const Temper& temper,
                      Random& random) {
  if (!forecast_.empty()) forecast_.pop_front();
  if (forecast_.empty() || !bears_out(present, forecast_.front()->state, role_->seat))
    forecast_.assign(1, std::make_shared<const Moment>(Moment{present, performer}));
  Thought thought(*role_, temper, forecast_, performer);
  if (performer.has_plan() && random.percent(kSecondThoughtPercent)) thought.consider(0, {});

  const std::optional<int> first_trouble = thought.trouble();
  const bool is_urgent = first_trouble && *first_trouble * kGlanceTicks <= kUrgentTicks;
  for (int tries = temper.tries * (is_urgent ? 2 : 1); tries > 0; --tries) {
    const std::optional<int> trouble = thought.trouble();
    if (!trouble) break;
    const Idea& idea = pick_remedy(temper.habits, random);
    const int lead_ticks = random.between(idea.least_lead_ticks, idea.most_lead_ticks);
    const int index = std::max(0, *trouble - 1 - lead_ticks / kGlanceTicks);
    const Occasion occasion{*role_, temper, *forecast_[index], forecast_[*trouble]->state, random};
    if (const Plan plan = idea.plan(occasion); !plan.empty()) thought.consider(index, plan);
  }
  if (is_urgent) return;
  for (const auto seize : kOpportunities) {
    const std::shared_ptr<const Moment> now = forecast_.front();
    const Plan plan = seize({*role_, temper, *now, now->state, random});
    if (!plan.empty()) thought.consider(0, plan);
  }
}

}  // namespace hollowrun::bots
