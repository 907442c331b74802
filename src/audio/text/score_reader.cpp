#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hollowrun/audio/score.hpp"
#include "text/notation.hpp"
#include "text/recipe_reader.hpp"

namespace hollowrun::audio {
namespace {

constexpr std::size_t kMostBarsInALine = 128;
constexpr std::size_t kMostSectionsInAForm = 64;
constexpr std::string_view kChords = "chords";

/// Bars under a name: a phrase's, a part's, or kChords.
using Staves = std::map<std::string_view, Bars>;

class ScoreReader {
 public:
  explicit ScoreReader(const Repertoire& known) : known_(known) {}

  void read(Words line) {
    const std::string_view command = line[0].text;
    if (command == "score") return read_heading(line);
    if (command == "part") return read_part(line);
    if (command == "phrase") return read_phrase(line);
    if (command == "section") return read_section(line);
    if (command == "form") return read_form(line);
    for (const Word& name : line[0].split('+')) {
      if (name.text != kChords && !manners_.contains(name.text)) {
        name.refuse("is not a part, nor one of score, part, phrase, section, chords and form");
      }
      append_bars(line, (*section_)[name.text]);
    }
  }

  Score finish(const Word& last_word) {
    if (form_.empty()) last_word.refuse("ends a score that has no line \"form SECTION...\"");
    check_unplayed_sections();
    int bar = 0;
    for (const Word& name : form_) bar += write_section(name, bar);
    score_.seconds = metre_.seconds_at(bar * metre_.beats_per_bar);
    score_.echo_seconds = std::min(echo_beats_ * metre_.beat_seconds, kLongestEchoSeconds);
    for (Part& part : score_.parts) part.notes.shrink_to_fit();
    return std::move(score_);
  }

 private:
  void read_heading(Words line) {
    Options options(line.subspan(1));
    metre_.beat_seconds = 60 / options.number("tempo", {30, 480}, 120);
    if (const auto beats = options.take("beats"))
      metre_.beats_per_bar = beats->whole_number({2, 12});
    metre_.swing = options.number("swing", {0.5F, 0.75F}, metre_.swing);
    if (const auto key = options.take("key")) score_.key_semitones = read_key(*key);
    score_.gain = options.gain("level");
    score_.reverb_seconds = options.number("room", {0.2F, 8}, score_.reverb_seconds);
    echo_beats_ = options.number("echo", {0.1F, 4}, echo_beats_);
    options.finish();
  }

  void read_part(Words line) {
    const Word& name = required_word(line, 1, "a name");
    if (manners_.contains(name.text)) name.refuse("is already a part");
    if (manners_.size() == kMostParts)
      name.refuse(fmt::format("takes the score past {} parts", kMostParts));
    Part part{.name = std::string(name.text)};
    part.instrument = &known_.named(required_word(line, 2, "an instrument"));
    Options options(line.subspan(3));
    part.gains = read_gains(options);
    part.pan = options.number("pan", kPanRange, 0);
    part.reverb = options.number("reverb", kShareRange, 0.25F);
    part.echo = options.number("echo", kShareRange, 0);
    Manner& manner = manners_[name.text];
    if (const auto lowest = options.take("from")) manner.lowest = read_note(*lowest);
    if (const auto shift = options.take("shift")) {
      manner.shift_semitones = shift->whole_number({-36, 36});
    }
    manner.strum_seconds = options.seconds("strum", 0);
    options.finish();
    score_.parts.push_back(std::move(part));
  }

  /// A part that names no alarm plays in all of them; otherwise only in those that it names.
  static PerAlarm read_gains(Options& options) {
    const float level = options.gain("level");
    PerAlarm gains{};
    for (std::size_t alarm = 0; alarm < gains.size(); ++alarm) {
      const std::optional<Word> change = options.take_bare(kAlarmNames[alarm]);
      if (!change) continue;
      gains[alarm] = level;
      if (!change->text.empty()) gains[alarm] *= gain_of_decibels(change->number(kDecibelRange));
    }
    if (gains == PerAlarm{}) gains.fill(level);
    return gains;
  }

  void read_phrase(Words line) {
    const Word& name = required_word(line, 1, "a name");
    Bars bars = phrases_.contains(name.text) ? phrases_[name.text] : Bars{};
    append_bars(line.subspan(1), bars);
    phrases_[name.text] = std::move(bars);
  }

  void read_section(Words line) {
    const Word& name = required_word(line, 1, "a name");
    if (line.size() > 2) line[2].refuse("should be on a line of its own");
    if (sections_.contains(name.text)) name.refuse("is already a section");
    section_ = &sections_[name.text];
    unplayed_.push_back(name);
  }

  void read_form(Words line) {
    form_.insert(form_.end(), line.begin() + 1, line.end());
    if (form_.size() > kMostSectionsInAForm)
      line[0].refuse(fmt::format("has more than {} sections", kMostSectionsInAForm));
  }

  /// Appends the bars that follow the line's first word.
  void append_bars(Words line, Bars& bars) const {
    const auto is_bar_line = [](const Word& word) { return word.text == "|"; };
    const std::size_t bars_before = bars.size();
    for (auto start = line.begin() + 1; start != line.end();) {
      if (is_bar_line(*start)) {
        ++start;
      } else if (start->text.starts_with('@')) {
        const auto phrase = phrases_.find(start->text.substr(1));
        if (phrase == phrases_.end()) start->refuse("is not a phrase that has been defined");
        bars.insert(bars.end(), phrase->second.begin(), phrase->second.end());
        ++start;
      } else {
        const auto stop = std::find_if(start, line.end(), is_bar_line);
        bars.emplace_back(&*start, static_cast<std::size_t>(stop - start));
        start = stop;
      }
      if (bars.size() > kMostBarsInALine)
        line[0].refuse(fmt::format("has more than {} bars", kMostBarsInALine));
    }
    if (bars.size() == bars_before) line[0].refuse("should be followed by bars");
  }

  /// A section that the form leaves out is read all the same, for its mistakes.
  void check_unplayed_sections() {
    for (const Word& played : form_) {
      std::erase_if(unplayed_, [&](const Word& name) { return name.text == played.text; });
    }
    for (const Word& name : unplayed_) {
      write_section(name, 0);
      for (Part& part : score_.parts) part.notes.clear();
    }
  }

  /// Returns the section's length in bars.
  int write_section(const Word& name, int first_bar) {
    const auto section = sections_.find(name.text);
    if (section == sections_.end()) name.refuse("is not a section");
    Staves staves = section->second;
    staves.insert(defaults_.begin(), defaults_.end());
    if (!staves.contains(kChords)) name.refuse("is a section with no chords");
    const Passage passage(metre_, first_bar, staves[kChords]);
    for (Part& part : score_.parts) {
      const auto stave = staves.find(part.name);
      if (stave != staves.end()) passage.write(stave->second, manners_.at(part.name), part.notes);
    }
    return static_cast<int>(staves[kChords].size());
  }

  Repertoire known_;
  Score score_;
  Metre metre_;
  float echo_beats_ = 0.75F;
  std::map<std::string_view, Manner> manners_;
  Staves phrases_;
  Staves defaults_;  // Written before the first section, for those that do not say otherwise.
  std::map<std::string_view, Staves> sections_;
  Staves* section_ = &defaults_;
  std::vector<Word> form_;
  std::vector<Word> unplayed_;
};

}  // namespace

Score read_score(std::string_view text, std::string_view file, const Recipes& recipes,
                 std::string_view zone) {
  const Text source(text, file);
  ScoreReader reader({recipes, zone});
  for (const std::vector<Word>& line : source.lines()) reader.read(line);
  return reader.finish(source.lines().empty() ? Word{"", file, 1} : source.lines().back().back());
}

}  // namespace hollowrun::audio
