#include "shell/words.hpp"

#include <fmt/format.h>

#include <array>

namespace hollowrun::app {
namespace {

// clang-format off
constexpr auto kSeedAdjectives = std::to_array<std::string_view>({
    "amber", "bold", "brisk", "calm", "clever", "copper", "dappled", "deep", "dewy", "dusky",
    "eager", "early", "fleet", "frosty", "gentle", "golden", "hidden", "hollow", "ivory", "jolly",
    "keen", "lofty", "lucky", "merry", "misty", "mossy", "nimble", "proud", "quiet", "rainy",
    "rocky", "rusty", "shy", "silver", "sleepy", "stormy", "sunny", "swift", "wary", "windy"});
constexpr auto kSeedNouns = std::to_array<std::string_view>({
    "acorn", "badger", "birch", "bramble", "brook", "cairn", "cedar", "clover", "comet", "cricket",
    "ember", "falcon", "fern", "finch", "flint", "grotto", "hare", "hazel", "heron", "lantern",
    "lark", "lynx", "maple", "marten", "moth", "newt", "otter", "owl", "pebble", "quartz",
    "raven", "reed", "ridge", "robin", "sparrow", "stoat", "thistle", "vole", "willow", "wren"});
// clang-format on

}  // namespace

std::string speakable_seed(Random& random) {
  const std::string_view adjective = random.pick(kSeedAdjectives);
  const std::string_view noun = random.pick(kSeedNouns);
  return fmt::format("{}-{}-{}", adjective, noun, random.between(1000, 9999));
}

}  // namespace hollowrun::app
