// Joins the play and the drawing, and lets two pegs be picked to move a disk.
/* global startPlayer, onGesture, drawTower, TowerPlay, PEG_NAMES */

const NO_PEG = -1;

/** @param {Move} move */
const wayOf = ({ from, to }) => `from ${PEG_NAMES[from]} to ${PEG_NAMES[to]}`;

/**
 * @param {HTMLElement} stage
 * @param {TowerData} data
 * @param {ByHand} byHand
 * @returns {Scene}
 */
function towerScene(stage, data, byHand) {
  const { disks, watched } = data;
  const play = new TowerPlay(data);
  const { board, buttons, show } = drawTower(stage, data);
  let picked = NO_PEG;
  /** @type {Move | undefined} The move that the caption names: the last, or the one just undone. */
  let named;
  let isUndone = false;

  /** @param {number} duration */
  const draw = (duration) => show(play.piles, picked, named?.disk ?? 0, duration);

  /**
   * @param {number} peg
   * @param {number} duration
   * @returns {string} Why not, or "".
   */
  function pick(peg, duration) {
    if (picked !== NO_PEG) return putDown(peg, duration);
    if (play.topOf(peg) === 0) return `Peg ${PEG_NAMES[peg]} has no disk to pick up.`;
    picked = peg;
    draw(0);
    return "";
  }

  /**
   * @param {number} to
   * @param {number} duration
   * @returns {string} Why not, or "".
   */
  function putDown(to, duration) {
    const move = { disk: play.topOf(picked), from: picked, to };
    const objection = to === picked ? "" : play.objection(move);
    const isMade = to !== picked && !objection;
    picked = NO_PEG;
    if (isMade) {
      play.make(move);
      named = move;
      isUndone = false;
    }
    draw(isMade ? duration : 0);
    return objection;
  }

  onGesture(board, ({ start, end = start }) => {
    const [from, to] = [start, end].map((element) => buttons.findIndex((button) => button === element));
    if (from === NO_PEG || to === NO_PEG) return;
    if (from !== to) picked = NO_PEG;
    byHand((duration) => pick(from, duration) || (from === to ? "" : pick(to, duration)));
  });

  draw(0);
  return {
    name: `${disks} ${disks === 1 ? "disk" : "disks"}${watched ? `, k = ${watched}` : ""}`,
    hint: "To play, pick a peg and then another. The arrow marks the disk that moved.",
    step: () => BigInt(play.history.length),
    total: () => BigInt(play.history.length + play.progress.left),
    seek(step, duration) {
      isUndone = Number(step) === play.history.length - 1;
      const last = play.seek(Number(step));
      named = isUndone ? last : play.history.at(-1)?.move;
      picked = NO_PEG;
      draw(duration);
    },
    letGo() {
      if (picked === NO_PEG) return;
      picked = NO_PEG;
      draw(0);
    },
    lastMove: () => (named ? `Disk ${named.disk} moved ${isUndone ? "back " : ""}${wayOf(named)}.` : ""),
    nextMove: () => (play.next ? `move disk ${play.next.disk} ${wayOf(play.next)}` : ""),
    tally() {
      const { watchedMade, watchedLeft } = play.progress;
      return watched ? `Moves of disk ${watched}: ${watchedMade} of ${watchedMade + watchedLeft}` : "";
    },
  };
}

startPlayer(towerScene);
