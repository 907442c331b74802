#include "trials/outing.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/replay/playback.hpp"
#include "hollowrun/sense/senses.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kGetawayTicks = seconds(4);
constexpr int kMeetingEveryTicks = 10;

bool is_in_view(const sim::Enemy& enemy, const sim::State& state, const sim::World& world) {
  const Vec eyes = state.players.front().body.feet - Vec{0, kUnitsPerTile};
  const Vec other = middle_of(enemy.body, world.tuning_of(enemy.id));
  return magnitude(other.x - eyes.x) <= tiles(16) && magnitude(other.y - eyes.y) <= tiles(9) &&
         sense::clear_line(eyes, other, terrain_of(state, world));
}

/// Keeps the score of an outing.
class Scorer {
 public:
  explicit Scorer(const Venue& venue)
      : venue_(venue),
        met_(venue.world.enemy_count()),
        hurt_in_(venue.encounters.size()),
        key_ticks_(venue.encounters.size()) {}

  void note(const sim::State& state) {
    const bool is_hurt = std::exchange(damage_, state.tally.damage) < state.tally.damage;
    for (std::size_t index = 0; index < venue_.encounters.size(); ++index) {
      const gen::Encounter& encounter = venue_.encounters[index];
      const bool has_key = (state.keys & level::key_bit(encounter.colour)) != 0;
      if (!has_key) key_ticks_[index] = state.tick;
      const bool is_there = encounter.area.contains(tile_of_feet(state.players.front().was_at)) ||
                            (has_key && state.tick - key_ticks_[index] < kGetawayTicks);
      if (is_hurt && is_there) hurt_in_[index] = true;
    }
    if (state.tick % kMeetingEveryTicks != 0) return;
    for (const sim::Enemy& enemy : state.enemies) {
      if (!enemy.is_finished() && is_in_view(enemy, state, venue_.world))
        met_[enemy.id.index] = true;
    }
  }

  Outing outing(const sim::State& state) const {
    const sim::Player& player = state.players.front();
    Outing outing{.won = state.outcome == sim::Outcome::won,
                  .ticks = state.tick,
                  .gems = player.banked_gems,
                  .tally = state.tally,
                  .medals = medals_won(state, state.tick, venue_.world, venue_.targets),
                  .ending = describe(venue_.world.level(), player.body.feet)};
    for (const sim::Enemy& enemy : state.enemies) {
      if (!met_[enemy.id.index] ||
          venue_.world.kind_of(enemy.id.index).roaming == ai::Roaming::paces)
        continue;
      ++outing.hunters_met;
      if (enemy.is_finished()) ++outing.downfalls.at(static_cast<std::size_t>(enemy.downfall));
    }
    for (std::size_t index = 0; index < hurt_in_.size(); ++index)
      outing.unhurt_in.push_back(!hurt_in_[index] && key_ticks_[index] < state.tick);
    return outing;
  }

 private:
  const Venue& venue_;
  std::vector<bool> met_;
  std::vector<bool> hurt_in_;
  std::vector<int> key_ticks_;  // The last without its key.
  int damage_ = 0;
};

}  // namespace

Venue::Venue(gen::Generated made)
    : encounters(std::move(made.encounters)),
      world(std::move(made.level), support::bestiary(), std::move(made.player_graph)),
      targets(bots::targets_of(world)) {}

Venue::Venue(const gen::Recipe& recipe) : Venue(generate(recipe, zones(), support::bestiary())) {}

Outing play_through(const Venue& venue, bots::Bot::Style style, bots::Bot::Lack lack) {
  sim::State state = begin(venue.world);
  bots::Bot bot(venue.world, style, 0, lack);
  Scorer scorer(venue);
  for (sim::Events events;
       state.outcome != sim::Outcome::won && state.tick < bots::kLongestRunTicks;) {
    if (state.outcome == sim::Outcome::dead) revive(state, venue.world);
    step(state, venue.world, bot.play(state), events);
    scorer.note(state);
  }
  return scorer.outing(state);
}

std::optional<int> ticks_to_win(const std::vector<physics::Buttons>& script, bots::Medal medal,
                                const sim::World& world) {
  sim::Run run = begin_run(world);
  for (sim::Events events; !replay::script_is_over(script, run);)
    step(run, world, replay::scripted_input(script, run), events);
  const std::vector<bots::Medal> medals =
      medals_won(run.state, run.timed_ticks(), world, bots::targets_of(world));
  if (std::ranges::count(medals, medal) == 0) return std::nullopt;
  return run.timed_ticks();
}

}  // namespace hollowrun::trials
