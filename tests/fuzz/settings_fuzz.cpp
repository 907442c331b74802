#include "fuzzing.hpp"
#include "hollowrun/formats/best_times.hpp"
#include "hollowrun/formats/settings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hollowrun;
  const std::string_view text = fuzz::as_text(data, size);
  const formats::Settings settings = formats::parse_settings(text).settings;
  const formats::SettingsReading again = formats::parse_settings(settings_text(settings));
  fuzz::promise(again.settings == settings && again.complaints.empty(),
                "written settings read back equal");
  if (const auto times = fuzz::unless_refused([&] { return formats::parse_best_times(text); })) {
    fuzz::promise(formats::parse_best_times(formats::best_times_text(*times)) == *times,
                  "written best times read back equal");
  }
  return 0;
}
