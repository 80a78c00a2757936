// A click counts only on the control that the person aimed at. Two kinds miss it: the click that
// ends a tap, on a control that the tap itself brought up; and the second of a double click, on a
// control that the first one moved under the pointer.

const CONTROLS = "button, a";
/** A browser gives a tap to a control that is this near, in pixels. */
const REACH = 24;

export function ignoreStrayClicks(): void {
  let inReach: Element[] = [];
  let lastClicked: Element | null = null;
  const press = ({ clientX: x, clientY: y }: PointerEvent): void => {
    inReach = [...document.querySelectorAll(CONTROLS)].filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
    });
  };
  const click = (event: MouseEvent): void => {
    // A keyboard's click has no count.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest(CONTROLS);
    if (control && (!inReach.includes(control) || (event.detail === 2 && control !== lastClicked))) {
      event.preventDefault();
      event.stopPropagation();
    } else lastClicked = control;
  };
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}
