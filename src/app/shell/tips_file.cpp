#include "shell/tips_file.hpp"

#include <string>
#include <string_view>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"
#include "shell/user_file.hpp"

namespace hollowrun::app {

TipsFile::TipsFile(const std::filesystem::path& folder) : file_(folder / "tips-read.txt") {
  try {
    const std::string text = read_user_file(file_).value_or("");
    for (std::string_view rest = text; !rest.empty();)
      topics_.insert(formats::folded(formats::take_line(rest)));
  } catch (const InputError&) {
    // Nothing is lost that is worth a warning.
  }
}

void TipsFile::keep(const Practice::Topics& topics) {
  // Topics are added one by one, or all forgotten.
  if (topics.size() == topics_.size()) return;
  topics_ = topics;
  std::string text;
  for (const std::string& topic : topics) text += topic + '\n';
  saver_.save([file = file_, text] { write_user_file(file, text); });
}

}  // namespace hollowrun::app
