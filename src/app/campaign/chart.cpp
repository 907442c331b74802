#include <algorithm>
#include <vector>

#include "campaign/expedition.hpp"
#include "campaign/townsfolk.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using campaign::Place;
using campaign::Standing;

/// The whole island, and the known places on it, to travel to.
class Chart : public IslandMenu {
 public:
  explicit Chart(Expedition& expedition)
      : IslandMenu(expedition, "chart"), places_(places_of(campaign())) {
    std::erase_if(places_,
                  [&](Place place) { return standing_of(campaign(), place) == Standing::unknown; });
    std::stable_partition(places_.begin(), places_.end(),
                          [&](Place place) { return is_open_cave(place); });
    const auto goal = std::find(places_.begin(), places_.end(), expedition.directions().goal);
    if (goal != places_.end()) set_focus(static_cast<int>(goal - places_.begin()));
  }

  MenuPage page() override {
    MenuPage chart{.title = campaign().island->name, .place = render::MenuPlace::left};
    for (const Place place : places_) {
      const bool is_reachable = can_travel_to(campaign(), place);
      chart.items.push_back({.label = name_of(campaign(), place),
                             .choose = [this, place] { travel(place); },
                             .value = state_of(place),
                             .help = is_reachable
                                         ? tr("Travel there at once.")
                                         : tr("Walk there once, and you can travel there."),
                             .enabled = is_reachable});
    }
    chart.items.push_back(back_item(game()));
    return chart;
  }

  void tick(const input::Intent& intent) override {
    if (!intent.pressed.has(input::Action::map)) return IslandMenu::tick(intent);
    game().sound().play(audio::Cue::map_close);
    game().pop();
  }

 private:
  bool is_open_cave(Place place) const {
    return place.kind == Place::Kind::cave && is_open(campaign(), place.index);
  }

  std::string state_of(Place place) const {
    if (place.kind == Place::Kind::city) return tr_in("place", "city");
    if (standing_of(campaign(), place) == Standing::cleared)
      return cleared_state(campaign(), place.index);
    if (const auto captive = captive_in(campaign(), place.index); captive && is_open_cave(place))
      return name_of(campaign(), *captive);
    if (visit_to(campaign(), place.index) != nullptr) return tr_in("cave", "unfinished");
    return is_open_cave(place) ? tr_in("cave", "open") : tr_in("cave", "blocked");
  }

  void travel(Place place) {
    travel_to(campaign(), place);
    expedition().save();
    game().sound().play(audio::Cue::travel);
    game().pop();
  }

  render::IslandScene scene(float between) const override {
    auto whole = expedition().scene(render::IslandScene::Framing::whole, between);
    if (focus() < static_cast<int>(places_.size())) whole.pointed_at = places_[focus()];
    return whole;
  }

  std::vector<Place> places_;
};

}  // namespace

void open_chart(Expedition& expedition) {
  expedition.game().sound().play(audio::Cue::map_open);
  expedition.game().push(std::make_unique<Chart>(expedition));
}

}  // namespace hollowrun::app
