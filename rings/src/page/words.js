// What the rings' page says, in English and in Simplified Chinese.
/* exported RING_WORDS */

/** @satisfies {Phrasebook} */
const RING_WORDS = {
  name: (rings) => [rings === 1 ? "1 ring" : `${rings} rings`, `${rings} 个环`],
  hint: [
    "Click or tap a ring to move it; a swipe scrolls. Blue rings can move now. Ring 1 is on the right.",
    "点击一个环即可取下或套上，滑动只会滚动页面。蓝色的环现在能动。第 1 环在最右边。",
  ],
  keys: [
    "Until you play by hand, a click beside the rings runs. Tab reaches them; ← → choose one, and Enter moves it.",
    "动手玩之前，点击空白处即可播放。按 Tab 选中环后，用 ← → 换一个环，按回车移动它。",
  ],
  ring: (ring) => [`ring ${ring}`, `第 ${ring} 环`],
  onAndFree: ["On the bar, can move", "在杆上，可以取下"],
  onAndHeld: ["On the bar, cannot move", "在杆上，不能取下"],
  offAndFree: ["Off the bar, can move", "已取下，可以套上"],
  offAndHeld: ["Off the bar, cannot move", "已取下，不能套上"],
  slidOn: (ring) => [`Ring ${ring} slid onto the bar.`, `已套上第 ${ring} 环。`],
  slidOff: (ring) => [`Ring ${ring} slid off the bar.`, `已取下第 ${ring} 环。`],
  slidBackOn: (ring) => [`Ring ${ring} slid back onto the bar.`, `已撤回：重新套上第 ${ring} 环。`],
  slidBackOff: (ring) => [`Ring ${ring} slid back off the bar.`, `已撤回：重新取下第 ${ring} 环。`],
  putOn: (ring) => [`put ring ${ring} on`, `套上第 ${ring} 环`],
  takeOff: (ring) => [`take ring ${ring} off`, `取下第 ${ring} 环`],
  allOff: ["all off", "全部取下"],
  goal: (state, on, off) => [
    `Goal: ${state} (${on} is on, ${off} is off)`,
    `目标：${state}（${on} 表示在杆上，${off} 表示已取下）`,
  ],
  needsOn: (ring, other) => [
    `Ring ${ring} cannot move: ring ${other} must be on the bar.`,
    `第 ${ring} 环不能动：要先套上第 ${other} 环。`,
  ],
  needsOff: (ring, other) => [
    `Ring ${ring} cannot move: ring ${other} must be off the bar.`,
    `第 ${ring} 环不能动：要先取下第 ${other} 环。`,
  ],
};
