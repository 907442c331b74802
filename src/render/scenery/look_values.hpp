#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "hollowrun/formats/toml.hpp"
#include "scenery/look.hpp"

// The kinds of value in a look.toml. Each refuses a wrong one with an InputError.
namespace hollowrun::render::scenery {

using formats::Toml;

inline constexpr Range kShare{0, 1};
inline constexpr Range kOffset{-30, 30};
inline constexpr Range kSpacing{0.2F, 200};
inline constexpr Range kSize{0.1F, 3};

Colour read_colour(const Toml& value);
Colour read_colour_or_clear(const Toml& value);
Tones read_tones(const Toml& value);
float read_number(const Toml& value, Range allowed);
float read_number_or(const Toml& value, float fallback, Range allowed);
Point read_pair(const Toml& value, Range allowed);
Range read_range_or(const Toml& value, Range fallback, Range allowed);

/// Finds each drawing by name, in the first of its folders that has it.
class ArtShelf {
 public:
  explicit ArtShelf(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}

  /// One that looks in this folder first.
  ArtShelf behind(const std::filesystem::path& folder) const;

  Drawing named(const std::string& name);
  Drawing read(const Toml& name);
  std::vector<Drawing> read_all(const Toml& names);
  /// Every drawing in the subfolder of that name, by its own name.
  std::map<std::string, Drawing, std::less<>> all_in(const std::string& subfolder);

 private:
  std::filesystem::path file_of(const std::string& name) const;

  std::vector<std::filesystem::path> folders_;
  std::map<std::string, Drawing> loaded_;
};

}  // namespace hollowrun::render::scenery
