//! `option` and `right`: choose from answers that are shown as A, B and C.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use thiserror::Error;

use super::chosen::{Entry, chosen, lettered};
use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::reasoned::{self, Sums};
use super::renaming::renamings;
use super::{Choice, Given, Key, Picks, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Answer, Judgement, MISTAKES, Mistake, Verdict};
use crate::syntax::{Expr, Message, Piece, Text, message};
use crate::words::{Amount, Words, listed, reasons_in};

pub(super) const KIND: Kind =
    Kind { words: &["option", "right", "reveals"], start: || Box::<Options>::default() };

#[derive(Debug, Error)]
enum OptionsError {
    #[error("That is too many options. The limit is 26, from A to Z.")]
    TooMany,
    #[error("Option {0} says the same. Change one of them.")]
    Repeated(char),
    #[error(
        "This is shown as option {0}, so a student who types {1} could mean either. Add a word, like: bar {1}"
    )]
    AnotherLetter(char, String),
    #[error("No option is right. Start each right one with the word right, like: right 4/6")]
    NoneRight,
    #[error("There is nothing else to choose. Add a line, like: option 3/4")]
    OnlyOne,
    #[error("There is no mistake called {}. The names are {}.", .0, listed(MISTAKES.iter().map(|it| it.name), "and"))]
    NoSuchMistake(String),
    #[error("A reveals line goes straight after the wrong option that it is about.")]
    NothingToReveal,
}

#[derive(Default)]
struct Options {
    entries: Vec<Entry>,
    sums: Sums,
    /// The fractions in the question's words.
    fractions: Vec<Amount>,
    /// It does not ask what is wrong with somebody's reason.
    compares: bool,
    /// Whether it asks for the greater or the lesser, where no option says either.
    leaning: Option<Ordering>,
}

impl Draft for Options {
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError> {
        if word == "reveals" {
            let name = rest.required("reveals gap-thinking")?.text;
            let mistake = Mistake::named(name)
                .ok_or_else(|| DraftError::rule(OptionsError::NoSuchMistake(name.to_owned())))?;
            let option = self.entries.last_mut().filter(|it| !it.is_right);
            return once(
                &mut option.ok_or_else(|| DraftError::rule(OptionsError::NothingToReveal))?.reveals,
                mistake,
            );
        }
        let letter = ('A'..='Z')
            .nth(self.entries.len())
            .ok_or_else(|| DraftError::rule(OptionsError::TooMany))?;
        let entry = Entry::new(letter, rest.required("option 3/4, or right 4/6")?);
        if let Some(same) = self.entries.iter().find(|it| it.squeezed == entry.squeezed) {
            return Err(DraftError::rule(OptionsError::Repeated(same.letter)));
        }
        self.entries.push(Entry { is_right: word == "right", ..entry });
        Ok(())
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let is_another = |entry: &&Entry| {
            lettered(&self.entries, &entry.squeezed).is_some_and(|it| it != entry.letter)
        };
        let unfit = match (self.entries.len(), self.entries.iter().find(is_another)) {
            (0, _) => return Ok(None),
            _ if self.right().is_empty() => OptionsError::NoneRight,
            (1, _) => OptionsError::OnlyOne,
            (_, Some(entry)) => OptionsError::AnotherLetter(entry.letter, entry.text.clone()),
            _ => {
                let texts: Vec<&str> = self
                    .entries
                    .iter()
                    .map(|entry| entry.text.as_str())
                    .chain([setting.words])
                    .collect();
                let sums = Sums::after(&texts.join("\n"));
                return Ok(Some(Arc::new(Self {
                    sums,
                    fractions: fractions_in(setting.words),
                    compares: reasons_in(setting.words).is_empty(),
                    leaning: Words::of(setting.words).leaning().filter(|_| {
                        self.entries.iter().all(|it| Words::of(&it.text).leaning().is_none())
                    }),
                    ..*self
                })));
            }
        };
        Err(DraftError::rule(unfit))
    }
}

fn fractions_in(words: &str) -> Vec<Amount> {
    let fraction = |piece: &Piece| match piece {
        Piece::Maths(number) if number.is_single() && number.has_a_bar() => {
            Amount::of(number.clone())
        }
        _ => None,
    };
    let mut fractions: Vec<Amount> =
        Message::prose(words).pieces().iter().filter_map(fraction).collect();
    let mut seen = BTreeSet::new();
    fractions.retain(|it| seen.insert(it.face.clone()));
    fractions
}

impl Options {
    fn right(&self) -> BTreeSet<char> {
        self.entries.iter().filter(|entry| entry.is_right).map(|entry| entry.letter).collect()
    }

    fn mark_chosen(&self, chosen: &BTreeSet<char>) -> Judgement {
        let right = self.right();
        let (verdict, message) = match chosen.difference(&right).next() {
            None if *chosen == right => {
                (Verdict::Correct, message!("Yes, {named}.", named = self.named(&right)))
            }
            None => (
                Verdict::Incomplete,
                "Right so far, but there is more. Give all the right ones on one line.".into(),
            ),
            Some(_) if right.len() == 1 && chosen.len() > 1 => {
                (Verdict::Wrong, "Only one of these is right. Choose one.".into())
            }
            Some(_) => return self.mark_wrong(&(chosen - &right)),
        };
        Judgement::plain(verdict, message)
    }

    /// Speaks of one of them, and if it can, of one that reveals a mistake.
    fn mark_wrong(&self, letters: &BTreeSet<char>) -> Judgement {
        let chosen = self.entries.iter().filter(|entry| letters.contains(&entry.letter));
        let (letter, mistake) = chosen
            .min_by_key(|it| it.reveals.is_none())
            .map_or(('A', None), |it| (it.letter, it.reveals));
        let advice =
            mistake.map_or("Test each one against the question.".into(), Mistake::in_words);
        let said =
            message!("It is not {named}. {advice}", named = self.named(&[letter].into()), advice);
        Judgement::plain(Verdict::Wrong, said).naming(mistake)
    }

    /// What is wrong with the reason in `answer`, where the question compares numbers. An option's
    /// own words are the teacher's, and no reason of the student's.
    fn misconception_in(&self, answer: &str) -> Option<&'static Mistake> {
        let of_options = self.entries.iter().filter_map(|entry| entry.maths.clone());
        let numbers: Vec<Expr> =
            of_options.chain(self.fractions.iter().map(|it| it.face.clone())).collect();
        let is_quoted = |entry: &Entry| !reasons_in(&entry.text).is_empty();
        (self.compares && !self.entries.iter().any(is_quoted))
            .then(|| Mistake::in_reason(answer, &numbers))?
    }

    /// "A (4/6) and C (10/15)"
    fn named(&self, letters: &BTreeSet<char>) -> Message {
        let entries = self.entries.iter().filter(|entry| letters.contains(&entry.letter));
        let named =
            entries.map(|entry| format!("{} ({})", entry.letter, entry.text.trim_end_matches('.')));
        Message::prose(&listed(named, "and"))
    }

    /// The question's fractions with one bottom, where it has a few to compare.
    fn in_one_size(&self) -> Option<Message> {
        let fractions = Some(&self.fractions)
            .filter(|all| (2..=4).contains(&all.len()) && self.sums == Sums::Checked)?;
        let lines = renamings(fractions);
        (!lines.is_empty()).then(|| {
            message!("In pieces of one size, {lines}.", lines = Message::joined(lines, " and "))
        })
    }

    /// Each option in its simplest form, where they are numbers and that shows something.
    fn worked_out(&self) -> Option<Message> {
        // "8 hundredths" and a row of decimals are about place value, which simplifying would hide.
        let is_in_words = |entry: &&Entry| {
            entry.text.contains(char::is_alphabetic)
                && entry.maths.as_ref().is_some_and(Expr::is_single)
        };
        let in_digits = self.entries.iter().filter(|entry| !is_in_words(entry));
        let amounts = in_digits.filter_map(|entry| Amount::of(entry.maths.clone()?));
        amounts.clone().find(|it| it.face.has_a_bar() || !it.face.is_single())?;
        let changed =
            amounts.filter(|it| it.face != Expr::simplest(&it.value) && it.value != Number::ZERO);
        let lines: Vec<Message> = changed
            .map(|it| message!("{it} = {simplest}", it, simplest = Expr::simplest(&it.value)))
            .collect();
        (!lines.is_empty()).then(|| {
            message!(
                "Write each as simply as you can: {lines}.",
                lines = Message::joined(lines, ", ")
            )
        })
    }
}

impl Question for Options {
    fn wording(&self) -> Wording {
        let choice =
            |entry: &Entry| Choice { letter: entry.letter, text: Message::prose(&entry.text) };
        let choices: Vec<Choice> = self.entries.iter().map(choice).collect();
        let (picks, instruction) = match self.right().len() {
            1 => (Picks::One, "Choose one."),
            _ => (Picks::Several, "Choose all that are right."),
        };
        Wording {
            given: vec![Given::Choices(choices.clone())],
            instruction: instruction.into(),
            touch: Some(Touch::Pick(choices, picks)),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &str) -> Judgement {
        let mark_alone = |text: &str| {
            let mut letters = chosen(&self.entries, text)?;
            if self.right().len() > 1 {
                let words = Words::of(answer);
                letters.extend(
                    words
                        .explained()
                        .take(self.entries.len())
                        .filter_map(|it| chosen(&self.entries, it))
                        .flatten(),
                );
            }
            Some(self.mark_chosen(&letters))
        };
        let marked = reasoned::mark(answer, self.sums, mark_alone).unwrap_or_else(|| {
            let letters = listed(self.entries.iter().map(|entry| entry.letter), "or");
            reasoned::unanswered(answer, format!("Choose by letter: {letters}."))
        });
        match (marked.verdict, self.misconception_in(answer)) {
            // "The pencil is cheaper" does not say that it costs more.
            (Verdict::Correct, _)
                if self
                    .leaning
                    .is_some_and(|it| Words::of(answer).leaning() == Some(it.reverse())) =>
            {
                let ask = "Read again which one the question asks for. Then give just its letter.";
                Judgement::plain(Verdict::Incomplete, ask).unsure().missed()
            }
            (Verdict::Correct, Some(mistake)) => {
                Judgement::plain(Verdict::Incomplete, mistake.despite_the_answer())
                    .with_answer(Answer::Right)
                    .naming(Some(mistake))
            }
            (Verdict::Wrong, Some(mistake)) if marked.mistake.is_none() => {
                Judgement::plain(Verdict::Wrong, marked.message.then(" ").then(mistake.in_words()))
                    .naming(Some(mistake))
            }
            _ => marked,
        }
    }

    fn key(&self) -> Option<Key> {
        let right = self.right();
        Some(Key {
            answer: listed(&right, "and"),
            reasons: self.worked_out().or_else(|| self.in_one_size()).into_iter().collect(),
            conclusion: message!("The answer is {named}.", named = self.named(&right)),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        let count = self.right().len();
        let ruled_out = self
            .entries
            .iter()
            .find(|entry| !entry.is_right)
            .filter(|_| self.entries.len() > count + 1);
        let nudges = [
            Some("Take one at a time, and test it against the question.".into()),
            Some("To compare fractions, draw them, or give them the same bottom.".into()),
            (count > 1).then(|| message!("{count} of them are right.", count)),
            ruled_out.map(|entry| format!("It is not {}. Why not?", entry.letter).into()),
        ];
        nudges.into_iter().flatten().collect()
    }
}
