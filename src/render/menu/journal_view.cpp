#include "hollowrun/render/journal_view.hpp"

#include <algorithm>

#include "hollowrun/render/art.hpp"
#include "hollowrun/render/widgets.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::render {
namespace {

constexpr Point kBookUnits{1120, 720};  // With its tabs and the margins round it.
constexpr Colour kBookCover = rgb(0x7a3f2c);
constexpr Colour kBookPaper = rgb(0xf6e8c8);
constexpr Colour kBookPlate = rgb(0xe4d0a4);
constexpr Colour kBookFaint = rgb(0x94805c);
constexpr Colour kBookShadowTint = rgb(0x000000, 70);
constexpr float kMeasuringTilePx = 40;
constexpr int kMostEntryLines = 3;

/// As large as fits the area, and in its middle.
void draw_portrait(Widgets& widgets, Art& art, const JournalEntry& entry, Rect area,
                   double seconds) {
  Posture still{.variant = art.variant_named(entry.figure, entry.look)};
  const Texture& small = art.texture(entry.figure, still, kMeasuringTilePx);
  const Point size = corner_of({small.width, small.height});
  const float fit = std::min(area.width / size.x, area.height / size.y);
  const Point origin = area.centre() + (small.pivot - size * 0.5F) * fit;
  if (entry.is_known) still.phase = art.timed(entry.figure, "idle", seconds).phase;
  widgets.canvas().draw(art.texture(entry.figure, still, std::floor(kMeasuringTilePx * fit)),
                        origin, {.tint = entry.is_known ? kWhite : kBookShadowTint});
}

void draw_contents(Widgets& widgets, Art& art, const JournalView& view, Rect page, float unit) {
  const JournalChapter& chapter = view.chapters[view.chapter];
  const auto count = static_cast<int>(chapter.entries.size());
  const auto known = std::ranges::count(chapter.entries, true, &JournalEntry::is_known);
  widgets.line(chapter.title, {page.x, page.y + 16 * unit},
               {round_to_int(28 * unit), kInk, Align::left, false}, page.width * 0.65F);
  widgets.line(tr("{} of {}", known, count), {page.right(), page.y + 16 * unit},
               {round_to_int(18 * unit), kBookFaint, Align::right, false}, page.width * 0.3F);
  const int columns = chapter.columns();
  const int rows = (count + columns - 1) / columns;
  const Point cell{page.width / columns,
                   std::min(page.width / columns, (page.height - 48 * unit) / rows)};
  for (int index = 0; index < count; ++index) {
    const Point place = corner_of({index % columns, index / columns});
    const Rect plate =
        Rect{page.x + place.x * cell.x, page.y + 48 * unit + place.y * cell.y, cell.x, cell.y}
            .grown(-5 * unit);
    if (index == view.entry) widgets.rounded(plate.grown(4 * unit), 14 * unit, kBookCover);
    widgets.rounded(plate, 10 * unit, index == view.entry ? kGold : kBookPlate);
    draw_portrait(widgets, art, chapter.entries[index], plate.grown(-0.1F * plate.height), 0);
  }
}

void draw_entry(Widgets& widgets, Art& art, const JournalView& view, Rect page, float unit) {
  const JournalEntry& entry = view.chapters[view.chapter].entries[view.entry];
  const Rect plate{page.x, page.y, page.width, 230 * unit};
  widgets.rounded(plate, 14 * unit, kBookPlate);
  draw_portrait(widgets, art, entry, plate.grown(-24 * unit), view.seconds);
  widgets.line(entry.title, {page.centre().x, plate.bottom() + 32 * unit},
               {round_to_int(28 * unit), kInk, Align::centre, false}, page.width);
  float top = plate.bottom() + 66 * unit;
  for (const JournalEntry::Line& line : entry.lines) {
    const TextStyle style{round_to_int(19 * unit),
                          line.is_known ? kInk : kBookFaint,
                          Align::centre,
                          false,
                          round_to_int(page.width),
                          kMostEntryLines};
    top +=
        static_cast<float>(widgets.text().draw(line.words, {page.centre().x, top}, style).height) +
        12 * unit;
  }
}

}  // namespace

void draw_journal(Widgets& widgets, Art& art, const JournalView& view) {
  const Rect screen = widgets.screen();
  const float unit = std::min(screen.width / kBookUnits.x, screen.height / kBookUnits.y);
  const Rect book{screen.centre().x - 520 * unit, screen.centre().y - 282 * unit, 1040 * unit,
                  548 * unit};
  widgets.veil(0.5F);
  for (int index = 0; index < std::ssize(view.chapters); ++index) {
    const bool is_open = index == view.chapter;
    const Rect tab{book.x + (40 + 176.0F * index) * unit, book.y - (is_open ? 50 : 40) * unit,
                   164 * unit, 70 * unit};
    widgets.rounded(tab.grown(4 * unit), 16 * unit, kInk);
    widgets.rounded(tab, 12 * unit, is_open ? kGold : kBookPlate);
    widgets.line(view.chapters[index].title, {tab.centre().x, tab.y + 20 * unit},
                 {round_to_int(19 * unit), kInk, Align::centre, false}, tab.width - 12 * unit);
  }
  widgets.rounded(book.grown(4 * unit), 24 * unit, kInk);
  widgets.rounded(book, 20 * unit, kBookCover);
  const Rect left{book.x + 16 * unit, book.y + 16 * unit, book.width / 2 - 18 * unit,
                  book.height - 32 * unit};
  const Rect right{book.centre().x + 2 * unit, left.y, left.width, left.height};
  for (const Rect page : {left, right}) widgets.rounded(page, 12 * unit, kBookPaper);
  draw_contents(widgets, art, view, left.grown(-26 * unit), unit);
  draw_entry(widgets, art, view, right.grown(-26 * unit), unit);
}

}  // namespace hollowrun::render
