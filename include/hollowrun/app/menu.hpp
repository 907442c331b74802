#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hollowrun/app/screen.hpp"
#include "hollowrun/render/menu_view.hpp"

namespace hollowrun::app {

struct MenuItem {
  std::string label;
  std::function<void()> choose;  // On confirm or a click.
  std::string value;             // Shown on the right: a price, a setting.
  std::string help;              // Shown under the menu while the item has the focus.
  /// On left (-1) or right (1). Confirm counts as right if there is no `choose`.
  std::function<void(int)> adjust;
  std::optional<float> slider;  // From 0 to 1.
  bool enabled = true;          // A disabled item is dim, and still shows its help.
  std::string_view figure;      // A picture before the label, from assets/art.
  /// Makes it a text field: the label is what was typed, and this what an input method holds.
  std::optional<std::string> composing;
};

/// A table of names and figures.
using Facts = std::vector<std::pair<std::string, std::string>>;

struct MenuPage {
  std::string title;
  std::vector<std::string> text;  // Paragraphs above the items.
  Facts facts;
  std::vector<MenuItem> items;
  /// On Escape, the pad's B or the right mouse button. If empty, the menu closes.
  std::function<void()> back;
  render::MenuPlace place = render::MenuPlace::centre;
  std::optional<render::Trophies> trophies;
};

/// A menu over the screen beneath, worked by keys, a pad or the mouse. Its page is asked for
/// afresh whenever it is needed, so it never shows a stale value.
class MenuScreen : public Screen {
 public:
  MenuScreen(Game& game, std::string name);

  virtual MenuPage page() = 0;
  int focus() const { return focus_; }

  std::string_view name() const override { return name_; }
  void tick(const input::Intent& intent) override;
  void draw(float between) override;
  bool is_overlay() const override { return true; }

 protected:
  Game& game() const { return *game_; }
  void set_focus(int item) { focus_ = item; }
  /// In pixels, in the frame last drawn.
  render::Rect focus_area() const { return painter_.area_of(focus_); }
  /// What the foot of the menu says can be pressed.
  virtual render::Hints hints(const MenuPage& shown) const;

 private:
  void move_focus(int item);
  void go_back(const MenuPage& shown);
  void use(const MenuItem& item, int way);
  void follow_pointer(const MenuPage& shown, const input::Pointer& pointer);

  Game* game_;
  std::string name_;
  int focus_ = 0;
  int age_ticks_ = 0;
  bool dragging_ = false;  // The last click was on a slider.
  render::MenuPainter painter_;
};

/// The item that closes a menu, for the mouse.
MenuItem back_item(Game& game);

/// Pushes a menu that needs no class of its own.
void open_menu(Game& game, std::string name, std::function<MenuPage()> page);

/// Pushes a menu that asks before something is lost. It closes before `act` runs.
void ask_first(Game& game, std::string question, std::string warning, std::string yes,
               std::function<void()> act);

}  // namespace hollowrun::app
