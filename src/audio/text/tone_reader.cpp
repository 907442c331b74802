#include "text/recipe_reader.hpp"

#include <fmt/format.h>

#include "hollowrun/core/names.hpp"

namespace hollowrun::audio {
namespace {

constexpr std::array<std::string_view, 4> kWaveNames{"sine", "saw", "pulse", "noise"};
constexpr std::array<std::string_view, 3> kPassNames{"lowpass", "bandpass", "highpass"};
constexpr Range kHertzRange{10, 20000};
constexpr Range kMultipleRange{0.1F, 64};
constexpr Range kWobbleHertzRange{0.1F, 150};
constexpr std::size_t kMostHarmonics = 16;

/// `440`, `x2`, or several joined by '>' and then the time that they take: `900>300/120`.
Glide read_glide(const Word& word) {
  Word time = word;
  const std::vector<Word> points = time.take_until('/').split('>');
  if (points.size() > Glide::kMostPoints)
    word.refuse(fmt::format("has more than {} points", Glide::kMostPoints));
  if ((points.size() > 1) == time.text.empty()) {
    word.refuse("should be one frequency, or a glide and its milliseconds, like 900>300/120");
  }
  Glide glide{.count = 0, .follows_note = word.text.starts_with('x')};
  for (Word point : points) {
    if (point.take_prefix('x') != glide.follows_note) word.refuse("mixes hertz and multiples");
    glide.points[glide.count++] = point.number(glide.follows_note ? kMultipleRange : kHertzRange);
  }
  if (glide.count > 1) glide.seconds = seconds_in(time);
  return glide;
}

Wobble read_wobble(const std::optional<Word>& word, Range depths) {
  if (!word) return {};
  const std::vector<Word> values = word->split(',');
  if (values.size() != 2) word->refuse("should be a rate in hertz and a depth, like 5,0.2");
  return {values[0].number(kWobbleHertzRange), values[1].number(depths)};
}

Modulation read_modulation(const std::optional<Word>& word) {
  if (!word) return {};
  const std::vector<Word> values = word->split(',');
  if (values.size() != 3) word->refuse("should be a ratio, a depth and a decay, like 3.5,2,800");
  return {values[0].number({0.1F, 32}), values[1].number({0, 20}), seconds_in(values[2])};
}

std::shared_ptr<const Wavetable> read_harmonics(const std::optional<Word>& word) {
  if (!word) return nullptr;
  std::vector<float> strengths;
  for (const Word& value : word->split(',')) {
    strengths.push_back(value.number({strengths.empty() ? 0.01F : 0, 1}));
  }
  if (strengths.size() > kMostHarmonics)
    word->refuse(fmt::format("has more than {} harmonics", kMostHarmonics));
  return std::make_shared<const Wavetable>(strengths);
}

std::optional<Filter> read_filter(Options& options) {
  std::optional<Filter> filter;
  for (const Pass pass : {Pass::low, Pass::band, Pass::high}) {
    const std::optional<Word> cutoff = options.take(kPassNames[static_cast<int>(pass)]);
    if (!cutoff) continue;
    if (filter) cutoff->refuse("is a second filter; a tone has one");
    filter = Filter{pass, read_glide(*cutoff), options.number("q", {0.3F, 30}, 0.7F)};
  }
  return filter;
}

Envelope read_envelope(Options& options) {
  Envelope envelope;
  envelope.attack_seconds = options.seconds("attack", 2);
  envelope.hold_seconds = options.seconds("hold", 0);
  envelope.decay_seconds = options.seconds("decay", 300);
  envelope.sustain = options.number("sustain", kShareRange, 0);
  envelope.release_seconds = options.seconds("release", 0);
  // A sustained tone must be released, or it would never end.
  constexpr float kUsualReleaseSeconds = 0.15F;
  if (envelope.sustain > 0 && envelope.release_seconds == 0) {
    envelope.release_seconds = kUsualReleaseSeconds;
  }
  return envelope;
}

}  // namespace

Tone read_tone(Words line) {
  const std::optional<Wave> wave = enum_named<Wave>(kWaveNames, line[0].text);
  if (!wave)
    line[0].refuse("is unknown; a line starts with sound, sine, saw, pulse, noise or play");
  Options options(line.subspan(1));
  Tone tone{.wave = *wave};
  if (tone.wave == Wave::sine) {
    tone.harmonics = read_harmonics(options.take("harmonics"));
    tone.modulation = read_modulation(options.take("fm"));
  }
  if (tone.wave == Wave::pulse) tone.pulse_width = options.number("width", {0.05F, 0.5F}, 0.5F);
  if (tone.wave != Wave::noise) {
    if (const std::optional<Word> pitch = options.take("pitch")) tone.pitch = read_glide(*pitch);
    tone.vibrato = read_wobble(options.take("vibrato"), {0, 12});
  }
  tone.drive = options.number("drive", {0, 20}, 0);
  tone.filter = read_filter(options);
  tone.envelope = read_envelope(options);
  tone.tremolo = read_wobble(options.take("tremolo"), kShareRange);
  tone.gain = options.gain("level");
  tone.pan = options.number("pan", kPanRange, 0);
  tone.delay_seconds = options.seconds("after", 0);
  options.finish();
  return tone;
}

}  // namespace hollowrun::audio
