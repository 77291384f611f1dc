// The whole screen is one function of the state: change something, then call redraw().
import { render } from './lit.js';

let draw = () => {};
let pending = false;

export function mount(view, container) {
  draw = () => render(view(), container);
  draw();
}

/** Draws once, however often it is called in one task. */
export function redraw() {
  if (pending) return;
  pending = true;
  queueMicrotask(() => {
    pending = false;
    draw();
  });
}
