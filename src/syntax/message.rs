//! What frax says, with the mathematics in it tagged, so that nothing has to search a sentence for fractions.

use std::borrow::Cow;
use std::fmt;

use super::{Card, Expr, Op, Relation};
use crate::number::Number;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Words(Cow<'static, str>),
    Maths(Expr),
    Relation(Relation),
    Operation(Op),
    Unfilled(Unfilled),
    Pronoun(Pronoun),
}

/// A fraction whose top or bottom is still to be found, as in `?/12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfilled {
    pub(crate) whole: Option<Number>,
    pub(crate) top: Option<Number>,
    pub(crate) bottom: Option<Number>,
}

/// A word for whoever wrote the working, who is the reader unless [`Message::about_another`] says not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pronoun {
    reader: &'static str,
    another: &'static str,
}

impl Pronoun {
    pub(crate) const YOU: Self = Self { reader: "you", another: "they" };
    pub(crate) const YOUR: Self = Self { reader: "your", another: "their" };
    pub(crate) const CAPITAL_YOU: Self = Self { reader: "You", another: "They" };
    pub(crate) const CAPITAL_YOUR: Self = Self { reader: "Your", another: "Their" };

    /// A call to try again, which is left out when the work is someone else's.
    pub(crate) fn to_the_reader(words: &'static str) -> Self {
        Self { reader: words, another: "" }
    }
}

/// Like `format!` with named arguments, each of which must be listed: `message!("{a} is {b}.", a, b = sum)`.
macro_rules! message {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Never run. It has the compiler hold the template to its arguments.
        let _ = || format!(concat!($template) $(, $name = "")*);
        $crate::syntax::Message::fill(
            $template,
            &[$((stringify!($name), $crate::syntax::message!(@argument $name $(= $value)?))),*],
        )
    }};
    (@argument $name:ident) => { $crate::syntax::message!(@argument $name = $name) };
    (@argument $name:ident = $value:expr) => {{
        #[allow(unused_imports, reason = "the caller may have it in scope already")]
        use $crate::syntax::InMessage;
        $value.in_message()
    }};
}
pub(crate) use message;

/// Whatever may stand in a message.
pub(crate) trait InMessage {
    fn in_message(&self) -> Message;
}

impl Message {
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub(crate) fn sentences(&self) -> Vec<Self> {
        let mut all = vec![Self::default()];
        for piece in &self.0 {
            let Piece::Words(words) = piece else {
                all.last_mut().into_iter().for_each(|last| last.0.push(piece.clone()));
                continue;
            };
            let mut start = 0;
            for (at, _) in
                words.match_indices(' ').filter(|(at, _)| words[..*at].ends_with(['.', '?', '!']))
            {
                all.last_mut()
                    .into_iter()
                    .for_each(|last| last.0.push(Piece::Words(words[start..at].to_owned().into())));
                all.push(Self::default());
                start = at + 1;
            }
            all.last_mut()
                .into_iter()
                .for_each(|last| last.0.push(Piece::Words(words[start..].to_owned().into())));
        }
        all.retain(|sentence| !sentence.to_string().trim().is_empty());
        all
    }

    /// A number counts as one, and a sign as none.
    pub(crate) fn word_count(&self) -> usize {
        self.to_string()
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphanumeric))
            .count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same, said of someone else's working.
    pub(crate) fn about_another(self) -> Self {
        let reworded = |piece| match piece {
            Piece::Pronoun(pronoun) => Piece::Words(pronoun.another.into()),
            other => other,
        };
        self.0.into_iter().map(reworded).collect()
    }

    /// The same, where there is no trying again.
    pub(crate) fn without_urging(mut self) -> Self {
        self.0.retain(|piece| !matches!(piece, Piece::Pronoun(Pronoun { another: "", .. })));
        self
    }

    /// Adds `more` at the end.
    pub(crate) fn then(mut self, more: impl InMessage) -> Self {
        self.0.extend(more.in_message().0);
        self
    }

    /// Adds one more link to a chain: ` = 5/6`.
    pub(crate) fn then_link(mut self, relation: Relation, right: &Expr) -> Self {
        let space = || Piece::Words(" ".into());
        self.0.extend([space(), Piece::Relation(relation), space(), Piece::Maths(right.clone())]);
        self
    }

    /// `items` with `between` between each two.
    pub(crate) fn joined<T: InMessage>(
        items: impl IntoIterator<Item = T>,
        between: &'static str,
    ) -> Self {
        let mut joined = Self::default();
        for (index, item) in items.into_iter().enumerate() {
            joined.0.extend((index > 0).then_some(Piece::Words(between.into())));
            joined.0.extend(item.in_message().0);
        }
        joined
    }

    /// For [`message!`].
    pub(crate) fn fill(template: &'static str, arguments: &[(&str, Self)]) -> Self {
        let (mut pieces, mut rest) = (Vec::new(), template);
        while let Some((words, (name, after))) =
            rest.split_once('{').and_then(|(words, rest)| Some((words, rest.split_once('}')?)))
        {
            pieces.extend(Self::from(words).0);
            pieces.extend(
                arguments
                    .iter()
                    .filter(|(known, _)| *known == name)
                    .flat_map(|(_, value)| value.0.iter().cloned()),
            );
            rest = after;
        }
        pieces.extend(Self::from(rest).0);
        Self(pieces)
    }
}

impl From<&'static str> for Message {
    fn from(words: &'static str) -> Self {
        Self((!words.is_empty()).then_some(Piece::Words(words.into())).into_iter().collect())
    }
}

impl From<String> for Message {
    fn from(words: String) -> Self {
        Self((!words.is_empty()).then_some(Piece::Words(words.into())).into_iter().collect())
    }
}

impl FromIterator<Piece> for Message {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().collect())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| piece.fmt(f))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Maths(expr) => expr.fmt(f),
            Self::Relation(relation) => relation.fmt(f),
            Self::Operation(op) => f.write_str(op.spaced().trim()),
            Self::Unfilled(Unfilled { whole, top, bottom }) => {
                let [top, bottom] =
                    [top, bottom].map(|part| part.as_ref().map_or("?".into(), Number::to_string));
                whole.iter().try_for_each(|whole| write!(f, "{whole} "))?;
                write!(f, "{top}/{bottom}")
            }
            Self::Pronoun(pronoun) => f.write_str(pronoun.reader),
        }
    }
}

impl<T: InMessage + ?Sized> InMessage for &T {
    fn in_message(&self) -> Message {
        T::in_message(self)
    }
}

impl InMessage for Message {
    fn in_message(&self) -> Message {
        self.clone()
    }
}

impl InMessage for Expr {
    fn in_message(&self) -> Message {
        Message(vec![Piece::Maths(self.clone())])
    }
}

impl InMessage for Relation {
    fn in_message(&self) -> Message {
        Message(vec![Piece::Relation(*self)])
    }
}

impl InMessage for Op {
    fn in_message(&self) -> Message {
        Message(vec![Piece::Operation(*self)])
    }
}

impl InMessage for Pronoun {
    fn in_message(&self) -> Message {
        Message(vec![Piece::Pronoun(*self)])
    }
}

impl InMessage for Number {
    fn in_message(&self) -> Message {
        Expr::lowest(self).in_message()
    }
}

impl InMessage for Card {
    fn in_message(&self) -> Message {
        self.face.in_message()
    }
}

macro_rules! as_words {
    ($($kind:ty),*) => {$(
        impl InMessage for $kind {
            fn in_message(&self) -> Message {
                self.to_string().into()
            }
        }
    )*};
}
as_words!(str, String, usize, u8, super::Call);
