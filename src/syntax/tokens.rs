//! Reads a text, once, into numbers and meanings.

use pest::iterators::Pair;

pub(super) use super::token::Token;
use super::vocabulary::{self, Entry, Meaning, Topic};
use super::{
    Cause, ReadError, Relation, Rule, brackets, limits, literal, number_words, parse, span_of,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    pub(super) list: Vec<Token>,
    /// Each misspelled word that was mended.
    pub(super) notes: Vec<String>,
}

/// A word or sign that the vocabulary has, before it is known where its phrase ends.
struct Known {
    /// Among the tokens.
    index: usize,
    word: &'static str,
    entry: &'static Entry,
}

impl Tokens {
    /// The tokens of working or an expression, with numbers in words put together and filler
    /// dropped.
    pub(super) fn read(text: &str) -> Result<Self, ReadError> {
        let mut tokens = Self::word_by_word(text)?;
        if tokens.list.iter().any(|token| number_words::is_one(token.meaning)) {
            tokens.list = number_words::joined(tokens.list);
        }
        drop_idle_places(&mut tokens.list);
        let is_latex = is_between_dollars(text, &tokens.list);
        tokens.list.retain(|token| match token.meaning {
            Meaning::Filler => false,
            Meaning::Currency(_) => !is_latex || token.span.text_in(text) != "$",
            _ => true,
        });
        drop_idle_mores(&mut tokens.list);
        if tokens
            .list
            .iter()
            .any(|token| matches!(token.meaning, Meaning::Open(_) | Meaning::Wrapper))
        {
            brackets::sort_out(&mut tokens.list);
        }
        Ok(tokens)
    }

    /// Every word and sign with its meaning.
    pub(super) fn word_by_word(text: &str) -> Result<Self, ReadError> {
        limits::check(text)?;
        let pairs = parse(Rule::tokens, text)?.next().ok_or(Cause::Tangled.nowhere())?.into_inner();
        let mut tokens = Self { list: Vec::with_capacity(pairs.len()), notes: Vec::new() };
        let mut known = Vec::with_capacity(pairs.len());
        for pair in pairs {
            tokens.add(pair, &mut known)?;
        }
        join_phrases(&mut tokens.list, &known);
        Ok(tokens)
    }

    fn add(&mut self, pair: Pair<'_, Rule>, known: &mut Vec<Known>) -> Result<(), ReadError> {
        let (rule, span, typed) = (pair.as_rule(), span_of(&pair), pair.as_str());
        let mut push = |list: &mut Vec<Token>, unknown, found: Option<_>| {
            known.extend(found.map(|(word, entry)| Known { index: list.len(), word, entry }));
            list.push(Token {
                is_said: unknown == Meaning::UnknownWord,
                ..Token::new(unknown, span)
            });
        };
        match rule {
            Rule::word => {
                let found = word_entry(typed.trim_end_matches('.'), &mut self.notes);
                let entry = found.map(|(_, entry)| entry);
                if let Some(last) = self.list.last_mut().filter(|last| last.span.end == span.start)
                    && entry.is_some_and(|entry| {
                        entry.phrases.iter().any(|(_, meaning)| *meaning == Meaning::Ending)
                    })
                {
                    number_words::add_ending(last, span);
                } else if let Some(words) = entry.and_then(|entry| entry.short_for) {
                    for word in words.split(' ') {
                        push(&mut self.list, Meaning::UnknownWord, vocabulary::look_up(word));
                    }
                } else {
                    push(&mut self.list, Meaning::UnknownWord, found);
                }
            }
            Rule::command if typed.ends_with('}') => {}
            Rule::command => {
                // The one command whose capital changes its meaning.
                let name = if typed == "\\Rightarrow" {
                    "\\implies".to_owned()
                } else {
                    typed.to_lowercase()
                };
                let found = vocabulary::look_up(&name);
                found.ok_or_else(|| Cause::UnknownCommand(typed.to_owned()).at(span))?;
                push(&mut self.list, Meaning::UnknownSign, found);
            }
            Rule::maths_sign | Rule::sign => {
                let found = vocabulary::look_up(typed)
                    .or_else(|| vocabulary::look_up(&typed.replace(' ', "")));
                if found.is_none() && typed.contains(|c: char| c == '\u{FFFD}' || c.is_control()) {
                    return Err(Cause::NotText.at(span));
                }
                let is_filler = found.is_none() && is_picture(typed);
                push(
                    &mut self.list,
                    if is_filler { Meaning::Filler } else { Meaning::UnknownSign },
                    found,
                );
            }
            _ => {
                let meaning =
                    if rule == Rule::exponent { Meaning::Exponent } else { Meaning::Number };
                if rule == Rule::fraction && typed.contains('\\') {
                    self.notes.push(format!("I read {typed} as {}.", typed.replace('\\', "/")));
                }
                let number = Some(literal::build(pair).map_err(|cause| cause.at(span))?);
                self.list.push(Token { meaning, number, span, is_said: false });
            }
        }
        Ok(())
    }
}

fn word_entry(typed: &str, notes: &mut Vec<String>) -> Option<(&'static str, &'static Entry)> {
    vocabulary::look_up(typed).or_else(|| {
        let word: String = typed.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        vocabulary::look_up(&word).or_else(|| {
            let meant = vocabulary::mended(&word)?;
            let entry = vocabulary::look_up(meant)?;
            let is_glue = |(_, meaning): &(_, Meaning)| {
                matches!(meaning, Meaning::Because | Meaning::Topic(Topic::That))
            };
            if !entry.1.phrases.iter().any(is_glue) {
                notes.push(format!("I read \"{typed}\" as \"{meant}\"."));
            }
            Some(entry)
        })
    })
}

/// Gives each known word its meaning. The longest phrase that fits makes one token.
fn join_phrases(tokens: &mut Vec<Token>, mut known: &[Known]) {
    let mut taken_in = Vec::new();
    while let [first, ahead @ ..] = known {
        let fits = |(rest, _): &&(Vec<&str>, Meaning)| {
            let said = ahead.iter().map(|next| (next.index, next.word)).take(rest.len());
            said.eq((first.index + 1..).zip(rest.iter().copied()))
        };
        known = ahead;
        if let Some((rest, meaning)) = first.entry.phrases.iter().find(fits) {
            let last = first.index + rest.len();
            let end = tokens[last].span.end;
            let token = &mut tokens[first.index];
            (token.meaning, token.is_said, token.span.end) = (*meaning, !first.entry.is_sign, end);
            taken_in.extend(first.index + 1..last + 1);
            known = &ahead[rest.len()..];
        }
    }
    let (mut indices, mut taken_in) = (0.., taken_in.into_iter().peekable());
    tokens.retain(|_| {
        let index = indices.next();
        taken_in.next_if(|taken| Some(*taken) == index).is_none()
    });
}

/// Makes filler of "first" and "second", but for those of "the first is bigger".
fn drop_idle_places(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        if matches!(tokens[index].meaning, Meaning::Place(_)) {
            let mut ahead = tokens[index + 1..].iter().map(|token| token.meaning);
            let is_compared = ahead.next() == Some(Meaning::Is)
                && matches!(
                    ahead.find(|next| *next != Meaning::Filler),
                    Some(Meaning::Comparative(_) | Meaning::Less)
                );
            if !is_compared {
                tokens[index].meaning = Meaning::Filler;
            }
        }
    }
}

/// Drops the "more" of "add 2 more makes 5", which compares nothing.
fn drop_idle_mores(tokens: &mut Vec<Token>) {
    use Meaning::{And, Comparative, Gives, Is, Number, Operator, To};
    let is_idle = |four: &[Token]| {
        four[2].meaning == Comparative(Relation::More)
            && four[1].meaning == Number
            && matches!(four[0].meaning, And | Operator(_))
            && matches!(
                four[3].meaning,
                Is | Gives | To | Operator(_) | Meaning::Relation(Relation::Equal)
            )
    };
    let idle: Vec<usize> = tokens
        .windows(4)
        .zip(2..)
        .filter(|(four, _)| is_idle(four))
        .map(|(_, index)| index)
        .collect();
    let mut indices = 0..;
    tokens.retain(|_| indices.next().is_none_or(|index| idle.binary_search(&index).is_err()));
}

/// An emoji or the like.
fn is_picture(sign: &str) -> bool {
    let blocks = ['\u{2600}'..='\u{27BF}', '\u{2B00}'..='\u{2BFF}', '\u{1F000}'..='\u{1FAFF}'];
    sign.starts_with(|c| blocks.iter().any(|block| block.contains(&c)))
}

/// Whether the dollar signs mark where LaTeX starts and stops: money has a number after each.
fn is_between_dollars(text: &str, tokens: &[Token]) -> bool {
    let mut dollars = tokens.iter().enumerate().filter(|(_, token)| {
        matches!(token.meaning, Meaning::Currency(_)) && token.span.text_in(text) == "$"
    });
    dollars.any(|(index, _)| tokens.get(index + 1).is_none_or(|next| next.number.is_none()))
}
