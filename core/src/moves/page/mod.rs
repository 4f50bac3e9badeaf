//! `--html`: one file that plays the moves.

use super::Scene;
use crate::words::{Locale, Phrase};

const PLAYER: &str = concat!(
    include_str!("words.js"),
    include_str!("language.js"),
    include_str!("elements.js"),
    include_str!("labels.js"),
    include_str!("scrolling.js"),
    include_str!("gestures.js"),
    include_str!("controls.js"),
    include_str!("slider.js"),
    include_str!("player.js")
);

/// It is ASCII, which no shell's `>` can spoil. With no `locale`, it opens in the browser's.
pub fn page(title: Phrase, rule: Phrase, scene: &Scene, locale: Option<Locale>) -> String {
    let language = match locale {
        Some(Locale::En) => "en",
        Some(Locale::Zh) => "zh",
        None => "",
    };
    let as_attribute = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;");
    let markup = include_str!("page.html")
        .replace("{language}", language)
        .replace("{title}", title.en)
        .replace("{rule}", rule.en)
        .replace("{zh title}", &as_attribute(title.zh))
        .replace("{zh rule}", &as_attribute(rule.zh));
    // In a block of its own, a scene may use any name that the player does.
    let script = format!("{PLAYER}{{\n{}\n}}", scene.script);
    escape(&markup, |c| format!("&#{};", u32::from(c)))
        .replace("/* styles */", &[include_str!("player.css"), scene.style].concat())
        .replace("/* scripts */", &escape(&script, |c| c.escape_unicode().to_string()))
        .replace("{data}", &scene.data)
}

fn escape(text: &str, beyond_ascii: fn(char) -> String) -> String {
    text.chars().map(|c| if c.is_ascii() { c.to_string() } else { beyond_ascii(c) }).collect()
}
