//! What the first screen and each topic of `help` say.

pub(super) struct HelpTopic {
    /// Its name, then other words that lead to it.
    pub(super) names: &'static [&'static str],
    pub(super) about: &'static str,
    pub(super) examples: &'static [(&'static str, &'static str)],
}

pub(super) const FIRST_STEPS: &[(&str, &str)] = &[
    ("1/2 + 1/3 = 5/6", "check a step"),
    ("2/3 x 3/4", "work out a value"),
    ("problem 2/3 + 1/4", "set yourself a problem"),
    ("goal 1 1/5", "start a round of FRAX, then add: bids 3/5, 1/5, 1/6"),
    ("lesson 1", "take the first lesson; lesson list shows them all"),
    ("practice", "get questions that follow your progress"),
    ("play nim", "play a game: frax, nim, oddly or sliders"),
    ("serve", "open frax in a browser"),
    ("help", "see more; quit leaves"),
];

pub(super) const TOPICS: &[HelpTopic] = &[
    HelpTopic {
        names: &["typing", "fractions", "numbers", "notation"],
        about: "Type fractions the way you would write them.",
        examples: &[
            ("3/5", "a fraction; or three fifths"),
            ("1 1/5", "a mixed number, with a space"),
            ("+ - x :", "add, take away, multiply, divide"),
            ("= < >", "equals, is less than, is more than"),
            ("1/2 = 3/6 < 1", "several steps in a row"),
            ("= 5/6", "go on from the line before"),
        ],
    },
    HelpTopic {
        names: &["rounds", "goal", "bids", "why", "proof", "score", "show"],
        about: "A round scores when the bids add up to the GOAL or less. Make your call, then \
                show why.",
        examples: &[
            ("goal 1", "lay the GOAL"),
            ("bids 1/2, 1/3", "lay the bids"),
            ("score!", "your call; or no score, less, equal, more"),
            ("1/2 + 1/3 = 5/6 < 1", "show why by adding"),
            ("1/3 < 1/2, 1/2 + 1/2 = 1", "or with an easier fraction"),
            ("show steps", "ask for every step; show total asks for less"),
        ],
    },
    HelpTopic {
        names: &["problems", "problem", "form"],
        about: "Set a problem, then type the answer or your working.",
        examples: &[
            ("problem 2/3 + 1/4", "work it out"),
            ("problem 5/9 ? 7/12", "answer with <, = or >"),
            ("problem 3/4 = ?/12", "find the missing number"),
            ("form lowest", "ask for lowest terms; or mixed, improper, decimal, percent"),
        ],
    },
    HelpTopic {
        names: &["lessons", "lesson", "practice", "student", "progress"],
        about: "In a lesson or in practice, you can always type hint, explain, skip or quit.",
        examples: &[
            ("lesson list", "see the course"),
            ("lesson run nim", "take a lesson, or a file like my.frax"),
            ("practice adding 5", "five questions on one topic"),
            ("student Ana", "keep your progress; student alone signs out"),
            ("progress", "see how it is going"),
        ],
    },
    HelpTopic {
        names: &["games", "play", "save", "players", "table"],
        about: "You play against the computer, unless you name the players.",
        examples: &[
            ("play frax", "the card game; see help frax"),
            ("play nim", "or oddly, or sliders; see help rack"),
            ("play nim --players Ana,Ben", "two people at one keyboard"),
            ("play nim --players You,computer-easy", "or computer-strong"),
            ("table", "see the game again"),
            ("save my-game.frax", "keep it for later"),
            ("skip", "leave the game"),
        ],
    },
    HelpTopic {
        names: &["frax", "bid", "call", "next", "bonus", "accept", "done"],
        about: "Everyone bids a card. If the bids make the GOAL or less, everyone scores their \
                bid. The first to call it and show why wins a BONUS card.",
        examples: &[
            ("bid 1/2", "play a card from your hand"),
            ("Ana: score", "call, then type your working"),
            ("done", "give up on your call"),
            ("Ben: accept", "accept an argument said aloud"),
            ("next", "nobody is calling"),
            ("claim 1/2, swap 1/3, pass", "with --bluffing"),
            ("multiply Ana 1/2, pass", "with --multipliers"),
        ],
    },
    HelpTopic {
        names: &["rack", "nim", "oddly", "sliders", "slide", "review"],
        about: "In Nim and Bidding Sliders, slide the last bead. In Oddly, make your pile end \
                odd, or even.",
        examples: &[
            ("slide 2", "or slide 2 top, with two rows"),
            ("bid 3", "in Bidding Sliders"),
            ("use, keep", "the tiebreak, after equal bids"),
            ("hint", "a nudge, then a winning move"),
            ("review", "after the game, see where it turned"),
        ],
    },
    HelpTopic {
        names: &["stuck", "hint", "explain", "undo", "skip", "start again"],
        about: "A line that I can't read costs nothing.",
        examples: &[
            ("hint", "get a nudge; ask again for more"),
            ("explain", "see it worked; or explain 2/3 + 1/4"),
            ("undo", "take back your last line"),
            ("start again", "clear your working"),
            ("skip", "leave this question"),
        ],
    },
    HelpTopic {
        names: &["keys", "quit"],
        about: "These keys work at the prompt.",
        examples: &[
            ("Up", "bring back an earlier line"),
            ("Tab", "finish a word"),
            ("Ctrl-C", "drop the line that you are typing"),
            ("Ctrl-D", "leave, like quit"),
        ],
    },
];

pub(super) fn topic_names() -> impl Iterator<Item = &'static str> {
    TOPICS.iter().filter_map(|topic| topic.names.first().copied())
}
