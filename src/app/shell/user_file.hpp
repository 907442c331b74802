#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Small files in the player's own folder. Each function throws InputError with the reason.
namespace hollowrun::app {

/// Nothing if there is no such file.
std::optional<std::string> read_user_file(const std::filesystem::path& file);

/// Makes the folder if need be.
void write_user_file(const std::filesystem::path& file, std::string_view text);

/// Copies a file that could not be read in full to a name that is not taken, and gives that name.
std::string keep_copy_of(const std::filesystem::path& file);

}  // namespace hollowrun::app
