// What the rings' page says, in English and in Simplified Chinese.
/* exported RING_WORDS */

/** @satisfies {Phrasebook} */
const RING_WORDS = {
  name: (rings) => [rings === 1 ? "1 ring" : `${rings} rings`, `${rings} 个环`],
  hint: [
    "Click, tap or drag a ring to move it. Blue rings can move now, and gold ones cannot.",
    "点击或拖动一个环，即可上环或下环。蓝色的环现在能动，金色的不能。",
  ],
  keys: [
    "Tab reaches the rings; there ← → choose one, and Enter moves it.",
    "按 Tab 选中环后，用 ← → 换一个环，按回车移动它。",
  ],
  ring: (ring) => [`ring ${ring}`, `第 ${ring} 环`],
  onAndFree: ["On the bar, can move", "在杆上，可以下环"],
  onAndHeld: ["On the bar, cannot move", "在杆上，不能下环"],
  offAndFree: ["Off the bar, can move", "已取下，可以上环"],
  offAndHeld: ["Off the bar, cannot move", "已取下，不能上环"],
  slidOn: (ring) => [`Ring ${ring} slid onto the bar.`, `第 ${ring} 环已上环。`],
  slidOff: (ring) => [`Ring ${ring} slid off the bar.`, `第 ${ring} 环已下环。`],
  slidBackOn: (ring) => [`Ring ${ring} slid back onto the bar.`, `已撤回：第 ${ring} 环重新上环。`],
  slidBackOff: (ring) => [`Ring ${ring} slid back off the bar.`, `已撤回：第 ${ring} 环重新下环。`],
  putOn: (ring) => [`put ring ${ring} on`, `第 ${ring} 环上环`],
  takeOff: (ring) => [`take ring ${ring} off`, `第 ${ring} 环下环`],
  goalAllOff: (on, off) => [`Goal: all off (${on} is on, ${off} is off)`, `目标：全部取下（${on} 在杆上，${off} 已取下）`],
  goal: (state, on, off) => [
    `Goal: ${state} (${on} is on, ${off} is off)`,
    `目标：${state}（${on} 在杆上，${off} 已取下）`,
  ],
  needsOn: (ring, other) => [
    `Ring ${ring} cannot move: ring ${other} must be on the bar.`,
    `第 ${ring} 环不能动：它前面的第 ${other} 环还没套上，要先上环。`,
  ],
  needsOff: (ring, other) => [
    `Ring ${ring} cannot move: ring ${other} must be off the bar.`,
    `第 ${ring} 环不能动：被杆上的第 ${other} 环挡住了，要先让它下环。`,
  ],
};
