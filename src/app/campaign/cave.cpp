#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "campaign/expedition.hpp"
#include "campaign/kept_medals.hpp"
#include "campaign/street.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/journal.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/medal_search.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

/// Writes it up in the journal too.
campaign::Visit noted_visit(campaign::Campaign& campaign, const Hollow& hollow,
                            const sim::Progress& progress) {
  campaign::Visit visit{hollow.cave, hollow.map, progress.bookmark, progress.explored,
                        progress.hunt};
  if (const campaign::Visit* earlier = visit_to(campaign, hollow.cave))
    visit.medals = earlier->medals;
  visit.sights = hollow.sights;
  write_up(campaign, visit, hollow.world->level());
  return visit;
}

/// Of caves that open together.
std::string chapter_name(const Expedition& expedition, const std::vector<int>& caves) {
  if (caves.front() == campaign::kWardenCave) return tr("The Warden's cave");
  const gen::Zone& zone = zone_of(expedition.campaign(), caves.front(), expedition.game().zones());
  // TRANSLATORS: {1} is a zone.
  return tr_plural("{1}, {0} cave", "{1}, {0} caves", std::ssize(caves), title_of(zone));
}

/// What a visit and a try for medals have in common.
PlaySetup common_setup(Expedition& expedition, const Hollow& hollow,
                       std::shared_ptr<const MedalSearch> search) {
  campaign::Campaign& state = expedition.campaign();
  return {.world = hollow.world,
          .title = state.island->caves[hollow.cave].name,
          .caption = title_of(zone_of(state, hollow.cave, expedition.game().zones())),
          .shows_seed = false,
          .coaching = Coaching::novelties,
          .medal_search = std::move(search),
          .medals_held = medals_held(state, hollow.cave),
          .on_medals =
              [&expedition, cave = hollow.cave](const std::vector<Award>& awards) {
                keep_medals(expedition.campaign(), cave, awards);
                expedition.save();
              },
          .after_win = {{.label = tr("Back to the island")}}};
}

/// A cleared cave as it first was. Nothing of such a run is kept but its medals.
MenuItem medal_try_item(Expedition& expedition, const Hollow& hollow,
                        const std::shared_ptr<const MedalSearch>& search) {
  const auto start = [&expedition, hollow, search] {
    if (leave_cave(expedition.campaign())) expedition.save();
    PlaySetup setup = common_setup(expedition, hollow, search);
    const MenuItem again = medal_try_item(expedition, hollow, search);
    setup.gear = expedition.campaign().gear;
    setup.restart = again.choose;
    setup.after_win.push_back(again);
    setup.ways_out = {{tr("Start again"), again.choose}, {.label = tr("Leave the cave")}};
    open_play(expedition.game(), std::move(setup));
  };
  return {.label = tr("Try afresh for medals"),
          .choose = start,
          .help = tr("The cave as it first was. Only medals are kept.")};
}

PlaySetup cave_setup(Expedition& expedition, const Hollow& hollow) {
  campaign::Campaign& state = expedition.campaign();
  PlaySetup setup = common_setup(expedition, hollow,
                                 std::make_shared<MedalSearch>(expedition.game(), hollow.world));
  if (const auto captive = captive_in(state, hollow.cave)) setup.islander = look_of(*captive);
  setup.awards_medals = is_open(state, hollow.cave);
  setup.on_progress = [&expedition, hollow](const sim::Progress& progress) {
    record_visit(expedition.campaign(), noted_visit(expedition.campaign(), hollow, progress));
    expedition.save();
  };
  setup.on_win = [&expedition, &state, hollow](const sim::Progress& end) {
    const std::optional<campaign::Trade> freed = captive_in(state, hollow.cave);
    const std::vector<int> opened = clear_cave(state, noted_visit(state, hollow, end));
    expedition.save();
    Facts facts{{tr("Gems to spend"), std::to_string(state.gems)},
                {tr("Caves cleared"), tally_text(caves_cleared(state), state.caves.size())}};
    if (freed) facts.emplace_back(tr("Set free"), name_of(state, *freed));
    if (!opened.empty()) facts.emplace_back(tr("Now open"), chapter_name(expedition, opened));
    return facts;
  };
  setup.ways_out = {
      {.label = tr("Leave the cave"),
       .help = is_open(state, hollow.cave) ? tr("It stays as you leave it.")
                                           : tr("The gems that you found are yours.")},
      {.label = tr("Quit to the title"),
       .choose = [&expedition] { expedition.leave_for_title(); }}};
  const MenuItem medal_try = medal_try_item(expedition, hollow, setup.medal_search);
  setup.after_win.push_back(medal_try);
  if (!setup.awards_medals) setup.ways_out.insert(setup.ways_out.begin(), medal_try);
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

void tell_of_errands(Game& game, const campaign::Campaign& state, int cave) {
  if (const auto captive = captive_in(state, cave))
    game.tell(tr("{} is caged in here.", name_of(state, *captive)));
  if (const auto* request = request_in(state, cave);
      request != nullptr && request->is_heard && !request->is_found)
    game.tell(tr("{} is hidden in here.", tr(level::prize_named(request->relic)->title)));
}

void play_cave(Expedition& expedition, const Hollow& hollow) {
  const campaign::Campaign& state = expedition.campaign();
  const PlaySetup setup = cave_setup(expedition, hollow);
  expedition.drop_view();
  tell_of_moves(expedition, hollow.world->level().moves);
  tell_of_errands(expedition.game(), state, hollow.cave);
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
