// Puts the words on what never changes: the heading, the buttons and the fields.
/* global byId, setText, write, PLAYER_WORDS */
/* exported labelPage */

/** @param {Scene} scene */
function labelPage(scene) {
  /** @param {string} id @returns {Translated} */
  const asGiven = (id) => [byId(id).textContent ?? "", byId(id).dataset.zh ?? ""];
  write(document.documentElement, ["en", "zh-CN"], "lang");
  write(byId("language"), ["zh-CN", "en"], "lang");
  write(byId("slider"), PLAYER_WORDS.slider, "aria-label");
  write(byId("go-to"), PLAYER_WORDS.goToExample, "placeholder");
  for (const option of byId("speed").querySelectorAll("option")) write(option, PLAYER_WORDS.perSecond(option.value));
  const texts = {
    "tab-title": asGiven("title"),
    title: asGiven("title"),
    rule: asGiven("rule"),
    case: scene.name,
    language: PLAYER_WORDS.otherLanguage,
    back: PLAYER_WORDS.back,
    step: PLAYER_WORDS.step,
    reset: PLAYER_WORDS.reset,
    "speed-label": PLAYER_WORDS.speed,
    "go-to-label": PLAYER_WORDS.goTo,
    "hide-next-label": PLAYER_WORDS.hideNext,
    "scene-keys": scene.keysHint ?? "",
    "player-keys": PLAYER_WORDS.keys,
  };
  for (const [id, words] of Object.entries(texts)) setText(id, words);
}
