//! A statement that more than one number may finish: `? + ? = 1`, `1/3 < ? < 1/2`, `3/4 = ?/8 = 9/?`.

use super::read_expression;
use super::token::Token;
use super::tokens::tidied;
use super::vocabulary::Meaning;
use crate::number::Number;
use crate::syntax::limits::MAX_GAPS;
use crate::syntax::{Cause, Expr, Op, ReadError, Relation, Span, Text};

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
        let mut tokens = line.read(tidied)?;
        let is_gap = |token: &Token| token.meaning == Meaning::Query;
        if matches!(tokens.as_slice(), [.., before, last] if is_gap(last) && before.number().is_some())
        {
            tokens.pop();
        }
        let relation = |token: &Token| match token.meaning {
            Meaning::Equals => Some(Relation::Equal),
            _ => token.joint().map(|joint| joint.relation),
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
        line.read(|text| Self::of(text, &tokens, relation)).map(Some)
    }

    /// The statement that `tokens` of `text` make, parted at each token that has a `relation`.
    pub(super) fn of(
        text: &str,
        tokens: &[Token],
        relation: impl Fn(&Token) -> Option<Relation>,
    ) -> Result<Self, ReadError> {
        let longest = tokens.iter().map(|token| token.span.len()).max().unwrap_or(0);
        let mut stand_ins = Vec::new();
        let mut side = |tokens: &[Token]| {
            let ends = tokens.first().zip(tokens.last());
            let span = ends.map(|(first, last)| first.span.to(last.span));
            let span = span.ok_or(Cause::MissingNumber.at(Span::of_text(text)))?;
            let (mut filled, mut done) = (String::new(), span.start);
            for gap in tokens.iter().filter(|token| token.meaning == Meaning::Query) {
                let number = &Number::ten_to(longest + 6) + &Number::count(stand_ins.len() + 1);
                // The space keeps the 1 of `1?/4` a whole.
                let space =
                    if text[..gap.span.start].ends_with(char::is_numeric) { " " } else { "" };
                filled += &format!("{}{space}{number}", &text[done..gap.span.start]);
                done = gap.span.end;
                stand_ins.push(number);
            }
            read_expression(&(filled + &text[done..span.end])).map_err(|error| match error.cause {
                _ if done == span.start => error.shifted(span.start),
                Cause::NoSign(..) | Cause::TwoMeanings { .. } => Cause::UnsolvableGap.at(span),
                cause => cause.at(span),
            })
        };
        let sides = tokens.split(|token| relation(token).is_some());
        let sides = sides.map(&mut side).collect::<Result<_, _>>()?;
        let relations = tokens.iter().filter_map(relation).collect();
        Ok(Self { text: text.trim().to_owned(), sides, relations, stand_ins })
    }

    pub(crate) fn gap_count(&self) -> usize {
        self.stand_ins.len()
    }

    fn gap(&self, number: &Number) -> Option<usize> {
        self.stand_ins.iter().position(|stand_in| stand_in == number)
    }

    /// The gaps in `part`, which is a side or a piece of one.
    pub(crate) fn gaps_in(&self, part: &Expr) -> Vec<usize> {
        part.nodes()
            .into_iter()
            .flat_map(Expr::written_wholes)
            .filter_map(|whole| self.gap(whole))
            .collect()
    }

    /// Whether `gap` is in a fraction, where only a whole number can go.
    pub(crate) fn wants_a_whole(&self, gap: usize) -> bool {
        let nodes = self.sides.iter().flat_map(Expr::nodes);
        let fractions = nodes.filter(|node| !matches!(node, Expr::Whole(_)));
        fractions.flat_map(Expr::written_wholes).any(|whole| self.gap(whole) == Some(gap))
    }

    /// `part` with a number in each gap that `fillers` has one for.
    pub(crate) fn filled(&self, part: &Expr, fillers: &[Option<Expr>]) -> Expr {
        let filler = |whole: &Number| fillers.get(self.gap(whole)?)?.as_ref();
        let fill = |whole: &Number| filler(whole).cloned().unwrap_or(Expr::Whole(whole.clone()));
        let over = |top: &Number, bottom: &Number| match (fill(top), fill(bottom)) {
            (top, bottom) if top.has_a_bar() || bottom.has_a_bar() => Expr::over(top, bottom),
            (top, bottom) => Expr::over(as_a_whole(top), as_a_whole(bottom)),
        };
        part.rewritten(&mut |node| match node {
            Expr::Whole(whole) => filler(whole).cloned(),
            Expr::Fraction { top, bottom } => Some(over(top, bottom)),
            Expr::Mixed { whole, top, bottom } => {
                Some(match (as_a_whole(fill(whole)), over(top, bottom)) {
                    (Expr::Whole(whole), Expr::Fraction { top, bottom }) => {
                        Expr::Mixed { whole, top, bottom }
                    }
                    (whole, part) => Expr::Sum(vec![(Op::Add, whole), (Op::Add, part)]),
                })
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
            let wholes = expr.written_wholes().into_iter().cloned().map(Expr::Whole);
            wholes.chain(expr.children().into_iter().cloned()).collect()
        };
        let mut pairs = pieces(part).into_iter().zip(pieces(given));
        pairs.try_for_each(|(part, given)| self.take_from(&part, &given, fillers))
    }
}

/// 9 for 9.0.
fn as_a_whole(number: Expr) -> Expr {
    number
        .value()
        .ok()
        .filter(|it| it.is_whole() && number.is_single())
        .map_or(number, |whole| Expr::lowest(&whole))
}
