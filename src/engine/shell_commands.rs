//! Notices a teacher's command that was typed at the prompt, and works only in a shell.

use super::refusal::Refusal;
use crate::syntax::Text;

/// Each with the words that must follow it, if working may start with it too.
const COMMANDS: [(&str, &[&str]); 6] = [
    ("class", &[]),
    ("completions", &[]),
    ("grade", &[]),
    ("print", &[]),
    ("serve", &["--"]),
    ("solve", &["nim", "oddly", "sliders"]),
];

pub(super) fn meant_for_a_shell(line: Text<'_>) -> Option<Refusal> {
    let mut words = line.text.split_whitespace().map(str::to_lowercase);
    let first = words.find(|word| word != "frax")?;
    let (command, followers) = COMMANDS.iter().find(|(command, _)| *command == first)?;
    let next = words.next().unwrap_or_default();
    (followers.is_empty() || followers.iter().any(|word| next.starts_with(word))).then(|| {
        Refusal::unreadable(format!(
            "That is a command for the terminal. Leave frax, and start the line there with: frax \
             {command}"
        ))
    })
}
