#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "hollowrun/level/level.hpp"
#include "hollowrun/replay/recording.hpp"

// A .run file: a recording and its level. docs/formats.md describes it.
namespace hollowrun::formats {

inline constexpr int kRunVersion = 3;

struct RecordedRun {
  level::Level level;
  replay::Recording recording;
};

/// Whether its name ends in .run, in any case.
bool names_a_run(const std::filesystem::path& file);

/// The bytes of the file. Throws InputError if the level is past the limits of a map.
std::string write_run(const level::Level& level, const replay::Recording& recording);

/// `name` begins the message of any InputError.
RecordedRun parse_run(std::string_view bytes, std::string_view name);
RecordedRun load_run(const std::filesystem::path& file);

/// The file is this text, packed.
std::string pack_run(std::string_view text);
std::string unpack_run(std::string_view bytes, std::string_view name);

}  // namespace hollowrun::formats
