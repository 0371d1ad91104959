//! What a control does. It holds an event of whichever feature it belongs to, and that feature
//! observes it, so nothing here knows any feature.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

/// An event that is triggered when a control is used. A control with none is disabled.
#[derive(Clone, Debug)]
pub struct Intent(Option<Arc<dyn AnyEvent>>);

impl Intent {
    pub const NONE: Self = Self(None);

    /// The event if there is one, and else a disabled control.
    pub fn maybe(event: Option<impl Into<Self>>) -> Self {
        event.map_or(Self::NONE, Into::into)
    }

    /// The event if it is allowed, and else a disabled control.
    pub fn when(is_allowed: bool, event: impl Into<Self>) -> Self {
        Self::maybe(is_allowed.then_some(event))
    }

    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    /// Triggers the event, and applies the commands of its observers.
    pub fn trigger(&self, world: &mut World) {
        if let Some(event) = &self.0 {
            event.trigger(world);
            world.flush();
        }
    }
}

impl<E> From<E> for Intent
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq,
{
    fn from(event: E) -> Self {
        Self(Some(Arc::new(event)))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        match (self.0.as_deref(), other.0.as_deref()) {
            (Some(one), Some(other)) => one.equals(other),
            (None, None) => true,
            _ => false,
        }
    }
}

/// An event whose type has been erased.
trait AnyEvent: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E> AnyEvent for E
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug + PartialEq,
{
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// Makes an intent from a control's new value, such as a field's text.
#[derive(Clone, Copy, Debug)]
pub struct IntentMaker<T>(pub fn(T) -> Intent);

impl<T> IntentMaker<T> {
    pub fn make(&self, value: T) -> Intent {
        (self.0)(value)
    }
}

/// Functions cannot be compared reliably. A control never changes its own, so all count as equal.
impl<T> PartialEq for IntentMaker<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
