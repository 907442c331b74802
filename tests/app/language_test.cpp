#include "support/language.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "hollowrun/app/island_screen.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/save_slot.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/level/sketch.hpp"
#include "hollowrun/render/text.hpp"
#include "hollowrun/text/translate.hpp"
#include "support/source_tree.hpp"
#include "traveller.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using testing::Contains;
using testing::EndsWith;
using testing::IsSupersetOf;

bool is_latin(char32_t letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// The pseudo-language has a Cyrillic letter for each Latin one, so whatever is drawn in Latin
/// letters has missed the catalogue.
std::string in_cyrillic(std::string_view english) {
  std::u32string letters = formats::letters_of(english);
  bool in_placeholder = false;
  char32_t last = 0;
  for (char32_t& letter : letters) {
    if (letter == '{' || letter == '}') in_placeholder = letter == '{';
    if (is_latin(letter) && !in_placeholder && last != '\\') letter += U'А' - 'A';
    last = letter;
  }
  return formats::utf8_of(letters);
}

/// Every entry of the template, translated. A plural ends in the number of its form.
std::string pseudo_entries() {
  const std::string pot =
      formats::read_file(support::assets_dir() / "locale/hollowrun.pot", formats::kMebibyte);
  std::string_view rest = std::string_view(pot).substr(pot.find("\n\n"));
  std::string entries;
  std::string english;  // The latest msgid or msgid_plural, in its quotes.
  while (!rest.empty()) {
    const std::string_view line = formats::take_line(rest);
    const std::string_view quoted = line.substr(std::min(line.find('"'), line.size()));
    if (line.starts_with("msgid")) english.clear();
    if (line.starts_with("msgstr[0]")) {
      for (const int form : {0, 1, 2}) {
        entries += fmt::format("msgstr[{0}] {1} \" #{0}\"\n", form, in_cyrillic(english));
      }
    } else if (line.starts_with("msgstr ")) {
      entries += fmt::format("msgstr {}\n", in_cyrillic(english));
    } else if (!line.starts_with("msgstr")) {
      entries.append(line) += '\n';
      english += quoted;
    }
  }
  return entries;
}

/// Each test tours some screens, and fails on any word drawn there that was not translated.
class PseudoLanguage : public testing::Test, public Driver {
 protected:
  void SetUp() override {
    support::add_language(user_folder(), "xx", pseudo_entries());
    ASSERT_TRUE(text::use_language(user_folder(), "xx"));
    spell_labels_with(in_cyrillic);
    allow(formats::text_of(user_folder()));
  }

  void TearDown() override {
    text::use_language(user_folder(), "en");
    EXPECT_THAT(untranslated(), testing::IsEmpty());
  }

  /// For proper names, and the player's own text.
  void allow(std::string name) { names_.push_back(std::move(name)); }

  std::vector<std::string> untranslated() {
    std::ranges::sort(names_, std::greater{}, &std::string::size);
    std::vector<std::string> found;
    for (const std::string& whole : drawn) {
      std::string rest = whole;
      for (const std::string& name : names_) {
        while (rest.find(name) != std::string::npos) rest.erase(rest.find(name), name.size());
      }
      // One letter alone is a key's cap.
      const auto is_word = [](char first, char next) { return is_latin(first) && is_latin(next); };
      if (std::ranges::adjacent_find(rest, is_word) != rest.end()) found.push_back(whole);
    }
    return found;
  }

  void look() {
    game().text().watch([this](std::string_view words) { drawn.emplace(words); });
    game().draw();
    screens.insert(screen());
  }

  /// With the help of every item.
  void read_menu() {
    for (std::size_t left = menu().page().items.size(); left > 0; --left) {
      look();
      tap(Action::down);
    }
  }

  void visit(std::string_view label) {
    choose(label);
    read_menu();
  }

  void peek_into(std::string_view label) {
    visit(label);
    tap(Action::back);
  }

  void look_for(int ticks) {
    for (; ticks > 0; ticks -= seconds(1)) {
      run(seconds(1));
      look();
    }
  }

  void keep(int slot, const campaign::Campaign& campaign) {
    formats::SaveSlot(user_folder(), slot).save(campaign);
    allow_names_of(campaign);
  }

  void allow_names_of(const campaign::Campaign& campaign) {
    allow(campaign.island->name);
    for (const campaign::Place place : places_of(campaign)) allow(name_of(campaign, place));
  }

  void refuse_code(std::string typed) {
    allow(typed);
    game().tick({.typed = std::move(typed)});
    tap(Action::confirm);
    look();
  }

  std::set<std::string> drawn;
  std::set<std::string> screens;

 private:
  std::vector<std::string> names_;
};

TEST_F(PseudoLanguage, TextThatMissesTheCatalogueIsNoticed) {
  game().tell("Left in English");
  look_for(seconds(1));
  EXPECT_THAT(untranslated(), testing::ElementsAre("Left in English"));
  drawn.clear();
}

TEST_F(PseudoLanguage, AllThreePluralsReachTheScreen) {
  campaign::Campaign saved = campaign::begin_campaign("plurals");
  int slot = 0;
  for (const int gems : {21, 22, 25}) {
    saved.gems = gems;
    keep(++slot, saved);
  }
  restart();
  visit("Continue");
  for (const char* ending : {"21 gems. #0", "22 gems. #1", "25 gems. #2"}) {
    EXPECT_THAT(drawn, Contains(EndsWith(in_cyrillic(ending))));
  }
}

TEST_F(PseudoLanguage, TheTitleAndTheOptions) {
  formats::write_file(user_folder() / "settings.toml", "music = 400\ntips = 3\n5 = 1\n= =\n");
  allow("settings.toml");
  allow("music");
  allow("tips");
  restart();
  read_menu();
  visit("Options");
  peek_into("Assists");
  visit("Controls");
  peek_into("Reset");
  for (const char* cap : {"LB", "RB", "LT", "RT", "LS", "RS"}) allow(cap);
  peek_into("Pad");
  visit("Keyboard");
  choose("Jump");
  look();
  tap_key(SDL_SCANCODE_TAB);
  look();
  EXPECT_THAT(screens, IsSupersetOf({"title", "options", "assists", "controls", "question",
                                     "bindings", "capture"}));
}

TEST_F(PseudoLanguage, CustomLevelsAndShareCodes) {
  visit("Share code");
  allow("HR2");
  refuse_code("nonsense");
  refuse_code("HR2-ABCDE");
  tap(Action::back);
  visit("Custom level");
  allow(item("Seed").value);
  peek_into("Seed");
  visit("Width");
  refuse_code("wide");
  tap(Action::back);
  visit("Moves");
  tap(Action::back);
  visit("Counts");
  choose("Gems");
  refuse_code("99999");
  read_menu();
  EXPECT_THAT(screens, IsSupersetOf({"text", "custom", "moves", "counts"}));
}

TEST_F(PseudoLanguage, ALevelFromItsFirstTipToItsRace) {
  play_sketch(R"(
    ###############################
    #.................R......#....#
    #.................R......#....#
    #.................R......#....#
    #.S...*...r.......R...X..#..h.#
    ###############################)");
  allow(play().world().level().seed);
  look_for(seconds(9));
  tap(Action::mind);
  tap(Action::step);
  look();
  tap(Action::mind);
  tap(Action::pause);
  peek_into("How to play");
  visit("Show me");
  choose("Swift");
  wait_for("watch");
  look();
  tap(Action::back);
  tap(Action::back);
  choose("Map");
  look();
  tap(Action::back);
  read_menu();
  choose("Resume");
  while (play().state().keys == 0) hold({Action::right}, 1);
  game().leave();
  read_menu();
  tap(Action::back);
  choose("Resume");
  hold_until({Action::right}, "results");
  run(seconds(2.5));
  read_menu();
  choose("Hunt review");
  look_for(seconds(1));
  tap(Action::back);
  choose("Watch this run");
  wait_for("watch");
  look_for(seconds(1));
  tap(Action::back);
  choose("Race your best");
  look_for(seconds(1));
  hold_until({Action::right}, "results");
  look_for(seconds(2));
  EXPECT_THAT(screens, IsSupersetOf({"play", "pause", "how_to_play", "map", "unsaved", "results",
                                     "medals", "review", "watch"}));
}

TEST_F(PseudoLanguage, ABossAFailedProofAndADroppedFile) {
  level::Level level = level::read_sketch(R"(
    ####################
    #....#..........#..#
    #....#..........#..#
    #....#..........#..#
    #.S..#....h.....#X.#
    ####################)");
  level.enemies.at(0).kind = "warden";
  allow(level.seed);
  allow("warden");  // A problem names it as the map does.
  allow("hollowrun");
  open_first_screen(game(), InMap{level});
  wait_for("failed_proof");
  read_menu();
  choose("Play it anyway");
  look_for(seconds(4));
  EXPECT_THAT(drawn, Contains(in_cyrillic("The Warden")));

  formats::write_file(user_folder() / "1", "milk");
  open_dropped_file(game(), user_folder() / "1");
  wait_for("pause");
  look_for(seconds(1));
  EXPECT_THAT(drawn, Contains(EndsWith(in_cyrillic("is not a recorded run"))));
}

TEST_F(PseudoLanguage, TheIslandACityAndACave) {
  peek_into("New island");
  Traveller bot(*this);
  bot.start();
  allow_names_of(bot.campaign());
  look_for(seconds(1));
  tap(Action::pause);
  read_menu();
  choose("Journal");
  for (int chapter = 0; chapter < 4; ++chapter) {
    look();
    tap(Action::confirm);
  }
  tap(Action::back);
  peek_into("Map and travel");
  bot.go_to(campaign::kPort);
  look();
  tap(Action::confirm);
  for (const auto premises : {campaign::Premises::inn, campaign::Premises::beacon,
                              campaign::Premises::ferry, campaign::Premises::shop}) {
    bot.stroll_to(premises);
    look();
  }
  tap(Action::up);
  read_menu();
  tap(Action::back);
  tap(Action::pause);
  bot.enter_next_cave();
  look_for(seconds(2));
  tap(Action::pause);
  read_menu();
  choose("Leave the cave");
  look_for(seconds(1));
  EXPECT_THAT(screens, IsSupersetOf({"slots", "island", "camp", "journal", "chart", "city", "shop",
                                     "pause"}));
}

TEST_F(PseudoLanguage, TheEnding) {
  campaign::Campaign won = campaign::begin_campaign("ending");
  std::ranges::fill(won.caves, campaign::Standing::cleared);
  using enum campaign::Episode;
  won.episodes_due = {opening, smith_home, turn, ending};
  keep(1, won);
  restart();
  Traveller bot(*this);
  bot.resume();
  bot.watch_story([this] { look(); });
  wait_for("ending");
  read_menu();
  choose("Sail on");
  wait_for("island");
  allow_names_of(dynamic_cast<IslandScreen&>(game().top()).campaign());
  look_for(seconds(1));
  EXPECT_THAT(screens, IsSupersetOf({"story", "ending", "island"}));
}

}  // namespace
}  // namespace hollowrun::app
