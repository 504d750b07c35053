//! The everyday words that frax knows, and the marks that the grammar leaves to it. A `|` parts the
//! ways to say one thing.

use super::meaning::Meaning::{self, *};

pub(super) const MARKS: &[(Meaning, &str)] = &[
    (Colon, ":|："),
    (Frac, "\\frac|\\dfrac|\\tfrac|\\cfrac|\\sfrac|\\nicefrac"),
    (Query, "?|？|□|☐"),
    (Roughly, "≈|≃|≅|\\approx"),
    (Comma, ",|，|،|{,}|,\\!"),
    (FullStop, ".|。"),
    (NewLine, "\n|\r|\r\n|\u{2028}|\u{B}|\\\\"),
    (Break, ";|；|!|…|∴|⇒|✓|✔|\\therefore|\\implies"),
    (Wrapper, "\\text|\\textrm|\\textbf|\\textit|\\mathrm|\\mbox"),
    (Filler, "\"|“|”|„|'|‘|’|`|~|&|#|\\,|\\boxed|\\mathbf|\\displaystyle|\\textstyle"),
];

/// Words that are mended when misspelled, since the mathematics turns on them.
pub(super) const KEY_WORDS: &[(Meaning, &str)] = &[
    (Add, "plus|added|adding"),
    (Minus, "minus"),
    (Subtract, "subtract|subtracted|subtracting|takeaway"),
    (Multiply, "times|timesed|multiply|multiplied|multiplying"),
    (Divide, "divide|divided|dividing|shared"),
    (Rename, "simplify|simplified|convert|converted|changed"),
    (Gives, "makes|gives"),
    (Equals, "equals|equalled"),
    (Same, "equal|equivalent"),
    (Under, "smaller"),
    (Over, "bigger|greater"),
    (Negative, "negative"),
    (Percent, "percent"),
    (Recurring, "recurring"),
    (Remainder, "remainder"),
    (Roughly, "about|roughly|nearly"),
    (Wrong, "wrong"),
    (Not, "except"),
    (Score, "score|scores"),
    (Because, "because"),
    (Answer, "answer"),
    (That, "which"),
    (Top, "numerator|numerators"),
    (Bottom, "bottom|bottoms|denominator|denominators"),
    (Total, "total"),
    (Together, "together|altogether"),
    (Filler, "already|exactly|definitely"),
];

/// The same, for words that hold a number.
pub(super) const KEY_NUMBERS: &[(Meaning, u32, &str)] = &[
    (Double, 2, "double|doubled"),
    (Count, 3, "three"),
    (Count, 7, "seven"),
    (Count, 8, "eight"),
    (Count, 11, "eleven"),
    (Count, 12, "twelve"),
    (Count, 13, "thirteen"),
    (Count, 14, "fourteen"),
    (Count, 15, "fifteen"),
    (Count, 16, "sixteen"),
    (Count, 17, "seventeen"),
    (Count, 18, "eighteen"),
    (Count, 19, "nineteen"),
    (Count, 20, "twenty"),
    (Count, 100, "hundred"),
    (Place, 1, "first"),
    (Place, 2, "second"),
    (Parts, 2, "halves"),
    (Part, 4, "quarter"),
    (Parts, 3, "thirds"),
    (Parts, 4, "quarters|fourths"),
    (Parts, 5, "fifths"),
    (Parts, 6, "sixths"),
    (Part, 7, "seventh"),
    (Parts, 7, "sevenths"),
    (Parts, 8, "eighths"),
    (Parts, 9, "ninths"),
    (Parts, 10, "tenths"),
    (Part, 12, "twelfth"),
    (Parts, 12, "twelfths"),
    (Parts, 15, "fifteenths"),
    (Parts, 20, "twentieths"),
    (Parts, 30, "thirtieths"),
    (Parts, 60, "sixtieths"),
    (Part, 100, "hundredth"),
    (Parts, 100, "hundredths"),
    (Part, 1000, "thousandth"),
    (Parts, 1000, "thousandths"),
];

pub(super) const OTHER_NUMBERS: &[(Meaning, u32, &str)] = &[
    (Count, 1000, "thousand"),
    (Count, 1_000_000, "million"),
    (Count, 0, "nought|naught"),
    (Count, 5, "fiv|fyve"),
    (Count, 9, "nien|nyne"),
    (Count, 40, "fourty"),
    (Part, 2, "half|haf|harf"),
    (Place, 1, "first fraction"),
    (Place, 2, "second fraction"),
    (Parts, 2, "halfs"),
    (Part, 3, "therd|thrid|thurd"),
    (Part, 5, "fith|fifh"),
    (Part, 6, "sith|sixt"),
    (Parts, 6, "sixs|siths"),
    (Part, 8, "eigth|eith"),
    (Part, 9, "nineth"),
    (Parts, 9, "nineths"),
    (Part, 12, "twelth|twelveth"),
    (Parts, 12, "twelths|twelveths|twelvths"),
    (Power, 2, "squared"),
    (Power, 3, "cubed"),
    (Double, 2, "twice|doubling|twice as big as|twice as much as"),
    (Double, 3, "triple|tripled|tripling|treble|trebled"),
    (Halve, 2, "halve|halved|halfed|halving|half again"),
    (Halve, 2, "half as big as|half as large as|half as much as"),
];

pub(super) const WORDS: &[(Meaning, &str)] = &[
    (Ending, "th|ths|rd|rds|nd|nds|st|sts"),
    (Article, "a|an"),
    (Wholes, "whole|wholes|whole one|whole ones"),
    (Recurring, "repeating|repeated"),
    (Percent, "per cent"),
    (Percentage, "percentage|percentages"),
    (Add, "add|adds|plussed|aded"),
    (Subtract, "take|takes|took|taken|taking|minused|subtracts|take away|takes away|took away"),
    (Subtract, "taking away|taken away|take off"),
    (Multiply, "time|timed|timesing|multiplies|lots of|groups of|sets of"),
    (Multiply, "times as big as|times as large as|times as much as|times the size of"),
    (Multiply, "times bigger than|times larger than|times greater than|times more than"),
    (Unknown, "times smaller than|times less than|give away|gives away|gave away"),
    (Divide, "divides|share|sharing|split|splitting|cut"),
    (Difference, "difference between|difference of|gap between"),
    (Product, "product of"),
    (Of, "of|the size of"),
    (Slash, "out of"),
    (Caret, "to the power|to the power of"),
    (Flip, "flip|flipped|flipping|invert|inverted|swap|swapped|reciprocal|upside down"),
    (Rename, "simplifying|converting|turn|turned|turning|change|changing|rename|renamed"),
    (Rename, "reduce|reduced|cancel|cancelled|canceled|rewrite|rewrote|made|making"),
    (Rename, "in lowest terms|in simplest form|in its simplest form|as a decimal|as a fraction"),
    (Rename, "as a mixed number|as an improper fraction"),
    (GoesInto, "goes into|go into|went into|fits into|fit into|goes in|go in|fits in|fit in"),
    (Remainder, "r|rem|remainder of|with remainder|with a remainder of"),
    (Left, "left|left over|leftover|remaining|remain"),
    (By, "by|between|among|amongst"),
    (With, "with"),
    (To, "to|onto|for"),
    (Into, "into|in to|in"),
    (From, "from"),
    (Off, "off|away|away from|off of|off from|short|short of|shy of"),
    (Needs, "needs|missing|is missing"),
    (Than, "than"),
    (Is, "is|was|be|been|being|is worth|turns out to be|turned out to be"),
    (Are, "are|were"),
    (Gives, "make|give|gave|giving|get|gets|got|getting|leaves|leaving|totals|become|becomes"),
    (Gives, "became|to get|to make|to give|to become|to get to|get to|got to|gets to|reach"),
    (Gives, "add up to|adds up to|added up to|add to|adds to|comes to|come to|came to"),
    (Gives, "simplifies to|reduces to|cancels to|converts to|turns into|changes to|left with"),
    (Gives, "end up with|end up on|ended up with|ends up as|are left with|results in"),
    (Gives, "leaves you with|leaves us with|leaves me with|leaving you with"),
    (Gives, "->|-->|=>|→|⟶|➔|➡|\\to|\\rightarrow"),
    (Equals, "equal to|equals to|equalled to|equaled|equalling|equivalent to|same as"),
    (Equals, "same size as|same amount as|as big as|as large as|as much as"),
    (Same, "same|same size|same amount|stays the same|stay the same|stayed the same"),
    (Under, "less|lower|fewer|below|under|littler|not as big as|not as large as|not as much as"),
    (Over, "over|more|larger|higher|above|past|exceed|exceeds|go over|goes over|went over"),
    (Over, "go past|goes past|go above"),
    (AtMost, "at most|at the most"),
    (AtLeast, "at least"),
    (Score, "scored"),
    (TooMuch, "too much|too big|too high|too many|to much|to big|to high|to many"),
    (Not, "not|never|anything but|other than|instead of|rather than|far from|neither|nor"),
    (Not, "nowhere near|apart from|doubt|no way|unless|whether"),
    (No, "no|nobody|no one|nope"),
    (Wrong, "incorrect|false|a mistake|too small|too low|too little|❌|✗|✘|👎"),
    (Right, "right|correct|true"),
    (Right, "is fine|is ok|is okay"),
    (Roughly, "almost|around|approx|approximately|close to|near|near to|ish|or so|somewhere"),
    (Roughly, "rounded|rounds to|rounded to|rounds up to|rounds down to|round to|round up to"),
    (Roughly, "round down to|closer to|closest to|nearer|nearer to|nearest to"),
    (Roughly, "something like|somthing like|give or take|more or less|abouts|round about"),
    (Roughly, "and a bit|and a little"),
    (It, "it"),
    (That, "that|this|that number|this number|that answer|this answer|result|what is"),
    (Them, "them|they|these|those|fractions|numbers|both of them|answers"),
    (Each, "each|each one|each of them|each fraction|every one|all of them|they all|they both"),
    (Answer, "ans|awnser|ansa|anser|final answer|missing number|solution"),
    (There, "there"),
    (Top, "top|tops|top number|top numbers|top row"),
    (Bottom, "bottom number|bottom numbers|bottom row|lcm|lcd|multiple|factor|hcf|gcf|gcd"),
    (TopAndBottom, "top and bottom|top and the bottom|tops and bottoms|both parts"),
    (TopAndBottom, "tops and the bottoms|numerator and denominator"),
    (TopAndBottom, "numerator and the denominator|numerators and denominators"),
    (Total, "sum|bids|sum of the bids|sum of the cards|total of the bids|total of the cards"),
    (Goal, "goal|goal card"),
    (And, "and"),
    (Or, "or"),
    (Then, "then"),
    (Because, "cause|cos|coz|cuz|bc|since|as|why"),
    (Because, "becos|becoz|becus|becuz|bcos|bcoz|bcuz|bcs|becs|bcause|bicos|becors|becoss|cus"),
    (But, "but"),
    (If, "if|when"),
    (So, "so|therefore|thus|hence|means|meaning"),
    (Step, "step|link|line|step number"),
    (Beads, "bead|beads|move|moved|slid"),
    (Month, "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august"),
    (Month, "sep|sept|september|oct|october|nov|november|dec|december"),
    (
        Stuck,
        "idk|dunno|stuck|confused|no idea|no clue|not know|do not no|not get it|not understand|not sure",
    ),
    (Stuck, "show me|help"),
    (The, "the"),
    (Subject, "i|we|you|u"),
    (Would, "would|could|might"),
    (Filler, "me|us|my|our|your|everyone|everybody|round|sum of|total of|am"),
    (Filler, "think|know|believe|reckon|guess|have|had|has|see|say|call|found|find|need|need to"),
    (Filler, "have to|had to|has to|do|does|did|done|will|must|should|can"),
    (Filler, "firstly|next|now|lastly|finally|well|okay|ok|oh|um|umm|erm|hm|hmm|also|just|still"),
    (Filler, "only|even|much|way|really|clearly|obviously|actually"),
    (Filler, "in total|of course|maybe|probably|please|yes|both|all|alone"),
    (Filler, "a bit|a little|a lot|up|on|down|again|common|lowest|least|basically"),
    (Filler, "simply|number"),
];

/// Each is read as the words that it is short for. Apostrophes are left out, as children leave them
/// out.
pub(super) const CONTRACTIONS: &[(&str, &str)] = &[
    ("its", "it is"),
    ("itll", "it will"),
    ("thats", "that is"),
    ("whats", "what is"),
    ("theres", "there is"),
    ("theyre", "they are"),
    ("youll", "you will"),
    ("youre", "you are"),
    ("ive", "i have"),
    ("wouldve", "would have"),
    ("couldve", "could have"),
    ("wed", "we would"),
    ("theyd", "they would"),
    ("itd", "it would"),
    ("thatd", "that would"),
    ("thatll", "that will"),
    ("weve", "we have"),
    ("youve", "you have"),
    ("youd", "you would"),
    ("im", "i am"),
    ("havent", "have not"),
    ("hasnt", "has not"),
    ("werent", "were not"),
    ("isnt", "is not"),
    ("isent", "is not"),
    ("isint", "is not"),
    ("aint", "is not"),
    ("arent", "are not"),
    ("arnt", "are not"),
    ("wasnt", "was not"),
    ("dont", "do not"),
    ("doesnt", "does not"),
    ("dosent", "does not"),
    ("dosnt", "does not"),
    ("doesent", "does not"),
    ("didnt", "did not"),
    ("didint", "did not"),
    ("didant", "did not"),
    ("cant", "can not"),
    ("carnt", "can not"),
    ("cannot", "can not"),
    ("wont", "will not"),
    ("wouldnt", "would not"),
    ("couldnt", "could not"),
    ("shouldnt", "should not"),
    ("mustnt", "must not"),
    ("dividedby", "divided by"),
];

/// A question with one of these words asks for a number that is not exact.
pub(in crate::words) const ASKS_TO_ROUND: [&str; 8] =
    ["round", "rounds", "rounded", "nearest", "closest", "estimate", "roughly", "approximately"];

/// Words that say how far a number was rounded.
pub(in crate::words) const HOW_FAR: [&str; 4] = ["nearest", "place", "places", "dp"];

/// What names the step at the end.
pub(in crate::words) const LAST: [&str; 2] = ["last", "final"];

/// Filler in working, but a whole answer to a question with options.
pub(in crate::words) const YES: &str = "yes";

/// Filler, unless it is what a step works on.
pub(in crate::words) const BOTH: &str = "both";

pub(in crate::words) const POINT: [&str; 4] = ["point", "piont", "poynt", "pont"];

/// Words for the greater end of a comparison, and for the lesser, beyond "more" and "less".
pub(in crate::words) const LEANINGS: [&str; 2] = [
    "biggest|largest|greatest|most|taller|tallest|longer|longest|heavier|heaviest|dearer",
    "smallest|least|shorter|shortest|lighter|lightest|cheaper|cheapest",
];

/// Opposites too, though the winner may have more or less.
pub(in crate::words) const WINNING: [&str; 2] = ["wins|won", "loses|lost"];

/// What comes before the second thought in "less, wait, more".
pub(in crate::words) const CORRECTS: &str = "no|wait|mean|sorry|actually";

/// May stand inside a fraction: "two more fifths".
pub(in crate::words) const MORE: &str = "more";

/// The ways to say yes, and the ways to say no that mean nothing else.
pub(in crate::words) const AGREES: (&[&str], &[&str]) = (
    &["yes", "y", "yeah", "yea", "yeh", "yep", "yup", "ye", "ya", "yess", "ok", "okay", "sure"],
    &["n", "nah", "noo", "nop"],
);

/// "sixes" for "six".
pub(super) fn plural(name: &str) -> String {
    match name.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if name.ends_with('x') => format!("{name}es"),
        None => format!("{name}s"),
    }
}

/// A number, its name, and the name of one of that many equal parts.
pub(in crate::words) const NUMBERS: [(u32, &str, &str); 29] = [
    (0, "zero", "zeroth"),
    (1, "one", "first"),
    (2, "two", "second"),
    (3, "three", "third"),
    (4, "four", "fourth"),
    (5, "five", "fifth"),
    (6, "six", "sixth"),
    (7, "seven", "seventh"),
    (8, "eight", "eighth"),
    (9, "nine", "ninth"),
    (10, "ten", "tenth"),
    (11, "eleven", "eleventh"),
    (12, "twelve", "twelfth"),
    (13, "thirteen", "thirteenth"),
    (14, "fourteen", "fourteenth"),
    (15, "fifteen", "fifteenth"),
    (16, "sixteen", "sixteenth"),
    (17, "seventeen", "seventeenth"),
    (18, "eighteen", "eighteenth"),
    (19, "nineteen", "nineteenth"),
    (20, "twenty", "twentieth"),
    (30, "thirty", "thirtieth"),
    (40, "forty", "fortieth"),
    (50, "fifty", "fiftieth"),
    (60, "sixty", "sixtieth"),
    (70, "seventy", "seventieth"),
    (80, "eighty", "eightieth"),
    (90, "ninety", "ninetieth"),
    (100, "hundred", "hundredth"),
];

/// Each form of answer, and the starts of the words that ask for it.
pub(in crate::words) const FORM_WORDS: [(&str, &str); 5] = [
    ("mixed", "mixed"),
    ("improper", "improper|top heavy|top-heavy"),
    ("decimal", "decimal"),
    ("percent", "percentage|as a percent|to a percent|to percent"),
    ("lowest", "simpl|lowest|reduce|cancel"),
];

pub(in crate::words) const COMPARE: &str = "compare";

/// What comes before a number that is left over.
pub(in crate::words) const KEEPS: [&str; 3] = ["keep", "keeps", "kept"];
