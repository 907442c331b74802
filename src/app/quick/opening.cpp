#include "hollowrun/app/game.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/overlays.hpp"
#include "quick/quick_play.hpp"
#include "shell/problems.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr std::size_t kMostProblemsShown = 3;

void say_that_proof_fails(Game& game, const std::vector<proof::Problem>& problems,
                          const level::Level& level) {
  MenuPage page{.title = tr("This map fails its proof"),
                .items = {{tr("Play it anyway"), [&game] { game.pop(); }},
                          {tr("Quit"), [&game] { game.quit(); }}}};
  for (std::size_t index = 0; index < std::min(problems.size(), kMostProblemsShown); ++index) {
    page.text.push_back(tr("Problem {}: {}", index + 1, sentence_for(problems[index], level)));
  }
  if (problems.size() > kMostProblemsShown) {
    page.text.push_back(tr_plural("`hollowrun check` lists {} problem.",
                                  "`hollowrun check` lists all {} problems.",
                                  std::ssize(problems)));
  }
  open_menu(game, "failed_proof", [page] { return MenuPage(page); });
}

struct Opener {
  Game& game;

  void operator()(AtTitle /*title*/) const { game.go_to_title(); }

  void operator()(const gen::Recipe& recipe) const {
    gen::check_recipe(recipe, game.zones(), game.bestiary());
    play_order(game, LevelOrder(game, recipe));
  }

  void operator()(InMap& map) const {
    struct Proving {
      level::Level level;
      proof::Verdict verdict;
      std::shared_ptr<const sim::World> world;
    };
    const auto proving = std::make_shared<Proving>(Proving{std::move(map.level)});
    const auto work = [proving, &bestiary = game.bestiary()](const ReportProgress& report) {
      const auto world = std::make_shared<const sim::World>(std::move(proving->level), bestiary);
      report(50);
      proving->verdict = proof::prove(world->level(), bestiary, world->player_router().graph());
      proving->world = world;
    };
    load(game, tr("Proving the map"), work, [proving, &game = game] {
      const std::string title =
          title_of(gen::zone_named(game.zones(), proving->world->level().zone));
      play_world(game, {.world = proving->world, .title = title}, {.seed = game.fresh_seed()});
      if (!proving->verdict.passed())
        say_that_proof_fails(game, proving->verdict.problems, proving->world->level());
    });
  }

  void operator()(InReplay& replay) const {
    open_play(game, {.world = world_of(std::move(replay.level), replay.enemies, game.bestiary()),
                     .title = tr("Replay"),
                     .script = std::move(replay.script),
                     .ways_out = {{tr("Quit")}}});
  }

  void operator()(InRace& race) const {
    race_run(
        game, [run = std::move(race.run)] { return run; }, std::move(race.name));
  }

  void operator()(InWatch& watch) const {
    open_watch(game, {watch.world, watch.recording, nullptr, [&game = game] { game.quit(); }});
  }
};

}  // namespace

void open_dropped_file(Game& game, const std::filesystem::path& file) {
  // If it is refused, the player comes back to a paused game.
  game.top().tick({.interrupted = true});
  race_file(game, file);
}

void open_first_screen(Game& game, Opening opening) { std::visit(Opener{game}, opening); }

}  // namespace hollowrun::app
