//! The words that start a command.

/// Whether anything may follow a keyword.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    /// With more after it, the word is part of some working: "next 1/2 = 2/4".
    Nothing,
    Text,
}

macro_rules! keywords {
    ($($name:ident: $takes:ident, $($word:literal)|+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Keyword { $($name),* }

        pub(super) const KEYWORDS: &[(Keyword, Takes, &[&str])] =
            &[$((Keyword::$name, Takes::$takes, &[$($word),+])),*];
    };
}

keywords! {
    Goal: Text, "goal";
    Bids: Text, "bids";
    Problem: Text, "problem";
    Show: Text, "show";
    Form: Text, "form";
    StartAgain: Nothing, "start again" | "start over";
    Skip: Nothing, "skip";
    Undo: Nothing, "undo";
    Help: Text, "help" | "?";
    Quit: Nothing, "quit" | "exit" | "bye";
}

impl Keyword {
    pub(crate) fn word(self) -> &'static str {
        let words =
            KEYWORDS.iter().find(|(keyword, ..)| *keyword == self).map(|(.., words)| *words);
        words.and_then(|words| words.first()).copied().unwrap_or_default()
    }

    pub(crate) fn all_words() -> impl Iterator<Item = &'static str> {
        KEYWORDS.iter().map(|(keyword, ..)| keyword.word())
    }
}
