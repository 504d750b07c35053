//! Messages and expressions as MathML Core, which browsers typeset and screen readers speak.

use maud::{Markup, html};

use crate::number::Number;
use crate::syntax::{Decimal, Expr, Message, Op, Piece, Relation, Unfilled};

/// Browsers never wrap a formula, so one with more terms and signs than this is drawn in parts.
const MAX_UNBROKEN: usize = 12;

/// Words as text, and each run of mathematics as one formula.
pub(crate) fn maths(message: &Message) -> Markup {
    let mut rest = message.pieces();
    let mut runs = std::iter::from_fn(|| rest.split_off(..run_length(rest)?)).peekable();
    html! {
        @while let Some(run) = runs.next() {
            @match run {
                // A lone count or sign reads better in the letters of its sentence.
                [Piece::Maths(Expr::Whole(count))] => (count),
                [Piece::Operation(op)] => (operation(*op)),
                [words] if !is_maths(words) => (words),
                _ => {
                    @let after = runs.next_if(|next| matches!(next, [Piece::Words(_)]));
                    @let words = if let Some([Piece::Words(words)]) = after { words } else { "" };
                    (wrapping(run.iter().flat_map(typeset).collect(), words))
                }
            }
        }
    }
}

pub(crate) fn formula(expr: &Expr) -> Markup {
    wrapping(terms_and_signs(expr), "")
}

/// A formula and the words that follow it. Left to itself, a browser would let a line start
/// with the comma after a formula.
fn wrapping(elements: Vec<Markup>, words: &str) -> Markup {
    let rest = words.trim_start_matches([',', '.', ';', ':', '?', '!', ')']);
    let stops = &words[..words.len() - rest.len()];
    let last = elements.len().saturating_sub(1) / MAX_UNBROKEN;
    html! {
        @for (index, part) in elements.chunks(MAX_UNBROKEN).enumerate() {
            @let drawn = html! { math { @for element in part { (element) } } };
            @if index > 0 { wbr; }
            @if index == last && !stops.is_empty() { span.unbroken { (drawn) (stops) } } @else { (drawn) }
        }
        (rest)
    }
}

fn is_maths(piece: &Piece) -> bool {
    !matches!(piece, Piece::Words(_) | Piece::Pronoun(_))
}

fn is_sign(piece: &Piece) -> bool {
    matches!(piece, Piece::Relation(_) | Piece::Operation(_))
}

/// How many pieces from the start go together. Two numbers with only a space between do not.
fn run_length(pieces: &[Piece]) -> Option<usize> {
    let mut end = 1;
    while let [last, Piece::Words(space), next, ..] = pieces.get(end - 1..)?
        && space == " "
        && is_maths(last)
        && is_maths(next)
        && is_sign(last) != is_sign(next)
    {
        end += 2;
    }
    (!pieces.is_empty()).then_some(end)
}

fn typeset(piece: &Piece) -> Vec<Markup> {
    let or_gap = |part: &Option<Number>| {
        html! { @if let Some(part) = part { mn { (part) } } @else { mtext { "?" } } }
    };
    match piece {
        Piece::Maths(expr) => terms_and_signs(expr),
        Piece::Relation(sign) => vec![html! { mo { (relation(*sign)) } }],
        Piece::Operation(op) => vec![html! { mo { (operation(*op)) } }],
        Piece::Unfilled(Unfilled { whole, top, bottom }) => {
            vec![beside(whole.as_ref(), html! { mfrac { (or_gap(top)) (or_gap(bottom)) } })]
        }
        // A formula spaces itself.
        Piece::Words(_) | Piece::Pronoun(_) => Vec::new(),
    }
}

fn terms_and_signs(expr: &Expr) -> Vec<Markup> {
    let (Expr::Sum(parts) | Expr::Product(parts)) = expr else { return vec![row(expr)] };
    let mut elements = Vec::new();
    for (index, (op, part)) in parts.iter().enumerate() {
        let is_signed = index > 0 && matches!(part, Expr::Negative(_));
        elements.extend((index > 0).then(|| html! { mo { (operation(*op)) } }));
        elements.push(bracketed(part, is_signed || expr.needs_brackets_for(part)));
    }
    elements
}

/// Always one element, so that it can stand above a bar or below a power.
fn row(expr: &Expr) -> Markup {
    let fraction = |top: &Number, bottom: &Number| html! { mfrac { mn { (top) } mn { (bottom) } } };
    let child = |child: &Expr| bracketed(child, expr.needs_brackets_for(child));
    html! {
            @match expr {
                Expr::Whole(value) => mn { (value) },
                Expr::Decimal(digits) => (decimal(digits)),
                Expr::Fraction { top, bottom } => (fraction(top, bottom)),
                Expr::Mixed { whole, top, bottom } => (beside(Some(whole), fraction(top, bottom))),
                Expr::Percent(inner) => mrow { (child(inner)) mo { "%" } },
                Expr::Negative(inner) => mrow { mo { (operation(Op::Subtract)) } (child(inner)) },
                Expr::Over(top, bottom) => mfrac { (row(top)) (row(bottom)) },
                Expr::Power(base, power) => msup { (child(base)) (row(power)) },
                Expr::Sum(_) | Expr::Product(_) => mrow {
                    @for element in terms_and_signs(expr) { (element) }
                },
    }
        }
}

fn bracketed(expr: &Expr, has_brackets: bool) -> Markup {
    html! { @if has_brackets { mrow { mo { "(" } (row(expr)) mo { ")" } } } @else { (row(expr)) } }
}

/// The invisible plus keeps a screen reader from taking a mixed number for a product.
fn beside(whole: Option<&Number>, fraction: Markup) -> Markup {
    let Some(whole) = whole else { return fraction };
    html! { mrow { mn { (whole) } mo { "\u{2064}" } (fraction) } }
}

fn decimal(Decimal { whole, places, repeating, .. }: &Decimal) -> Markup {
    let start = html! { mn { (whole) "." (places) } };
    if repeating.is_empty() {
        return start;
    }
    html! { mrow { (start) mover accent="true" { mn { (repeating) } mo { "‾" } } } }
}

fn operation(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Subtract => "−",
        Op::Multiply => "×",
        Op::Divide => "÷",
    }
}

fn relation(relation: Relation) -> &'static str {
    match relation {
        Relation::AtMost => "≤",
        Relation::AtLeast => "≥",
        Relation::Differs => "≠",
        other => other.sign(),
    }
}

#[cfg(test)]
mod tests {
    use super::{formula, maths};
    use crate::syntax::{Message, message};
    use crate::words::read_expression;

    const HALF: &str = "<mfrac><mn>1</mn><mn>2</mn></mfrac>";

    fn drawn(message: &Message) -> String {
        maths(message).into_string().replace(HALF, "½")
    }

    #[test]
    fn a_run_is_one_formula_and_words_stay_text() {
        assert_eq!(
            drawn(&Message::prose("<b> Is 1/2 < 2 x 1/2 or 1/2 more")),
            "&lt;b&gt; Is <math>½<mo>&lt;</mo><mn>2</mn><mo>×</mo>½</math> or <math>½</math> more"
        );
        assert_eq!(drawn(&"Type 1/2".into()), "Type 1/2");
        assert_eq!(drawn(&Message::default()), "");
    }

    #[test]
    fn two_numbers_side_by_side_do_not_become_a_mixed_number() {
        let [two, half] = ["2", "1/2"].map(|text| read_expression(text).unwrap());
        assert_eq!(drawn(&message!("{two} {half}", two, half)), "2 <math>½</math>");
    }

    #[test]
    fn a_long_sum_can_wrap_after_a_sign() {
        let drawn = drawn(&Message::prose(&["1/2"; 7].join(" + ")));
        assert_eq!(drawn, format!("<math>{}</math><wbr><math>½</math>", "½<mo>+</mo>".repeat(6)));
    }

    #[test]
    fn a_comma_stays_on_the_line_of_its_fraction() {
        assert_eq!(
            drawn(&Message::prose("Take 1/2, then stop.")),
            "Take <span class=\"unbroken\"><math>½</math>,</span> then stop."
        );
    }

    #[test]
    fn a_gap_keeps_its_place() {
        let gap = "<math>½<mo>=</mo><mfrac><mtext>?</mtext><mn>8</mn></mfrac></math>";
        assert_eq!(drawn(&Message::prose("1/2 = ?/8")), gap);
    }

    #[test]
    fn brackets_stand_only_where_the_layout_does_not_group() {
        for (text, expected) in [
            ("3 1/2", "<mrow><mn>3</mn><mo>\u{2064}</mo>½</mrow>"),
            ("(1 + 2)/4", "<mfrac><mrow><mn>1</mn><mo>+</mo><mn>2</mn></mrow><mn>4</mn></mfrac>"),
            ("(1/2)^3", "<msup><mrow><mo>(</mo>½<mo>)</mo></mrow><mn>3</mn></msup>"),
            (
                "1 - (-1/2)",
                "<mn>1</mn><mo>−</mo><mrow><mo>(</mo><mrow><mo>−</mo>½</mrow><mo>)</mo></mrow>",
            ),
            (
                "0.1666...",
                "<mrow><mn>0.1</mn><mover accent=\"true\"><mn>6</mn><mo>‾</mo></mover></mrow>",
            ),
        ] {
            let drawn = formula(&read_expression(text).unwrap()).into_string().replace(HALF, "½");
            assert_eq!(drawn, format!("<math>{expected}</math>"));
        }
    }
}
