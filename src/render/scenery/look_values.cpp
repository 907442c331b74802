#include "scenery/look_values.hpp"

#include <charconv>

#include "hollowrun/formats/files.hpp"

namespace hollowrun::render::scenery {

Colour read_colour(const Toml& value) {
  const std::string text = value.text();
  if ((text.size() == 7 || text.size() == 9) && text[0] == '#') {
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr == end) {
      return text.size() == 7 ? rgb(hex) : rgb(hex >> 8, hex & 255);
    }
  }
  value.refuse(R"(must be a colour such as "#40a0ff" or "#40a0ff80", not )" +
               formats::toml_quoted(text));
}

Colour read_colour_or_clear(const Toml& value) {
  return value.exists() ? read_colour(value) : kClear;
}

Tones read_tones(const Toml& value) {
  const std::vector<Toml> items = value.items();
  if (items.size() != 3) value.refuse("must be three colours: light, middle and dark");
  return {read_colour(items[0]), read_colour(items[1]), read_colour(items[2])};
}

float read_number(const Toml& value, Range allowed) {
  // Whole thousandths, so that a limit such as 0.1 is the same number in the file and here.
  const auto decimal = [](float limit) { return std::round(limit * 1000.0) / 1000; };
  return static_cast<float>(value.number(decimal(allowed.least), decimal(allowed.most)));
}

float read_number_or(const Toml& value, float fallback, Range allowed) {
  return value.exists() ? read_number(value, allowed) : fallback;
}

Point read_pair(const Toml& value, Range allowed) {
  const std::vector<Toml> items = value.items();
  if (items.size() != 2) value.refuse("must be two numbers");
  return {read_number(items[0], allowed), read_number(items[1], allowed)};
}

Range read_range_or(const Toml& value, Range fallback, Range allowed) {
  if (!value.exists()) return fallback;
  const Point pair = read_pair(value, allowed);
  if (pair.x > pair.y) value.refuse("must have the smaller number first");
  return {pair.x, pair.y};
}

ArtShelf ArtShelf::behind(const std::filesystem::path& folder) const {
  ArtShelf shelf(folders_);
  shelf.folders_.insert(shelf.folders_.begin(), folder);
  return shelf;
}

std::filesystem::path ArtShelf::file_of(const std::string& name) const {
  const std::filesystem::path file = formats::path_of(name + ".svg");
  std::error_code unreadable;
  for (const std::filesystem::path& folder : folders_) {
    if (exists(folder / file, unreadable)) return folder / file;
  }
  return folders_.front() / file;
}

Drawing ArtShelf::named(const std::string& name) {
  Drawing& drawing = loaded_[name];
  if (!drawing) drawing = std::make_shared<const Svg>(formats::text_of(file_of(name)));
  return drawing;
}

Drawing ArtShelf::read(const Toml& name) {
  const std::filesystem::path file = file_of(name.text());
  std::error_code unreadable;
  if (!exists(file, unreadable)) name.refuse("names a missing drawing, " + formats::text_of(file));
  return named(name.text());
}

std::vector<Drawing> ArtShelf::read_all(const Toml& names) {
  std::vector<Drawing> drawings;
  for (const Toml& name : names.items()) drawings.push_back(read(name));
  if (drawings.empty()) names.refuse("must name at least one drawing");
  return drawings;
}

std::map<std::string, Drawing, std::less<>> ArtShelf::all_in(const std::string& subfolder) {
  std::map<std::string, Drawing, std::less<>> drawings;
  const std::string prefix = subfolder + "/";
  for (const std::filesystem::path& dir : folders_) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(dir / subfolder, missing)) {
      const std::string name = formats::text_of(entry.path().stem());
      if (entry.path().extension() == ".svg") drawings[name] = named(prefix + name);
    }
  }
  return drawings;
}

}  // namespace hollowrun::render::scenery
