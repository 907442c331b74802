// A mutator for the fuzzers of maps and saves. Changing bytes seldom leaves JSON well-formed, so
// most of the time it changes one value instead.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fuzzing.hpp"
#include "hollowrun/core/random.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace hollowrun::fuzz {
namespace {

using nlohmann::json;

/// A walk down from the root, so that a layer's thousands of tiles do not crowd out the rest.
json& any_value(json& root, Random& random) {
  json* at = &root;
  while (at->is_structured() && !at->empty() && random.percent(93)) {
    at = &*std::next(at->begin(), random.below(static_cast<int>(at->size())));
  }
  return *at;
}

json awkward_number(Random& random) {
  constexpr std::array kEdges{0.0,    -1.0,    0.5,          31.0,          90.0,         255.0,
                              2500.0, 65536.0, 2147483647.0, -2147483648.0, 2684354562.0, 1e300};
  if (random.percent(30)) return random.pick(kEdges);
  const int small = random.between(-2, 24);
  return random.percent(50) ? small : small * 32;
}

std::string mutated_text(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

void change_one_value(json& root, Random& random) {
  const json other = any_value(root, random);
  json& value = any_value(root, random);
  if (random.percent(8)) {
    value = other;
  } else if (value.is_array() && !value.empty()) {
    const int index = random.below(static_cast<int>(value.size()));
    random.percent(50) ? value.push_back(json(value[index])) : value.erase(index);
  } else if (value.is_object()) {
    constexpr std::array kKeys{"gid",    "class",  "offsetx",  "offsety",    "rotation",
                               "source", "layers", "template", "properties", "compression"};
    value[random.pick(kKeys)] = other;
  } else if (value.is_string()) {
    value = mutated_text(value);
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else {
    value = awkward_number(random);
  }
}

std::optional<std::string> with_one_change(std::string_view text, Random& random) {
  json root = json::parse(text, nullptr, false);
  if (root.is_discarded()) return std::nullopt;
  change_one_value(root, random);
  return root.dump(-1, ' ', false, json::error_handler_t::ignore);
}

std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  Random random(seed);
  const std::string_view text = as_text(data, size);
  std::optional<std::string> changed;
  if (random.percent(90)) {
    // A save is a line of JSON, and then a map.
    const std::string_view line = text.substr(0, text.find('\n'));
    changed = with_one_change(line, random);
    if (changed) {
      changed->append(text.substr(line.size()));
    } else {
      changed = with_one_change(text, random);
    }
  }
  if (!changed || changed->size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(*changed, data);
  return changed->size();
}

}  // namespace
}  // namespace hollowrun::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return hollowrun::fuzz::mutate_json(data, size, most, seed);
}
