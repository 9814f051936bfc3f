// What a tab remembers. It lives in the history entry, so it survives a reload, stays out of shared
// links and leaves nothing on the device.

interface Memory {
  theme?: "light" | "dark";
  presenting?: boolean;
  /** Steps seen and puzzles solved, as "lesson/step". */
  done?: string[];
  /** The latest drawing, which every lesson then offers. */
  drawn?: string;
}

export const memory: Memory = { ...history.state };

export function remember(change: Memory = {}): void {
  history.replaceState(Object.assign(memory, change), "");
}
