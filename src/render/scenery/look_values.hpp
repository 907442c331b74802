#pragma once

#include <filesystem>

#include "hollowrun/formats/toml.hpp"
#include "scenery/look.hpp"

// The kinds of value in a look.toml. Each refuses a wrong one with an InputError.
namespace hollowrun::render::scenery {

using formats::Toml;

Colour read_colour(const Toml& value);
Colour read_colour_or_clear(const Toml& value);
Tones read_tones(const Toml& value);
float read_number(const Toml& value, Range allowed);
float read_number_or(const Toml& value, float fallback, Range allowed);
Point read_pair(const Toml& value, Range allowed);
Range read_range_or(const Toml& value, Range fallback, Range allowed);

/// Finds drawings by name: the zone's own first, then those that all zones share.
class ArtShelf {
 public:
  ArtShelf(const std::filesystem::path& zone_dir, const std::filesystem::path& shared_dir);

  Drawing named(const std::string& name);
  Drawing read(const Toml& name);
  std::vector<Drawing> read_all(const Toml& names);
  /// Every drawing in the subfolder of that name, by its own name.
  std::map<std::string, Drawing, std::less<>> all_in(const std::string& subfolder);

 private:
  std::filesystem::path file_of(const std::string& name) const;

  std::filesystem::path zone_dir_;
  std::filesystem::path shared_dir_;
  std::map<std::string, Drawing> loaded_;
};

}  // namespace hollowrun::render::scenery
