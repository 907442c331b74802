#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/replay/recording.hpp"

// The lines of a .run file that hold its inputs and its track.
namespace hollowrun::formats {

void write_input_rows(std::string& text, const std::vector<sim::Input>& inputs);
void write_frame_row(std::string& text, const replay::Frame& frame);

/// What a row of a track may name.
struct Cast {
  const level::Level& level;
  int enemies = 0;       // In play.
  int contraptions = 0;  // With the cracked walls and the lifts.
};

// These throw InputError, without saying where.
void read_input_row(std::string_view row, std::vector<sim::Input>& inputs);
replay::Frame read_frame_row(std::string_view row, const Cast& cast);

}  // namespace hollowrun::formats
