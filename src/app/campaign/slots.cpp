
#include <algorithm>
#include <utility>
#include <vector>

#include "campaign/entry.hpp"
#include "campaign/expedition.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/story.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/quick_run_file.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using formats::SaveSlot;
using formats::SlotContents;

enum class SlotUse : std::uint8_t { resume, start };

void report_damage(Game& game, const SlotContents& contents) {
  if (contents.damaged.empty()) return;
  const std::string file = formats::text_of(contents.damaged.front());
  game.warn(
      contents.campaign
          ? tr("A save was damaged, and is kept as {}. You have the one before it.", file)
          : tr("A save was damaged, and is kept as {}. There is no whole one before it.", file));
}

void play_slot(Game& game, int number, SlotUse use) {
  SaveSlot slot(game.folders().user, number);
  SlotContents contents;
  try {
    contents = slot.open();
    if (use == SlotUse::start) slot.vacate();
  } catch (const InputError& error) {
    return game.warn(tr("Slot {} cannot be used: {}", number, error.what()));
  }
  game.pop();
  if (use == SlotUse::start)
    return open_island(game, std::move(slot), campaign::begin_story(game.fresh_seed()));
  report_damage(game, contents);
  if (contents.campaign) open_island(game, std::move(slot), std::move(*contents.campaign));
}

std::string whereabouts(const campaign::Campaign& saved) {
  const std::string played = hours_and_minutes(ticks_played(saved));
  if (const campaign::Visit* visit = visit_under_way(saved)) {
    return tr_plural("Island {1}, {2} played, {0} gem. Inside {3}.",
                     "Island {1}, {2} played, {0} gems. Inside {3}.", saved.gems, saved.voyage + 1,
                     played, saved.island->caves[visit->cave].name);
  }
  return tr_plural("Island {1}, {2} played, {0} gem.", "Island {1}, {2} played, {0} gems.",
                   saved.gems, saved.voyage + 1, played);
}

class SlotMenu : public MenuScreen {
 public:
  SlotMenu(Game& game, SlotUse use) : MenuScreen(game, "slots"), use_(use) {
    std::vector<std::filesystem::file_time_type> times;
    for (int number = 1; number <= formats::kSaveSlots; ++number) {
      const SaveSlot slot(game.folders().user, number);
      items_.push_back(item_for(number, slot.look()));
      times.push_back(slot.saved_at());
    }
    // Go on with the latest; start in the first that is empty, or else the longest unplayed.
    const auto first = use == SlotUse::resume ? std::max_element(times.begin(), times.end())
                                              : std::min_element(times.begin(), times.end());
    set_focus(static_cast<int>(first - times.begin()));
    items_.push_back(back_item(game));
  }

  MenuPage page() override {
    return {.title = use_ == SlotUse::resume ? tr("Continue") : tr("New island"), .items = items_};
  }

 private:
  MenuItem item_for(int number, const SlotContents& contents) {
    MenuItem item{.label = tr("Slot {}", number),
                  .choose = [this, number] { play_slot(game(), number, use_); }};
    if (const auto& saved = contents.campaign) {
      item.value = tr_plural("{1}, {2} of {0} cave", "{1}, {2} of {0} caves",
                             std::ssize(saved->caves), saved->island->name, caves_cleared(*saved));
      item.help = whereabouts(*saved);
      if (use_ == SlotUse::resume) return item;
      item.choose = [this, start = item.choose, name = saved->island->name, progress = item.help] {
        ask_first(game(), tr("Replace {}?", name), progress, tr("Start afresh"), start);
      };
    } else if (!contents.obstacle.empty()) {
      item.value = tr_in("slot", "cannot be opened");
      item.help = contents.obstacle;
      item.enabled = false;
    } else if (!contents.damaged.empty()) {
      item.value = tr_in("slot", "damaged");
      item.help = tr("Its files will be set aside, not overwritten.");
    } else {
      item.value = tr_in("slot", "empty");
      item.enabled = use_ == SlotUse::start;
    }
    return item;
  }

  SlotUse use_;
  std::vector<MenuItem> items_;
};

}  // namespace

bool has_campaign(const Game& game) {
  for (int number = 1; number <= formats::kSaveSlots; ++number) {
    if (!SaveSlot(game.folders().user, number).is_empty()) return true;
  }
  return false;
}

bool was_campaign_played_last(const Game& game) {
  std::error_code missing;
  const auto quick = last_write_time(game.folders().user / formats::kQuickRunFileName, missing);
  for (int number = 1; number <= formats::kSaveSlots; ++number) {
    const SaveSlot slot(game.folders().user, number);
    if (!slot.is_empty() && (missing || slot.saved_at() > quick)) return true;
  }
  return false;
}

void continue_campaign(Game& game) { game.push(std::make_unique<SlotMenu>(game, SlotUse::resume)); }

void new_campaign(Game& game) { game.push(std::make_unique<SlotMenu>(game, SlotUse::start)); }

}  // namespace hollowrun::app
