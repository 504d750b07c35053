//! Gives each word of a text its meaning, once, however many ways the text is then read.

use super::statement::{Joint, Phrase, Term, Voice};
use super::token::{Dropped, Shape, Token, Value};
use super::vocabulary::{self, Dictionary, EVERYDAY, Entry, IN_A_ROUND, Meaning, Sense};
use super::{Setting, brackets, number_words};
use crate::syntax::{
    self, Cause, Choices, Op, Parting, ReadError, Relation, Segment, Sign, Span, Stretch,
    Surroundings,
};

/// A parsed text, with its words looked up.
pub(super) struct Lexed<'a> {
    text: &'a str,
    items: Vec<Item<'a>>,
    /// Each misspelled word that was mended.
    notes: Vec<String>,
}

enum Item<'a> {
    Stretch(Stretch<'a>),
    Sign(Sign, Span),
    /// `found` is its entry in the dictionary, until it is known where its phrase ends.
    Word {
        found: Option<Found>,
        sense: Sense,
        span: Span,
        is_said: bool,
    },
}

type Found = (&'static str, &'static Entry);

/// Each number, sign and word of `text` by itself.
pub(super) fn word_by_word(text: &str) -> Result<Vec<Token>, ReadError> {
    let lexed = Lexed::of(text, syntax::atoms(text)?, false)?;
    lexed.tokens(Setting::default(), &Choices::default(), &mut Vec::new())
}

/// The same, with numbers in words put together and filler dropped.
pub(super) fn tidied(text: &str) -> Result<Vec<Token>, ReadError> {
    let mut tokens = word_by_word(text)?;
    tidy(&mut tokens, text);
    tokens.retain(|token| token.meaning != Meaning::Place);
    Ok(tokens)
}

pub(super) fn classes_in(tokens: &[Token]) -> u128 {
    tokens.iter().fold(0, |all, token| all | token.classes)
}

pub(super) fn tidy(tokens: &mut Vec<Token>, text: &str) {
    use Meaning::*;
    let present = classes_in(tokens);
    let has = |any: &[Meaning]| any.iter().any(|meaning| present & meaning.bit() != 0);
    if has(&[Count, Part, Parts, Lots, Wholes, Ending]) {
        number_words::join(tokens, text);
    }
    if has(&[Filler, The, Subject, Would, Together, Currency]) {
        drop_filler(tokens, text);
    }
    if has(&[Open, Wrapper]) {
        brackets::sort_out(tokens, text);
    }
}

fn drop_filler(tokens: &mut Vec<Token>, text: &str) {
    let is_a_dollar = |token: &Token| token.span.text_in(text) == "$";
    // Money has a number after each. Otherwise they mark where LaTeX starts and stops.
    let is_latex = tokens.iter().enumerate().any(|(at, token)| {
        is_a_dollar(token) && tokens.get(at + 1).is_none_or(|next| next.number().is_none())
    });
    // "Divide both by 6"
    for at in 1..tokens.len() {
        if tokens[at].meaning == Meaning::By
            && tokens[at - 1].span.text_in(text).eq_ignore_ascii_case(vocabulary::BOTH)
        {
            tokens[at - 1].change(Meaning::TopAndBottom, Value::None);
        }
    }
    let mut dropped = Dropped::default();
    tokens.retain_mut(|token| {
        let is_dropped = token.meaning.is_filler() || is_latex && is_a_dollar(token);
        if is_dropped {
            dropped.any |= token.is_said;
            dropped.the |= token.meaning == Meaning::The;
            dropped.subject |= token.meaning == Meaning::Subject;
            dropped.together |= token.meaning == Meaning::Together;
            dropped.would |= token.meaning == Meaning::Would;
        } else {
            token.after = std::mem::take(&mut dropped);
            if let Value::Phrase(phrase) = &mut token.value {
                phrase.is_definite = token.after.the;
            }
        }
        !is_dropped
    });
}

impl<'a> Lexed<'a> {
    pub(super) fn read(text: &'a str, setting: Setting) -> Result<Self, ReadError> {
        Self::of(text, syntax::segments(text)?, setting == Setting::Round)
    }

    fn of(
        text: &'a str,
        segments: impl ExactSizeIterator<Item = (Segment<'a>, Span)>,
        is_a_round: bool,
    ) -> Result<Self, ReadError> {
        let dictionary =
            || -> &'static Dictionary { if is_a_round { &IN_A_ROUND } else { &EVERYDAY } };
        let mut this = Self { text, items: Vec::with_capacity(segments.len()), notes: Vec::new() };
        for (segment, span) in segments {
            match segment {
                Segment::Stretch(stretch) => this.items.push(Item::Stretch(stretch)),
                Segment::Sign(sign) => this.items.push(Item::Sign(sign, span)),
                Segment::Word => this.add_word(span, dictionary()),
                Segment::Command => this.add_command(span, dictionary())?,
                Segment::Mark => this.add_mark(span, dictionary())?,
            }
        }
        this.join_phrases();
        Ok(this)
    }

    /// About how much work one reading is.
    pub(super) fn cost(&self) -> usize {
        // Working out a power or a long number costs about as much as reading this many letters.
        const BIG_NUMBER: usize = 1200;
        let powers = self.text.matches(['^', '²', '³']).count();
        let long = self.text.split(|c: char| !c.is_numeric()).filter(|run| run.len() > 30).count();
        self.text.len() + (powers + long) * BIG_NUMBER
    }

    fn push(&mut self, found: Option<Found>, unknown: Meaning, span: Span) {
        let is_said = unknown == Meaning::Unknown;
        self.items.push(Item::Word { found, sense: Sense::of(unknown), span, is_said });
    }

    fn add_word(&mut self, span: Span, dictionary: &'static Dictionary) {
        let typed = span.text_in(self.text).trim_end_matches('.');
        let found = dictionary.look_up(typed).or_else(|| {
            let word: String =
                typed.chars().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
            dictionary.look_up(&word).or_else(|| {
                // "scoreee"
                let unstretched = Some(word.trim_end_matches(word.chars().last()?))
                    .filter(|it| it.len() + 2 < word.len());
                if let Some(found) =
                    unstretched.and_then(|it| dictionary.look_up(word.get(..=it.len())?))
                {
                    return Some(found);
                }
                let meant = vocabulary::mended(&word)?;
                let is_glue =
                    |it: Meaning| it.is_filler() || matches!(it, Meaning::Because | Meaning::That);
                if !dictionary.meaning(meant).is_some_and(is_glue) {
                    self.notes.push(format!("I read \"{typed}\" as \"{meant}\"."));
                }
                dictionary.look_up(meant)
            })
        });
        let before = self.text[..span.start].trim_end_matches(['\'', '’']);
        match found.and_then(|(_, entry)| entry.short_for) {
            // The s of 3/5s and of 5's makes a plural.
            _ if typed == "s" && before.ends_with(char::is_numeric) => {
                self.items.pop_if(|last| matches!(last, Item::Word { .. }));
                let sense = Sense::of(Meaning::Ending);
                self.items.push(Item::Word {
                    found: None,
                    sense,
                    span: Span { start: before.len(), ..span },
                    is_said: true,
                });
            }
            Some(words) => words
                .split(' ')
                .for_each(|word| self.push(dictionary.look_up(word), Meaning::Unknown, span)),
            None => self.push(found, Meaning::Unknown, span),
        }
    }

    fn add_command(
        &mut self,
        span: Span,
        dictionary: &'static Dictionary,
    ) -> Result<(), ReadError> {
        let typed = span.text_in(self.text);
        // The one command whose capital changes its meaning.
        let name = if typed == "\\Rightarrow" { "\\implies".into() } else { typed.to_lowercase() };
        let found = dictionary.look_up(&name);
        found.ok_or_else(|| Cause::UnknownCommand(typed.to_owned()).at(span))?;
        self.push(found, Meaning::UnknownSign, span);
        Ok(())
    }

    fn add_mark(&mut self, span: Span, dictionary: &'static Dictionary) -> Result<(), ReadError> {
        let typed = span.text_in(self.text);
        let found = dictionary.look_up(typed);
        if found.is_none() && typed.contains(|c: char| c == '\u{FFFD}' || c.is_control()) {
            return Err(Cause::NotText.at(span));
        }
        let unknown = if is_picture(typed) { Meaning::Filler } else { Meaning::UnknownSign };
        self.push(found, unknown, span);
        Ok(())
    }

    /// Gives each known word its meaning. The longest phrase that fits makes one item.
    fn join_phrases(&mut self) {
        let (mut at, mut kept) = (0, 0);
        while at < self.items.len() {
            let (item, ahead) = self.items[at..].split_at_mut(1);
            let mut length = 1;
            if let Item::Word { found: Some((_, entry)), sense, span, is_said } = &mut item[0] {
                let word = |item: &Item<'_>| match item {
                    Item::Word { found, span, .. } => found.map(|(word, _)| (word, span.end)),
                    _ => None,
                };
                let fits = |(rest, _): &&(Vec<&str>, Sense)| {
                    let said = ahead.iter().map(|next| word(next).map(|(word, _)| word));
                    said.take(rest.len()).eq(rest.iter().copied().map(Some))
                };
                if let Some((rest, found)) = entry.phrases.iter().find(fits) {
                    let end = ahead[..rest.len()].last().and_then(word).map(|(_, end)| end);
                    (*sense, *is_said, span.end) =
                        (*found, !entry.is_a_mark, end.unwrap_or(span.end));
                    length += rest.len();
                }
            }
            if kept != at {
                self.items.swap(kept, at);
            }
            (kept, at) = (kept + 1, at + length);
        }
        self.items.truncate(kept);
    }

    /// Whether something is said of the item at `at`: "3/4 is 9 1/3 is 4", "… make 1 1/4 and 3/4 make 1".
    fn has_a_verb_after(&self, at: usize) -> bool {
        let meaning = |ahead: usize| match self.items.get(at + ahead) {
            Some(Item::Word { sense, .. }) => sense.meaning,
            _ => Meaning::Unknown,
        };
        meaning(1).is_a_verb()
            || matches!(meaning(1), Meaning::And | Meaning::Add) && meaning(3).is_a_verb()
    }

    /// The tokens of one reading.
    pub(super) fn tokens(
        &self,
        setting: Setting,
        choices: &Choices,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Token>, ReadError> {
        notes.extend(self.notes.iter().cloned());
        let mut tokens: Vec<Token> = Vec::with_capacity(self.items.len());
        let mut has_run_on = false;
        for (at, item) in self.items.iter().enumerate() {
            match item {
                Item::Word { sense, span, is_said, .. } => {
                    tokens.push(Token::of(*sense, *span, *is_said))
                }
                Item::Sign(sign, span) => tokens.push(sign_token(*sign, *span)),
                Item::Stretch(stretch) => {
                    let last = |back: usize| tokens.len().checked_sub(back).map(|at| &tokens[at]);
                    let is_typed = last(1).is_some_and(|last| last.meaning == Meaning::Joint);
                    let is_said = last(1).is_some_and(|last| last.is_said);
                    let is_whole_work = || {
                        last(2)
                            .and_then(Token::number)
                            .is_some_and(|it| !it.has_a_bar() && !it.is_single())
                    };
                    // "5 add 6 is 11 11/15"
                    let follows_a_whole = || last(2).is_some_and(|it| it.is(Shape::Whole));
                    has_run_on |= last(1).is_some_and(|last| last.meaning == Meaning::Amount);
                    let is_compared =
                        matches!(self.items.get(at + 1), Some(Item::Sign(Sign::Relation(_), _)));
                    // "1/5 = 24 2/5 = 48"
                    let is_a_share = || {
                        is_compared
                            && setting != Setting::Round
                            && last(2)
                                .is_some_and(|it| it.is(Shape::Number) && it.is(Shape::Fraction))
                    };
                    let may_start_a_clause =
                        || setting == Setting::Round && (is_compared || self.has_a_verb_after(at));
                    let around = Surroundings {
                        text: self.text,
                        choices,
                        is_a_result: is_typed,
                        may_run_on: is_typed && has_run_on
                            || setting != Setting::Alone
                                && (is_said && (may_start_a_clause() || follows_a_whole())
                                    || is_typed && (is_whole_work() || is_a_share())),
                        may_start_a_sum: setting == Setting::Round,
                        is_compared,
                    };
                    stretch.read(around, notes, |parting, operand, span| {
                        tokens.extend(parting.and_then(parting_token));
                        tokens
                            .push(Token::amount(Phrase::new(Term::Written(operand), span), false));
                    })?;
                }
            }
        }
        Ok(tokens)
    }
}

fn sign_token(sign: Sign, span: Span) -> Token {
    let meaning = match sign {
        Sign::Relation(relation) => {
            let joint = Value::Joint(Joint::new(relation, Voice::Typed));
            return Token::new(Meaning::Joint, joint, span, false);
        }
        Sign::Operation(Op::Add) => Meaning::Add,
        Sign::Operation(Op::Subtract) => Meaning::Dash,
        Sign::Operation(Op::Multiply) => Meaning::Multiply,
        Sign::Operation(Op::Divide) => Meaning::Divide,
        Sign::Slash => Meaning::Slash,
        Sign::Caret => Meaning::Caret,
        Sign::Percent => Meaning::Percent,
        Sign::Open => Meaning::Open,
        Sign::Close => Meaning::Close,
    };
    Token::new(meaning, Value::None, span, false)
}

fn parting_token((parting, span): (Parting, Span)) -> Option<Token> {
    let plain = |meaning| Some(Token::new(meaning, Value::None, span, false));
    match parting {
        Parting::Space => None,
        Parting::Comma => plain(Meaning::Comma),
        Parting::Colon => plain(Meaning::Break),
        Parting::Aside => Some(sign_token(Sign::Relation(Relation::Equal), span)),
    }
}

/// An emoji or the like.
fn is_picture(sign: &str) -> bool {
    let blocks = ['\u{2600}'..='\u{27BF}', '\u{2B00}'..='\u{2BFF}', '\u{1F000}'..='\u{1FAFF}'];
    sign.starts_with(|c| blocks.iter().any(|block| block.contains(&c)))
}
