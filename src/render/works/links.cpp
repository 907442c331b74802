#include "works/links.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace hollowrun::render {

std::vector<Link> links_among(std::span<const level::Contraption> all) {
  struct Namesakes {
    std::vector<int> controls;
    std::vector<int> worked;
  };
  std::map<std::string_view, Namesakes> by_name;
  for (int index = 0; index < std::ssize(all); ++index) {
    if (all[index].name.empty()) continue;
    const level::ContraptionDesign& design = design_of(all[index].kind);
    if (design.controls) by_name[all[index].name].controls.push_back(index);
    if (design.yields_to(level::Force::control)) by_name[all[index].name].worked.push_back(index);
  }
  const auto nearest = [&](const std::vector<int>& others, int index) {
    return std::ranges::min(others, {}, [&](int other) {
      return squared_length(box_of(all[other].area).centre() - box_of(all[index].area).centre());
    });
  };
  std::set<std::pair<int, int>> pairs;
  for (const auto& [name, some] : by_name) {
    if (some.controls.empty() || some.worked.empty()) continue;
    for (const int control : some.controls) pairs.insert({control, nearest(some.worked, control)});
    for (const int worked : some.worked) pairs.insert({nearest(some.controls, worked), worked});
  }
  std::vector<Link> links;
  links.reserve(pairs.size());
  for (const auto& [control, worked] : pairs) links.push_back({control, worked});
  return links;
}

}  // namespace hollowrun::render
