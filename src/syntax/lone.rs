//! Texts that must be one thing and nothing else: an expression, or a call.

use super::reader::{Choices, Names, Reader};
use super::tokens::Tokens;
use super::{Call, Cause, Expr, ReadError, Span, Statement};

pub(crate) fn read_expression(text: &str) -> Result<Expr, ReadError> {
    Reader::strict(text, &Tokens::read(text)?.list).lone_expression()
}

impl Call {
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let tokens = Tokens::read(text)?;
        let reading = Reader::new(text, &tokens, Names::default(), Choices::default()).reading();
        let mut statements = reading.map(|reading| reading.statements).unwrap_or_default();
        statements.retain(|statement| !matches!(statement, Statement::So));
        match statements.as_slice() {
            [Statement::Call(call, _)] => Ok(*call),
            _ => Err(Cause::Usage("score, no score, less, equal or more").at(Span::of_text(text))),
        }
    }
}
