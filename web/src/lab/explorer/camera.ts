import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "./layout";

export interface Camera {
  view: ZoomTransform;
  /** Puts a point of the picture at a place on the screen. */
  panTo: (point: Point, at: Point, scale: number) => void;
  zoomBy: (factor: number) => void;
  /** Whether the user has chosen the view. */
  control: { isManual: boolean };
}

/** Pans by dragging, and zooms by pinching or with Ctrl and the wheel, so that the wheel alone scrolls the page. */
export function useCamera(picture: RefObject<SVGSVGElement | null>): Camera {
  const [view, setView] = useState(zoomIdentity);
  const [control] = useState({ isManual: false });
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.002, 3])
      .filter((event) => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
      .wheelDelta((event) => -Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 60, 0.4))
      .on("zoom", (event) => {
        control.isManual ||= Boolean(event.sourceEvent);
        setView(event.transform);
      }),
  );
  const chosen = () => select(picture.current as SVGSVGElement);
  useLayoutEffect(() => void chosen().call(behaviour).on("dblclick.zoom", null), []);
  return {
    view,
    panTo: ([x, y], at, scale) => {
      const next = zoomIdentity
        .translate(...at)
        .scale(scale)
        .translate(-x, -y);
      if (`${next}` !== `${view}`) behaviour.transform(chosen(), next);
    },
    zoomBy: (factor) => {
      control.isManual = true;
      behaviour.scaleBy(chosen(), factor);
    },
    control,
  };
}
