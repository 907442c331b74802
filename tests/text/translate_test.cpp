#include "hollowrun/text/translate.hpp"

#include <gtest/gtest.h>

#include "support/language.hpp"
#include "support/process.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::text {
namespace {

constexpr std::string_view kEntries = R"(
msgid "Map"
msgstr "Карта"

msgctxt "verb"
msgid "Map"
msgstr "Нанести"

msgctxt "zone"
msgid "Snow"
msgstr "Снега"

msgid "{} of {}"
msgstr "из {1}: {0}"

msgid "{} gem"
msgid_plural "{} gems"
msgstr[0] "{} камень"
msgstr[1] "{} камня"
msgstr[2] "{} камней"

msgid "Unclosed {}"
msgstr "{"

msgid "One too many {}"
msgstr "{} {}"

msgid "Wrong kind {}"
msgstr "{:d}"

msgid "{} slip"
msgid_plural "{} slips"
msgstr[0] "{name}"
msgstr[1] "{name}"
msgstr[2] "{name}"
)";

class Translating : public testing::Test {
 protected:
  void SetUp() override {
    support::add_language(folder.path(), "xx", kEntries);
    ASSERT_TRUE(use_language(folder.path(), "xx"));
  }
  void TearDown() override { use_language(folder.path(), "en"); }

  static std::string gems(int count) { return tr_plural("{} gem", "{} gems", count); }

  support::ScratchFolder folder;
};

TEST_F(Translating, ALanguageNeedsNoLocaleAndCanBeChangedAtAnyTime) {
  support::add_language(folder.path(), "yy", "msgid \"Map\"\nmsgstr \"Karte\"\n");
  EXPECT_EQ(tr("Map"), "Карта");
  EXPECT_TRUE(use_language(folder.path(), "yy_ZZ"));
  EXPECT_EQ(tr("Map"), "Karte");
  EXPECT_FALSE(use_language(folder.path(), "zz"));
  EXPECT_EQ(tr("Map"), "Map");
  EXPECT_EQ(gems(1), "1 gem");
  EXPECT_EQ(gems(21), "21 gems");
}

TEST_F(Translating, ACountChoosesAmongTheLanguagesOwnForms) {
  EXPECT_EQ(gems(21), "21 камень");
  EXPECT_EQ(gems(3), "3 камня");
  EXPECT_EQ(gems(11), "11 камней");
  EXPECT_EQ(gems(0), "0 камней");
}

TEST_F(Translating, AContextTellsMeaningsApart) {
  EXPECT_EQ(tr_in("verb", "Map"), "Нанести");
  EXPECT_EQ(tr(marked_in("verb", "Map")), "Нанести");
  EXPECT_EQ(tr_in("legend", "Map"), "Map");
}

TEST_F(Translating, ValuesCanChangePlacesAndAreNeverLookedUpOrFormatted) {
  EXPECT_EQ(tr("{} of {}", "Map", "{}"), "из {}: Map");
  EXPECT_EQ(tr(marked("{x},{y}"), fmt::arg("y", 2), fmt::arg("x", 1)), "1,2");
}

TEST_F(Translating, WhatIsMissingOrDoesNotFitItsValuesIsInEnglish) {
  EXPECT_EQ(tr("Missing {}", 1), "Missing 1");
  EXPECT_EQ(tr_plural("{} key", "{} keys", 21), "21 keys");
  EXPECT_EQ(tr("Unclosed {}", 1), "Unclosed 1");
  EXPECT_EQ(tr("One too many {}", 1), "One too many 1");
  EXPECT_EQ(tr("Wrong kind {}", "a"), "Wrong kind a");
  EXPECT_EQ(tr_plural("{} slip", "{} slips", 2), "2 slips");
}

TEST_F(Translating, AMakersOwnTitleStaysAsItIs) {
  EXPECT_EQ(asset_title("zone", "Snow"), "Снега");
  EXPECT_EQ(asset_title("zone", "Map"), "Map");
  EXPECT_EQ(asset_title("zone", "{Heath"), "{Heath");
  EXPECT_EQ(asset_title("zone", ""), "");
}

TEST_F(Translating, ARefusalIsEnglishUntilItIsWorded) {
  const Refusal refusal(marked_plural("{} gem", "{} gems"), 22);
  EXPECT_STREQ(refusal.what(), "22 gems");
  EXPECT_EQ(reason_of(refusal), "22 камня");
  EXPECT_EQ(reason_of(Refusal(marked("{} of {}"), 1, "two")), "из two: 1");
  EXPECT_EQ(reason_of(InputError("Map")), "Map");
}

TEST(Template, HoldsJustWhatTheSourcesMark) {
  const support::ScratchFolder folder;
  support::Process extraction({support::source_dir() / ".ci/extract-text", folder / "fresh.pot"});
  ASSERT_EQ(extraction.status(), 0) << extraction.errors();
  support::Process comparison(
      {"diff", support::assets_dir() / "locale/hollowrun.pot", folder / "fresh.pot"});
  EXPECT_EQ(comparison.status(), 0) << "Run .ci/extract-text.\n" << comparison.output();
}

}  // namespace
}  // namespace hollowrun::text
