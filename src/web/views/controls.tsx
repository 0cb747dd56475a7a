// What the views share.
import type { ComponentChildren, JSX } from "preact";
import type { State } from "../state";

/** Every view is a function of the state, with any hidden answer taken out. */
export interface Props {
  shown: State;
}

interface ButtonProps {
  id?: string;
  kind?: "main" | "plain";
  /** For one that shows only a sign. */
  label?: string;
  /** It keeps the focus when it is off, as one that is disabled would not. */
  isOff?: boolean;
  action: () => Promise<void> | void;
  children: ComponentChildren;
}

export function Button({ id, kind, label, isOff, action, children }: ButtonProps): JSX.Element {
  const onClick = (): void => {
    if (!isOff) void action();
  };
  return (
    <button
      type="button"
      id={id}
      class={kind}
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
