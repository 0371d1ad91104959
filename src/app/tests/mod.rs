//! The whole game without a window or a renderer, played through its real input.

mod agreement;
mod hands;
mod journeys;
mod languages;
mod monkey;
mod screen;
mod sitting;
