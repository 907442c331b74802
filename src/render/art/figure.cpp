#include "art/figure.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hollowrun/formats/files.hpp"

namespace hollowrun::render {
namespace {

constexpr float kRimTiles = 0.045F;
constexpr Colour kRimColour = rgb(0xfff1dc, 215);

using tinyxml2::XMLElement;

/// A group that a rig can move, and the index of the one that carries it.
struct PartElement {
  XMLElement* element = nullptr;
  int parent = -1;
};

void add_parts_within(XMLElement& outer, int parent, std::vector<PartElement>& parts) {
  for (XMLElement* inner = outer.FirstChildElement(); inner != nullptr;
       inner = inner->NextSiblingElement()) {
    const bool is_part =
        std::string_view(inner->Name()) == "g" && inner->Attribute("id") != nullptr;
    if (is_part) parts.push_back({inner, parent});
    add_parts_within(*inner, is_part ? static_cast<int>(parts.size()) - 1 : parent, parts);
  }
}

/// Reads the drawing into `document`, with all that it draws in one more group: the first part.
std::vector<PartElement> read_parts(const Svg& drawing, tinyxml2::XMLDocument& document) {
  document.Parse(drawing.text().c_str());
  XMLElement& root = *document.RootElement();
  XMLElement& whole = *document.NewElement("g");
  whole.SetAttribute("id", std::string(kWholeFigure).c_str());
  while (tinyxml2::XMLNode* node = root.FirstChild()) whole.InsertEndChild(node);
  root.InsertEndChild(&whole);
  std::vector<PartElement> parts;
  add_parts_within(root, -1, parts);
  return parts;
}

void pose_group(XMLElement& group, const Joint& joint, Point pivot) {
  const Point to = pivot + joint.shift;
  const char* drawn_with = group.Attribute("transform");
  const std::string transform = fmt::format(
      "translate({:.2f} {:.2f}) rotate({:.2f}) scale({:.3f} {:.3f}) translate({:.2f} {:.2f}) {}",
      to.x, to.y, joint.turn_degrees, joint.scale.x, joint.scale.y, -pivot.x, -pivot.y,
      drawn_with != nullptr ? drawn_with : "");
  group.SetAttribute("transform", transform.c_str());
  if (joint.opacity == 0) group.SetAttribute("display", "none");
  if (joint.opacity <= 0) return;
  // It must come after any `style`, since the last opacity wins.
  group.DeleteAttribute("opacity");
  group.SetAttribute("opacity", fmt::format("{:.3f}", joint.opacity).c_str());
}

/// Hides all within `outer` but the part of this name, and says whether it is there.
bool hide_all_but(XMLElement& outer, std::string_view part) {
  if (const char* id = outer.Attribute("id"); id != nullptr && id == part) return true;
  bool holds_it = false;
  for (XMLElement* inner = outer.FirstChildElement(); inner != nullptr;
       inner = inner->NextSiblingElement()) {
    if (hide_all_but(*inner, part)) {
      holds_it = true;
    } else {
      inner->SetAttribute("display", "none");
    }
  }
  return holds_it;
}

Point moved_by(const Joint& joint, Point pivot, Point point) {
  const Point arm{(point.x - pivot.x) * joint.scale.x, (point.y - pivot.y) * joint.scale.y};
  const float angle = joint.turn_degrees * std::numbers::pi_v<float> / 180;
  return pivot + joint.shift + Point{std::cos(angle), std::sin(angle)} * arm.x +
         Point{-std::sin(angle), std::cos(angle)} * arm.y;
}

}  // namespace

Figure::Figure(const std::filesystem::path& folder, std::string_view name)
    : drawing_(formats::text_of(folder / formats::path_of(std::string(name) + ".svg"))) {
  tinyxml2::XMLDocument document;
  std::vector<std::string> ids;
  for (const auto& [element, parent] : read_parts(drawing_, document)) {
    groups_.push_back({ids.emplace_back(element->Attribute("id")), parent});
  }
  rig_ = read_rig(folder, name, ids);
}

Point Figure::pivot(std::string_view part) const {
  const auto found = rig_.pivots.find(part);
  return found == rig_.pivots.end() ? Point{} : found->second;
}

Joint Figure::joint(const Posture& posture, std::string_view part) const {
  const Clip& clip = rig_.clip(posture.clip);
  Joint result = clip.joint_at(part, clip.frame_at(posture.phase));
  const Variant& variant = rig_.variants[rig_.variant_index(posture.variant)];
  if (std::count(variant.show.begin(), variant.show.end(), part) > 0) result.opacity = 1;
  if (part == posture.worn) result.opacity = 1;
  if (std::count(variant.hide.begin(), variant.hide.end(), part) > 0) result.opacity = 0;
  if (part == kWholeFigure) result.turn_degrees += posture.lean_degrees * posture.facing;
  return result;
}

std::string Figure::posed_text(const Posture& posture) const {
  tinyxml2::XMLDocument document;
  for (const PartElement& part : read_parts(drawing_, document)) {
    const std::string_view id = part.element->Attribute("id");
    pose_group(*part.element, joint(posture, id), pivot(id));
  }
  if (!posture.alone.empty()) hide_all_but(*document.RootElement(), posture.alone);
  tinyxml2::XMLPrinter printer(nullptr, /*compact=*/true);
  document.Print(&printer);
  return printer.CStr();
}

Sprite Figure::rasterise(const Posture& posture, float tile_px) const {
  const Variant& variant = rig_.variants[rig_.variant_index(posture.variant)];
  std::vector<Recolour> recolours;
  for (std::size_t index = 0; index < variant.colours.size(); ++index) {
    recolours.push_back({rig_.variants.front().colours[index], variant.colours[index]});
  }
  Sprite sprite = drawing_.edited(posed_text(posture)).rasterise(tile_px, recolours).trimmed();
  if (posture.rimmed)
    sprite = sprite.rimmed(std::max(1, round_to_int(kRimTiles * tile_px)), kRimColour);
  return posture.facing < 0 ? sprite.mirrored() : std::move(sprite);
}

Point Figure::pivot_of(const Posture& posture, std::string_view part) const {
  const auto found = std::find_if(groups_.begin(), groups_.end(),
                                  [&](const Group& group) { return group.id == part; });
  if (found == groups_.end()) return {};
  Point point = pivot(part);
  for (auto index = found - groups_.begin(); index >= 0; index = groups_[index].parent) {
    point = moved_by(joint(posture, groups_[index].id), pivot(groups_[index].id), point);
  }
  return Point{point.x * posture.facing, point.y} * (1 / kSvgUnitsPerTile);
}

}  // namespace hollowrun::render
