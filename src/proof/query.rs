//! What to ask about an answer that is neither right nor wrong.

use crate::syntax::Message;
use crate::words::Hedge;

#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(super) message: Message,
    /// A person should look.
    pub(super) is_unsure: bool,
}

impl Query {
    pub(super) fn sure(message: impl Into<Message>) -> Self {
        Self { message: message.into(), is_unsure: false }
    }

    pub(super) fn unsure(message: impl Into<Message>) -> Self {
        Self { message: message.into(), is_unsure: true }
    }
}

impl Hedge {
    pub(super) fn query(self) -> Query {
        Query::sure(match self {
            Self::Denied | Self::Required => "You have said what it is not. Now say what it is.",
            Self::Rough => {
                "That is only roughly said, and I check exact values. What is it exactly?"
            }
            Self::OneOfSeveral => "You have given more than one. Which is it? Type just that one.",
        })
    }
}
