
#include <utility>

#include "campaign/expedition.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

campaign::Visit visit_of(const Hollow& hollow, const sim::Progress& progress) {
  return {hollow.cave, hollow.map, progress.bookmark, progress.explored, progress.hunt};
}

/// Of caves that open together.
std::string chapter_name(const Expedition& expedition, const std::vector<int>& caves) {
  if (caves.front() == campaign::kWardenCave) return tr("The Warden's cave");
  const gen::Zone& zone = zone_of(expedition.campaign(), caves.front(), expedition.game().zones());
  // TRANSLATORS: {1} is a zone.
  return tr_plural("{1}, {0} cave", "{1}, {0} caves", std::ssize(caves), title_of(zone));
}

PlaySetup cave_setup(Expedition& expedition, const Hollow& hollow) {
  campaign::Campaign& state = expedition.campaign();
  PlaySetup setup{.world = hollow.world,
                  .title = state.island->caves[hollow.cave].name,
                  .caption = title_of(zone_of(state, hollow.cave, expedition.game().zones())),
                  .shows_seed = false};
  if (state.voyage == 0 && is_open(state, hollow.cave)) setup.coaching = Coaching::hunters;
  setup.on_progress = [&expedition, hollow](const sim::Progress& progress) {
    record_visit(expedition.campaign(), visit_of(hollow, progress));
    expedition.save();
  };
  setup.on_win = [&expedition, &state, hollow](const sim::Progress& end) {
    const std::vector<int> opened = clear_cave(state, visit_of(hollow, end));
    expedition.save();
    Facts facts{{tr("Gems to spend"), std::to_string(state.gems)},
                {tr("Caves cleared"), tally_text(caves_cleared(state), state.caves.size())}};
    if (!opened.empty()) facts.emplace_back(tr("Now open"), chapter_name(expedition, opened));
    return facts;
  };
  setup.after_win = {{.label = tr("Back to the island")}};
  setup.ways_out = {
      {.label = tr("Leave the cave"),
       .help = is_open(state, hollow.cave) ? tr("It stays as you leave it.")
                                           : tr("The gems that you found are yours.")},
      {.label = tr("Quit to the title"),
       .choose = [&expedition] { expedition.leave_for_title(); }}};
  return setup;
}

void tell_of_moves(Expedition& expedition, level::Moves granted) {
  Game& game = expedition.game();
  const level::Moves fresh = learn_moves(expedition.campaign(), granted);
  const std::string jump = game.prompt(input::Action::jump);
  if (fresh.slide)
    game.tell(tr("New move: press {} while you run, to slide", game.prompt(input::Action::down)));
  if (fresh.kick) game.tell(tr("New move: press {} against a wall, to kick off it", jump));
  if (fresh.glide) game.tell(tr("New move: press {} again in the air and hold it, to glide", jump));
  if (granted != expedition.campaign().moves_learnt)
    game.tell(tr("Here you have only the moves that you had when you first came"));
}

void play_cave(Expedition& expedition, const Hollow& hollow) {
  const campaign::Campaign& state = expedition.campaign();
  const PlaySetup setup = cave_setup(expedition, hollow);
  expedition.drop_view();
  tell_of_moves(expedition, hollow.world->level().moves);
  if (const campaign::Visit* visit = visit_to(state, hollow.cave)) {
    PlaySetup resumed = setup;
    resumed.resume = {bookmark_to_resume(state, *visit, *hollow.world), visit->explored,
                      visit->hunt};
    try {
      open_play(expedition.game(), resumed);
      return setup.on_progress(*resumed.resume);
    } catch (const InputError& error) {
      expedition.game().warn(tr("This cave starts afresh: {}", text::reason_of(error)));
    }
  }
  PlaySetup fresh = setup;
  fresh.gear = state.gear;
  fresh.hearts = state.hearts;
  const Grid<level::Tile>& tiles = hollow.world->level().tiles;
  setup.on_progress({bookmark_to_begin(state, *hollow.world), {tiles.width(), tiles.height()}});
  open_play(expedition.game(), std::move(fresh));
}

}  // namespace

void enter_cave(Expedition& expedition, const CaveOrder& order) {
  Game& game = expedition.game();
  game.sound().play(audio::Cue::enter_cave);
  await(game, expedition.campaign().island->caves[order.cave()].name, order.job(),
        [&expedition, order] { play_cave(expedition, order.hollow()); });
}

}  // namespace hollowrun::app
