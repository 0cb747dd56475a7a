// The library's SVG. On screen, a world can be picked in it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

export interface Drawing {
  svg: SVGSVGElement;
  width: number;
  height: number;
  canPick: boolean;
}

/** In pixels. A picture that is no wider fits on a phone, and beside its words. */
export const smallWidth = 400;

export function useDrawing(text: string): Drawing {
  return useMemo(() => {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const svg = parsed.documentElement as Element as SVGSVGElement;
    const [width, height] = [Number(svg.getAttribute("width")), Number(svg.getAttribute("height"))];
    return {
      svg,
      width,
      height,
      canPick: svg.querySelector("[data-world], [data-corner]") !== null,
    };
  }, [text]);
}

function distanceTo(element: Element, { clientX, clientY }: MouseEvent): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(
    Math.max(left - clientX, 0, clientX - right),
    Math.max(top - clientY, 0, clientY - bottom),
  );
}

/** A crowd's line is a map with nothing `up`. */
function worldOnMap(map: SVGElement, event: MouseEvent): string {
  const { corner = "", across = "", up = "" } = map.dataset;
  const [x = 0, y = 0, width = 0, height = 0] = corner.split(" ").map(Number);
  const box = map.getBoundingClientRect();
  const place = (share: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  const first = `${across} = ${String(x + place((event.clientX - box.left) / box.width, width))}`;
  if (!up) return first;
  return `${first}, ${up} = ${String(y + place((box.bottom - event.clientY) / box.height, height))}`;
}

/** The nearest world within a finger's reach, however small its mark is. */
function worldNear(svg: SVGSVGElement, event: MouseEvent): string | undefined {
  const reach = 22;
  const [nearest] = Array.from(svg.querySelectorAll<SVGElement>("[data-world], [data-corner]"))
    .map((element) => ({ element, distance: distanceTo(element, event) }))
    .sort((one, other) => one.distance - other.distance);
  if (!nearest || nearest.distance > reach) return undefined;
  return nearest.element.dataset.world ?? worldOnMap(nearest.element, event);
}

function makePickable(svg: SVGSVGElement, pick: (words: string) => void): void {
  svg.setAttribute("role", "group");
  svg.onclick = (event): void => {
    const words = worldNear(svg, event);
    if (words) pick(words);
  };
  svg.onmousemove = (event): void => {
    svg.style.cursor = worldNear(svg, event) ? "pointer" : "";
  };
  for (const world of svg.querySelectorAll<SVGElement>("[data-world]")) {
    const words = world.dataset.world ?? "";
    Object.assign(world, { tabIndex: 0, role: "button", ariaLabel: words });
    world.onkeydown = (event): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(words);
    };
  }
}

interface PictureProps {
  drawing: Drawing;
  pick?: (words: string) => void;
}

/** The style sheets give it a size, from `--width` and `--height`. */
export function Picture({ drawing, pick }: PictureProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const svg = drawing.svg.cloneNode(true) as SVGSVGElement;
    svg.style.cssText = "display:block;width:100%;height:auto";
    if (pick) makePickable(svg, pick);
    // A shadow root keeps the picture's style sheet from the rest of the page.
    (host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" }))?.replaceChildren(
      svg,
    );
  }, [drawing, pick]);
  return (
    <div
      class="picture"
      ref={host}
      style={{ "--width": drawing.width, "--height": drawing.height }}
    />
  );
}
