import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width and height in pixels, so that a picture's letters can keep their size. */
export function useSize(element: RefObject<Element | null>): [number, number] {
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const own = element.current;
    if (!own) return;
    const measure = (): void => setSize([own.clientWidth, own.clientHeight]);
    const watcher = new ResizeObserver(measure);
    measure();
    watcher.observe(own);
    return () => watcher.disconnect();
  }, []);
  return size;
}
