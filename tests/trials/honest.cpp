#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kLongestLeadInTicks = seconds(120);
constexpr int kLongestForkTicks = seconds(20);
constexpr int kForksPerLevel = 4;

/// One of two futures, in which the player creeps off to a place of their own.
class Future {
 public:
  Future(const support::Playground& game, nav::PlaceId goal, bool cheat)
      : world_(game.world), state_(game.state), cheat_(cheat) {
    follower_.head_for(goal);
  }

  /// Every hunter's buttons, or nothing once any of them has perceived the player.
  std::optional<std::vector<physics::Buttons>> advance() {
    bool perceived = false;
    std::vector<physics::Buttons> pressed;
    const sim::Thinker think = [&](ai::Brain& brain, const ai::Percepts& percepts,
                                   const ai::Habitat& habitat) {
      perceived |= tell_of_player(percepts) || (percepts.open_doors & ~doors_at_fork_) != 0;
      if (cheat_ && (brain.mode == ai::Mode::search || brain.mode == ai::Mode::chase)) {
        brain.mode = ai::Mode::chase;
        brain.lead = {state_.player.body.feet, 0, percepts.tick};
      }
      return pressed.emplace_back(ai::think(brain, percepts, habitat));
    };
    const physics::Buttons buttons =
        follower_.follow(state_.player.body, {world_.player_router(), terrain_of(state_, world_)});
    sim::Events events;
    step(state_, world_, buttons.with(physics::Button::sneak), events, think);
    // Being stomped is a percept too.
    perceived |= std::ranges::count(events, sim::Event::Kind::stomped, &sim::Event::kind) > 0;
    if (perceived || state_.outcome != sim::Outcome::playing) return std::nullopt;
    return pressed;
  }

 private:
  const sim::World& world_;
  sim::State state_;
  level::DoorSet doors_at_fork_ = state_.open_doors;
  nav::Follower follower_;
  bool cheat_;
};

void fork(const support::Playground& game, Random& random, bool cheat, Honesty& honesty) {
  const nav::Places& places = game.world.player_router().places();
  Future one(game, random_ground(places, game.world.layout(), random), cheat);
  // Two far-off places are often the same way, so in half of the forks one player stays put.
  const nav::PlaceId elsewhere = random_ground(places, game.world.layout(), random);
  Future other(game, honesty.forks % 2 == 0 ? nav::kNowhere : elsewhere, cheat);
  ++honesty.forks;
  for (int tick = 0; tick < kLongestForkTicks; ++tick) {
    const auto ones = one.advance();
    const auto others = other.advance();
    if (!ones || !others) return;
    ++honesty.ticks_compared;
    if (*ones == *others) continue;
    ++honesty.forks_that_differed;
    return;
  }
}

}  // namespace

Honesty measure_honesty(std::string_view seed, int levels, bool cheat) {
  Honesty honesty;
  Random random(seed, "honest");
  for (int index = 0; index < levels; ++index) {
    support::Playground game(level_for(recipe_for(seed, index)), {.invulnerable = true});
    bots::Bot bot(game.world, bots::Bot::Style::heedless);
    const int enough = honesty.forks + kForksPerLevel;
    while (honesty.forks < enough && game.state.tick < kLongestLeadInTicks &&
           game.state.outcome == sim::Outcome::playing) {
      const sim::Alarm before = alarm_of(game.state);
      game.play(bot.play(game.state));
      if (before == sim::Alarm::chase && alarm_of(game.state) == sim::Alarm::search)
        fork(game, random, cheat, honesty);
    }
  }
  return honesty;
}

}  // namespace hollowrun::trials
