#include "art/figure.hpp"

#include <fmt/core.h>

#include <numbers>

#include "hollowrun/formats/files.hpp"

namespace hollowrun::render {
namespace {

constexpr std::string_view kXmlSpace = " \t\r\n";

bool opens_element(std::string_view tag, std::string_view name) {
  return tag.substr(0, tag.find_first_of(kXmlSpace)) == name;
}

std::string_view id_in(std::string_view tag) {
  constexpr std::string_view kId = "id=\"";
  for (auto at = tag.find(kId); at != std::string_view::npos; at = tag.find(kId, at + 1)) {
    if (at == 0 || kXmlSpace.find(tag[at - 1]) == std::string_view::npos) continue;
    const std::string_view rest = tag.substr(at + kId.size());
    return rest.substr(0, rest.find('"'));
  }
  return {};
}

std::string transform_of(const Joint& joint, Point pivot) {
  const Point to = pivot + joint.shift;
  return fmt::format(
      " transform=\"translate({:.2f} {:.2f}) rotate({:.2f}) scale({:.3f} {:.3f}) "
      "translate({:.2f} {:.2f})\"",
      to.x, to.y, joint.turn_degrees, joint.scale.x, joint.scale.y, -pivot.x, -pivot.y);
}

std::string opacity_of(const Joint& joint) {
  if (joint.opacity < 0) return {};
  if (joint.opacity == 0) return " display=\"none\"";
  return fmt::format(" opacity=\"{:.3f}\"", joint.opacity);
}

Point moved_by(const Joint& joint, Point pivot, Point point) {
  const Point arm{(point.x - pivot.x) * joint.scale.x, (point.y - pivot.y) * joint.scale.y};
  const float angle = joint.turn_degrees * std::numbers::pi_v<float> / 180;
  return pivot + joint.shift + Point{std::cos(angle), std::sin(angle)} * arm.x +
         Point{-std::sin(angle), std::cos(angle)} * arm.y;
}

}  // namespace

Figure::Figure(const std::filesystem::path& folder, std::string_view name)
    : drawing_(formats::text_of(folder / formats::path_of(std::string(name) + ".svg"))),
      groups_(groups_in(drawing_.text())) {
  std::vector<std::string> parts;
  parts.reserve(groups_.size());
  for (const Group& group : groups_) parts.push_back(group.id);
  rig_ = read_rig(folder, name, parts);
}

std::vector<Figure::Group> Figure::groups_in(std::string_view text) {
  std::vector<Group> groups;
  std::vector<int> open{-1};  // For each open element, the innermost group with an id.
  for (auto at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
    const auto end = text.find('>', at);
    if (end == std::string_view::npos) break;
    const std::string_view tag = text.substr(at + 1, end - at - 1);
    if (tag == "/g" && open.size() > 1) open.pop_back();
    const bool root = groups.empty() && opens_element(tag, "svg");
    if (!root && (!opens_element(tag, "g") || tag.ends_with('/'))) continue;
    const std::string_view id = root ? kWholeFigure : id_in(tag);
    if (!id.empty()) groups.push_back({std::string(id), open.back(), at + 2, end});
    open.push_back(id.empty() ? open.back() : static_cast<int>(groups.size()) - 1);
  }
  return groups;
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
  if (std::count(variant.hide.begin(), variant.hide.end(), part) > 0) result.opacity = 0;
  if (part == kWholeFigure) result.turn_degrees += posture.lean_degrees * posture.facing;
  return result;
}

std::string Figure::posed_text(const Posture& posture) const {
  const std::string_view text = drawing_.text();
  std::string posed;
  std::size_t copied = 0;
  const auto insert = [&](std::size_t at, const std::string& words) {
    posed.append(text.substr(copied, at - copied)).append(words);
    copied = at;
  };
  for (const Group& group : groups_) {
    const Joint moved = joint(posture, group.id);
    const std::string transform = transform_of(moved, pivot(group.id));
    if (group.parent < 0) {
      insert(group.attributes_end + 1, "<g" + transform + opacity_of(moved) + ">");
    } else {
      // The first transform is the outermost, and the last opacity wins.
      insert(group.attributes_begin, transform);
      insert(group.attributes_end, opacity_of(moved));
    }
  }
  return posed.append(text.substr(copied));
}

Sprite Figure::rasterise(const Posture& posture, float tile_px) const {
  const Variant& variant = rig_.variants[rig_.variant_index(posture.variant)];
  std::vector<Recolour> recolours;
  for (std::size_t index = 0; index < variant.colours.size(); ++index) {
    recolours.push_back({rig_.variants.front().colours[index], variant.colours[index]});
  }
  Sprite sprite = drawing_.edited(posed_text(posture)).rasterise(tile_px, recolours).trimmed();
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
