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
    Hint: Text, "hint";
    Explain: Text, "explain";
    Play: Text, "play";
    Deck: Text, "deck";
    Deal: Text, "deal";
    Bid: Text, "bid";
    Claim: Text, "claim";
    Swap: Text, "swap";
    Multiply: Text, "multiply";
    Pass: Nothing, "pass";
    PassRound: Nothing, "pass round" | "pass all";
    AllPass: Nothing, "all pass";
    Done: Nothing, "done" | "give up";
    Accept: Nothing, "accept";
    Next: Nothing, "next";
    Hand: Text, "hand";
    Slide: Text, "slide";
    Use: Nothing, "use";
    Keep: Nothing, "keep";
    Table: Nothing, "table" | "rack";
    Rules: Nothing, "rules" | "how to play";
    Serve: Nothing, "serve";
    Review: Nothing, "review";
    Save: Text, "save";
    Version: Text, "frax";
    Title: Text, "title";
    Say: Text, "say";
    Expect: Text, "expect";
    Ask: Text, "ask";
    Exercise: Text, "exercise";
    End: Nothing, "end";
    Spot: Text, "spot";
    Unit: Text, "unit";
    Hide: Nothing, "hide";
    On: Text, "on";
    Sample: Text, "sample";
    Lesson: Text, "lesson" | "lessons";
    Practice: Text, "practice" | "practise";
    Student: Text, "student";
    Introduction: Text, "my name is";
    Progress: Text, "progress";
    StartAgain: Nothing, "start again" | "start over";
    StepBack: Nothing, "step back";
    Bars: Nothing, "bars";
    Why: Nothing, "why" | "wy" | "whi";
    Placement: Text, "placement";
    Skip: Nothing, "skip";
    Undo: Nothing, "undo" | "back";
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
        // Ordinary words are too like these.
        let is_distinct = |keyword: &Self| !matches!(keyword, Self::Bars | Self::Why);
        KEYWORDS.iter().map(|(keyword, ..)| *keyword).filter(is_distinct).map(Self::word)
    }
}
