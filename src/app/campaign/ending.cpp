
#include <algorithm>

#include "campaign/expedition.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kSailingTicks = seconds(2.5);
constexpr float kSailingTiles = 5;

/// The boat puts out, and the next island takes this one's place.
class Sailing : public Screen {
 public:
  explicit Sailing(Expedition& expedition) : expedition_(expedition) {}

  std::string_view name() const override { return "sailing"; }

  void tick(const input::Intent&) override {
    if (++ticks_ < kSailingTicks) return;
    sail_on(expedition_.campaign());
    expedition_.drop_view();
    expedition_.save();
    expedition_.game().tell(tr("You land on {}. Its lamps are out too, and its caves are deeper.",
                               expedition_.campaign().island->name));
    expedition_.game().pop();
  }

  void draw(float between) override {
    auto scene = expedition_.scene(render::IslandScene::Framing::close, between);
    const float share = (static_cast<float>(ticks_) + between) / kSailingTicks;
    scene.sailed = share * share * kSailingTiles;
    scene.clip = "cheer";
    expedition_.view().draw(expedition_.campaign(), scene);
    expedition_.game().canvas().fill(
        {0, 0, expedition_.game().canvas().width(), expedition_.game().canvas().height()},
        render::kInk.faded(share * 4 - 3));
  }

 private:
  Expedition& expedition_;
  int ticks_ = 0;
};

class Ending : public IslandMenu {
 public:
  explicit Ending(Expedition& expedition) : IslandMenu(expedition, "ending") {}

  MenuPage page() override {
    const campaign::Figures& run = campaign().figures;
    const auto hunted_percent = std::int64_t{run.tally.hunted_ticks} * 100 / std::max(1, run.ticks);
    return {
        .title = tr("{} is free", campaign().island->name),
        .text = {tr("Every lamp is lit, even the one under the mountain.")},
        .facts = {{tr("Time"), hours_and_minutes(run.ticks)},
                  {tr("Caves cleared"), std::to_string(run.caves)},
                  {tr("Gems found"), std::to_string(run.gems)},
                  {tr("Times spotted"), std::to_string(run.tally.times_spotted)},
                  {tr("Time hunted"), percent_text(hunted_percent)},
                  {tr("Hunters outwitted"), std::to_string(run.tally.enemies_finished)},
                  {tr("Hearts lost"), std::to_string(run.tally.damage)},
                  {tr("Deaths"), std::to_string(run.tally.deaths)}},
        .items = {{.label = tr("Stay a while"),
                   .choose = [this] { game().pop(); },
                   .help = tr("See your friends, and finish what is left. The boat will wait.")},
                  {.label = tr("Sail on"),
                   .choose = [this] { set_sail(); },
                   .help =
                       tr("To a harder island, with your gear and gems. There is no way back.")},
                  {.label = tr("Quit to the title"),
                   .choose = [this] { expedition().leave_for_title(); },
                   .help = tr("The boat will wait.")}},
        .back = [this] { game().pop(); },
        .place = render::MenuPlace::left};
  }

 private:
  void set_sail() {
    game().sound().play(audio::Cue::set_sail);
    game().pop();
    game().push(std::make_unique<Sailing>(expedition()));
  }

  render::IslandScene scene(float between) const override {
    render::IslandScene feast = IslandMenu::scene(between);
    feast.clip = "cheer";
    feast.fireworks = game().settings().flashes;
    return feast;
  }
};

}  // namespace

void open_ending(Expedition& expedition) {
  travel_to(expedition.campaign(), campaign::kPort);
  expedition.game().sound().play(audio::Theme::ending);
  expedition.game().push(std::make_unique<Ending>(expedition));
}

}  // namespace hollowrun::app
