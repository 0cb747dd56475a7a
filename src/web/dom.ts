// The page's elements. Users' text enters them only as text nodes.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

export function part(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id: string, action: () => Promise<void> | void): void {
  part(id).addEventListener("click", () => void action());
}

export function notify(message: string): void {
  part("notice").textContent = message;
}

/** The library wraps its text for a terminal, and indents its tables. */
export function showProse(id: string, text: string): void {
  const blocks = text.split(/\n{2,}/).filter((block) => block.trim());
  part(id).replaceChildren(
    ...blocks.map((block) => element(block.startsWith("  ") ? "pre" : "p", {}, block)),
  );
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
