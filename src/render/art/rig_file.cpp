#include <charconv>

#include "art/rig.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/toml.hpp"

namespace hollowrun::render {
namespace {

constexpr int kMostClipFrames = 120;
constexpr int kLongestRigChain = 8;
constexpr double kLargestRigValue = 10000;

class RigReader {
 public:
  RigReader(const std::filesystem::path& folder, const std::vector<std::string>& parts)
      : folder_(folder), parts_(parts) {}

  std::filesystem::path file_of(std::string_view name) const {
    return folder_ / formats::path_of(std::string(name) + ".toml");
  }

  Rig read(std::string_view name, int depth) {
    const formats::Toml file = formats::Toml::read(file_of(name));
    file.allow_only({"like", "height", "stride", "leans", "pivots", "clips", "variants"});
    if (depth == kLongestRigChain) file["like"].refuse("goes round in a circle");
    Rig rig = file["like"].exists() ? read(file["like"].text(), depth + 1) : Rig{};
    checks_parts_ = depth == 0;
    rig.build.height_tiles = file["height"].number_or(rig.build.height_tiles, 0.1, 16);
    rig.build.stride_tiles = file["stride"].number_or(rig.build.stride_tiles, 0.1, 16);
    rig.build.leans = file["leans"].flag_or(rig.build.leans);
    for (const std::string& part : file["pivots"].keys()) {
      const formats::Toml pivot = file["pivots"][part];
      check_part(part, pivot);
      const std::vector<float> xy = numbers(pivot);
      if (xy.size() != 2) pivot.refuse("must be [x, y]");
      rig.pivots[part] = {xy[0], xy[1]};
    }
    for (const std::string& clip : file["clips"].keys()) read_clip(rig, clip, file["clips"][clip]);
    if (!file["variants"].items().empty()) rig.variants = variants(file["variants"]);
    return rig;
  }

 private:
  void check_part(const std::string& part, const formats::Toml& place) const {
    if (checks_parts_ && std::find(parts_.begin(), parts_.end(), part) == parts_.end()) {
      place.refuse("names \"" + part + "\", but the drawing has no group with that id");
    }
  }

  static std::vector<float> numbers(const formats::Toml& place) {
    std::vector<float> values;
    for (const formats::Toml& item : place.is_array() ? place.items() : std::vector{place}) {
      values.push_back(item.number(-kLargestRigValue, kLargestRigValue));
    }
    return values;
  }

  static Colour colour(const formats::Toml& place) {
    const std::string text = place.text();
    const char* end = text.data() + text.size();
    std::uint32_t hex = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
      place.refuse("must be a colour written #rrggbb");
    }
    return rgb(hex);
  }

  void read_clip(Rig& rig, const std::string& name, const formats::Toml& table) const {
    if (table["like"].exists()) {
      const auto model = rig.clips.find(table["like"].text());
      if (model == rig.clips.end()) table["like"].refuse("must name an earlier clip");
      rig.clips[name] = model->second;
    }
    Clip& clip = rig.clips[name];
    clip.frames = table["frames"].integer_or(clip.frames, 1, kMostClipFrames);
    clip.seconds = table["seconds"].number_or(clip.seconds, 0.01, 60);
    clip.loops = table["loops"].flag_or(clip.loops);
    for (const std::string& key : table.keys()) {
      if (key == "like" || key == "frames" || key == "seconds" || key == "loops") continue;
      check_part(key, table[key]);
      for (const std::string& channel : table[key].keys()) {
        const auto index = enum_named<std::size_t>(Clip::kChannelNames, channel);
        if (!index) table[key][channel].refuse("is not turn, x, y, wide, tall or show");
        clip.parts[key][*index] = numbers(table[key][channel]);
      }
    }
  }

  std::vector<std::string> part_names(const formats::Toml& list) const {
    std::vector<std::string> names = list.texts();
    for (const std::string& name : names) check_part(name, list);
    return names;
  }

  std::vector<Variant> variants(const formats::Toml& list) const {
    std::vector<Variant> all;
    for (const formats::Toml& table : list.items()) {
      table.allow_only({"name", "show", "hide", "colours"});
      Variant variant{table["name"].text_or(""), part_names(table["show"]),
                      part_names(table["hide"])};
      for (const formats::Toml& item : table["colours"].items()) {
        variant.colours.push_back(colour(item));
      }
      if (!all.empty() && variant.colours.size() > all.front().colours.size()) {
        table["colours"].refuse("has more colours than the first variant");
      }
      all.push_back(std::move(variant));
    }
    return all;
  }

  const std::filesystem::path& folder_;
  const std::vector<std::string>& parts_;
  bool checks_parts_ = false;
};

}  // namespace

Rig read_rig(const std::filesystem::path& folder, std::string_view name,
             const std::vector<std::string>& parts) {
  RigReader reader(folder, parts);
  return std::filesystem::exists(reader.file_of(name)) ? reader.read(name, 0) : Rig{};
}

}  // namespace hollowrun::render
