//! The pitches, in hertz. All are in maqam Hijaz on D, so sounds that overlap still agree.

pub const D2: f32 = D4 / 4.0;
pub const A2: f32 = A4 / 4.0;
pub const D3: f32 = D4 / 2.0;
pub const A3: f32 = A4 / 2.0;
pub const D4: f32 = 293.66;
// Players narrow Hijaz's wide step: the E flat a little high, the F sharp a little low.
pub const E_FLAT4: f32 = D4 * 16.0 / 15.0;
pub const F_SHARP4: f32 = D4 * 5.0 / 4.0;
pub const G4: f32 = D4 * 4.0 / 3.0;
pub const A4: f32 = D4 * 3.0 / 2.0;
pub const B_FLAT4: f32 = D4 * 8.0 / 5.0;
pub const C5: f32 = D4 * 16.0 / 9.0;
pub const D5: f32 = D4 * 2.0;
pub const E_FLAT5: f32 = E_FLAT4 * 2.0;
pub const F_SHARP5: f32 = F_SHARP4 * 2.0;
pub const A5: f32 = A4 * 2.0;
