#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/text/translate.hpp"
#include "quick/quick_play.hpp"
#include "shell/typing.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kLargestCustomCount = 99999;
constexpr int kGemsPerPress = 10;

template <typename Key>
MenuItem count_item(Game& game, const std::string& label, std::map<Key, int>& counts,
                    const Key& key) {
  return number_item(game,
                     {.label = label,
                      .value = counts.contains(key) ? std::optional(counts.at(key)) : std::nullopt,
                      .most = kLargestCustomCount,
                      .may_be_automatic = true,
                      .set = [&counts, key](std::optional<int> count) {
                        counts.erase(key);
                        if (count) counts[key] = *count;
                      }});
}

class CustomLevelMenu final : public MenuScreen {
 public:
  explicit CustomLevelMenu(Game& game)
      : MenuScreen(game, "custom"), recipe_{.seed = game.fresh_seed()} {}

  MenuPage page() override {
    const std::string refusal = why_refused();
    MenuPage page{
        .title = tr("Custom level"),
        .items = {{.label = tr("Play"),
                   .choose = [this] { play_order(game(), LevelOrder(game(), recipe_)); },
                   .help = tr("Every level is proven to be finishable"),
                   .enabled = refusal.empty()},
                  seed_item(),
                  zone_item(),
                  side_item(tr("Width"), &gen::Size::width),
                  side_item(tr("Height"), &gen::Size::height),
                  difficulty_item(),
                  {.label = tr("Moves"),
                   .choose = [this] { open_menu(game(), "moves", [this] { return moves(); }); },
                   .help = tr("The level asks only for those that it grants")},
                  goal_item(),
                  {.label = tr("Moods"),
                   .choose = [this] { open_menu(game(), "moods", [this] { return moods(); }); },
                   .help = tr("Fog, a flood, a sleeping pack and more")},
                  {.label = tr("Counts"),
                   .choose = [this] { open_menu(game(), "counts", [this] { return counts(); }); },
                   .help = tr("Doors, gems, pits, and each kind of trap and hunter")},
                  {.label = tr("Copy the share code"),
                   .choose = [this] { copy_text(game(), formats::share_code(recipe_)); },
                   .help = tr("Whoever pastes it plays the same level"),
                   .enabled = refusal.empty()},
                  back_item(game())}};
    explain_refusal(page);
    return page;
  }

 private:
  std::string why_refused() const {
    try {
      gen::check_recipe(recipe_, game().zones(), game().bestiary());
      return {};
    } catch (const InputError& error) {
      return text::reason_of(error);
    }
  }

  void explain_refusal(MenuPage& page) const {
    const std::string refusal = why_refused();
    if (refusal.empty()) return;
    for (MenuItem& item : page.items) item.help = tr("Cannot be made: {}", refusal);
  }

  MenuItem seed_item() {
    const auto type = [this] {
      ask_for_text(game(), {.title = tr("Seed"),
                            .help = tr("Any text is a seed"),
                            .text = recipe_.seed,
                            .accept = [this](const std::string& text) { recipe_.seed = text; }});
    };
    return {.label = tr("Seed"),
            .choose = type,
            .value = recipe_.seed,
            .help = tr("Choose it to type your own"),
            .adjust = [this](int /*way*/) { recipe_.seed = game().fresh_seed(); }};
  }

  MenuItem zone_item() {
    const gen::Zones& zones = game().zones();
    const gen::Zone& zone = gen::zone_named(zones, recipe_.zone);
    const std::size_t index = &zone - zones.data();
    return {.label = tr("Zone"), .value = title_of(zone), .adjust = [this, &zones, index](int way) {
              recipe_.zone = zones[(index + zones.size() + way) % zones.size()].name;
            }};
  }

  /// The seed's choice comes before the first goal.
  MenuItem goal_item() {
    const std::optional<level::Goal> goal = recipe_.goal;
    return {.label = tr("Goal"),
            .value = goal ? tr(design_of(*goal).title) : tr("By the seed"),
            .help = goal ? tr(design_of(*goal).line) : tr("A heist, a rescue, an escape and more"),
            .adjust = [this, goal](int way) {
              constexpr int kChoices = level::kGoalKinds + 1;
              const int next =
                  ((goal ? static_cast<int>(*goal) + 1 : 0) + way + kChoices) % kChoices;
              recipe_.goal =
                  next == 0 ? std::nullopt : std::optional(static_cast<level::Goal>(next - 1));
            }};
  }

  MenuItem side_item(std::string label, int gen::Size::*side) {
    const auto set = [this, side](std::optional<int> cells) {
      gen::Size size = recipe_.size.value_or(gen::kStandardSize);
      size.*side = *cells;
      recipe_.size = size;
    };
    return number_item(game(), {.label = std::move(label),
                                .value = recipe_.size.value_or(gen::kStandardSize).*side,
                                .least = gen::kSmallestSize.*side,
                                .most = gen::kLargestSize.*side,
                                .help = tr("In cells; about three go across the screen"),
                                .set = set});
  }

  MenuItem difficulty_item() {
    return number_item(game(),
                       {.label = tr("Difficulty"),
                        .value = recipe_.difficulty,
                        .least = gen::kEasiest,
                        .most = gen::kHardest,
                        .help = tr("Sets every count that you leave automatic"),
                        .set = [this](std::optional<int> value) { recipe_.difficulty = *value; }});
  }

  MenuItem move_item(std::string label, bool level::Moves::*move, std::string help) {
    bool& granted = recipe_.moves.*move;
    return {.label = std::move(label),
            .value = granted ? tr("On") : tr("Off"),
            .help = std::move(help),
            .adjust = [&granted](int /*way*/) { granted = !granted; }};
  }

  MenuPage moves() {
    return {
        .title = tr("Moves"),
        .items = {
            move_item(tr("Slide"), &level::Moves::slide, tr("Down hills and through low gaps")),
            move_item(tr("Wall kick"), &level::Moves::kick, tr("Up chimneys")),
            move_item(tr("Glide"), &level::Moves::glide, tr("Over long gaps")), back_item(game())}};
  }

  MenuItem mood_item(level::Mood mood) {
    const bool is_on = recipe_.moods && recipe_.moods->has(mood);
    return {.label = tr(design_of(mood).title),
            .value = is_on ? tr("On") : tr("Off"),
            .help = tr(design_of(mood).line),
            .adjust = [this, mood](int /*way*/) {
              const unsigned bits = recipe_.moods.value_or(level::Moods{}).bits;
              recipe_.moods = {bits ^ level::Moods{}.with(mood).bits};
            }};
  }

  MenuPage moods() {
    MenuPage page{.title = tr("Moods"),
                  .items = {{.label = tr("Leave it to the seed"),
                             .value = recipe_.moods ? tr("Off") : tr("On"),
                             .help = tr("About half of all levels have a mood"),
                             .adjust = [this](int /*way*/) {
                               recipe_.moods =
                                   recipe_.moods ? std::nullopt : std::optional(level::Moods{});
                             }}}};
    for (int mood = 0; mood < level::kMoodKinds; ++mood)
      page.items.push_back(mood_item(static_cast<level::Mood>(mood)));
    page.items.push_back(back_item(game()));
    return page;
  }

  MenuItem total_item(std::string label, std::optional<int>& total, int most, int step = 1) {
    return number_item(game(), {.label = std::move(label),
                                .value = total,
                                .most = most,
                                .step = step,
                                .may_be_automatic = true,
                                .set = [&total](std::optional<int> value) { total = value; }});
  }

  MenuPage counts() {
    MenuPage page{
        .title = tr("Counts"),
        .items = {total_item(tr("Doors"), recipe_.doors, gen::kMostRecipeDoors),
                  total_item(tr("Gems"), recipe_.gems, kLargestCustomCount, kGemsPerPress),
                  total_item(tr("Pits"), recipe_.pits, kLargestCustomCount)}};
    for (const ai::Kind& kind : game().bestiary()) {
      if (kind.is_boss()) continue;
      page.items.push_back(count_item(game(), title_of(kind), recipe_.enemies, kind.name));
    }
    for (int index = 0; index < level::kTrapKinds; ++index) {
      const auto kind = static_cast<level::TrapKind>(index);
      page.items.push_back(count_item(game(), tr(design_of(kind).title), recipe_.traps, kind));
    }
    page.items.push_back(back_item(game()));
    for (MenuItem& item : page.items) item.help = tr("A count that you set is met exactly");
    explain_refusal(page);
    return page;
  }

  gen::Recipe recipe_;
};

}  // namespace

void open_custom_level(Game& game) { game.push(std::make_unique<CustomLevelMenu>(game)); }

}  // namespace hollowrun::app
