"""A stand-in for the browser's Gamepad API, which reports one queued state each time that it is polled."""

from playwright.sync_api import Page

from tests.harness.page import settle

BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "LB": 4, "RB": 5, "LT": 6, "Select": 8, "Start": 9}
BUTTONS |= {"up": 12, "down": 13, "left": 14, "right": 15}

CONTROLLER = """
window.pad = { plugged: false, queue: [], axes: [0, 0], polls: 0, drained: null };
navigator.getGamepads = () => {
  pad.polls += 1;
  if (!pad.queue.length) pad.drained?.();
  const down = pad.queue.shift();
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
  return [null, pad.plugged ? { connected: true, mapping: "standard", buttons, axes: pad.axes } : null];
};
"""


def plug_in(page: Page, *, plugged: bool = True) -> None:
    event = "gamepadconnected" if plugged else "gamepaddisconnected"
    page.evaluate("([on, event]) => { pad.plugged = on; dispatchEvent(new Event(event)); }", [plugged, event])


def press(page: Page, *names: str) -> None:
    queue: list[int | None] = []
    for name in names:
        queue += [None, BUTTONS[name]] if queue[-1:] == [BUTTONS[name]] else [BUTTONS[name]]
    page.evaluate("(queue) => new Promise((drained) => Object.assign(pad, { queue, drained }))", queue)
    settle(page)
