#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::render {

class Art;
class Widgets;

struct JournalEntry {
  struct Line {
    std::string words;
    bool is_known = true;  // Otherwise it is faint.
  };

  std::string figure;
  std::string_view look{};  // A variant of it.
  bool is_known = false;    // Otherwise only its shadow shows.
  std::string title;
  std::vector<Line> lines;
};

struct JournalChapter {
  std::string title;
  std::vector<JournalEntry> entries;  // At least one.

  /// They are laid out in a square.
  int columns() const {
    int side = 1;
    while (side * side < std::ssize(entries)) ++side;
    return side;
  }
};

struct JournalView {
  std::vector<JournalChapter> chapters;
  int chapter = 0;
  int entry = 0;
  double seconds = 0;
};

/// An open book: the chapter's entries on the left page, and one of them on the right.
void draw_journal(Widgets& widgets, Art& art, const JournalView& view);

}  // namespace hollowrun::render
