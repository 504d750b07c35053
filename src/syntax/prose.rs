//! Tags the mathematics in free text, such as a teacher's own words.

use pest::iterators::Pair;

use super::message::Unfilled;
use super::{Expr, Message, Op, Piece, Relation, Rule, literal, parse, span_of};

impl Message {
    /// `text`, to the letter, with its fractions and the signs between its numbers tagged.
    pub(crate) fn prose(text: &str) -> Self {
        let words =
            |words: &str| (!words.is_empty()).then(|| Piece::Words(words.to_owned().into()));
        let (mut pieces, mut done) = (Vec::new(), 0);
        for pair in parse(Rule::prose, text).into_iter().flatten() {
            let (span, typed) = (span_of(&pair), pair.as_str());
            // 03/04 would lose its zeros, and is more likely a date.
            if let Some(piece) = piece(pair).filter(|piece| piece.to_string() == typed) {
                pieces.extend(words(&text[done..span.start]));
                pieces.push(piece);
                done = span.end;
            }
        }
        pieces.into_iter().chain(words(&text[done..])).collect()
    }
}

fn piece(pair: Pair<'_, Rule>) -> Option<Piece> {
    match pair.as_rule() {
        Rule::prose_whole => Some(Piece::Maths(Expr::Whole(literal::whole(pair.as_str()).ok()?))),
        Rule::prose_sign => sign(pair.as_str()),
        _ => stacked(pair),
    }
}

fn sign(typed: &str) -> Option<Piece> {
    use Relation::{AtLeast, AtMost, Differs, Equal, Less, More};
    let operations = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide].map(Piece::Operation);
    let relations = [Equal, Less, More, AtMost, AtLeast, Differs].map(Piece::Relation);
    operations.into_iter().chain(relations).find(|sign| sign.to_string() == typed)
}

fn stacked(pair: Pair<'_, Rule>) -> Option<Piece> {
    let mut parts = pair.into_inner().rev().map(|part| {
        Some(part.as_str()).filter(|part| *part != "?").and_then(|part| literal::whole(part).ok())
    });
    let (bottom, top, whole) = (parts.next()?, parts.next()?, parts.next().flatten());
    Some(match (whole, top, bottom) {
        (None, Some(top), Some(bottom)) => Piece::Maths(Expr::Fraction { top, bottom }),
        (Some(whole), Some(top), Some(bottom)) => Piece::Maths(Expr::Mixed { whole, top, bottom }),
        (whole, top, bottom) => Piece::Unfilled(Unfilled { whole, top, bottom }),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Message, Piece};
    use crate::testing::{noise, seeded};

    #[test]
    fn fractions_and_sums_are_tagged_and_dates_are_not() {
        for (text, expected) in [
            ("Eat 1 1/2 cakes, then 3/4.", "Eat [1 1/2] cakes, then [3/4]."),
            ("3/4 = ?/12", "[3/4] [=] [?/12]"),
            ("Is 2 x 3 - 1/2 <= 7?", "Is [2] [x] [3] [-] [1/2] [<=] [7]?"),
            ("(1/2 + 1) x 0.5 x 4", "([1/2] [+] [1]) [x] 0.5 [x] [4]"),
            ("Lesson 3 - due 3/5/2026 or 03/04", "Lesson 3 - due 3/5/2026 or 03/04"),
            ("1.5/2, 1/2.5 and 1/2^3", "1.5/2, 1/2.5 and 1/2^3"),
        ] {
            let shown = |piece: &Piece| match piece {
                Piece::Words(words) => words.to_string(),
                tagged => format!("[{tagged}]"),
            };
            assert_eq!(
                Message::prose(text).pieces().iter().map(shown).collect::<String>(),
                expected
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_letter_is_lost(text in prop_oneof![noise(), "[-0-3/?x<= ().]{0,20}", ".{0,20}"]) {
            prop_assert_eq!(Message::prose(&text).to_string(), text);
        }
    }
}
