#include "tiled/tilesets.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kMostTilesets = 64;
constexpr std::size_t kLargestTilesetBytes = 2 * kMebibyte;
constexpr std::string_view kEmbedAdvice =
    "in Tiled, click Embed Tileset under the Tilesets panel and save the map again";

Tilesets::Tileset json_tileset(const Json& json) {
  Tilesets::Tileset tileset{.object_alignment = json["objectalignment"].text_or("")};
  for (const Json& tile : json["tiles"].items()) {
    Tilesets::Tile& read = tileset.tiles[tile["id"].integer()] = {type_or_class(tile)};
    for (const Json& property : tile["properties"].items(kMostProperties)) {
      read.properties.emplace(folded(property["name"].text()), property["value"].spelling());
    }
  }
  return tileset;
}

std::string attribute(const tinyxml2::XMLElement* element, const char* key) {
  const char* value = element->Attribute(key);
  return folded(value != nullptr ? value : "");
}

Tilesets::Tile xml_tile(const tinyxml2::XMLElement* element) {
  const std::string type = attribute(element, "type");
  Tilesets::Tile tile{type.empty() ? attribute(element, "class") : type};
  const tinyxml2::XMLConstHandle list(element->FirstChildElement("properties"));
  for (const auto* property = list.FirstChildElement("property").ToElement(); property != nullptr;
       property = property->NextSiblingElement("property")) {
    const char* lines = property->GetText();  // Tiled puts a value of several lines there.
    tile.properties.emplace(attribute(property, "name"),
                            lines != nullptr ? lines : attribute(property, "value"));
  }
  return tile;
}

Tilesets::Tileset xml_tileset(std::string_view text, std::string_view name) {
  tinyxml2::XMLDocument document;
  const bool parsed = document.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS;
  const tinyxml2::XMLElement* root = document.FirstChildElement("tileset");
  if (!parsed || root == nullptr) throw InputError(fmt::format("{} is not a Tiled tileset", name));

  Tilesets::Tileset tileset{.object_alignment = attribute(root, "objectalignment")};
  for (const auto* tile = root->FirstChildElement("tile"); tile != nullptr;
       tile = tile->NextSiblingElement("tile")) {
    tileset.tiles[tile->IntAttribute("id")] = xml_tile(tile);
  }
  return tileset;
}

}  // namespace

Orientation orientation_of(std::uint32_t gid, int quarter_turns) {
  const bool half_turned = quarter_turns % 4 == 2;
  return {.on_its_side = ((gid & kFlippedDiagonally) != 0) != (quarter_turns % 2 == 1),
          .upside_down = ((gid & kFlippedUpright) != 0) != half_turned,
          .mirrored = ((gid & kFlippedAcross) != 0) != half_turned};
}

std::string type_or_class(const Json& thing) {
  const std::string type = folded(thing["type"].text_or(""));
  return type.empty() ? folded(thing["class"].text_or("")) : type;
}

Tilesets::Tilesets(const Json& list, std::optional<std::filesystem::path> folder)
    : folder_(std::move(folder)) {
  for (const Json& tileset : list.items(kMostTilesets)) {
    by_first_gid_[tileset["firstgid"].integer(1, kTileNumberMask)] = {tileset};
  }
}

const Tilesets::Tile& Tilesets::tile(std::uint32_t gid) {
  static const Tile blank;
  const auto [tileset, id] = find(gid);
  return tileset != nullptr && tileset->tiles.contains(id) ? tileset->tiles.at(id) : blank;
}

std::string Tilesets::alignment_of(std::uint32_t gid) {
  const Tileset* tileset = find(gid).first;
  const bool given = tileset != nullptr && !tileset->object_alignment.empty() &&
                     tileset->object_alignment != "unspecified";
  return given ? tileset->object_alignment : "bottomleft";
}

std::pair<const Tilesets::Tileset*, int> Tilesets::find(std::uint32_t gid) {
  const int number = static_cast<int>(gid & kTileNumberMask);
  const auto after = by_first_gid_.upper_bound(number);
  if (after == by_first_gid_.begin()) return {nullptr, 0};
  auto& [first_gid, entry] = *std::prev(after);
  if (!entry.read) {
    const Json source = entry.json["source"];
    entry.read = source.exists() ? read_external(source) : json_tileset(entry.json);
  }
  return {&*entry.read, number - first_gid};
}

Tilesets::Tileset Tilesets::read_external(const Json& source) const {
  try {
    if (!folder_) throw InputError("this map is not a file");
    const std::filesystem::path file = *folder_ / path_of(source.text());
    const std::string name = text_of(file);
    // A map must not be able to make the game wait on a pipe or a terminal.
    if (std::error_code unknown; !is_regular_file(file, unknown)) {
      throw InputError(fmt::format("there is no file {}", name));
    }
    const std::string text = read_file(file, kLargestTilesetBytes);
    const std::string extension = folded(text_of(file.extension()));
    const bool is_xml = extension == ".tsx" || extension == ".xml";
    return is_xml ? xml_tileset(text, name) : json_tileset(Json::parse(text, name));
  } catch (const InputError& error) {
    source.refuse(fmt::format("names an external tileset that cannot be used: {}; {}", error.what(),
                              kEmbedAdvice));
  }
}

}  // namespace hollowrun::formats
