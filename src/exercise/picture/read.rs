//! Reads what follows `picture`.

use thiserror::Error;

use super::drawing::Picture;
use super::line::NumberLine;
use super::parts::{MAX_PARTS, MAX_WHOLES, Parts};
use crate::number::Number;
use crate::syntax::{Cause, ReadError, Text};

const MAX_SLICES: usize = 36;
/// Rows or columns.
const MAX_STRIPS: usize = 24;

type Read = fn(Text<'_>) -> Result<Picture, PictureError>;

#[derive(Debug, Error)]
pub(crate) enum PictureError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(
        "An amount below 0 cannot be shaded. Show it on a line, like: picture line -1 to 1 by 1/4"
    )]
    Negative,
    #[error(
        "That is too many parts to draw. The limit is {0} in a whole, and {MAX_WHOLES} wholes."
    )]
    TooManyParts(usize),
    #[error(
        "That is too many parts to draw. The limit is {MAX_STRIPS} rows and {MAX_STRIPS} columns."
    )]
    TooManyStrips,
    #[error(
        "A set has 1 to {MAX_PARTS} counters, and no more are shaded than there are, like: picture set 3 of 12"
    )]
    Set,
    #[error("A line goes from a smaller number to a bigger one, by a step that is more than 0.")]
    Backwards,
    #[error("These steps do not land on the end of the line. Change the step or the end.")]
    Uneven,
    #[error("That is too many steps to draw. The limit is {MAX_PARTS}.")]
    TooManySteps,
    #[error("This number is not on a mark of the line. Change it, or the line's ends or step.")]
    OffTheMarks,
    #[error(
        "The parts must make one whole, with a common denominator of at most {MAX_STRIPS}, like: picture bar 1/2, 1/4, 1/4"
    )]
    NotAWhole,
}

impl Picture {
    pub(crate) fn read(text: Text<'_>) -> Result<Self, PictureError> {
        let shapes: [(&str, Read); 5] = [
            ("bar", bar),
            ("circle", |rest| Ok(Self::Circle(parts(rest, MAX_SLICES, "picture circle 5/6")?))),
            ("set", set),
            ("grid", grid),
            ("line", line),
        ];
        let usage = "picture bar 3/8. There are also circle, set, grid and line.";
        let (shape, rest) = text.required(usage)?.first_word();
        shape.choose(&shapes, usage)?(rest)
    }
}

fn bar(text: Text<'_>) -> Result<Picture, PictureError> {
    let usage = "picture bar 3/8, or for unequal parts, picture bar 1/2, 1/4, 1/4";
    let sizes = match (text.number(usage), text.amounts(usage)) {
        (Err(_), Ok(sizes)) if sizes.len() > 1 => sizes,
        _ => return Ok(Picture::Bar(parts(text, MAX_PARTS, usage)?)),
    };
    let columns = Number::common_denominator(sizes.iter().map(|it| &it.value));
    let spans: Option<Vec<usize>> = sizes
        .iter()
        .map(|size| (&size.value * &columns).to_count().filter(|it| (1..=MAX_STRIPS).contains(it)))
        .collect();
    let is_one_whole = |spans: &Vec<usize>| {
        Number::count(spans.iter().sum()) == columns && columns <= Number::count(MAX_STRIPS)
    };
    spans.filter(is_one_whole).map(Picture::Unequal).ok_or(PictureError::NotAWhole)
}

fn parts(text: Text<'_>, most: usize, usage: &'static str) -> Result<Parts, PictureError> {
    let amount = text.number(usage)?;
    if amount.value.is_negative() {
        return Err(PictureError::Negative);
    }
    Parts::of(&amount).filter(|parts| parts.in_one <= most).ok_or(PictureError::TooManyParts(most))
}

fn two<'a>(
    text: Text<'a>,
    between: &[&str],
    usage: &'static str,
) -> Result<(Text<'a>, Text<'a>), ReadError> {
    text.around(between).ok_or(Cause::Usage(usage).at(text.span()))
}

fn set(text: Text<'_>) -> Result<Picture, PictureError> {
    let usage = "picture set 3 of 12";
    let (shaded, all) = two(text, &["of", "out of"], usage)?;
    let counts = shaded.number(usage)?.value.to_count().zip(all.number(usage)?.value.to_count());
    counts
        .filter(|(shaded, all)| shaded <= all && (1..=MAX_PARTS).contains(all))
        .map(|(shaded, in_one)| Picture::Set(Parts { shaded, in_one }))
        .ok_or(PictureError::Set)
}

fn grid(text: Text<'_>) -> Result<Picture, PictureError> {
    let usage = "picture grid 2/3 x 3/4";
    let (rows, columns) = two(text, &["x", "×", "*", "of", "by", "times"], usage)?;
    let [rows, columns] = [rows, columns].map(|side| match parts(side, MAX_STRIPS, usage) {
        Err(PictureError::TooManyParts(_)) => Err(PictureError::TooManyStrips),
        read => read,
    });
    Picture::grid(rows?, columns?).ok_or(PictureError::TooManyStrips)
}

impl Picture {
    /// `None` if it would have too many rows or columns.
    pub(crate) fn grid(rows: Parts, columns: Parts) -> Option<Self> {
        let fits = |parts: Parts| parts.wholes() * parts.in_one <= MAX_STRIPS;
        (fits(rows) && fits(columns)).then_some(Self::Grid(rows, columns))
    }
}

fn line(text: Text<'_>) -> Result<Picture, PictureError> {
    let usage = "picture line 0 to 2 by 1/4, or picture line 0 to 2 by 1/4 at 1 3/4";
    let (from, rest) = two(text, &["to"], usage)?;
    let (to, rest) = two(rest, &["by"], usage)?;
    let (by, at) = rest.around(&["at"]).map_or((rest, None), |(by, at)| (by, Some(at)));
    let (from, to, by) = (from.number(usage)?, to.number(usage)?, by.number(usage)?);
    let (ends, from, to) = (Box::new([from.face, to.face]), from.value, to.value);
    let steps =
        (&to - &from).checked_div(&by.value).filter(|_| from < to && by.value.is_positive());
    let steps = match steps.ok_or(PictureError::Backwards)? {
        steps if steps > Number::count(MAX_PARTS) => return Err(PictureError::TooManySteps),
        steps => steps.to_count().ok_or(PictureError::Uneven)?,
    };
    let mut line = NumberLine { from, ends, by, steps, arrow: None };
    if let Some(at) = at {
        line.arrow =
            Some(line.steps_to(&at.number(usage)?.value).ok_or(PictureError::OffTheMarks)?);
    }
    Ok(Picture::Line(line))
}
