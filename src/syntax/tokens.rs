//! Reads a text, once, into numbers and meanings.

use pest::iterators::Pair;

pub(super) use super::token::Token;
use super::vocabulary::{self, Entry, Meaning, Topic};
use super::{Cause, ReadError, Rule, brackets, limits, literal, number_words, parse, span_of};

#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    pub(super) list: Vec<Token>,
    /// Each misspelled word that was mended.
    pub(super) notes: Vec<String>,
}

/// A token before it is known where its phrase ends.
struct Piece {
    token: Token,
    entry: Option<(&'static str, &'static Entry)>,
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
        let (mut pieces, mut notes) = (Vec::with_capacity(pairs.len()), Vec::new());
        for pair in pairs {
            add_piece(pair, &mut pieces, &mut notes)?;
        }
        Ok(Self { list: in_phrases(pieces), notes })
    }
}

fn add_piece(
    pair: Pair<'_, Rule>,
    pieces: &mut Vec<Piece>,
    notes: &mut Vec<String>,
) -> Result<(), ReadError> {
    let (rule, span, typed) = (pair.as_rule(), span_of(&pair), pair.as_str());
    let known = |unknown, entry| Piece { token: Token::new(unknown, span), entry };
    match rule {
        Rule::word => {
            let word = typed.trim_end_matches('.');
            let entry = word_entry(word, notes);
            let is_ending = entry.is_some_and(|(_, entry)| {
                entry.phrases.iter().any(|(_, meaning)| *meaning == Meaning::Ending)
            });
            if let Some(last) =
                pieces.last_mut().filter(|last| is_ending && last.token.span.end == span.start)
            {
                number_words::add_ending(&mut last.token, span);
                return Ok(());
            }
            match entry.and_then(|(_, entry)| entry.short_for) {
                Some(words) => pieces.extend(
                    words
                        .split(' ')
                        .map(|word| known(Meaning::UnknownWord, vocabulary::look_up(word))),
                ),
                None => pieces.push(known(Meaning::UnknownWord, entry)),
            }
        }
        Rule::command if typed.ends_with('}') => {}
        Rule::command => {
            // The one command whose capital changes its meaning.
            let name =
                if typed == "\\Rightarrow" { "\\implies".to_owned() } else { typed.to_lowercase() };
            let entry = vocabulary::look_up(&name);
            entry.ok_or_else(|| Cause::UnknownCommand(typed.to_owned()).at(span))?;
            pieces.push(known(Meaning::UnknownSign, entry));
        }
        Rule::maths_sign | Rule::sign => {
            let entry =
                vocabulary::look_up(typed).or_else(|| vocabulary::look_up(&typed.replace(' ', "")));
            if entry.is_none() && typed.contains(|c: char| c == '\u{FFFD}' || c.is_control()) {
                return Err(Cause::NotText.at(span));
            }
            pieces.push(known(
                if entry.is_none() && is_picture(typed) {
                    Meaning::Filler
                } else {
                    Meaning::UnknownSign
                },
                entry,
            ));
        }
        _ => {
            let mut token =
                Token::of_number(literal::build(pair).map_err(|cause| cause.at(span))?, span);
            if rule == Rule::exponent {
                token.meaning = Meaning::Exponent;
            }
            pieces.push(Piece { token, entry: None });
        }
    }
    Ok(())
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

/// Gives each piece its meaning. The longest phrase that fits makes one token.
fn in_phrases(pieces: Vec<Piece>) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(pieces.len());
    let mut pieces = pieces.into_iter();
    while let Some(Piece { mut token, entry }) = pieces.next() {
        token.is_said |= token.meaning == Meaning::UnknownWord;
        if let Some((_, entry)) = entry {
            let ahead = pieces.as_slice();
            let fits = |(rest, _): &&(Vec<&str>, Meaning)| {
                let said = ahead.iter().map(|piece| piece.entry.map(|(word, _)| word));
                said.take(rest.len()).eq(rest.iter().copied().map(Some))
            };
            if let Some((rest, meaning)) = entry.phrases.iter().find(fits) {
                let last = pieces.by_ref().take(rest.len()).last();
                token.span = last.map_or(token.span, |last| token.span.to(last.token.span));
                (token.meaning, token.is_said) = (*meaning, !entry.is_sign);
            }
        }
        tokens.push(token);
    }
    tokens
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
