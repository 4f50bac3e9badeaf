//! The main job: input -> answers. `reader` gives cases, and `fast` prints each one's `Natural`.

pub mod case;
pub mod fast;
pub mod natural;
pub mod output;
pub mod reader;
