#include "text/recipe_reader.hpp"

#include <fmt/format.h>

#include "hollowrun/audio/signal.hpp"
#include "text/harmony.hpp"

namespace hollowrun::audio {
namespace {

constexpr std::size_t kMostTones = 48;

Recipe read_heading(Words words) {
  Options options(words);
  Recipe recipe;
  recipe.gain = options.gain("level");
  recipe.tuned = options.flag("tuned");
  recipe.vary_semitones = options.number("vary", {0, 12}, recipe.tuned ? 0.05F : 1);
  recipe.range_tiles = options.number("range", {0, 100}, 24);
  recipe.reverb = options.number("reverb", kShareRange, 0.1F);
  recipe.duck_seconds = options.seconds("duck", 0);
  recipe.repeat_seconds = options.seconds("every", 0);
  options.finish();
  return recipe;
}

void add_tone(Recipe& recipe, Tone tone, const Word& where) {
  if (recipe.tones.size() == kMostTones)
    where.refuse(fmt::format("takes this sound past {} tones", kMostTones));
  recipe.tones.push_back(std::move(tone));
}

/// `play SOUND NOTE,NOTE...` copies another sound's tones, once for each note.
void read_jingle(Words line, const Repertoire& known, Recipe& recipe) {
  const Recipe& instrument = known.named(required_word(line, 1, "a sound's name"));
  const Word& notes = required_word(line, 2, "notes, like c5,e5,g5+c6");
  Options options(line.subspan(3));
  const float step_seconds = options.seconds("step", 80);
  const float held_seconds = options.seconds("length", step_seconds * 1000);
  const float gain = options.gain("level") * instrument.gain;
  float start_seconds = options.seconds("after", 0);
  options.finish();

  for (const Word& step : notes.split(',')) {
    for (const Word& name : step.split('+')) {
      if (name.text == ".") continue;
      const FixedNote note{hz_of_note(name.text == "x" ? kMiddleC : read_note(name)), held_seconds};
      for (Tone tone : instrument.tones) {
        tone.note = tone.note.value_or(note);
        tone.gain *= gain;
        tone.delay_seconds += start_seconds;
        add_tone(recipe, std::move(tone), name);
      }
    }
    start_seconds += step_seconds;
  }
}

}  // namespace

std::string Repertoire::full_name(std::string_view name) const {
  const std::string prefix = zone.empty() ? "" : std::string(zone) + ".";
  return name.starts_with(prefix) ? std::string(name) : prefix + std::string(name);
}

const Recipe& Repertoire::named(const Word& name) const {
  auto found = recipes.find(full_name(name.text));
  if (found == recipes.end()) found = recipes.find(name.text);
  if (found == recipes.end()) name.refuse("is not a sound that has been defined");
  return found->second;
}

void read_recipes(std::string_view text, std::string_view file, Recipes& recipes,
                  std::string_view zone) {
  const Repertoire known{recipes, zone};
  const Text source(text, file);
  const auto& lines = source.lines();
  for (auto line = lines.begin(); line != lines.end();) {
    const Words heading = *line;
    if (heading[0].text != "sound") heading[0].refuse("should come after a line \"sound NAME\"");
    const Word& name = required_word(heading, 1, "a name");
    if (recipes.contains(known.full_name(name.text))) name.refuse("is already defined");
    Recipe recipe = read_heading(heading.subspan(2));
    for (++line; line != lines.end() && line->front().text != "sound"; ++line) {
      if (line->front().text == "play") {
        read_jingle(*line, known, recipe);
      } else {
        add_tone(recipe, read_tone(*line), line->front());
      }
    }
    recipes.emplace(known.full_name(name.text), std::move(recipe));
  }
}

}  // namespace hollowrun::audio
