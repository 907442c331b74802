#include "hollowrun/formats/recorded_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"
#include "json.hpp"
#include "runs/run_rows.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kLargestRunBytes = 64 * kMebibyte;
constexpr std::size_t kLongestHeadingBytes = 4 * kKibibyte;
constexpr std::string_view kHeadingStart = R"({"hollowrun_run":)";

std::string heading_of(const replay::Recording& recording) {
  const replay::Result& result = recording.result;
  return fmt::format(
      R"({}{},"enemies":{},"outcome":"{}","ticks":{},"idle_ticks":{},"damage":{},"deaths":{},"assisted":{},"hash":"{:016x}"}})",
      kHeadingStart, kRunVersion, recording.enemies, name_of(result.outcome), result.ticks,
      result.idle_ticks, result.damage, result.deaths, result.assisted, result.hash);
}

sim::Outcome read_outcome(const Json& json) {
  for (const sim::Outcome outcome :
       {sim::Outcome::playing, sim::Outcome::won, sim::Outcome::dead}) {
    if (json.text() == name_of(outcome)) return outcome;
  }
  json.refuse("must be playing, won or dead");
}

std::uint64_t read_hash(const Json& json) {
  const std::string& digits = json.text();
  std::uint64_t hash = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
  if (error != std::errc{} || end != digits.data() + digits.size())
    json.refuse("must be 16 hexadecimal digits");
  return hash;
}

replay::Recording read_heading(std::string_view line, std::string_view name) {
  if (!line.starts_with(kHeadingStart) || line.size() > kLongestHeadingBytes) {
    throw InputError(tr("{} is not a recorded run", name));
  }
  const Json json = Json::parse(line, name);
  if (json["hollowrun_run"].integer(1) > kRunVersion) {
    throw InputError(tr("{} was recorded by a later release; update Hollowrun to open it", name));
  }
  return {.enemies = json["enemies"].flag(),
          .result = {
              read_outcome(json["outcome"]), json["ticks"].integer(0, replay::kMostRecordedSteps),
              json["damage"].integer(0), json["deaths"].integer(0), json["assisted"].flag(),
              read_hash(json["hash"]), json["idle_ticks"].integer(0, json["ticks"].integer())}};
}

/// The inputs, an empty line, and the track.
void read_rows(std::string_view text, std::string_view name, RecordedRun& run) {
  replay::Recording& recording = run.recording;
  const Cast cast{run.level, recording.enemies ? static_cast<int>(run.level.enemies.size()) : 0,
                  static_cast<int>(physics::Layout(run.level).contraptions().size())};
  const int frames = recording.result.ticks + 1;
  bool in_track = false;
  for (int number = 3; !text.empty(); ++number) {
    const std::string_view row = take_line(text);
    try {
      if (!in_track && row.empty()) {
        in_track = true;
      } else if (!in_track) {
        read_input_row(row, recording.inputs);
      } else if (std::ssize(recording.track) < frames) {
        recording.track.push_back(read_frame_row(row, cast));
      } else {
        throw InputError("the track is longer than the run");
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
  if (std::ssize(recording.track) < frames ||
      std::ssize(recording.inputs) < recording.result.ticks) {
    throw InputError(tr_plural("{1} holds less than its {0} tick",
                               "{1} holds less than its {0} ticks", recording.result.ticks, name));
  }
}

}  // namespace

bool names_a_run(const std::filesystem::path& file) {
  return folded(text_of(file.extension())) == ".run";
}

std::string write_run(const level::Level& level, const replay::Recording& recording) {
  std::string map = write_level(level);
  std::ranges::replace(map, '\n', ' ');
  std::string text = heading_of(recording) + '\n' + map + '\n';
  write_input_rows(text, recording.inputs);
  text += '\n';
  for (const replay::Frame& frame : recording.track) write_frame_row(text, frame);
  return pack_run(text);
}

RecordedRun parse_run(std::string_view bytes, std::string_view name) {
  const std::string unpacked = unpack_run(bytes, name);
  std::string_view text = unpacked;
  RecordedRun run{.recording = read_heading(take_line(text), name)};
  run.level = parse_level(take_line(text), name);
  read_rows(text, name, run);
  return run;
}

RecordedRun load_run(const std::filesystem::path& file) {
  return parse_run(read_file(file, kLargestRunBytes), text_of(file));
}

}  // namespace hollowrun::formats
