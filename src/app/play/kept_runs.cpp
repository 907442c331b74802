#include "play/kept_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "hollowrun/app/game.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "shell/user_file.hpp"

namespace hollowrun::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestStemLetters = 40;

bool is_taken(const fs::path& file) {
  std::error_code ignored;
  return exists(file, ignored);
}

/// A seed is any text, and a file's name is not.
std::string stem_of(const level::Level& level) {
  std::string stem = level.zone + "-";
  for (const unsigned char letter : level.seed) {
    if (letter < 0x80 && std::isalnum(letter) != 0) {
      stem += static_cast<char>(letter);
    } else if (stem.back() != '-') {
      stem += '-';
    }
  }
  stem.resize(std::min(stem.size(), kLongestStemLetters));
  return stem.back() == '-' ? stem : stem + '-';
}

/// Null if there is none. One that cannot be read, such as a later release's, is first copied.
std::shared_ptr<const replay::Recording> read_best(const fs::path& file) {
  if (!is_taken(file)) return nullptr;
  try {
    return std::make_shared<const replay::Recording>(formats::load_run(file).recording);
  } catch (const InputError&) {
    keep_copy_of(file);
    return nullptr;
  }
}

void rank(const fs::path& file, const level::Level& level, WonRun::Standing& standing) {
  try {
    if (const auto earlier = read_best(file)) {
      standing.earlier = earlier->result;
      if (!is_better(standing.best->result, earlier->result)) {
        standing.best = earlier;
        return;
      }
    }
    write_user_file(file, formats::write_run(level, *standing.best));
  } catch (const InputError& error) {
    standing.fault = error.what();
  }
}

}  // namespace

fs::path saved_runs_folder(const fs::path& user_folder) { return user_folder / "runs"; }

fs::path best_run_file(const Game& game, const sim::World& world) {
  return game.folders().user / "best-runs" /
         fmt::format("{:016x}{}.run", play_hash(world.level()),
                     world.has_enemies_off() ? "-alone" : "");
}

WonRun::WonRun(Game& game, std::shared_ptr<const sim::World> world, replay::Recording recording)
    : recording_(std::make_shared<const replay::Recording>(std::move(recording))) {
  standing_->best = recording_;
  const fs::path file = best_run_file(game, *world);
  ranked_ = game.in_background([file, world = std::move(world), standing = standing_] {
    rank(file, world->level(), *standing);
  });
}

const WonRun::Standing& WonRun::standing() const {
  ranked_.get();
  return *standing_;
}

fs::path save_run(const fs::path& user_folder, const level::Level& level,
                  const replay::Recording& recording) {
  const int whole_seconds = recording.result.timed_ticks() / kTicksPerSecond;
  const std::string stem =
      fmt::format("{}{}m{:02}s", stem_of(level), whole_seconds / 60, whole_seconds % 60);
  fs::path file = saved_runs_folder(user_folder) / formats::path_of(stem + ".run");
  for (int number = 2; is_taken(file); ++number)
    file.replace_filename(formats::path_of(fmt::format("{}-{}.run", stem, number)));
  write_user_file(file, formats::write_run(level, recording));
  return file;
}

}  // namespace hollowrun::app
