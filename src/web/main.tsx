// Starts the page, and draws it afresh whenever the state changes.
import { render } from "preact";
import { followAddress, noticeOtherTab, openFile, showAddress } from "./opening";
import { compileLibrary } from "./solver";
import { goToStep } from "./solving";
import { isAtRisk, onChange, state } from "./state";
import { veiled } from "./veil";
import { Page } from "./views/page";

const root = document.getElementById("page") ?? document.body;

function draw(): void {
  const focused = document.activeElement;
  render(<Page shown={veiled(state)} />, root);
  if (focused && !focused.isConnected) root.querySelector("main")?.focus({ preventScroll: true });
  const title = state.found.puzzle?.title;
  document.title = title ? `${title} · cheryl` : "cheryl";
}

function stepByKey({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
  const usesArrows = target instanceof Element && target.matches("select, input:not(#hide), .pane");
  if (state.layout !== "read" || usesArrows || altKey || ctrlKey || metaKey || shiftKey) return;
  if (key === "ArrowLeft") goToStep(state.found.step - 1);
  if (key === "ArrowRight") goToStep(state.found.step + 1);
}

function listen(): void {
  addEventListener("hashchange", ({ newURL }) => void followAddress(newURL));
  addEventListener("storage", noticeOtherTab);
  addEventListener("keydown", stepByKey);
  addEventListener("beforeunload", (event) => {
    if (isAtRisk(state.source)) event.preventDefault();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
}

try {
  await compileLibrary();
  await followAddress(location.href);
  root.replaceChildren();
  onChange(() => {
    showAddress();
    draw();
  });
  draw();
  listen();
} catch (error) {
  document.getElementById("starting")?.replaceChildren("The page cannot start in this browser.");
  console.error(error);
}
