//! The JSON that other programs read. Its fields are promised for good.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::number::Number;
use crate::proof::{Judgement, Working};

/// The fields of `frax check --json`.
#[derive(Serialize)]
pub(crate) struct Check<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    verdict: &'static str,
    read: Option<AsText<&'a Working>>,
    first_wrong: Option<usize>,
    mistake: Option<&'static str>,
    message: &'a str,
    notes: &'a [String],
    links: Vec<Link<'a>>,
}

#[derive(Serialize)]
struct Link<'a> {
    left: Option<AsText<&'a Number>>,
    relation: &'static str,
    right: Option<AsText<&'a Number>>,
    holds: bool,
}

struct AsText<T>(T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'a> From<&'a Judgement> for Check<'a> {
    fn from(judgement: &'a Judgement) -> Self {
        let working = judgement.working.as_ref();
        let links = working.into_iter().flat_map(Working::links).map(|link| Link {
            left: link.left.value.as_ref().map(AsText),
            relation: link.relation.sign(),
            right: link.right.value.as_ref().map(AsText),
            holds: link.holds(),
        });
        Self {
            line: None,
            verdict: judgement.verdict.word(),
            read: working.map(AsText),
            first_wrong: judgement.first_wrong,
            mistake: None,
            message: &judgement.message,
            notes: working.map_or(&[], |working| &working.notes),
            links: links.collect(),
        }
    }
}

impl Check<'_> {
    pub(crate) fn on_line(self, line: Option<u64>) -> Self {
        Self { line, ..self }
    }
}
