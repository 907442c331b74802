#include "hollowrun/formats/files.hpp"

#include <thread>

#include "hollowrun/formats/text.hpp"
#include "hollowrun/formats/toml.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::formats {
namespace {

using support::Refuses;
using support::ScratchFolder;
using testing::ElementsAre;

TEST(Files, WritingReplacesTheFileAndLeavesNothingElse) {
  const ScratchFolder folder;
  write_file(folder / "a", "old and long");
  write_file(folder / "a", "new");
  EXPECT_EQ(read_file(folder / "a", kKibibyte), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, WritingFollowsALink) {
  const ScratchFolder folder;
  write_file(folder / "real", "old");
  create_symlink(folder / "real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "real", kKibibyte), "new");
}

TEST(Files, AReadOnlyFileIsKept) {
  const ScratchFolder folder;
  write_file(folder / "a", "old");
  permissions(folder / "a", std::filesystem::perms::owner_read);
  EXPECT_THAT([&] { write_file(folder / "a", "new"); }, Refuses("Permission denied"));
  EXPECT_EQ(read_file(folder / "a", kKibibyte), "old");
}

TEST(Files, TwoWritersNeverMix) {
  const ScratchFolder folder;
  const std::string ones(100 * kKibibyte, '1');
  const std::string twos(50 * kKibibyte, '2');
  const auto keep_writing = [&](const std::string& bytes) {
    for (int round = 0; round < 20; ++round) {
      write_file(folder / "a", bytes);
      const std::string found = read_file(folder / "a", kMebibyte);
      EXPECT_TRUE(found == ones || found == twos);
    }
  };
  std::thread other(keep_writing, ones);
  keep_writing(twos);
  other.join();
}

TEST(Files, FailuresNameTheFileAndTheCause) {
  const ScratchFolder folder;
  EXPECT_THAT([&] { read_file(folder / "none", kKibibyte); }, Refuses("none: No such file"));
  EXPECT_THAT([&] { read_file(folder.path(), kKibibyte); }, Refuses("Is a directory"));
  EXPECT_THAT([&] { write_file(folder / "no/where", "x"); }, Refuses("where: No such file"));
  EXPECT_THAT([&] { write_file(folder.path(), "x"); }, Refuses("Is a directory"));
}

TEST(Files, TheLimitIsExact) {
  const ScratchFolder folder;
  write_file(folder / "a", std::string(kKibibyte, 'x'));
  EXPECT_EQ(read_file(folder / "a", kKibibyte).size(), kKibibyte);
  write_file(folder / "a", std::string(kKibibyte + 1, 'x'));
  EXPECT_THAT([&] { read_file(folder / "a", kKibibyte); }, Refuses("limit of 1 KiB"));
}

constexpr std::string_view kZoneToml = R"(name = "moor"
[maze]
straightness = 250
run = 9.5
[[traps]]
kind = "gas"
)";

TEST(Toml, ReadsValuesAndKeysInTheFilesOrder) {
  const Toml zone = Toml::parse(kZoneToml, "zone.toml");
  EXPECT_THAT(zone.keys(), ElementsAre("name", "maze", "traps"));
  EXPECT_EQ(zone["name"].text(), "moor");
  EXPECT_EQ(zone["maze"]["run"].scaled(1024), 9728);
  EXPECT_EQ(zone["absent"]["too"].integer_or(7), 7);
  constexpr std::array<std::string_view, 2> kKinds{"dart", "gas"};
  EXPECT_EQ(zone["traps"].items().at(0)["kind"].choice<int>(kKinds), 1);
}

TEST(Toml, ErrorsNameFileLineAndKey) {
  const Toml zone = Toml::parse(kZoneToml, "zone.toml");
  EXPECT_THAT(
      [&] { zone["maze"]["straightness"].integer_or(1, 0, 100); },
      Refuses("zone.toml:3: maze.straightness must be a whole number from 0 to 100, not 250"));
  EXPECT_THAT([&] { zone["traps"].items().at(0)["rate"].number(); },
              Refuses("zone.toml:5: traps[0].rate is missing"));
  EXPECT_THAT([&] { zone["maze"].allow_only({"straightness"}); },
              Refuses("zone.toml:4: maze.run is unknown"));
  EXPECT_THAT([] { Toml::parse("a = 1\nb =", "x.toml"); }, Refuses("x.toml:2: "));
}

TEST(Toml, ReadsAsEditorsSaveItAndLeavesStringsAlone) {
  const Toml file = Toml::parse(
      "\ufeff# caf\xe9's\ra\u00a0=\u00a0\"#\u00a0\\\"'\" # \"\r"
      "b = '''\n'# \u00a0\\'''\r\nc = ' Two'\rd = 1",
      "x");
  EXPECT_EQ(file["a"].text(), "#\u00a0\"'");
  EXPECT_EQ(file["b"].text(), "'# \u00a0\\");
  EXPECT_EQ(file["c"].choice<int>(std::array<std::string_view, 2>{"one", "two"}), 1);
  EXPECT_THAT([&] { file["d"].text(); }, Refuses("x:6: d"));
  EXPECT_THAT([] { Toml::parse({"\xff\xfe#\0", 4}, "x"); }, Refuses("save it as UTF-8"));
}

TEST(Toml, TextThatIsNotUtf8IsRefusedUnlessItIsAComment) {
  const Toml file = Toml::parse("a = 'For\xeat'\nb = 'Forêt' # caf\xe9", "x");
  EXPECT_THAT([&] { file["a"].text(); }, Refuses("x:1: a is not UTF-8 text"));
  EXPECT_EQ(file["b"].text(), "Forêt");
}

TEST(Toml, AValuesSpellingIsFoundAfterWideLetters) {
  const Toml file = Toml::parse("'é夢' = { a = [1,\u00a0'夢'] , b = 0x10}\r\nc=true", "x");
  EXPECT_EQ(file["é夢"]["a"].spelling(), "[1,\u00a0'夢']");
  EXPECT_EQ(file["é夢"]["b"].spelling(), "0x10");
  EXPECT_EQ(file["c"].spelling(), "true");
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

TEST(Toml, KeysTooDeepToParseAreRefusedHoweverTheyAreSpelt) {
  const std::string nested = repeated("[{" + repeated("a.", 400) + "a = [\n", 80);
  for (const std::string& text :
       {repeated("a.", 40'000) + "a = 1", "[" + repeated("1.", 40'000) + "1]",
        "[[" + repeated("a\u00a0. ", 40'000) + "a]]", repeated("',='.", 40'000) + "a = 1",
        "a = {" + repeated("\"#\".", 40'000) + "a = 1}", "a = " + nested + repeated("]}]", 80)}) {
    EXPECT_THAT([&] { Toml::parse(text, "x"); }, Refuses("x: past the limit of 1000 dots in keys"));
  }
  EXPECT_TRUE(Toml::parse(repeated("a.", 1001) + "a = 1", "x")["a"].is_table());
  const std::string decimals = "#" + repeated(".", 5000) + "\na = [" + repeated("0.5,", 5000) + "]";
  EXPECT_EQ(Toml::parse(decimals, "x")["a"].items().size(), 5000U);
}

TEST(Text, AnExcerptIsShortWholeLettersOnOneLine) {
  EXPECT_EQ(excerpt("a\tb\nc"), "\"a b?c\"");
  EXPECT_EQ(excerpt(repeated("夢", 100)), '"' + repeated("夢", 40) + "...\"");
  EXPECT_EQ(excerpt("caf\xe9"), "\"caf\ufffd\"");
}

TEST(Toml, QuotedTextReadsBack) {
  const std::string awkward = "a \"b\" \\ \n é";
  EXPECT_EQ(Toml::parse("a = " + toml_quoted(awkward), "x")["a"].text(), awkward);
}

}  // namespace
}  // namespace hollowrun::formats
