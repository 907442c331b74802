#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/physics/buttons.hpp"

// Input scripts: each line is a number of ticks, then the buttons held.
namespace hollowrun::formats {

/// The buttons of each tick. `name` begins the message of any InputError.
std::vector<physics::Buttons> parse_script(std::string_view text, std::string_view name);
std::vector<physics::Buttons> load_script(const std::filesystem::path& file);

std::string write_script(std::span<const physics::Buttons> ticks);

}  // namespace hollowrun::formats
