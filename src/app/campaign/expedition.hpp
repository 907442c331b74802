#pragma once

#include <functional>
#include <memory>
#include <string>

#include "campaign/cave_order.hpp"
#include "hollowrun/app/game.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/campaign/walk.hpp"
#include "hollowrun/formats/save_slot.hpp"
#include "hollowrun/render/island_view.hpp"
#include "shell/autosaver.hpp"

namespace hollowrun::app {

/// A campaign being played: what its screens share. The island's screen owns it, and lies under
/// all the others.
class Expedition {
 public:
  Expedition(Game& game, formats::SaveSlot slot, campaign::Campaign campaign);

  Game& game() const { return *game_; }
  campaign::Campaign& campaign() { return campaign_; }
  const campaign::Campaign& campaign() const { return campaign_; }
  campaign::Directions directions() { return wayfinder_.directions(campaign_); }

  /// Call on every tick, whichever screen is on top. It tells the player of a save that failed.
  void pass_tick();
  void save();
  /// Waits for the disk. If it could not save, the player is told.
  void save_now();
  /// Why the latest save failed; empty if it did not.
  const std::string& saving_fault() const { return fault_; }
  /// Asks first if the campaign cannot be saved.
  void leave_for_title();

  /// The player standing where they are, at this moment.
  render::IslandScene scene(render::IslandScene::Framing framing, float between) const;
  render::IslandView& view();
  /// Frees the island's pictures. Call it too when the island changes.
  void drop_view() { view_.reset(); }

 private:
  void report_saving();

  Game* game_;
  campaign::Campaign campaign_;
  campaign::Wayfinder wayfinder_;
  formats::SaveSlot slot_;  // The saver's.
  Autosaver saver_;
  std::string fault_;
  int ticks_ = 0;
  std::unique_ptr<render::IslandView> view_;
};

// Each of these pushes a screen.
void open_island(Game& game, formats::SaveSlot slot, campaign::Campaign campaign);
void enter_cave(Expedition& expedition, const CaveOrder& order);
void open_city(Expedition& expedition, int city);
void open_shop(Expedition& expedition);
void open_forge(Expedition& expedition);
void open_episode(Expedition& expedition, campaign::Episode episode);
void open_journal(Expedition& expedition);
void open_chart(Expedition& expedition);
void open_ending(Expedition& expedition);

/// A menu on the left, with the island on its right.
class IslandMenu : public MenuScreen {
 public:
  IslandMenu(Expedition& expedition, std::string name)
      : MenuScreen(expedition.game(), std::move(name)), expedition_(&expedition) {}

  void draw(float between) override;
  bool is_overlay() const override { return false; }

 protected:
  Expedition& expedition() const { return *expedition_; }
  campaign::Campaign& campaign() const { return expedition_->campaign(); }
  /// By default, a close view of the player.
  virtual render::IslandScene scene(float between) const;

 private:
  Expedition* expedition_;
};

/// Of a cleared cave: "2 medals, 7 gems left".
std::string cleared_state(const campaign::Campaign& campaign, int cave);

/// "1 h 05 min", or "12 min".
std::string hours_and_minutes(int ticks);

}  // namespace hollowrun::app
