//! Turns each frame's descriptions into entities, touching only what has changed.
//!
//! `tree` matches each element with an entity, `resolve` works out what that entity should hold,
//! and `props` writes that to it.

mod colours;
mod props;
mod resolve;
mod tree;

pub use props::Mounted;
pub(super) use tree::mount_panels;
