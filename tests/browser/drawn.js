// Reads a tower's page by where things are drawn, and plays it.

/** The disks that the page shows on each peg, from the bottom up, judged by where they are drawn. */
export const drawnPiles = (page) =>
  page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
    const disks = boxes(".disk").map((box, index) => ({ box, disk: index + 1 }));
    disks.sort((a, b) => b.box.y - a.box.y);
    const pileOn = (peg) => disks.filter(({ box }) => box.left < peg.right && peg.left < box.right);
    return boxes(".peg").map((peg) => pileOn(peg).map(({ disk }) => disk));
  });

/** Plays moves such as "AB BC" by the pegs' letters. */
export const play = (page, pairs) => page.keyboard.type(pairs.replaceAll(" ", "").toLowerCase());
