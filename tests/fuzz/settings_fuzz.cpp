#include <algorithm>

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
  formats::Settings changed = settings;
  changed.music = 100 - settings.music;
  changed.bindings.rebind(formats::Action::jump, {formats::Device::pad, 3});
  const auto edit = [&] { return formats::edited_settings_text(text, changed); };
  if (const auto edited = fuzz::unless_refused(edit).value_or(std::nullopt)) {
    fuzz::promise(std::ranges::count(*edited, '#') >= std::ranges::count(text, '#'),
                  "an edit keeps every comment");
  }
  if (const auto read = fuzz::unless_refused([&] { return formats::parse_best_times(text); })) {
    fuzz::promise(formats::parse_best_times(best_times_text(read->times)).times == read->times,
                  "written best times read back equal");
  }
  return 0;
}
