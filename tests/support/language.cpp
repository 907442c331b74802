#include "support/language.hpp"

#include <fstream>
#include <stdexcept>

#include "support/process.hpp"

namespace hollowrun::support {

void add_language(const std::filesystem::path& folder, const std::string& language,
                  std::string_view entries) {
  const std::filesystem::path messages = folder / language / "LC_MESSAGES";
  create_directories(messages);
  std::ofstream(messages / "hollowrun.po") << R"po(
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n"
)po" << entries;
  Process compiler({"msgfmt", "-o", messages / "hollowrun.mo", messages / "hollowrun.po"});
  if (compiler.status() != 0) throw std::runtime_error("msgfmt failed: " + compiler.errors());
}

}  // namespace hollowrun::support
