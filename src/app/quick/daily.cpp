#include "quick/quick_play.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/best_times.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/user_file.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

constexpr int kDailyDifficulty = 4;

std::filesystem::path best_times_file(const Game& game) {
  return game.folders().user / formats::kBestTimesFileName;
}

/// Throws InputError if the file cannot be read, or is a later release's.
formats::BestTimesReading read_best_times(const Game& game) {
  return formats::parse_best_times(read_user_file(best_times_file(game)).value_or(""));
}

void save_best_time(Game& game, const std::string& date, int ticks) {
  formats::BestTimesReading reading = read_best_times(game);
  if (!reading.complaints.empty()) {
    game.warn(tr("{}. That file is kept as {}", reading.complaints.front(),
                 keep_copy_of(best_times_file(game))));
  }
  reading.times[{date}] = ticks;
  write_user_file(best_times_file(game), formats::best_times_text(reading.times));
}

/// Gives what the results say of the best time.
std::string record_daily_win(Game& game, const std::string& date, int ticks) {
  const std::optional<int> best = best_daily_time(game, date);
  if (best && *best <= ticks) return clock_text(*best);
  try {
    save_best_time(game, date, ticks);
  } catch (const InputError& error) {
    game.warn(tr("Your time is not saved: {}", error.what()));
    return tr("Not saved");
  }
  game.sound().play(audio::Cue::record);
  // TRANSLATORS: Which run has the best time today.
  return best ? tr("This one, by {}", clock_text(*best - ticks)) : tr("This one");
}

}  // namespace

std::string todays_date() { return fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr))); }

std::optional<int> best_daily_time(const Game& game, const std::string& date) {
  try {
    const formats::BestTimes times = read_best_times(game).times;
    if (const auto best = times.find({date}); best != times.end()) return best->second;
  } catch (const InputError&) {
    // The next win says why.
  }
  return std::nullopt;
}

void play_daily(Game& game, const std::string& date) {
  const gen::Recipe recipe{.seed = "daily-" + date,
                           .zone = Random(date, "daily zone").pick(game.zones()).name,
                           .difficulty = kDailyDifficulty};
  play_order(game, LevelOrder(game, recipe), [&game, date](const sim::Progress& end) {
    if (end.bookmark.assisted) return Facts{{tr("Best time today"), tr("Not with assists")}};
    return Facts{{tr("Best time today"), record_daily_win(game, date, end.timed_ticks)}};
  });
}

}  // namespace hollowrun::app
