#include "quick/quick_play.hpp"

#include <optional>

#include "hollowrun/app/game.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/quick_run_file.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/medal_search.hpp"
#include "shell/user_file.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

std::filesystem::path quick_run_file(const Game& game) {
  return game.folders().user / formats::kQuickRunFileName;
}

/// It only steers the choice of levels, so a file that cannot be used is not worth a warning.
campaign::QuickRun read_quick_run(const Game& game) {
  try {
    return formats::parse_quick_run(read_user_file(quick_run_file(game)).value_or(""));
  } catch (const InputError&) {
    return {};
  }
}

template <typename Change>
void change_quick_run(const Game& game, Change change) {
  campaign::QuickRun run = read_quick_run(game);
  change(run);
  try {
    write_user_file(quick_run_file(game), formats::quick_run_text(run));
  } catch (const InputError&) {
    // The next level may then repeat something.
  }
}

OnWin adapting(const Game& game, int difficulty) {
  return [&game, difficulty](const sim::Progress& end) {
    change_quick_run(game, [&](campaign::QuickRun& run) {
      run.difficulty = campaign::difficulty_after(difficulty, end.bookmark);
    });
    return Facts{};
  };
}

gen::Recipe recipe_after(Game& game, const gen::Recipe& recipe) {
  return {.seed = game.fresh_seed(),
          .zone = campaign::zone_after(recipe.zone, game.zones()).name,
          .size = recipe.size,
          .difficulty = recipe.difficulty};
}

}  // namespace

std::shared_ptr<const sim::World> world_of(level::Level level, bool enemies,
                                           const ai::Bestiary& bestiary) {
  return enemies ? std::make_shared<const sim::World>(std::move(level), bestiary)
                 : std::make_shared<const sim::World>(std::move(level));
}

void play_world(Game& game, PlaySetup setup, const gen::Recipe& next) {
  if (!setup.medal_search) setup.medal_search = std::make_shared<MedalSearch>(game, setup.world);
  const auto again = [&game, setup, next] { play_world(game, setup, next); };
  setup.race = [&game, setup, next](const Rival& rival) {
    PlaySetup race = setup;
    race.rival = rival;
    play_world(game, std::move(race), next);
  };
  const auto to_title = [&game] { game.go_to_title(); };
  // It is ordered at the win, and ready by the time that the results have been read.
  const auto ordered = std::make_shared<std::optional<LevelOrder>>();
  const auto go_on = [&game, ordered] { play_order(game, ordered->value()); };

  if (!setup.rival)
    setup.coaching = game.settings().tips ? Coaching::everything : Coaching::novelties;
  setup.on_win = [&game, ordered, next, also = setup.on_win](const sim::Progress& end) {
    gen::Recipe adapted = next;
    adapted.difficulty = campaign::difficulty_after(next.difficulty, end.bookmark);
    ordered->emplace(game, adapted, read_quick_run(game).levels);
    if (game.settings().tips) {
      game.change_settings([](formats::Settings& settings) { settings.tips = false; });
    }
    return also ? also(end) : Facts{};
  };
  setup.after_win = {
      {tr("Next level"), go_on}, {tr("Play it again"), again}, {tr("Title screen"), to_title}};
  if (setup.rival && setup.rival->name.empty()) {
    setup.after_win.erase(setup.after_win.begin() + 1);  // The results offer the latest best.
  } else if (setup.rival) {
    setup.after_win = {
        {tr("Race again"), again}, {tr("Next level"), go_on}, {tr("Title screen"), to_title}};
  }
  setup.restart = again;
  setup.ways_out = {{tr("Start again"), again}, {tr("Title screen"), to_title}};
  game.pop_all();
  open_play(game, std::move(setup));
}

void play_order(Game& game, const LevelOrder& order, OnWin on_win) {
  await(game, tr("Digging the level"), order.job(), [&game, order, on_win = std::move(on_win)] {
    const gen::Recipe& recipe = order.recipe();
    if (order.is_quick())
      change_quick_run(game,
                       [&](campaign::QuickRun& run) { note_level(run, recipe, order.sights()); });
    play_world(game,
               {.world = order.world(),
                .title = title_of(gen::zone_named(game.zones(), recipe.zone)),
                .caption = recipe.seed,
                .share_code = formats::share_code(recipe),
                .on_win = order.is_quick() ? adapting(game, recipe.difficulty) : on_win},
               recipe_after(game, recipe));
  });
}

LevelOrder order_quick_level(Game& game) {
  campaign::QuickRun run = read_quick_run(game);
  return {game,
          {.seed = game.fresh_seed(),
           .zone = campaign::zone_after(run.zone, game.zones()).name,
           .difficulty = run.difficulty},
          std::move(run.levels)};
}

void race_run(Game& game, std::function<formats::RecordedRun()> read, std::string name) {
  const auto setup = std::make_shared<PlaySetup>();
  const auto work = [setup, read = std::move(read), name = std::move(name), &zones = game.zones(),
                     &bestiary = game.bestiary()](const ReportProgress& report) {
    formats::RecordedRun run = read();
    report(50);
    setup->title = title_of(gen::zone_named(zones, run.level.zone));
    setup->caption = tr("Racing {}", name);
    setup->world = world_of(std::move(run.level), run.recording.enemies, bestiary);
    setup->rival = {std::make_shared<const replay::Recording>(std::move(run.recording)), name};
  };
  load(game, tr("Opening the run"), work, [&game, setup] {
    game.leave([&game, setup] { play_world(game, *setup, {.seed = game.fresh_seed()}); });
  });
}

void race_file(Game& game, const std::filesystem::path& file) {
  race_run(
      game, [file] { return formats::load_run(file); }, formats::text_of(file.filename()));
}

void play_share_code(Game& game, std::string_view code) {
  const gen::Recipe recipe = formats::parse_share_code(code);
  gen::check_recipe(recipe, game.zones(), game.bestiary());
  play_order(game, LevelOrder(game, recipe));
}

}  // namespace hollowrun::app
