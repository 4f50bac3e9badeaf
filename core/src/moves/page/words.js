// What the player says, in English and in Simplified Chinese.
/* exported PLAYER_WORDS */

/** @satisfies {Phrasebook} */
const PLAYER_WORDS = {
  otherLanguage: ["中文", "English"],
  run: ["Run", "播放"],
  pause: ["Pause", "暂停"],
  back: ["Back", "后退"],
  step: ["Step", "前进"],
  reset: ["Reset", "重来"],
  slider: ["Position in the solution", "解法进度"],
  speed: ["Speed", "速度"],
  perSecond: (moves) => [moves === "1" ? "1 move/s" : `${moves} moves/s`, `${moves} 步/秒`],
  goTo: ["Go to", "跳到"],
  goToExample: ["number", "步数"],
  notAStep: (total) => [`Enter a whole number from 0 to ${total}.`, `请输入 0 到 ${total} 之间的整数。`],
  hideNext: ["Hide Next", "隐藏下一步"],
  keys: [
    "Space runs and pauses, ← → step, ↑ ↓ change the speed. A right click pauses.",
    "空格键播放或暂停，← → 单步，↑ ↓ 调速。右键暂停。",
  ],
  status: (step, total) => [`Step ${step} of ${total}`, `第 ${step} 步，共 ${total} 步`],
  statusAtMost: (step, total) => [`Step ${step} of at most ${total}`, `第 ${step} 步，最多 ${total} 步`],
  noMove: ["No move yet.", "还没有移动。"],
  next: (move) => [`Next: ${move}`, `下一步：${move}`],
  ownNext: (move) => [`Your own next move: ${move}`, `你当时的下一步：${move}`],
  solvedInFewest: (moves) => [`Solved in ${moves}, the fewest possible!`, `完成！用了 ${moves} 步，正是最少步数。`],
  solved: (moves, fewest) => [
    `Solved in ${moves}; the fewest is ${fewest}.`,
    `完成！用了 ${moves} 步，最少只要 ${fewest} 步。`,
  ],
  retracing: [
    "You are retracing your game. Reset, or a move by hand, leaves it.",
    "正在回放你的这一局。按“重来”或动手移动即可退出。",
  ],
};
