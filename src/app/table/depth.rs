//! What lies over what in the scene, from the back to the front.

/// The people's bodies, behind the table.
pub const BODIES: f32 = 0.1;
/// The part of the table that hides them.
pub const TABLE_EDGE: f32 = 0.4;
pub const GLASSES: f32 = 0.6;
/// The lowest card of a stack on the cloth.
pub const ON_CLOTH: f32 = 1.0;
/// An arm takes up one unit of depth from each of these.
pub const LOWER_ARM: f32 = 6.0;
pub const CARDS_ARM: f32 = 7.0;
pub const UPPER_ARM: f32 = 8.0;
/// How far up an arm that which it holds lies: over the sleeve, and under the hand.
pub const HELD_IN_ARM: f32 = 0.3;
/// The lowest card of the player's hand.
pub const OWN_HAND: f32 = 10.0;
pub const OWN_ARM: f32 = 12.0;
