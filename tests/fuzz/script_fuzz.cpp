#include "fuzzing.hpp"
#include "hollowrun/formats/script.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hollowrun;
  constexpr std::size_t kLongestComparedTicks = 10'000;
  const auto ticks =
      fuzz::unless_refused([&] { return formats::parse_script(fuzz::as_text(data, size), "in"); });
  if (!ticks || ticks->size() > kLongestComparedTicks) return 0;
  fuzz::promise(formats::parse_script(formats::write_script(*ticks), "out") == *ticks,
                "a written script reads back equal");
  return 0;
}
