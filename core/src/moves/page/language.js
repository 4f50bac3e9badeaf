// Shows each text in the language of `--lang`, or else the browser's, and in the other one after a switch.
/* exported say, write, switchLanguage, afterSentence */

/** @typedef {[english: string, chinese: string]} Translated */
/** @typedef {Translated | string} Words A plain string is the same in both. */
/** @typedef {Record<string, Translated | ((...values: (string | number | bigint)[]) => Translated)>} Phrasebook */

let isChinese = /^zh\b/i.test(document.documentElement.dataset.opensIn || navigator.language);
/** @type {Map<Element, Record<string, Words>>} All that was written, to be written again. */
const written = new Map();

/** @param {Words} words */
const say = (words) => (typeof words === "string" ? words : words[Number(isChinese)]);

/** What stands between two sentences. */
const afterSentence = () => (isChinese ? "" : " ");

/**
 * Sets the text of `element`, or an attribute. Equal text is left alone, so that a screen reader
 * does not repeat it.
 * @param {Element} element
 * @param {Words} words
 * @param {string} [attribute]
 */
function write(element, words, attribute = "") {
  written.set(element, { ...written.get(element), [attribute]: words });
  if (attribute) element.setAttribute(attribute, say(words));
  else if (element.textContent !== say(words)) element.textContent = say(words);
}

function switchLanguage() {
  isChinese = !isChinese;
  for (const [element, texts] of written) {
    for (const [attribute, words] of Object.entries(texts)) write(element, words, attribute);
  }
}
