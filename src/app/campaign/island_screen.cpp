#include "hollowrun/app/island_screen.hpp"

#include <optional>
#include <utility>

#include "campaign/expedition.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/campaign/wayside.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"
#include "options/options.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using campaign::Place;
using input::Action;

constexpr int kIslandStepTicks = 13;
constexpr int kWalkSavedTicks = seconds(10);

std::string tale_of(campaign::Curio::Kind kind) {
  using enum campaign::Curio::Kind;
  switch (kind) {
    case wreck:
      return tr_plural("An old wreck. The gull was guarding {} gem.",
                       "An old wreck. The gull was guarding {} gems.", campaign::kWreckGems);
    case nest: return tr("A phoenix has moulted here. You take the feather, still warm.");
    case stones: return tr("The stones hum to your flame. Every cave is on your map now.");
    case camp: break;
  }
  return tr("Soup on the fire, a decoy, and a note: “For Wick. I went on ahead.”");
}

class IslandWalk : public IslandScreen {
 public:
  IslandWalk(Game& game, formats::SaveSlot slot, campaign::Campaign campaign)
      : game_(game), expedition_(game, std::move(slot), std::move(campaign)) {}

  Expedition& expedition() { return expedition_; }
  const campaign::Campaign& campaign() const override { return expedition_.campaign(); }
  std::string_view name() const override { return "island"; }
  void closing() override { expedition_.save_now(); }

  std::string warning_of_loss() const override {
    if (expedition_.saving_fault().empty()) return {};
    return tr("Your progress since the last save will be lost: {}", expedition_.saving_fault());
  }

  void out_of_sight() override { idle(); }

  void idle() override {
    expedition_.pass_tick();
    stride_ = {};
  }

  void tick(const input::Intent& intent) override {
    idle();
    if (const auto episode = episode_due(campaign())) return open_episode(expedition_, *episode);
    // After the ending the player may stay, so it is shown once for each island.
    if (is_won(campaign()) && std::exchange(ended_voyage_, campaign().voyage) != campaign().voyage)
      return open_ending(expedition_);
    game_.sound().play(is_lit(campaign(), campaign::kPort.index) ? audio::Theme::island
                                                                 : audio::Theme::dusk);
    if (leave_cave(expedition_.campaign())) expedition_.save();
    if (intent.pressed.has(Action::map)) return open_chart(expedition_);
    if (intent.pressed.has(Action::pause) || intent.interrupted) return open_camp();
    const auto here = place_at_hand(campaign());
    order_ahead(here);
    if (here && intent.pressed.has(Action::confirm)) return enter(*here);
    walk(intent.held.buttons());
  }

  void draw(float between) override {
    // A scene begins on the next tick, out of the dark.
    if (episode_due(campaign())) return game_.widgets().veil(1);
    auto scene = expedition_.scene(render::IslandScene::Framing::walking, between);
    scene.feet = scene.feet - render::in_tiles(stride_) * (1 - between);
    scene.facing = facing_;
    scene.clip = stride_ == Vec{} ? "idle" : "run";
    const campaign::Directions directions = expedition_.directions();
    scene.pointed_at = directions.goal;
    scene.directions = &directions;
    expedition_.view().draw(campaign(), scene);
    const std::string goal = caption_for(directions.goal);
    expedition_.view().draw_hud(
        campaign(), campaign().island->name,
        expedition_.saving_fault().empty() ? goal : tr("NOT SAVED. {}", goal),
        game_.settings().text_size);
    if (&game_.top() == this) game_.widgets().prompt(hints());
  }

 private:
  void walk(physics::Buttons buttons) {
    campaign::Campaign& state = expedition_.campaign();
    if (buttons.across() != 0) facing_ = buttons.across();
    const Vec before = state.feet;
    const std::vector<Place> found = take_step(state, {buttons.across(), buttons.upright()});
    stride_ = state.feet - before;
    if (stride_ == Vec{}) return;
    if (state.figures.ticks % kIslandStepTicks == 0) game_.sound().play(audio::Cue::island_step);
    for (const Place place : found) game_.tell(tr("You found {}.", name_of(state, place)));
    const std::optional<campaign::Curio::Kind> curio = find_curio(state);
    if (curio) {
      game_.sound().play(audio::Cue::medal_won);
      game_.tell(tale_of(*curio));
    }
    if (curio || !found.empty() || state.figures.ticks % kWalkSavedTicks == 0) expedition_.save();
  }

  /// By the time that the player has read the prompt, the level is ready.
  void order_ahead(std::optional<Place> here) {
    if (!here || here->kind != Place::Kind::cave || !can_enter(campaign(), here->index)) {
      order_.reset();
    } else if (!order_ || order_->cave() != here->index) {
      order_.emplace(game_, campaign(), here->index);
    }
  }

  void enter(Place place) {
    if (place.kind == Place::Kind::city) return open_city(expedition_, place.index);
    if (!order_) return game_.sound().play(audio::Cue::menu_refuse);
    enter_cave(expedition_, *order_);
    order_.reset();
  }

  void open_camp() {
    game_.sound().play(audio::Cue::pause);
    expedition_.save();
    open_menu(game_, "camp", [this] {
      MenuPage camp{
          .title = campaign().island->name,
          .facts = {{tr("Caves cleared"),
                     tally_text(caves_cleared(campaign()), campaign().caves.size())},
                    {tr("Time"), hours_and_minutes(ticks_played(campaign()))}},
          .items = {{tr("Walk on"), [this] { game_.pop(); }},
                    {tr("Map and travel"),
                     [this] {
                       game_.pop();
                       open_chart(expedition_);
                     }},
                    {tr("Journal"), [this] { open_journal(expedition_); }},
                    {tr("Options"), [this] { open_options(game_); }},
                    {tr("Quit to the title"), [this] { expedition_.leave_for_title(); }}}};
      const auto go_to_boat = [this] {
        game_.pop();
        open_ending(expedition_);
      };
      if (is_won(campaign()))
        camp.items.insert(camp.items.begin() + 1, {tr("Go to the boat"), go_to_boat});
      return camp;
    });
  }

  std::string caption_for(Place goal) const {
    const std::string& place = name_of(campaign(), goal);
    if (is_won(campaign())) return tr("The boat waits: pause, when you are ready");
    if (goal.kind == Place::Kind::city) return tr("Hear of the next cave in {}", place);
    if (unfinished_visit(campaign()) != nullptr) return tr("Finish {}", place);
    if (const auto captive = captive_in(campaign(), goal.index))
      return tr("Free {} from {}", name_of(campaign(), *captive), place);
    return goal.index == campaign::kWardenCave ? tr("Face the Warden in {}", place)
                                               : tr("Explore {}", place);
  }

  render::Hint hint_at(Place place) const {
    if (place.kind == Place::Kind::city || is_open(campaign(), place.index)) {
      return {{game_.prompt(Action::confirm)}, tr("Go into {}", name_of(campaign(), place))};
    }
    if (standing_of(campaign(), place) == campaign::Standing::cleared) {
      return {{game_.prompt(Action::confirm)},
              tr("Go back in: {}", cleared_state(campaign(), place.index))};
    }
    return {{}, blockage_of(campaign(), place.index)};
  }

  render::Hints hints() const {
    render::Hints hints{{{game_.prompt(Action::map)}, tr("Map and travel")}};
    if (const auto here = place_at_hand(campaign())) hints.insert(hints.begin(), hint_at(*here));
    return hints;
  }

  Game& game_;
  Expedition expedition_;
  std::optional<CaveOrder> order_;  // For the cave at hand, if it can be entered.
  Vec stride_;                      // The latest tick's.
  int facing_ = 1;
  int ended_voyage_ = -1;
};

}  // namespace

void open_island(Game& game, formats::SaveSlot slot, campaign::Campaign campaign) {
  auto screen = std::make_unique<IslandWalk>(game, std::move(slot), std::move(campaign));
  Expedition& expedition = screen->expedition();
  game.push(std::move(screen));
  expedition.save();
  if (const auto* visit = visit_under_way(expedition.campaign()))
    enter_cave(expedition, CaveOrder(game, expedition.campaign(), visit->cave));
}

}  // namespace hollowrun::app
