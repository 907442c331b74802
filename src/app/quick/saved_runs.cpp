#include <algorithm>
#include <utility>

#include "hollowrun/app/game.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/kept_runs.hpp"
#include "quick/quick_play.hpp"

namespace hollowrun::app {
namespace {

namespace fs = std::filesystem;

/// The newest first.
std::vector<fs::path> runs_in(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    if (formats::names_a_run(entry->path()))
      dated.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<fs::path> files;
  files.reserve(dated.size());
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

}  // namespace

void open_saved_runs(Game& game) {
  MenuPage page{.title = tr("Saved runs"),
                .text = {tr("Choose one to race it, or drop a friend's run on this window.")}};
  for (const fs::path& file : runs_in(saved_runs_folder(game.folders().user))) {
    page.items.push_back({formats::text_of(file.stem()), [&game, file] { race_file(game, file); }});
  }
  if (page.items.empty())
    page.text = {tr("Save a run after clearing a level, or drop a friend's run on this window.")};
  page.items.push_back(back_item(game));
  open_menu(game, "saved_runs", [page] { return MenuPage(page); });
}

}  // namespace hollowrun::app
