#include "quick/quick_play.hpp"

#include <algorithm>
#include <optional>

#include "hollowrun/app/game.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::app {
namespace {

/// A run goes through the zones in order, and grows harder each time round.
gen::Recipe recipe_after(Game& game, const gen::Recipe& recipe) {
  const gen::Zones& zones = game.zones();
  const std::size_t index =
      (std::ranges::find(zones, recipe.zone, &gen::Zone::name) - zones.begin() + 1) % zones.size();
  return {.seed = game.fresh_seed(),
          .zone = zones[index].name,
          .size = recipe.size,
          .difficulty = std::min(gen::kHardest, recipe.difficulty + (index == 0 ? 2 : 0))};
}

}  // namespace

void play_world(Game& game, PlaySetup setup, const gen::Recipe& next) {
  const auto again = [&game, setup, next] { play_world(game, setup, next); };
  const auto to_title = [&game] { game.go_to_title(); };
  // It is ordered at the win, and ready by the time that the results have been read.
  const auto ordered = std::make_shared<std::optional<LevelOrder>>();
  const auto go_on = [&game, ordered] { play_order(game, ordered->value()); };

  setup.coaching = game.settings().tips ? Coaching::everything : Coaching::none;
  setup.on_win = [&game, ordered, next, also = setup.on_win](const sim::Progress& end) {
    ordered->emplace(game, next);
    if (game.settings().tips) {
      game.change_settings([](formats::Settings& settings) { settings.tips = false; });
    }
    return also ? also(end) : Facts{};
  };
  setup.after_win = {{"Next level", go_on}, {"Play it again", again}, {"Title screen", to_title}};
  setup.ways_out = {{"Start again", again}, {"Title screen", to_title}};
  game.pop_all();
  open_play(game, std::move(setup));
}

void play_order(Game& game, const LevelOrder& order, OnWin on_win) {
  await(game, "Digging the level", order.job(), [&game, order, on_win = std::move(on_win)] {
    const gen::Recipe& recipe = order.recipe();
    play_world(game,
               {.world = order.world(),
                .title = gen::zone_named(game.zones(), recipe.zone).title,
                .caption = recipe.seed,
                .share_code = formats::share_code(recipe),
                .on_win = on_win},
               recipe_after(game, recipe));
  });
}

void play_share_code(Game& game, std::string_view code) {
  const gen::Recipe recipe = formats::parse_share_code(code);
  gen::check_recipe(recipe, game.zones(), game.bestiary());
  play_order(game, LevelOrder(game, recipe));
}

}  // namespace hollowrun::app
