//! A statement that more than one number may finish: `? + ? = 1`, `1/3 < ? < 1/2`, `3/4 = ?/8 = 9/?`.

use super::reader::Reader;
use super::sizes::MAX_GAPS;
use super::token::Token;
use super::tokens::Tokens;
use super::vocabulary::Meaning;
use super::{Cause, Expr, ReadError, Relation, Text};
use crate::number::Number;

const USAGE: &str = "problem ? + ? = 1, or problem 1/3 < ? < 1/2";
const MAX_TOKENS: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct OpenStatement {
    pub(crate) text: String,
    /// Each gap holds its stand-in.
    pub(crate) sides: Vec<Expr>,
    pub(crate) relations: Vec<Relation>,
    /// For each gap, a whole number too long to have been written in the text.
    stand_ins: Vec<Number>,
}

impl OpenStatement {
    /// `None` for any other problem, such as an equation with one gap.
    pub(crate) fn read(line: Text<'_>) -> Result<Option<Self>, ReadError> {
        let mut tokens = line.read(Tokens::read)?.list;
        let is_gap = |token: &Token| token.meaning == Meaning::Query;
        if matches!(tokens.as_slice(), [.., before, last] if is_gap(last) && before.number.is_some())
        {
            tokens.pop();
        }
        let relation = |token: &Token| match token.meaning {
            Meaning::Relation(relation) => Some(relation),
            _ => None,
        };
        let relations: Vec<Relation> = tokens.iter().filter_map(relation).collect();
        let gaps = tokens.iter().filter(|token| is_gap(token)).count();
        if gaps == 0 || relations.is_empty() || gaps == 1 && relations == [Relation::Equal] {
            return Ok(None);
        }
        line.without_spare_words(USAGE)?;
        if gaps > MAX_GAPS || tokens.len() > MAX_TOKENS {
            return Err(Cause::TooManyGaps.at(line.span()));
        }
        let longest = tokens.iter().map(|token| token.span.len()).max().unwrap_or(0);
        let stand_ins: Vec<Number> =
            (1..).take(gaps).map(|gap| &Number::ten_to(longest + 6) + &gap.into()).collect();
        for (token, number) in tokens.iter_mut().filter(|token| is_gap(token)).zip(&stand_ins) {
            // Marked as said, so that the `?` in the text is never taken for its digits.
            let number = Token::of_number(Expr::Whole(number.clone()), token.span);
            *token = Token { is_said: true, ..number };
        }
        let sides = line.read(|text| {
            let sides = tokens.split(|token| relation(token).is_some());
            sides.map(|side| Reader::strict(text, side).lone_expression()).collect()
        })?;
        Ok(Some(Self { text: line.text.trim().to_owned(), sides, relations, stand_ins }))
    }

    pub(crate) fn gap_count(&self) -> usize {
        self.stand_ins.len()
    }

    fn gap(&self, number: &Number) -> Option<usize> {
        self.stand_ins.iter().position(|stand_in| stand_in == number)
    }

    /// The gaps in `part`, which is a side or a piece of one.
    pub(crate) fn gaps_in(&self, part: &Expr) -> Vec<usize> {
        part.nodes().into_iter().flat_map(wholes_in).filter_map(|whole| self.gap(whole)).collect()
    }

    /// Whether `gap` is in a fraction, where only a whole number can go.
    pub(crate) fn wants_a_whole(&self, gap: usize) -> bool {
        let nodes = self.sides.iter().flat_map(Expr::nodes);
        let fractions = nodes.filter(|node| !matches!(node, Expr::Whole(_)));
        fractions.flat_map(wholes_in).any(|whole| self.gap(whole) == Some(gap))
    }

    /// `part` with a number in each gap that `fillers` has one for.
    pub(crate) fn filled(&self, part: &Expr, fillers: &[Option<Expr>]) -> Expr {
        let filler = |whole: &Number| fillers.get(self.gap(whole)?)?.as_ref();
        let fill = |whole: &Number| {
            filler(whole).and_then(|filler| filler.value().ok()).unwrap_or(whole.clone())
        };
        part.rewritten(&mut |node| match node {
            Expr::Whole(whole) => filler(whole).cloned(),
            Expr::Fraction { top, bottom } => {
                Some(Expr::Fraction { top: fill(top), bottom: fill(bottom) })
            }
            Expr::Mixed { whole, top, bottom } => {
                Some(Expr::Mixed { whole: fill(whole), top: fill(top), bottom: fill(bottom) })
            }
            _ => None,
        })
    }

    /// Puts into `fillers` what `given` has where `part` has gaps. `None` if they differ elsewhere.
    pub(crate) fn take_from(
        &self,
        part: &Expr,
        given: &Expr,
        fillers: &mut [Option<Expr>],
    ) -> Option<()> {
        if self.gaps_in(part).is_empty() {
            return (part.value() == given.value()).then_some(());
        }
        let signs = |expr: &Expr| match expr {
            Expr::Sum(parts) | Expr::Product(parts) => parts.iter().map(|(op, _)| *op).collect(),
            _ => Vec::new(),
        };
        if let Expr::Whole(whole) = part {
            *fillers.get_mut(self.gap(whole)?)? = Some(given.clone());
            return given.is_single().then_some(());
        }
        if std::mem::discriminant(part) != std::mem::discriminant(given)
            || signs(part) != signs(given)
        {
            return None;
        }
        let pieces = |expr: &Expr| -> Vec<Expr> {
            let wholes = wholes_in(expr).into_iter().cloned().map(Expr::Whole);
            wholes.chain(expr.children().into_iter().cloned()).collect()
        };
        let mut pairs = pieces(part).into_iter().zip(pieces(given));
        pairs.try_for_each(|(part, given)| self.take_from(&part, &given, fillers))
    }
}

/// The whole numbers that one number is written with.
fn wholes_in(number: &Expr) -> Vec<&Number> {
    match number {
        Expr::Whole(whole) => vec![whole],
        Expr::Fraction { top, bottom } => vec![top, bottom],
        Expr::Mixed { whole, top, bottom } => vec![whole, top, bottom],
        _ => Vec::new(),
    }
}
