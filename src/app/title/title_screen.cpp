#include "hollowrun/app/launch.hpp"

#include "campaign/entry.hpp"
#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/text/translate.hpp"
#include "options/options.hpp"
#include "quick/quick_play.hpp"
#include "shell/typing.hpp"
#include "shell/words.hpp"
#include "title/showcase.hpp"

namespace hollowrun::app {
namespace {

constexpr int kTitleRefreshTicks = seconds(2);
constexpr int kContinueItem = 1;

std::string share_code_on_clipboard() {
  try {
    return formats::share_code(formats::parse_share_code(pasted_line()));
  } catch (const InputError&) {
    return {};
  }
}

void ask_for_share_code(Game& game, std::string start) {
  ask_for_text(game, {.title = tr("Share code"),
                      .help = tr("Paste or type a code to play the same level"),
                      .text = std::move(start),
                      .accept = [&game](const std::string& code) { play_share_code(game, code); }});
}

class TitleScreen final : public MenuScreen {
 public:
  explicit TitleScreen(Game& game) : MenuScreen(game, "title") {
    refresh();
    if (was_campaign_played_last(game)) set_focus(kContinueItem);
  }

  bool is_overlay() const override { return false; }

  MenuPage page() override {
    Game& game = this->game();
    return {
        .items = {{.label = tr("Play"),
                   .choose = [this] { play_quick_level(); },
                   .help = tr("A fresh random level")},
                  {.label = tr("Continue"),
                   .choose = [&game] { continue_campaign(game); },
                   .help = has_campaign_ ? tr("Back to your island") : tr("You have no island yet"),
                   .enabled = has_campaign_},
                  {.label = tr("New island"),
                   .choose = [&game] { new_campaign(game); },
                   .value = tr("The story"),
                   .help = tr("Carry the last flame, and bring an island's people home")},
                  {.label = tr("Daily level"),
                   .choose = [this] { play_daily(this->game(), date_); },
                   .value = best_ticks_ ? tr("Best {}", clock_text(*best_ticks_)) : "",
                   .help = tr("The same for everyone on {}", date_)},
                  {.label = tr("Custom level"),
                   .choose = [&game] { open_custom_level(game); },
                   .help = tr("Your own seed, zone, size and counts")},
                  {.label = tr("Share code"),
                   .choose = [&game] { ask_for_share_code(game, share_code_on_clipboard()); },
                   .help = tr("Play a level that someone sent you")},
                  {.label = tr("Saved runs"),
                   .choose = [&game] { open_saved_runs(game); },
                   .help = tr("Race a run of your own, or a friend's")},
                  {.label = tr("Options"),
                   .choose = [&game] { open_options(game); },
                   .help = tr("Sound, display, assists and controls")},
                  {.label = tr("Quit"), .choose = [&game] { game.quit(); }}},
        .back = [this] { set_focus(static_cast<int>(page().items.size()) - 1); },
        .place = render::MenuPlace::title};
  }

  void tick(const input::Intent& intent) override {
    if (--ticks_to_refresh_ <= 0) refresh();
    advance_scene();
    if (intent.paste) return ask_for_share_code(game(), pasted_line());
    MenuScreen::tick(intent);
  }

  void idle() override {
    ticks_to_refresh_ = 0;
    advance_scene();
  }

  void out_of_sight() override {
    ticks_to_refresh_ = 0;
    showcase_.reset();
    quick_level_.reset();
  }

  void draw(float between) override {
    if (&game().top() == this && ticks_to_refresh_ <= 0) refresh();
    showcase().draw(between);
    MenuScreen::draw(between);
  }

 private:
  /// What is on disk may have changed, and so may the day.
  void refresh() {
    ticks_to_refresh_ = kTitleRefreshTicks;
    has_campaign_ = has_campaign(game());
    date_ = todays_date();
    best_ticks_ = best_daily_time(game(), date_);
    game().sound().play(audio::Theme::title);
  }

  Showcase& showcase() { return showcase_ ? *showcase_ : showcase_.emplace(game()); }

  /// Ordered ahead, so that Enter starts it at once.
  const LevelOrder& quick_level() {
    if (!quick_level_) quick_level_ = order_quick_level(game());
    return *quick_level_;
  }

  void advance_scene() {
    showcase().tick();
    if (showcase().has_begun()) quick_level();
  }

  void play_quick_level() { play_order(game(), quick_level()); }

  std::optional<Showcase> showcase_;
  std::optional<LevelOrder> quick_level_;
  int ticks_to_refresh_ = 0;
  bool has_campaign_ = false;
  std::string date_;
  std::optional<int> best_ticks_;
};

}  // namespace

void open_title(Game& game) { game.push(std::make_unique<TitleScreen>(game)); }

}  // namespace hollowrun::app
