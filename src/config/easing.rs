//! The curves that a movement can follow.

use serde::Deserialize;

use super::overlay::leaves;

/// How a move speeds up and slows down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Easing {
    #[default]
    Linear,
    SineInOut,
    QuadraticIn,
    QuadraticOut,
    CubicIn,
    CubicOut,
    CubicInOut,
    QuinticOut,
    BackOut,
    ElasticOut,
    BounceOut,
}

leaves!(Easing);
