#include <fmt/core.h>

#include <utility>

#include "campaign/expedition.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::app {
namespace {

using WorldHandle = std::shared_ptr<const sim::World>;

PlaySetup cave_setup(Expedition& expedition, int cave, const WorldHandle& world) {
  campaign::Campaign& state = expedition.campaign();
  PlaySetup setup{.world = world,
                  .title = state.island->caves[cave].name,
                  .caption = zone_of(state, cave, expedition.game().zones()).title,
                  .gear = state.gear,
                  .hearts = state.hearts};
  setup.on_progress =
      [&expedition, cave,
       level = std::make_shared<const level::Level>(world->level())](const PlayProgress& progress) {
        record_visit(expedition.campaign(), {cave, level, progress.bookmark, progress.explored});
        expedition.save();
      };
  setup.on_win = [&expedition, &state, cave](const sim::State& end) {
    clear_cave(state, cave, sim::bookmark_of(end));
    expedition.save();
    return std::vector<std::pair<std::string, std::string>>{
        {"Gems to spend", std::to_string(state.gems)},
        {"Caves cleared", fmt::format("{} of {}", caves_cleared(state), state.caves.size())}};
  };
  setup.after_win = {{.label = "Back to the island"}};
  setup.ways_out = {
      {.label = "Leave the cave", .help = "It stays as you leave it."},
      {.label = "Quit to the title", .choose = [&expedition] { expedition.leave_for_title(); }}};
  return setup;
}

void play_cave(Expedition& expedition, int cave, const WorldHandle& world) {
  campaign::Campaign& state = expedition.campaign();
  PlaySetup setup = cave_setup(expedition, cave, world);
  expedition.drop_view();
  if (state.visit && state.visit->cave == cave) {
    PlaySetup resumed = setup;
    resumed.resume = {bookmark_to_resume(state), state.visit->explored};
    try {
      open_play(expedition.game(), std::move(resumed));
      state.visit->inside = true;
      return expedition.save();
    } catch (const InputError& error) {
      expedition.game().warn(fmt::format("This cave starts afresh: {}", error.what()));
    }
  }
  sim::Bookmark start = sim::bookmark_of(sim::begin(*world, state.gear));
  start.hearts = state.hearts;
  setup.on_progress({start, {world->level().tiles.width(), world->level().tiles.height()}});
  open_play(expedition.game(), std::move(setup));
}

}  // namespace

void enter_cave(Expedition& expedition, int cave) {
  Game& game = expedition.game();
  const campaign::Campaign& state = expedition.campaign();
  const auto saved = state.visit && state.visit->cave == cave ? state.visit->level : nullptr;
  const auto world = std::make_shared<WorldHandle>();
  game.sound().play(audio::Cue::enter_cave);
  load(
      game, state.island->caves[cave].name,
      [world, saved, recipe = recipe_for(state, cave, game.zones()), &zones = game.zones(),
       &bestiary = game.bestiary()](const ReportProgress&) {
        *world = std::make_shared<const sim::World>(
            saved ? *saved : gen::generate(recipe, zones, bestiary).level, bestiary);
      },
      [&expedition, cave, world] { play_cave(expedition, cave, *world); });
}

}  // namespace hollowrun::app
