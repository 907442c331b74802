#include "play/level_menus.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "options/options.hpp"
#include "play/level_screen.hpp"
#include "play/map_screens.hpp"
#include "shell/clipboard.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kTicksPerTalliedFact = 7;

Facts facts_so_far(const sim::State& state) {
  return {{"Time", clock_text(state.tick)},
          {"Gems", fmt::format("{} of {}", std::ranges::count(state.gems_taken, true),
                               state.gems_taken.size())}};
}

std::string times_text(int count) {
  if (count == 1) return "once";
  return count == 2 ? "twice" : fmt::format("{} times", count);
}

std::string hunt_summary(const sim::State& state) {
  if (state.tally.times_spotted == 0) return "Never";
  return fmt::format("{}, and hunted for {}", label_of(times_text(state.tally.times_spotted)),
                     clock_text(state.tally.hunted_ticks));
}

std::string harm_summary(const sim::Tally& tally) {
  if (tally.damage == 0) return "None";
  if (tally.deaths == 0) return std::to_string(tally.damage);
  return fmt::format("{}, and revived {}", tally.damage, times_text(tally.deaths));
}

/// A menu over a level, from which the level's share code can be copied.
class LevelMenu : public MenuScreen {
 public:
  LevelMenu(LevelScreen& level, std::string name)
      : MenuScreen(level.game(), std::move(name)), level_(level) {}

  void tick(const input::Intent& intent) override {
    if (intent.copy && !code().empty()) copy_share_code(game(), code());
    MenuScreen::tick(intent);
  }

 protected:
  LevelScreen& level() const { return level_; }

  void add_seed(Facts& facts) const {
    if (level_.setup().shows_seed) facts.emplace_back("Seed", level_.world().level().seed);
  }
  void offer_share_code(MenuPage& page) {
    if (code().empty()) return;
    page.items.push_back({"Copy the share code", [this] { copy_share_code(game(), code()); }});
  }

 private:
  const std::string& code() const { return level_.setup().share_code; }

  LevelScreen& level_;
};

class PauseMenu final : public LevelMenu {
 public:
  explicit PauseMenu(LevelScreen& level) : LevelMenu(level, "pause") {}

  MenuPage page() override {
    MenuPage page{.title = "Paused",
                  .facts = facts_so_far(level().state()),
                  .items = {{"Resume", [this] { resume(); }},
                            {"Map", [this] { open_map(level()); }},
                            {"How to play", [this] { open_how_to_play(game()); }},
                            {"Options", [this] { open_options(game()); }}},
                  .back = [this] { resume(); }};
    add_seed(page.facts);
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
};

class ResultsMenu final : public LevelMenu {
 public:
  ResultsMenu(LevelScreen& level, Facts more_facts)
      : LevelMenu(level, "results"), facts_(facts_so_far(level.state())) {
    facts_.emplace_back("Hearts lost", harm_summary(level.state().tally));
    facts_.emplace_back("Spotted", hunt_summary(level.state()));
    add_seed(facts_);
    std::ranges::move(more_facts, std::back_inserter(facts_));
  }

  MenuPage page() override {
    const std::vector<MenuItem> ways_on = level().leaving(level().setup().after_win);
    MenuPage page{.title = level().setup().title + " cleared",
                  .facts = facts_,
                  .items = {ways_on.front(), {"Hunt review", [this] { open_review(level()); }}}};
    for (std::size_t index = tallied(); index < facts_.size(); ++index) {
      page.facts[index].second.clear();
    }
    offer_share_code(page);
    page.items.insert(page.items.end(), ways_on.begin() + 1, ways_on.end());
    const int last = static_cast<int>(page.items.size()) - 1;
    page.back = ways_on.size() == 1 ? ways_on.front().choose : [this, last] { set_focus(last); };
    return page;
  }

  void tick(const input::Intent& intent) override {
    if (tallied() < facts_.size() && ++ticks_ % kTicksPerTalliedFact == 0) {
      game().sound().play(audio::Cue::tally);
    }
    LevelMenu::tick(intent);
  }

 private:
  std::size_t tallied() const { return ticks_ / kTicksPerTalliedFact; }

  Facts facts_;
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
