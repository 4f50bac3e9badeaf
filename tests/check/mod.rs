//! `--check` on every kind of misbehaviour. One problem, `hanoi3`, is enough for what all share.

pub mod commands;
#[cfg(target_os = "linux")]
mod compilers;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(unix)]
mod sources;
#[cfg(unix)]
mod strays;
