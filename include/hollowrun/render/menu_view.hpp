#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hollowrun/render/trophies.hpp"
#include "hollowrun/render/widgets.hpp"

namespace hollowrun::render {

enum class MenuPlace : std::uint8_t {
  centre,  // On a panel, with the picture dimmed.
  left,    // On a panel that leaves the right of the picture clear.
  title,   // Bare, under the game's name.
};

struct MenuRow {
  std::string label;
  std::string value;
  std::optional<float> slider;
  bool adjustable = false;
  bool enabled = true;
  std::string_view figure;
  std::optional<std::string> composing;  // Makes it a text field, with the label as its text.
};

/// All that a menu shows at one moment.
struct MenuView {
  MenuPlace place = MenuPlace::centre;
  std::string title;
  std::vector<std::string> text;
  std::vector<std::pair<std::string, std::string>> facts;
  std::vector<MenuRow> rows;
  int focus = 0;
  /// Under the rows. There is room for it, empty or not, if it is given.
  std::optional<std::string> help;
  Hints hints;
  float age_seconds = 1;
  std::optional<Trophies> trophies;  // On the left, under the title.
  float between = 0;                 // Of the latest tick, from 0 to 1.
};

/// What lies under the mouse.
struct MenuHit {
  int row = 0;
  int way = 0;                  // -1 or 1 on either arrow of a value.
  std::optional<float> slider;  // How far along the slider.
};

struct MenuLayout;

/// Draws one menu frame after frame, scrolling to keep the focus in view.
class MenuPainter {
 public:
  void draw(Widgets& widgets, Art& art, const MenuView& view);
  /// `at` is in pixels, in the frame last drawn.
  std::optional<MenuHit> hit(Point at) const;
  /// In the frame last drawn. Empty if the row did not show.
  Rect area_of(int row) const;

 private:
  struct Target {
    Rect area;
    MenuHit hit;
  };

  void draw_rows(Widgets& widgets, const MenuView& view, const MenuLayout& layout);
  void draw_row(Widgets& widgets, const MenuView& view, const MenuLayout& layout, int row);
  void draw_value(Widgets& widgets, const MenuRow& row, int index, Rect area,
                  const TextStyle& style);

  int first_row_ = 0;
  std::vector<Target> targets_;  // Later ones lie on top.
};

struct LoadingView {
  std::string_view caption;
  float share = 0;  // Done, from 0 to 1.
  float seconds = 0;
  Hints hints;
};

/// A panel with a progress bar, along which the player runs.
void draw_loading(Widgets& widgets, Art& art, const LoadingView& view);

}  // namespace hollowrun::render
