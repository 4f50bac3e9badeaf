//! `--html`: one file that plays a solution.

/// A puzzle's part of the page. All of it is ASCII.
pub struct Scene {
    pub style: &'static str,
    /// Calls `startPlayer`, which `player.js` defines.
    pub script: &'static str,
    /// JSON for the script.
    pub data: String,
}

const PLAYER: &str = concat!(
    include_str!("elements.js"),
    include_str!("gestures.js"),
    include_str!("controls.js"),
    include_str!("player.js")
);

pub(crate) fn page(title: &str, rule: &str, scene: &Scene) -> String {
    include_str!("page.html")
        .replace("{title}", title)
        .replace("{rule}", rule)
        .replace("/* styles */", &[include_str!("player.css"), scene.style].concat())
        .replace("/* scripts */", &[PLAYER, scene.script].concat())
        .replace("{data}", &scene.data)
}
