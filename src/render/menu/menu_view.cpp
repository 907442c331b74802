#include "hollowrun/render/menu_view.hpp"

#include "hollowrun/render/art.hpp"
#include "menu_layout.hpp"

namespace hollowrun::render {
namespace {

constexpr float kMenuVeil = 0.5F;
constexpr float kSliderReach = 0.09F;  // How far round a slider a click counts, for its length.
constexpr float kRowFigureUnits = 40;
constexpr int kMostHelpLines = 3;
constexpr Colour kDisabledColour = rgb(0x9488b2);
constexpr Colour kGoldShadeColour = rgb(0xd98a2b);

void draw_backing(Widgets& widgets, const MenuView& view, const MenuLayout& layout) {
  const Rect& heading = layout.heading;
  if (view.place == MenuPlace::title) {
    const float top = layout.rows.y - 16 * layout.unit;
    widgets.rounded({layout.panel.x + 8 * layout.unit, top, layout.panel.width - 16 * layout.unit,
                     layout.panel.bottom() - top},
                    24 * layout.unit, kInk.faded(0.88F));
    widgets.logo({heading.centre().x + 24 * layout.unit, heading.y - 6 * layout.unit},
                 500 * layout.unit);
    return;
  }
  if (view.place == MenuPlace::centre) widgets.veil(kMenuVeil);
  widgets.panel(layout.panel, 22 * layout.unit);
  const float title_unit = view.trophies ? layout.trophy_unit : layout.unit;
  widgets.line(view.title, heading.centre() - Point{0, 2 * layout.unit},
               {round_to_int(32 * title_unit), kGold, Align::centre}, heading.width);
}

void draw_paragraphs(Widgets& widgets, const MenuView& view, const MenuLayout& layout) {
  Point at{layout.text.centre().x, layout.text.y};
  for (const std::string& paragraph : view.text) {
    const int height = widgets.text().draw(paragraph, at, layout.paragraph_style()).height;
    at.y += static_cast<float>(height) + kParagraphGapUnits * layout.unit;
  }
}

void draw_facts(Widgets& widgets, const MenuView& view, const MenuLayout& layout) {
  Rect area = layout.facts;
  area.height = kFactHeightUnits * layout.unit;
  const float inset = 18 * layout.unit;
  bool striped = true;
  for (const auto& [name, figure] : view.facts) {
    if (striped) widgets.rounded(area, 8 * layout.unit, kCardColour);
    const float used = widgets.line(name, {area.x + inset, area.centre().y},
                                    {layout.px(17), kMutedColour, Align::left, false}, area.width);
    widgets.line(figure, {area.right() - inset, area.centre().y},
                 {layout.px(17), kCream, Align::right, false}, area.width - used - 3 * inset);
    area.y += area.height;
    striped = !striped;
  }
}

void draw_figure(Widgets& widgets, Art& art, const MenuRow& row, Rect area, float unit) {
  if (row.figure.empty()) return;
  const float tile_px = std::round(kRowFigureUnits * unit);
  const float fit = std::min(1.0F, area.height / art.texture(row.figure, {}, tile_px).height);
  const Texture& picture = art.texture(row.figure, {}, std::floor(tile_px * fit));
  const Point middle{area.x + (10 + kRowFigureUnits / 2) * unit, area.centre().y - unit};
  widgets.canvas().draw(
      picture, middle + picture.pivot - Point{picture.width / 2.0F, picture.height / 2.0F});
}

/// The end of what was typed, then what is being composed, underlined, and the caret.
void draw_field(Widgets& widgets, const MenuRow& row, Rect area, TextStyle style) {
  const float stroke = std::max(1.0F, std::round(static_cast<float>(style.size_px) / 10));
  style.keeps_end = true;
  style.align = Align::left;
  Point at{area.x, area.centre().y};
  const float room = area.width - 3 * stroke;
  at.x += widgets.line(row.label, at, style, row.composing->empty() ? room : room / 2);
  const float composed = widgets.line(*row.composing, at, style, area.x + room - at.x);
  const float half = 0.6F * static_cast<float>(style.size_px);
  widgets.rounded({at.x, at.y + half - stroke, composed, stroke}, 0, style.colour);
  widgets.rounded({at.x + composed + stroke, at.y - half, stroke, 2 * half}, 0, style.colour);
}

void draw_foot(Widgets& widgets, const MenuView& view, const MenuLayout& layout) {
  if (view.help && !view.help->empty()) {
    const TextStyle style{
        layout.px(15), kMutedColour, Align::centre, false, round_to_int(layout.help.width),
        kMostHelpLines};
    const float height = widgets.text().measure(*view.help, style).y;
    widgets.text().draw(*view.help, layout.help.centre() - Point{0, height / 2 - 4 * layout.unit},
                        style);
  }
  widgets.hints(view.hints, layout.hints.centre() - Point{0, 3 * layout.unit}, 14 * layout.unit,
                kMutedColour);
}

}  // namespace

void MenuPainter::draw(Widgets& widgets, Art& art, const MenuView& view) {
  const MenuLayout layout = lay_out_menu(widgets, view);
  draw_backing(widgets, view, layout);
  draw_paragraphs(widgets, view, layout);
  draw_facts(widgets, view, layout);
  draw_rows(widgets, view, layout);
  for (int place = 0; place < layout.rows_shown; ++place) {
    draw_figure(widgets, art, view.rows[first_row_ + place], layout.row(place), layout.unit);
  }
  draw_foot(widgets, view, layout);
  if (view.trophies)
    draw_trophies(widgets, art, *view.trophies, layout.trophies, layout.trophy_unit, view.between);
}

void MenuPainter::draw_rows(Widgets& widgets, const MenuView& view, const MenuLayout& layout) {
  targets_.clear();
  const int rows = static_cast<int>(view.rows.size());
  if (rows == 0) return;
  first_row_ = std::clamp(first_row_, view.focus - layout.rows_shown + 1, view.focus);
  first_row_ = std::clamp(first_row_, 0, rows - layout.rows_shown);
  for (int place = 0; place < layout.rows_shown; ++place) {
    draw_row(widgets, view, layout, first_row_ + place);
  }
  if (layout.rows_shown == rows) return;

  Rect track{layout.rows.right() + 10 * layout.unit, layout.rows.y, 6 * layout.unit,
             layout.rows.height};
  widgets.rounded(track, track.width, kInk);
  track.y += track.height * first_row_ / rows;
  track.height = track.height * layout.rows_shown / rows;
  widgets.rounded(track, track.width, kMutedColour);
}

void MenuPainter::draw_row(Widgets& widgets, const MenuView& view, const MenuLayout& layout,
                           int row) {
  const MenuRow& shown = view.rows[row];
  Rect area = layout.row(row - first_row_);
  targets_.push_back({area, {row}});

  TextStyle style{layout.px(21), shown.enabled ? kCream : kDisabledColour, Align::left, false};
  if (row == view.focus) {
    const Rect side = area.grown(-layout.unit);
    widgets.rounded(side, 13 * layout.unit, shown.enabled ? kGoldShadeColour : kCardColour);
    widgets.rounded({side.x, side.y, side.width, side.height - 3 * layout.unit}, 13 * layout.unit,
                    shown.enabled ? kGold : kPanelEdgeColour);
    style.colour = shown.enabled ? kInk : kMutedColour;
  }
  const float indent = (shown.figure.empty() ? 18 : 18 + kRowFigureUnits) * layout.unit;
  area.x += indent;
  area.width -= indent + 18 * layout.unit;
  if (shown.composing) return draw_field(widgets, shown, area, style);
  // A list of bare choices is centred; a table of values is not.
  const bool is_table =
      view.place == MenuPlace::title || std::ranges::any_of(view.rows, [](const MenuRow& other) {
        return !other.value.empty() || other.slider;
      });
  if (!is_table) style.align = Align::centre;
  const Point at{is_table ? area.x : area.centre().x, area.centre().y};
  const float used = widgets.line(shown.label, at, style, area.width) + 24 * layout.unit;

  style.size_px = layout.px(19);
  style.align = Align::right;
  if (row != view.focus && shown.enabled) style.colour = kGold;
  draw_value(widgets, shown, row, {area.x + used, area.y, area.width - used, area.height}, style);
}

void MenuPainter::draw_value(Widgets& widgets, const MenuRow& row, int index, Rect area,
                             const TextStyle& style) {
  const auto em = static_cast<float>(style.size_px);
  const float middle = area.centre().y;
  if (!row.adjustable) {
    widgets.line(row.value, {area.right(), middle}, style, area.width);
    return;
  }
  if (row.slider) {
    widgets.line(row.value, {area.right(), middle}, style, area.width);
    const Rect groove{area.right() - 12.5F * em, middle - 0.22F * em, 9 * em, 0.44F * em};
    widgets.bar(groove, *row.slider, style.colour, style.colour.faded(0.25F));
    const Rect knob{groove.x + groove.width * *row.slider, middle, 0, 0};
    widgets.rounded(knob.grown(0.45F * em), em, style.colour);
    targets_.push_back({groove.grown(kSliderReach * groove.width), {index, 0, 0.0F}});
    return;
  }
  const Rect field{area.right() - 12.5F * em, area.y, 12.5F * em, area.height};
  TextStyle centred = style;
  centred.align = Align::centre;
  widgets.line(row.value, field.centre(), centred, field.width - 2 * em);
  for (const int way : {-1, 1}) {
    const Point at{field.centre().x + static_cast<float>(way) * (field.width - 0.6F * em) / 2,
                   middle};
    widgets.arrow(at, {way, 0}, 0.9F * em, style.colour);
    targets_.push_back({Rect{at.x, at.y, 0, 0}.grown(area.height / 2), {index, way}});
  }
}

Rect MenuPainter::area_of(int row) const {
  const auto target =
      std::ranges::find(targets_, row, [](const Target& each) { return each.hit.row; });
  return target == targets_.end() ? Rect{} : target->area;
}

std::optional<MenuHit> MenuPainter::hit(Point at) const {
  const auto target = std::find_if(targets_.rbegin(), targets_.rend(),
                                   [at](const Target& each) { return each.area.contains(at); });
  if (target == targets_.rend()) return std::nullopt;
  MenuHit hit = target->hit;
  if (hit.slider) {
    const float share = (at.x - target->area.x) / target->area.width;
    hit.slider = share * (1 + 2 * kSliderReach) - kSliderReach;
  }
  return hit;
}

}  // namespace hollowrun::render
