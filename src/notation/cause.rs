//! Why a line of a record cannot be used.

use super::SyntaxError;
use crate::rules::Illegal;
use crate::text::TooLong;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("a record must start with a `match` line")]
    NoMatch,
    #[error("{0}, so it is unclear which match is meant")]
    Ambiguous(&'static str),
}

/// A line that is yet to be parsed, or the cause for which it cannot be.
pub(super) struct SourceLine {
    /// From 1.
    pub number: usize,
    pub text: Result<String, Cause>,
}
