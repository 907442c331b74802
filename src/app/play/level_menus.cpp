#include "play/overlays.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/sim/secrets.hpp"
#include "hollowrun/text/translate.hpp"
#include "options/options.hpp"
#include "play/level_screen.hpp"
#include "play/medal_cards.hpp"
#include "shell/typing.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kTicksPerTalliedFact = 6;
constexpr int kStampRumblePercent = 45;
constexpr int kStampRumbleMilliseconds = 90;

Facts facts_so_far(const LevelScreen& level) {
  const sim::State& state = level.state();
  Facts facts{{tr("Gems found"),
               tally_text(std::ranges::count(state.gems_taken, true), state.gems_taken.size())}};
  if (!state.secrets.empty()) {
    facts.emplace_back(tr("Secrets found"),
                       tally_text(sim::secrets_found(state.secrets), state.secrets.size()));
  }
  return facts;
}

std::string hunt_summary(const sim::State& state) {
  if (state.tally.times_spotted == 0) return tr_in("times spotted", "Never");
  return tr_plural("Once, and hunted for {1}", "{0} times, and hunted for {1}",
                   state.tally.times_spotted, clock_text(state.tally.hunted_ticks));
}

std::string harm_summary(const sim::Tally& tally) {
  if (tally.damage == 0) return tr_in("hearts lost", "None");
  if (tally.deaths == 0) return std::to_string(tally.damage);
  // TRANSLATORS: {1} is the number of hearts lost.
  return tr_plural("{1}, and revived once", "{1}, and revived {0} times", tally.deaths,
                   tally.damage);
}

/// A menu over a level, from which the level's share code can be copied.
class LevelMenu : public MenuScreen {
 public:
  LevelMenu(LevelScreen& level, std::string name)
      : MenuScreen(level.game(), std::move(name)), level_(level) {}

  void tick(const input::Intent& intent) override {
    if (intent.copy && !code().empty()) copy_text(game(), code());
    MenuScreen::tick(intent);
  }

 protected:
  LevelScreen& level() const { return level_; }

  void add_seed(Facts& facts) const {
    if (level_.setup().shows_seed) facts.emplace_back(tr("Seed"), level_.world().level().seed);
  }
  MenuItem show_me_item() const {
    return {tr("Show me how to win a medal"), [this] { open_medals(level_); }};
  }
  void offer_share_code(MenuPage& page) {
    if (code().empty()) return;
    page.items.push_back({tr("Copy the share code"), [this] { copy_text(game(), code()); }});
  }
  void offer_to_watch_rival(MenuPage& page) {
    const std::optional<Rival>& rival = level_.setup().rival;
    if (!rival || rival->name.empty()) return;
    page.items.push_back({tr("Watch the ghost's run"), [this, rival] {
                            open_watch(game(), {level_.setup().world, rival->recording});
                          }});
  }

 private:
  const std::string& code() const { return level_.setup().share_code; }

  LevelScreen& level_;
};

class PauseMenu final : public LevelMenu {
 public:
  explicit PauseMenu(LevelScreen& level) : LevelMenu(level, "pause") {
    if (!level.setup().race) return;
    const std::filesystem::path file = best_run_file(game(), level.world());
    if (std::error_code ignored; exists(file, ignored)) best_file_ = file;
  }

  MenuPage page() override {
    MenuPage page{.title = tr("Paused"),
                  .facts = facts_so_far(level()),
                  .items = {{tr("Resume"), [this] { resume(); }},
                            {tr("Map"), [this] { open_map(level()); }},
                            show_me_item(),
                            {tr("How to play"), [this] { open_how_to_play(game()); }},
                            {tr("Options"), [this] { open_options(game()); }}},
                  .back = [this] { resume(); },
                  .trophies = level().trophies()};
    page.facts.emplace_back(tr("Goal"), tr(design_of(level().world().level().goal).title));
    level().world().level().moods.for_each(
        [&](level::Mood mood) { page.facts.emplace_back(tr("Mood"), tr(design_of(mood).title)); });
    add_seed(page.facts);
    const std::optional<Rival>& rival = level().setup().rival;
    if (best_file_ && !(rival && rival->name.empty()))
      page.items.push_back({tr("Race your best"), [this] { race_best(); }});
    offer_to_watch_rival(page);
    offer_share_code(page);
    std::ranges::copy(level().leaving(level().setup().ways_out), std::back_inserter(page.items));
    return page;
  }

  void tick(const input::Intent& intent) override {
    if (intent.pressed.has(input::Action::pause)) return resume();
    LevelMenu::tick(intent);
  }

 private:
  void resume() {
    game().sound().play(audio::Cue::resume);
    game().pop();
  }

  void race_best() {
    const auto best = std::make_shared<replay::Recording>();
    load(
        game(), tr("Fetching your best"),
        [best, file = *best_file_](const ReportProgress&) {
          *best = formats::load_run(file).recording;
        },
        [this, best] { level().leaving({level().race_item({best})}).front().choose(); });
  }

  std::optional<std::filesystem::path> best_file_;
};

class ResultsMenu final : public LevelMenu {
 public:
  ResultsMenu(LevelScreen& level, Facts more_facts)
      : LevelMenu(level, "results"),
        title_(tr("{} cleared", level.setup().title)),
        facts_(facts_so_far(level)) {
    facts_.emplace_back(tr("Hearts lost"), harm_summary(level.state().tally));
    facts_.emplace_back(tr("Spotted"), hunt_summary(level.state()));
    add_seed(facts_);
    // A daily level has its own word on the best time.
    add_standing(more_facts.empty());
    add_race();
    std::ranges::move(more_facts, std::back_inserter(facts_));
    if (level.won_run() && !level.won_run()->standing().fault.empty()) {
      game().warn(tr("Your best run is not saved: {}", level.won_run()->standing().fault));
    }
  }

  MenuPage page() override {
    const std::vector<MenuItem> ways_on = level().leaving(level().setup().after_win);
    MenuPage page{.title = title_,
                  .facts = facts_,
                  .items = {ways_on.front(), show_me_item()},
                  .trophies = level().trophies()};
    page.trophies->ceremony_ticks = ticks_;
    offer_recording(page);
    offer_to_watch_rival(page);
    page.items.push_back({tr("Hunt review"), [this] { open_review(level()); }});
    for (std::size_t index = tallied(); index < facts_.size(); ++index) {
      page.facts[index].second.clear();
    }
    offer_share_code(page);
    page.items.insert(page.items.end(), ways_on.begin() + 1, ways_on.end());
    const int last = static_cast<int>(page.items.size()) - 1;
    // Where the first way on only closes the level, going back does too.
    const bool only_closes = !level().setup().after_win.front().choose;
    page.back = only_closes ? ways_on.front().choose : [this, last] { set_focus(last); };
    return page;
  }

  void tick(const input::Intent& intent) override {
    const bool was_tallying = tallied() < facts_.size();
    if (++ticks_ % kTicksPerTalliedFact == 0 && was_tallying)
      game().sound().play(audio::Cue::tally);
    sound_ceremony();
    LevelMenu::tick(intent);
  }

 private:
  std::size_t tallied() const { return ticks_ / kTicksPerTalliedFact; }

  /// A stamp for each medal, and then a fanfare if they are all won.
  void sound_ceremony() {
    using Card = render::MedalCard;
    const int count = static_cast<int>(kEveryMedal.size());
    for (int index = 0; index <= count; ++index) {
      if (ticks_ != render::stamp_tick(index)) continue;
      const std::vector<Card> cards = level().trophies().medals;
      if (index < count) {
        const bool is_won = cards[index].standing == Card::Standing::won;
        game().sound().play(is_won ? audio::Cue::medal_won : audio::Cue::medal_missed);
        if (is_won) game().devices().rumble(kStampRumblePercent, kStampRumbleMilliseconds);
      } else if (std::ranges::count(cards, Card::Standing::won, &Card::standing) == count) {
        game().sound().play(audio::Cue::all_medals);
      }
    }
  }

  void add_race() {
    const std::optional<Rival>& rival = level().setup().rival;
    if (!rival || rival->name.empty() || rival->recording->result.outcome != sim::Outcome::won)
      return;
    const int gap_ticks = level().timed_ticks() - rival->recording->result.timed_ticks();
    add_first(tr("Against the ghost"), gap_text(gap_ticks));
    if (gap_ticks != 0) title_ = gap_ticks < 0 ? tr("You beat the ghost!") : tr("The ghost wins");
    if (gap_ticks < 0) game().sound().play(audio::Cue::record);
  }

  void add_first(std::string name, std::string figure) {
    facts_.emplace(facts_.begin(), std::move(name), std::move(figure));
  }

  void add_standing(bool with_gap) {
    if (!level().won_run() || !level().won_run()->standing().earlier) return;
    const replay::Result& result = level().won_run()->recording()->result;
    const replay::Result& earlier = *level().won_run()->standing().earlier;
    const bool is_best = is_better(result, earlier);
    if (is_best) title_ = tr("A new best!");
    if (!is_best && level().setup().rival) title_ = tr("Your best still stands");
    if (!with_gap) return;
    if (is_best) game().sound().play(audio::Cue::record);
    const std::string unlike =
        result.assisted ? tr("Not with assists") : tr("Your first without assists");
    add_first(tr("Against your best"), result.assisted == earlier.assisted
                                           ? gap_text(result.timed_ticks() - earlier.timed_ticks())
                                           : unlike);
  }

  void offer_recording(MenuPage& page) {
    const std::optional<WonRun>& run = level().won_run();
    if (!run) return;
    const Rival best{run->standing().best};
    const std::optional<Rival>& rival = level().setup().rival;
    page.items.insert(rival && rival->name.empty() ? page.items.begin() : page.items.end(),
                      level().leaving({level().race_item(best)}).front());
    page.items.push_back({tr("Watch this run"), [this, &run] {
                            open_watch(game(), {level().setup().world, run->recording(),
                                                level().setup().rival.value_or(Rival{}).recording});
                          }});
    if (saved_as_.empty()) {
      page.items.push_back({.label = tr("Save this run"),
                            .choose = [this] { save(); },
                            .help = tr("A friend who drops the file on their game races you")});
    } else {
      page.items.push_back({.label = tr("Saved. Copy the file's path"),
                            .choose = [this] { copy_text(game(), saved_as_); },
                            .help = saved_as_});
    }
  }

  void save() {
    const auto file = std::make_shared<std::filesystem::path>();
    load(
        game(), tr("Saving the run"),
        [file, folder = game().folders().user, world = level().setup().world,
         recording = level().won_run()->recording()](const ReportProgress&) {
          *file = save_run(folder, world->level(), *recording);
        },
        [this, file] { saved_as_ = formats::text_of(*file); });
  }

  std::string title_;
  Facts facts_;
  std::string saved_as_;
  int ticks_ = 0;
};

}  // namespace

void open_pause(LevelScreen& level) {
  level.game().sound().play(audio::Cue::pause);
  level.game().sound().set_paused(true);
  level.game().push(std::make_unique<PauseMenu>(level));
}

void open_results(LevelScreen& level, Facts more_facts) {
  level.game().push(std::make_unique<ResultsMenu>(level, std::move(more_facts)));
}

}  // namespace hollowrun::app
