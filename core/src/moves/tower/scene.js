// Joins the play and the drawing, and lets a disk be dragged, or moved by picking two pegs.
/* global startPlayer, onGesture, drawTower, TowerPlay, brokenRule, CLICK_SLOP, PEG_NAMES, TOWER_WORDS */

const NO_PEG = -1;

/**
 * @param {Move} move
 * @returns {[number, string, string]}
 */
const inWords = ({ disk, from, to }) => [disk, PEG_NAMES[from], PEG_NAMES[to]];

/**
 * After a quick drag, Chromium starts an unseen fling, which swallows the next tap. Cancelling the
 * drag's moves prevents that. A swipe up or down beside a pile must still scroll, and two fingers pinch.
 * @param {HTMLElement} board
 * @param {() => boolean} isStill
 */
function preventFlings(board, isStill) {
  let origin = new DOMPoint();
  board.addEventListener("pointerdown", ({ clientX, clientY }) => (origin = new DOMPoint(clientX, clientY)));
  /** @param {TouchEvent} event */
  function move(event) {
    // No click follows a cancelled move, and a still press needs its click.
    if (isStill()) return;
    const { touches, target, cancelable } = event;
    const [x, y] = [touches[0].clientX - origin.x, touches[0].clientY - origin.y];
    const isOnPile = target instanceof Element && target.matches(".grip");
    const isSideways = Math.abs(x) > Math.max(Math.abs(y), CLICK_SLOP);
    if (cancelable && touches.length === 1 && (isOnPile || isSideways)) event.preventDefault();
  }
  board.addEventListener("touchmove", move, { passive: false });
}

/**
 * @param {HTMLElement} stage
 * @param {TowerData} data
 * @param {ByHand} byHand
 * @returns {Scene}
 */
function towerScene(stage, data, byHand) {
  const { disks, watched } = data;
  const play = new TowerPlay(data);
  const { board, pegOf, pegAt, show, carry } = drawTower(stage, data);
  let picked = NO_PEG;
  /** @type {Move | undefined} The move in the caption. It is kept, since the way may forget it. */
  let named;

  /**
   * @param {number} duration
   * @param {number} [blocking]
   */
  const draw = (duration, blocking = 0) => show(play.piles, { picked, moved: named?.disk ?? 0, blocking }, duration);

  function letGo() {
    picked = NO_PEG;
    draw(0);
    return "";
  }

  /**
   * @param {number} peg
   * @param {number} duration
   * @returns {Words} Why not, or "".
   */
  function pick(peg, duration) {
    if (picked !== NO_PEG) return peg === picked ? letGo() : putDown(peg, duration);
    if (play.topOf(peg) > 0) picked = peg;
    draw(0);
    return picked === peg ? "" : TOWER_WORDS.noDisk(PEG_NAMES[peg]);
  }

  /**
   * @param {number} to
   * @param {number} duration
   * @returns {Words} Why not, or "".
   */
  function putDown(to, duration) {
    const [from, disk, below] = [picked, play.topOf(picked), play.topOf(to)];
    const rule = brokenRule(data, Math.abs(from - to), disk, below, play.isRaised);
    picked = NO_PEG;
    if (rule) {
      draw(0, rule === "tooFar" ? 0 : below);
      return TOWER_WORDS[rule](disk, below);
    }
    play.make({ disk, from, to });
    named = play.last;
    draw(duration);
    return "";
  }

  /** @param {Gesture} gesture */
  function release({ start, at }) {
    const from = pegOf(start);
    const to = at ? pegAt(at) : from;
    if (from === NO_PEG) return;
    // With no disk to carry, a drag that stays by its peg is as good as a click.
    if (!at || (to === from && play.topOf(from) === 0)) return byHand((duration) => pick(from, duration));
    picked = NO_PEG;
    byHand(() => (to === NO_PEG ? letGo() : pick(from, 0) || pick(to, 0)));
  }

  const { isStill } = onGesture(board, release, (start, at) => {
    const disk = pegOf(start) === NO_PEG ? 0 : play.topOf(pegOf(start));
    if (!at) return draw(0);
    if (disk === 0) return;
    byHand(letGo);
    carry(disk, at);
  });
  preventFlings(board, isStill);

  draw(0);
  const pegKeys = play.piles.map((_, peg) => [
    PEG_NAMES[peg].toLowerCase(),
    () => byHand((duration) => pick(peg, duration)),
  ]);
  const isUpperBound = () => play.step < play.way.shortestFrom;
  return {
    name: watched ? TOWER_WORDS.nameWithK(disks, watched) : TOWER_WORDS.name(disks),
    pieces: ".column",
    hint: TOWER_WORDS.hint,
    keys: { ...Object.fromEntries(pegKeys), escape: () => picked === NO_PEG || byHand(letGo) },
    keysHint: TOWER_WORDS.keys,
    step: () => BigInt(play.step),
    total: () => BigInt(play.way.moves.length),
    isUpperBound,
    seek(step, duration, isUndone) {
      play.seek(Number(step));
      named = isUndone ? play.next : play.last;
      draw(duration);
    },
    forget: () => play.forget(),
    letGo,
    lastMove: (isUndone) => (named ? TOWER_WORDS[isUndone ? "movedBack" : "moved"](...inWords(named)) : ""),
    nextMove: () => TOWER_WORDS.move(...inWords(play.next)),
    tally() {
      const words = TOWER_WORDS[isUpperBound() ? "tallyAtMost" : "tally"];
      return watched ? words(watched, play.watchedMade, play.way.watchedMoves) : "";
    },
  };
}

startPlayer(towerScene);
