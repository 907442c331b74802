#include <gmock/gmock.h>

#include <string>

#include "hollowrun/audio/score.hpp"
#include "hollowrun/core/random.hpp"
#include "support/refuses.hpp"

namespace hollowrun::audio {
namespace {

using testing::ElementsAre;
using testing::FloatEq;
using testing::FloatNear;

Recipes recipes_in(std::string_view text) {
  Recipes recipes;
  read_recipes(text, "test.sounds", recipes);
  return recipes;
}

Score score_in(std::string_view text) {
  static const Recipes recipes = recipes_in("sound beep\n sine");
  return read_score(text, "test.score", recipes);
}

/// One section, at one beat a second, with chords built from c3.
std::vector<Note> notes_in(const std::string& chords, const std::string& bars,
                           const std::string& heading = "") {
  return score_in("score tempo=60 " + heading + "\npart p beep\nsection a\nchords " + chords +
                  "\np " + bars + "\nform a")
      .parts[0]
      .notes;
}

template <typename Value>
std::vector<Value> each(const std::vector<Note>& notes, Value Note::*field) {
  std::vector<Value> values;
  values.reserve(notes.size());
  for (const Note& note : notes) values.push_back(note.*field);
  return values;
}

TEST(Notation, StepsShareTheirBarEqually) {
  const auto notes = notes_in("C | C", "c4 - . f#4,bb4 | a3 cb4");
  EXPECT_THAT(each(notes, &Note::pitch), ElementsAre(60, 66, 70, 57, 59));
  EXPECT_THAT(each(notes, &Note::start_seconds), ElementsAre(0, 3, 3.5, 4, 6));
  EXPECT_NEAR(notes[0].held_seconds, 2, 0.15);
}

TEST(Notation, MarksChangeTheTouch) {
  const auto notes = notes_in("C", "x x! x? x'");
  EXPECT_GT(notes[1].velocity, notes[0].velocity);
  EXPECT_LT(notes[2].velocity, notes[0].velocity);
  EXPECT_LT(notes[3].held_seconds, notes[0].held_seconds / 2);
}

TEST(Notation, SwingDelaysOnlyTheOffbeats) {
  EXPECT_THAT(each(notes_in("C", "x,x x,x", "beats=2 swing=.75"), &Note::start_seconds),
              ElementsAre(0, 0.75, 1, 1.75));
}

TEST(Notation, DegreesFollowTheChordsAndShortLinesRepeat) {
  EXPECT_THAT(each(notes_in("Am7 | D/F#", "0 1 3 5_ 7 10", "beats=3"), &Note::pitch),
              ElementsAre(57, 57, 60, 52, 67, 72, 54, 50, 54, 45, 62, 66));
}

TEST(Notation, AHeldChordMovesWithTheHarmonyAndAHeldNoteDoesNot) {
  EXPECT_THAT(each(notes_in("C Fmaj7", "*"), &Note::pitch), ElementsAre(48, 52, 55, 48, 52, 57));
  EXPECT_THAT(each(notes_in("C Fmaj7", "c4"), &Note::pitch), ElementsAre(60));
}

constexpr std::string_view kLittleScore = R"(# A comment.
score tempo=60 beats=2 key=F#m
part tune beep shift=12 calm chase=-6  # Silent in a search.
part drum beep
phrase rise c4 d4
phrase rise e4
drum x .
section one
  chords C | G
  tune @rise
section two
  chords F
  tune+drum f#4
form one two one
)";

TEST(Score, PlaysItsSectionsInTheOrderOfTheForm) {
  const Score score = score_in(kLittleScore);
  EXPECT_EQ(score.seconds, 10);
  EXPECT_EQ(score.key_semitones, -3);
  EXPECT_THAT(each(score.parts[0].notes, &Note::pitch), ElementsAre(72, 74, 76, 78, 72, 74, 76));
  EXPECT_THAT(each(score.parts[1].notes, &Note::pitch), ElementsAre(60, 60, 66, 60, 60));
  EXPECT_THAT(score.parts[0].gains, ElementsAre(1, 0, FloatNear(0.5F, 0.01F)));
  EXPECT_THAT(score.parts[1].gains, ElementsAre(1, 1, 1));
}

TEST(Score, ReadsTheSameAsPeopleSaveIt) {
  const std::vector<Note> clean = score_in(kLittleScore).parts[0].notes;
  for (const auto& [space, line_end] : {std::pair("\t", " \r\n"), std::pair("\u00a0", "\r")}) {
    std::string typed = "\ufeff";
    for (const char letter : kLittleScore) {
      const std::string capital(1, static_cast<char>(std::toupper(letter)));
      typed += letter == ' ' ? space : letter == '\n' ? line_end : capital;
    }
    const std::vector<Note> read = score_in(typed).parts[0].notes;
    EXPECT_EQ(each(read, &Note::pitch), each(clean, &Note::pitch));
    EXPECT_EQ(each(read, &Note::start_seconds), each(clean, &Note::start_seconds));
  }
}

using Mistakes = std::initializer_list<std::pair<std::string, std::string>>;

TEST(Score, AMistakeIsNamedWithItsFileAndLine) {
  for (const auto& mistake : Mistakes{
           {"p c4 h4", R"(4: "h4" is not a note)"},
           {"p c4 d4 e4", R"(4: "c4" starts a bar of 3 steps)"},
           {"p c4 | d4 | e4", R"(4: "c4" starts 3 bars)"},
           {"p - c4", R"(4: "-" has nothing before it)"},
           {"p 4", R"(4: "4" is not in a chord)"},
           {"p @verse", R"(4: "@verse" is not a phrase)"},
           {"p", R"(4: "p" should be followed by bars)"},
           {"q c4", R"(4: "q" is not a part)"},
           {"chords Cm13", R"(4: "cm13" is not a chord)"},
           {"part q kazoo", R"(4: "kazoo" is not a sound)"},
           {"part p beep", R"(4: "p" is already a part)"},
           {"part q beep loud", R"(4: "loud" is not an option here; use level)"},
           {"score tempo=fast", R"(4: "fast" should be a number from 30 to 480)"},
           {"score tempo=nan", R"(4: "nan" should be a number)"},
           {"score key=H", R"(4: "h" is not a key)"},
           {"form b", R"(4: "b" is not a section)"},
           {"section b\nform b", R"(5: "b" is a section with no chords)"},
           {"phrase f c4\np @f\nphrase g zz\np @g", R"(6: "zz" is not a note)"},
           {"section b\nchords C\np zz", R"(6: "zz" is not a note)"},
       }) {
    const std::string text = "part p beep\nsection a\nchords C | C\n" + mistake.first + "\nform a";
    EXPECT_THAT([&] { score_in(text); }, support::Refuses("test.score:" + mistake.second));
  }
  EXPECT_THAT([] { score_in(""); }, support::Refuses("test.score:1:"));
}

TEST(Score, APhraseThatDoublesItselfIsStopped) {
  std::string text = "phrase a c4\n";
  for (int doubling = 0; doubling < 60; ++doubling) text += "phrase a @a\n";
  EXPECT_THAT([&] { score_in(text); }, support::Refuses("more than 128 bars"));
}

TEST(Recipe, AGlidePassesThroughItsPointsEvenlyInPitch) {
  const Recipes recipes = recipes_in("sound a\n saw pitch=100>400>200/1000 lowpass=x3");
  const Tone& tone = recipes.at("a").tones[0];
  EXPECT_THAT(tone.pitch.hz_at(0.25F, 440), FloatEq(200));
  EXPECT_THAT(tone.pitch.hz_at(0.5F, 440), FloatEq(400));
  EXPECT_THAT(tone.pitch.hz_at(9, 440), FloatEq(200));
  EXPECT_THAT(tone.filter->cutoff.hz_at(0, 440), FloatEq(1320));
}

TEST(Recipe, AJingleCopiesAnInstrumentForEachNote) {
  const Recipes recipes =
      recipes_in("sound a\n sine\nsound b\n play a a4,.,a5+a3 step=100 after=50");
  const std::vector<Tone>& tones = recipes.at("b").tones;
  ASSERT_EQ(tones.size(), 3);
  EXPECT_FLOAT_EQ(tones[1].note->hz, 880);
  EXPECT_FLOAT_EQ(tones[0].delay_seconds, 0.05F);
  EXPECT_FLOAT_EQ(tones[2].delay_seconds, 0.25F);
}

TEST(Recipe, AMistakeIsNamedWithItsFileAndLine) {
  for (const auto& mistake : Mistakes{
           {"square", R"("square" is unknown)"},
           {"sine pitch=100>200", R"("100>200" should be one frequency, or a glide)"},
           {"sine pitch=100>x2/50", R"("100>x2/50" mixes hertz and multiples)"},
           {"sine decay=5 decay=6", R"("decay" is given twice)"},
           {"sine decay = 5", R"("decay" needs a value)"},
           {"sine lowpass=900 highpass=50", R"("50" is a second filter)"},
           {"sine vibrato=5", R"("5" should be a rate)"},
           {"noise pitch=440", R"("pitch=440" is not an option here)"},
           {"play a c4", R"("a" is not a sound)"},
           {"sound a", R"("a" is already defined)"},
           {"sound", R"("sound" should be followed by a name)"},
       }) {
    EXPECT_THAT([&] { recipes_in("sound a\n\n" + mistake.first); },
                support::Refuses("test.sounds:3: " + mistake.second));
  }
}

TEST(Score, AGarbledOneIsRefusedOrHasItsNotesInOrder) {
  constexpr std::string_view kLetters = "|-.,+*@#=/_'!? \n0159acx";
  Random random(1);
  int read = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text(kLittleScore);
    const int at = random.below(static_cast<int>(text.size()));
    const int replaced = random.below(3);
    text.replace(at, replaced, 1, random.pick(kLetters));
    try {
      for (const Part& part : score_in(text).parts) {
        const std::vector<float> starts = each(part.notes, &Note::start_seconds);
        EXPECT_TRUE(std::is_sorted(starts.begin(), starts.end())) << text;
      }
      ++read;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("test.score:")) << text;
    }
  }
  EXPECT_GT(read, 100);
}

}  // namespace
}  // namespace hollowrun::audio
