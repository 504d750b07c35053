//! A line that was typed, with carets under a place in it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::AnsiColor;

use crate::syntax::Span;

/// The part of `line` around `place`, in `width` columns. `plain` makes text safe to print.
pub(super) fn pointer(
    line: &str,
    place: Span,
    width: usize,
    plain: impl Fn(&str) -> String,
) -> String {
    let width = width.max(20);
    let part = |start, end| plain(Span { start, end }.text_in(line));
    let (before, marked) = (part(0, place.start), part(place.start, place.end));
    let before = before.rsplit('\n').next().unwrap_or_default();
    let rest = marked.clone() + &part(place.end, line.len());
    let rest = rest.lines().next().unwrap_or_default();
    // The library lets a long place run past the width.
    let marked: usize =
        rest.chars().take((width - 8) / 2).map(char::len_utf8).sum::<usize>().min(marked.len());
    let snippet = Snippet::source(format!("{before}{rest} "))
        .line_numbering(false)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked));
    let drawn = Renderer::plain()
        .term_width(width)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    // A child needs the line and the carets, without a compiler's margin.
    let mut rows = drawn.lines().filter_map(|row| Some(row.split_once("| ")?.1.trim_end()));
    let (carets, shown) = (rows.next_back().unwrap_or_default(), rows.next_back());
    let (gap, carets) = carets.split_at(carets.find('^').unwrap_or_default());
    let red = AnsiColor::Red.on_default();
    format!("  {}\n  {gap}{red}{carets}{red:#}\n", shown.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use unicode_width::UnicodeWidthStr;

    use super::*;

    fn drawn(line: &str, start: usize, end: usize, width: usize) -> String {
        let drawn = pointer(line, Span { start, end }, width, str::to_owned);
        drawn.replace("\u{1B}[31m", "").replace("\u{1B}[0m", "")
    }

    #[test]
    fn the_carets_stand_under_the_place() {
        assert_eq!(drawn("a\n½ | x\nb", 7, 8, 80), "  ½ | x\n      ^\n");
        assert_eq!(drawn("1 +", 3, 3, 80), "  1 +\n     ^\n");
    }

    proptest! {
        #[test]
        fn a_long_line_is_cut_around_the_place(
            before in "[a ½三]{0,150}", marked in "X{1,150}", after in "[a ½三]{0,150}", width in 30..100usize
        ) {
            let line = format!("{before}{marked}{after}");
            let drawn = drawn(&line, before.len(), before.len() + marked.len(), width);
            let column = |mark| drawn.lines().find_map(|row| Some(row.split_once(mark)?.0.width()));
            prop_assert!(drawn.lines().all(|row| row.width() <= width), "{}", drawn);
            prop_assert!(column('X').is_some() && column('X') == column('^'), "{}", drawn);
        }

        #[test]
        fn any_place_in_any_line_can_be_drawn(
            line in "[a ½三\n\u{301}\u{200D}😀]{0,90}", start in 0..200usize, length in 0..90usize, width in 0..60usize
        ) {
            prop_assert_eq!(drawn(&line, start, start + length, width).lines().count(), 2);
        }
    }
}
