#include "hollowrun/campaign/journal.hpp"

#include <utility>

#include "campaign/expedition.hpp"
#include "campaign/habits.hpp"
#include "campaign/kept_medals.hpp"
#include "campaign/street.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/render/journal_view.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using render::JournalChapter;
using render::JournalEntry;

JournalChapter people_chapter(const campaign::Campaign& campaign) {
  JournalChapter chapter{tr("People")};
  for (const campaign::Trade trade : campaign::kEveryTrade) {
    const std::optional<int> cave = prison_of(campaign, trade);
    const std::string& city = campaign.island->cities[home_of(campaign, trade)].name;
    JournalEntry entry{.figure = std::string(render::kMoleFigure),
                       .look = look_of(trade),
                       .is_known = !cave,
                       .title = name_of(campaign, trade)};
    if (!cave) {
      entry.lines = {{tr("Is home in {}.", city)}, {tr("“{}”", greeting_of(trade))}};
    } else if (campaign.caves[*cave] == campaign::Standing::unknown) {
      entry.lines = {{tr("Is somewhere below. Ask in {}.", city), false}};
    } else {
      entry.lines = {{tr("Is caged in {}.", campaign.island->caves[*cave].name)}};
    }
    chapter.entries.push_back(std::move(entry));
  }
  return chapter;
}

JournalChapter hunters_chapter(const campaign::Journal& journal, const ai::Bestiary& bestiary) {
  JournalChapter chapter{tr("Hunters")};
  for (const ai::Kind& kind : bestiary) {
    JournalEntry entry{.figure = "hunters/" + kind.name, .title = tr("Not met yet")};
    if (const campaign::Acquaintance* met = acquaintance_with(journal, kind.name)) {
      entry.is_known = true;
      entry.title = title_of(kind);
      for (Habit& habit : habits_of(kind, *met))
        entry.lines.push_back({std::move(habit.words), habit.is_known});
    }
    chapter.entries.push_back(std::move(entry));
  }
  return chapter;
}

std::string state_of(const campaign::Request& request, const island::Map& map) {
  const std::string& city = map.cities[request.city].name;
  if (request.is_thanked) return tr("You brought it home to {}.", city);
  if (request.is_found) return tr("Take it to the elder of {}.", city);
  return tr("The elder of {} misses it. It is in a secret of {}.", city,
            map.caves[request.cave].name);
}

JournalChapter relics_chapter(const campaign::Campaign& campaign) {
  JournalChapter chapter{tr("Relics")};
  for (const level::Prize& prize : level::prizes()) {
    if (!prize.is_relic()) continue;
    JournalEntry entry{.figure = std::string(prize.figure),
                       .is_known = has_relic(campaign.journal, prize.name),
                       .title = tr(prize.title)};
    entry.lines = {{entry.is_known ? tr_plural("Worth {} gem.", "Worth {} gems.", prize.worth_gems)
                                   : tr("Not found yet."),
                    entry.is_known}};
    for (const campaign::Request& request : campaign.requests) {
      if (request.relic == prize.name && (request.is_heard || request.is_found))
        entry.lines.push_back({state_of(request, *campaign.island)});
    }
    chapter.entries.push_back(std::move(entry));
  }
  return chapter;
}

JournalEntry medal_entry(const campaign::Campaign& campaign, bots::Medal medal, std::string title) {
  std::int64_t caves = 0;
  for (const campaign::Visit& visit : campaign.visits)
    caves += std::ranges::count(medals_held(campaign, visit.cave), medal, &Award::medal);
  return {.figure = "medals/" + std::string(bots::kMedalNames[static_cast<std::size_t>(medal)]),
          .is_known = caves > 0,
          .title = std::move(title),
          .lines = {{tr_plural("Won in {} cave of this island.", "Won in {} caves of this island.",
                               caves),
                     caves > 0}}};
}

JournalChapter records_chapter(const campaign::Campaign& campaign) {
  const campaign::Figures& run = campaign.figures;
  const int lap = campaign.journal.best_lap_ticks;
  const auto curios = std::ranges::count(campaign.curios, true, &campaign::Curio::is_found);
  return {tr("Records"),
          {{.figure = "player",
            .is_known = true,
            .title = tr("Wick"),
            .lines = {{tr("On the road for {}.", hours_and_minutes(ticks_played(campaign)))},
                      {tr_plural("{} cave cleared.", "{} caves cleared.", run.caves)},
                      {tr_plural("{} gem found.", "{} gems found.", run.gems)},
                      {tr_plural("{} hunter outwitted.", "{} hunters outwitted.",
                                 run.tally.enemies_finished)}}},
           medal_entry(campaign, bots::Medal::unseen, tr_in("medal", "Unseen")),
           medal_entry(campaign, bots::Medal::trapper, tr_in("medal", "Trapper")),
           medal_entry(campaign, bots::Medal::swift, tr_in("medal", "Swift")),
           {.figure = "town/bell",
            .is_known = lap > 0,
            .title = tr("The practice yard"),
            .lines = {{lap > 0 ? tr("Your best is {}.", clock_text(lap))
                               : tr("You have not rung its bell."),
                       lap > 0}}},
           {.figure = "wayside/stones",
            .is_known = curios > 0,
            .title = tr("Off the road"),
            .lines = {{tr("Found on this island: {}.", tally_text(curios, campaign.curios.size())),
                       curios > 0}}}}};
}

class JournalScreen : public Screen {
 public:
  explicit JournalScreen(Expedition& expedition)
      : expedition_(expedition), game_(expedition.game()) {
    const campaign::Campaign& campaign = expedition.campaign();
    book_.chapters = {people_chapter(campaign), hunters_chapter(campaign.journal, game_.bestiary()),
                      relics_chapter(campaign), records_chapter(campaign)};
  }

  std::string_view name() const override { return "journal"; }

  void tick(const input::Intent& intent) override {
    ++ticks_;
    if (intent.pressed.has(Action::back)) {
      game_.sound().play(audio::Cue::map_close);
      return game_.pop();
    }
    if (intent.pressed.has(Action::confirm) || intent.pointer.clicked) return turn_page(1);
    const physics::Buttons ways = intent.pressed.buttons();
    const JournalChapter& chapter = book_.chapters[book_.chapter];
    const int along = ways.across() + intent.pointer.wheel;
    const int entry = book_.entry + along + ways.upright() * chapter.columns();
    if (entry < 0 || entry >= std::ssize(chapter.entries)) {
      if (along != 0) turn_page(along < 0 ? -1 : 1);
    } else if (std::exchange(book_.entry, entry) != entry) {
      game_.sound().play(audio::Cue::menu_move);
    }
  }

  void draw(float between) override {
    expedition_.view().draw(expedition_.campaign(),
                            expedition_.scene(render::IslandScene::Framing::walking, between));
    book_.seconds = (ticks_ + double{between}) / kTicksPerSecond;
    draw_journal(game_.widgets(), game_.art(), book_);
    game_.widgets().prompt(
        render::Hints{{{game_.prompt(Action::left), game_.prompt(Action::right)}, tr("Look")},
                      {{game_.prompt(Action::confirm)}, tr("Turn the page")},
                      {{game_.prompt(Action::back)}, tr("Back")}});
  }

 private:
  void turn_page(int way) {
    const auto count = static_cast<int>(book_.chapters.size());
    book_.chapter = (book_.chapter + way + count) % count;
    book_.entry = 0;
    game_.sound().play(audio::Cue::map_open);
  }

  Expedition& expedition_;
  Game& game_;
  render::JournalView book_;
  int ticks_ = 0;
};

}  // namespace

void open_journal(Expedition& expedition) {
  expedition.game().push(std::make_unique<JournalScreen>(expedition));
}

}  // namespace hollowrun::app
