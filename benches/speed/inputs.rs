//! What the benchmarks run on. Files are streamed, so that this process stays smaller than those it
//! measures.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use frax::Verdict;
use num_integer::Integer;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::notations::{Chain, Fraction};

pub(crate) fn write(path: &Path, lines: impl Iterator<Item = impl Display>) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for line in lines {
        writeln!(file, "{line}")?;
    }
    file.flush()
}

/// Always the same true chains: three to six fractions with denominators to 12, a
/// common-denominator step, the sum, and a comparison with a mixed number.
pub(crate) fn chains(count: usize) -> impl Iterator<Item = Chain> {
    let mut rng = ChaCha8Rng::from_seed([1; 32]);
    let mut between = move |low: u64, high: u64| low + rng.next_u64() % (high - low + 1);
    (0..count).map(move |_| {
        let terms = between(3, 6);
        let mut proper = || {
            let bottom = between(2, 12);
            (between(1, bottom - 1), bottom)
        };
        let start: Vec<Fraction> = (0..terms).map(|_| proper()).collect();
        let ((top, bottom), whole) = (proper(), between(1, 4));
        let common = start.iter().fold(1, |common, (_, bottom)| bottom.lcm(&common));
        let renamed: Vec<Fraction> =
            start.iter().map(|(top, bottom)| (top * common / bottom, common)).collect();
        let total: u64 = renamed.iter().map(|(top, _)| top).sum();
        let order = (total * bottom).cmp(&((whole * bottom + top) * common));
        Chain { start, renamed, total: (total, common), order, whole, part: (top, bottom) }
    })
}

/// The sample class over and over, under new names, for at most `count` answers.
pub(crate) fn class(count: usize, path: &Path) -> io::Result<()> {
    let mut rows = include_str!("../../docs/sample/class.csv").lines();
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(file, "{}", rows.next().unwrap())?;
    for (number, row) in rows.cycle().take(count / 6).enumerate() {
        writeln!(file, "{}", row.replacen(',', &format!(",{number} "), 1))?;
    }
    file.flush()
}

/// Each proof's name, GOAL, bids, text and verdict.
pub(crate) fn proofs() -> [(&'static str, &'static str, &'static str, String, Verdict); 4] {
    let six = "1/2, 1/3, 1/4, 1/5, 1/6, 3/4";
    let typical = "1/2 + 1/3 + 1/4 + 1/5 + 1/6 + 3/4 = 30/60 + 20/60 + 15/60 + 12/60 + \
        10/60 + 45/60 = 132/60 < 135/60 = 2 1/4";
    let piecewise = "1/4 + 3/4 = 1; 1/2 + 1/3 = 5/6; 5/6 + 1/6 = 1; 1/5 < 1/4";
    let long: String = (1..200).map(|step| format!(" < {}/1200", 1000 + step)).take(198).collect();
    let sums =
        (1..20).flat_map(|a| (a..20).map(move |b| format!("{a}/12 + {b}/12 = {}/12", a + b)));
    let table: Vec<String> =
        (1..25).map(|a| format!("{a}/12 < {}/12", a + 1)).chain(sums).take(200).collect();
    [
        ("six bids, by a common denominator", "2 1/4", six, typical.to_owned(), Verdict::Correct),
        ("six bids, a piece at a time", "2 1/4", six, piecewise.to_owned(), Verdict::Correct),
        (
            "200 links in one chain",
            "1",
            "1/2, 1/3",
            format!("1/2 + 1/3 = 5/6{long} < 1"),
            Verdict::Correct,
        ),
        (
            "200 links in a pasted table",
            "2 1/4",
            "1/2, 1/3, 1/4, 1/12, 1/6, 3/4",
            table.join("; "),
            Verdict::Incomplete,
        ),
    ]
}
