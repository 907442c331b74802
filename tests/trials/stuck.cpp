#include <limits>
#include <utility>

#include "hollowrun/bots/bot.hpp"
#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kTicksPerLevel = seconds(60);
constexpr int kWhistleEveryTicks = seconds(15);

/// Progress is getting nearer to the goal than ever before; or, if the goal keeps moving, going
/// somewhere; or, in a leap as long as a chimney, getting farther than before. Jumping at the same
/// wall again and again is none of these.
class ProgressWatch {
 public:
  int ticks_without_progress(const sim::Enemy& enemy, const nav::Router& router, int tick) {
    const nav::Follower& follower = enemy.brain.follower;
    const bool wants_to_move =
        enemy.action == sim::Action::moving && !follower.arrived() && !follower.waiting();
    const nav::PlaceId here = router.places().under(enemy.body, 0);
    const bool on_new_place = here != nav::kNowhere && std::exchange(place_, here) != here;
    const bool new_goal = follower.goal() != goal_;
    if (new_goal || !wants_to_move) nearest_ticks_ = std::numeric_limits<int>::max();
    goal_ = follower.goal();
    bool progress = !wants_to_move;
    if (wants_to_move && (new_goal || follower.fell_short())) {
      progress = !within(anchor_, enemy.body.feet, 2 * kUnitsPerTile);
    } else if (wants_to_move && on_new_place) {
      const auto route = router.route(here, goal_, {enemy.brain.known_open_doors});
      const int left = route ? route_ticks(*route, router.graph()) : nearest_ticks_;
      progress = left < nearest_ticks_;
      nearest_ticks_ = std::min(left, nearest_ticks_);
    }
    if (progress) {
      anchor_ = enemy.body.feet;
      farthest_ = 0;
      progress_tick_ = tick;
    } else if (follower.leaping() &&
               !within(anchor_, enemy.body.feet, farthest_ + 2 * kUnitsPerTile)) {
      farthest_ = distance(anchor_, enemy.body.feet);
      progress_tick_ = tick;
    }
    return tick - progress_tick_;
  }

 private:
  nav::PlaceId goal_ = nav::kNowhere;
  nav::PlaceId place_ = nav::kNowhere;
  int nearest_ticks_ = 0;
  Vec anchor_;
  int farthest_ = 0;  // From the anchor.
  int progress_tick_ = 0;
};

}  // namespace

Stuck measure_stuck(std::string_view seed, long hunter_ticks) {
  Stuck stuck;
  for (int index = 0; stuck.hunter_ticks < hunter_ticks; ++index) {
    support::Playground game(level_for(recipe_for(seed, index)), {.invulnerable = true});
    bots::Bot bot(game.world, bots::Bot::Style::heedless);
    std::vector<ProgressWatch> watches(game.state.enemies.size());
    while (game.state.tick < kTicksPerLevel && game.state.outcome == sim::Outcome::playing) {
      game.play(bot.play(game.state)
                    .with(physics::Button::whistle, game.state.tick % kWhistleEveryTicks == 0));

      for (int enemy = 0; enemy < game.world.enemy_count(); ++enemy) {
        const ai::Habitat habitat = game.world.habitat_of(enemy);
        if (habitat.kind.roaming != ai::Roaming::hunts ||
            game.enemy(enemy).action == sim::Action::finished)
          continue;
        ++stuck.hunter_ticks;
        const int ticks = watches[enemy].ticks_without_progress(game.enemy(enemy), habitat.router,
                                                                game.state.tick);
        stuck.longest_ticks = std::max(stuck.longest_ticks, ticks);
        if (ticks != seconds(3)) continue;
        stuck.stalls.push_back(habitat.kind.name + " " + std::to_string(enemy) + " in " +
                               describe(game.world.level(), game.enemy(enemy).body.feet) +
                               ", tick " + std::to_string(game.state.tick));
      }
    }
  }
  return stuck;
}

}  // namespace hollowrun::trials
