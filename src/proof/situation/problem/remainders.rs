//! Division with a remainder: "20 ÷ 6 is 3 remainder 2".

use super::claims::Certainty;
use super::{Done, ProblemReader};
use crate::number::Number;
use crate::proof::link::Chain;
use crate::proof::situation::ledger::side;
use crate::syntax::{Expr, Op, Relation, Span};
use crate::words::{Joint, Phrase, Voice};

impl ProblemReader<'_> {
    /// `3 r 1` for a problem that is a division. To any other, it is a number with more to it.
    pub(super) fn lone_remainder(&mut self, phrase: Phrase) -> Done {
        let Some(division) = self.task.subject().filter(|it| it.as_division().is_some()) else {
            self.has_remainder = true;
            return Ok(());
        };
        self.start(side(division.clone(), phrase.span)?, None);
        self.link(Joint::new(Relation::Equal, Voice::Is), phrase, Certainty::Sure)
    }

    /// "20 ÷ 6 is 3 remainder 2" claims that 20 is 3 x 6 + 2.
    pub(super) fn remainder(
        &mut self,
        times: Number,
        left: Number,
        span: Span,
        certainty: Certainty,
    ) -> Done {
        let Some((whole, by)) = self.ledger.last().and_then(|side| side.expr.as_division()) else {
            return Ok(());
        };
        let lots =
            Expr::product([times, by].map(|factor| (Op::Multiply, Expr::Whole(factor))).into());
        let (whole, back) =
            (side(Expr::Whole(whole), span)?, side(Expr::added([lots, Expr::Whole(left)]), span)?);
        self.has_remainder = true;
        self.chains().pop_if(|chain| chain.steps.is_empty());
        self.outcomes.pop_if(|last| !last.expr.is_single());
        if certainty == Certainty::Sure || whole.value == back.value {
            self.chains()
                .push(Chain { steps: vec![(Relation::Equal, whole)], ..Chain::starting_at(back) });
        }
        self.told = Some(Vec::new());
        Ok(())
    }
}
